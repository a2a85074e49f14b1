"""The base of the widgets that ask questions and keep a learner's progress."""

import json
from typing import Any

import traitlets

from munchkin_nb import MunchkinError
from munchkin_nb.core.files import decode, parse_json
from munchkin_nb.lessons import Marking, Progress, Task

from ..kit.files import Files
from ..kit.keeping import BROWSER, Keeper
from ..kit.nest import Nest
from ..kit.traits import alias
from ..kit.widget import action


class Learner(Keeper, Files, Nest):
    """A subclass sets `task`, and writes `_record`."""

    task: Any = traitlets.Instance(Task, allow_none=True, read_only=True)
    marking: Any = traitlets.Instance(Marking, allow_none=True, read_only=True)
    """How the last answer did, or None while the question is open."""
    progress: Any = traitlets.Instance(Progress, (), read_only=True)
    value = alias("progress", writable=False)

    _serial = 0

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._keep_in((BROWSER, "progress"), shared=True)

    def _ask(self, task: Task) -> None:
        self._serial += 1
        self.set_trait("task", task)
        self.set_trait("marking", None)

    def _record(self, correct: bool) -> Progress:
        raise NotImplementedError

    def answer(self, answer: Any) -> Marking:
        """Mark an answer to the present question: a number, a choice's label, or a list of them."""
        marking: Marking = self.task.mark(answer)
        with self._at_once():
            if self.marking is None:
                self.set_trait("progress", self._record(marking.correct))
            self.set_trait("marking", marking)
        return marking

    @action
    def _answer(self, answer: Any, serial: int) -> None:
        if serial == self._serial:
            self.answer(answer)

    def _pack(self) -> dict[str, Any]:
        packed: dict[str, Any] = self.progress.to_dict()
        return packed

    def _unpack(self, kept: dict[str, Any]) -> None:
        self.set_trait("progress", Progress.from_dict(kept))

    def _file(self) -> tuple[str, str]:
        return "munchkin-progress.json", json.dumps(self._pack(), indent=2)

    def _read(self, name: str, data: bytes) -> None:
        found = parse_json(decode(data))
        if not isinstance(found, dict) or found.get("kind") != self.progress.kind:
            raise MunchkinError("this is not a progress file. Choose one that Export wrote.")
        self.set_trait("progress", self.progress.merged(Progress.from_dict(found)))

    @action
    def _forget(self) -> None:
        self.set_trait("progress", Progress())
        self._overwrite()
