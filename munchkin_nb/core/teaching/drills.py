"""Making up questions for drills."""

from typing import Any

from ..chance import Chance
from .scene import Data


class Setter:
    """Who sets a question: their chance, and how hard it should be, from 1 to 3."""

    def __init__(self, chance: Chance, hard: int) -> None:
        self.chance, self.hard, self.pick = chance, hard, chance.pick

    def between(self, low: int, high: int) -> int:
        return low + self.chance.below(high - low + 1)

    def sometimes(self, from_difficulty: int = 1) -> bool:
        return self.hard >= from_difficulty and self.chance.below(2) == 0

    def some(self, things: Any, count: int) -> list[Any]:
        return self.chance.shuffled(things)[:count]


def ask(question: str, scenario: Data, predict: str, among: str | None = None) -> Data:
    """The fields of an exercise that has the learner predict one fact of a scenario."""
    return {"question": question, "scenario": scenario, "predict": predict, "among": among}
