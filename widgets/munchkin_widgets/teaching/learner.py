"""The base of the widgets that ask questions and keep a learner's progress."""

import json
from typing import Any

import traitlets

from munchkin_nb import MunchkinError
from munchkin_nb.core.files import decode, parse_json
from munchkin_nb.lessons import Marking, Progress, Task

from ..kit.nest import Nest
from ..kit.widget import action, uploaded


class Learner(Nest):
    """A subclass sets `task`, and writes `_record`."""

    task: Any = traitlets.Instance(Task, allow_none=True, read_only=True)
    marking: Any = traitlets.Instance(Marking, allow_none=True, read_only=True)
    """How the last answer did, or None while the question is open."""
    progress: Any = traitlets.Instance(Progress, (), read_only=True)

    _serial = 0
    # False until the browser's copy has been read, and if it can't be: then it must not be written over.
    _may_store = False

    def _ask(self, task: Task) -> None:
        self._serial += 1
        self.set_trait("task", task)
        self.set_trait("marking", None)
        self._redraw()

    def _record(self, correct: bool) -> Progress:
        raise NotImplementedError

    def answer(self, answer: Any) -> Marking:
        """Mark an answer to the present question: a number, a choice's label, or a list of them."""
        marking: Marking = self.task.mark(answer)
        if self.marking is None:
            self._keep(self._record(marking.correct))
        self.set_trait("marking", marking)
        self._redraw()
        return marking

    @action
    def _answer(self, answer: Any, serial: int) -> None:
        if serial == self._serial:
            self.answer(answer)

    def _keep(self, progress: Progress) -> None:
        self.set_trait("progress", progress)
        if self._may_store:
            self._tell("progress", progress=progress.to_dict())

    @action
    def _recall(self, kept: Any) -> None:
        """The browser's copy, sent on opening and whenever another widget or tab changes it."""
        self._may_store = False
        try:
            self.set_trait("progress", Progress.from_dict(kept or {}))
        except MunchkinError as error:
            raise MunchkinError(f"Your stored progress can't be read, and is left as it is. {error}") from None
        self._may_store = True

    @action
    def _export(self) -> None:
        self._download("munchkin-progress.json", json.dumps(self.progress.to_dict(), indent=2))

    @action
    def _import(self, name: str, content: str | None) -> None:
        data = uploaded(name, content)
        try:
            found = parse_json(decode(data))
            if not isinstance(found, dict) or found.get("kind") != self.progress.kind:
                raise MunchkinError("this is not a progress file. Choose one that Export wrote.")
            self._keep(self.progress.merged(Progress.from_dict(found)))
        except MunchkinError as error:
            raise MunchkinError(f"{name}: {error}") from None

    @action
    def _forget(self) -> None:
        self._may_store = True
        self._keep(Progress())
