"""Finds which of a ruleset's usual mistakes a wrong answer comes from."""

import copy
from collections.abc import Callable
from typing import Any

from ..core.errors import MunchkinError
from ..core.scenario import read_scenario
from ..core.teaching.mistakes import ruling
from ..core.teaching.scene import Data
from ..core.verdict import Step
from .facts import fact
from .material import teaching


def _left_out(verdict: Any, field: str, given: Callable[[Any], bool]) -> Step | None:
    """A strength that is off by exactly one of its parts."""
    for part in getattr(verdict, field.replace("_strength", "_modifiers"), ()) if "_strength" in field else ():
        if part.amount and given(getattr(verdict, field) - part.amount):
            return Step(f"You seem to have left out one part. {part.step().text}.", part.rule)
    return None


def recognise(scenario: Data, field: str, given: Callable[[Any], bool]) -> Step | None:
    """The usual mistake that leads to a wrong answer. `given` tells whether a value is what the learner said."""
    verdict = read_scenario(scenario)._rule()
    for mistake in teaching(scenario["kind"].partition(".")[0]).MISTAKES.get(scenario["kind"], ()):
        if not mistake.fields or field.partition(".")[0] in mistake.fields:
            seen = copy.deepcopy(scenario)
            try:
                mistake.misread(seen, verdict)
                if given(fact(ruling(seen), field)):
                    return Step(mistake.text, mistake.rule)
            except MunchkinError:
                continue  # No table could look like that, so it is not what the learner saw.
    return _left_out(verdict, field, given)
