"""The usual mistakes. Each rewrites a scenario as the mistaken player sees it, and the referee does the rest.

If the rewritten scenario gives the learner's wrong answer, that is very likely what they did.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..scenario import read_scenario
from .scene import Data

Misreading = Callable[[Data, Any], object]
"""Changes the scenario in place. It is also given the true verdict."""


class Mistake(NamedTuple):
    rule: str
    text: str
    misread: Misreading
    fields: tuple[str, ...] = ()
    """The only questions that it explains, if not all."""


def read_as(**fields: Any) -> Misreading:
    return lambda data, verdict: data.update(fields)


def each_read_as(things: Callable[[Data], list[Data]], **fields: Any) -> Misreading:
    return lambda data, verdict: [thing.update(fields) for thing in things(data)]


def monsters_of(data: Data) -> list[Data]:
    return list(data["monsters"])


def ruling(scenario: Data) -> Data:
    """The fields of a scenario's verdict."""
    return vars(read_scenario(scenario)._rule())
