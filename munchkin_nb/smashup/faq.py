"""The questions that players ask about the monsters, each a sandbox position to step through."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from ..core.described import described
from ..core.errors import MunchkinError
from ..core.words import plural, quoted, suggestion
from .sandbox import Sandbox

_PLAYERS = ("Ann", "Bob")


@described
@dataclass(frozen=True)
class Question:
    """One question of the FAQ, with a position that shows its answer."""

    id: str
    """What `question` finds it by."""
    topic: str
    """The heading that it comes under."""
    question: str
    """As a player would ask it."""
    answer: str
    """In a sentence or two."""
    rule: str
    """The id of the rule that settles it."""
    setting: str = field(repr=False)
    """The position, in words."""
    position: dict[str, Any] = field(repr=False)
    """The sandbox position that shows it."""
    steps: list[dict[str, Any]] = field(repr=False)
    """Each has `say`, and the fields of a move for `Sandbox.do`."""

    def sandbox(self, steps: int | None = None) -> Sandbox:
        """The position after this many steps, or after them all."""
        if steps is not None and steps not in range(len(self.steps) + 1):
            have = plural(len(self.steps), "step")
            raise MunchkinError(f"steps: this question has {have}, not {quoted(steps)}. Use 0 to {len(self.steps)}.")
        sandbox = Sandbox({"players": _PLAYERS} | self.position, seed=0)
        for step in self.steps[:steps]:
            sandbox.do({name: value for name, value in step.items() if name != "say"})
        return sandbox


class Tour:
    """A question, open at one of its steps. The reader may try moves of their own on its `sandbox`."""

    def __init__(self, id: str, step: int = 0) -> None:
        self.question = question(id)
        self.sandbox = self.question.sandbox(step)
        self.step = len(self.question.steps[:step])
        self._scripted_moves = self.sandbox.moves

    @property
    def on_script(self) -> bool:
        """Whether none of the reader's moves stands."""
        return self.sandbox.moves == self._scripted_moves

    def stepped(self, by: int) -> "Tour":
        """So many steps on or back, as far as the question goes."""
        if not isinstance(by, int):
            raise MunchkinError(f"by: {quoted(by)} is not allowed. Use a whole number of steps.")
        return Tour(self.question.id, max(0, min(self.step + by, len(self.question.steps))))

    def to_dict(self) -> dict[str, Any]:
        """The question and its answer, with what this step says and the move that it makes."""
        asked = self.question
        now = asked.steps[self.step - 1] if self.step else {"say": asked.setting, "do": None}
        words = {name: getattr(asked, name) for name in ("id", "question", "answer", "rule")}
        return words | {"step": self.step, "steps": len(asked.steps), "say": now["say"], "do": now["do"]}


@cache
def _questions() -> dict[str, Question]:
    source = files("munchkin_nb") / "smashup" / "data" / "faq.toml"
    return {id: Question(id, **entry) for id, entry in tomllib.loads(source.read_text("utf-8")).items()}


def questions() -> list[Question]:
    """The whole FAQ, in reading order."""
    return list(_questions().values())


def question(id: str) -> Question:
    """One of `questions()` by its id, such as "dragon-itself"."""
    if not isinstance(id, str) or id not in _questions():
        raise MunchkinError(f"question: there is no question {quoted(id)}. {suggestion(id, _questions())}")
    return _questions()[id]
