"""What the engines check a saved position with. Its types are right by then, but its values may be anything."""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import cache
from inspect import Parameter, signature

from .engine import Atom, Frame
from .errors import SaveError
from .words import quoted

COUNTS = range(10**9)
"""More than any card can make of a number."""


def require(sound: object, fault: str) -> None:
    if not sound:
        raise SaveError(fault)


def require_known(what: str, values: Iterable[object], known: Container[object]) -> None:
    """None stands for nothing, and is let through."""
    for value in values:
        if value is not None and value not in known:
            raise SaveError(f"it names {what} {quoted(value)}, which can't be")


def require_order(stack: Sequence[Frame], pattern: str) -> None:
    """`pattern` is a regular expression for the steps from the bottom up, each with a space after it.

    A step that it doesn't name may come anywhere above the first.
    """
    named = re.findall(r"\w+", pattern)
    steps = "".join(f"{step} " for place, (step, _) in enumerate(stack) if step in named or not place)
    require(re.fullmatch(pattern, steps), "its unfinished steps are out of order")


@cache
def _parameters(step: Callable[..., object]) -> list[Parameter]:
    return [each for each in signature(step).parameters.values() if each.annotation in (int, str, int | str)]


def arguments(
    frame: Frame, step: Callable[..., object] | None, known: Mapping[str, Container[object]]
) -> dict[str, Atom]:
    """A frame's arguments by name, once they are found to suit the function of its step.

    `known` holds, by the name of a parameter, the values that it may take.
    """
    if step is None:
        raise SaveError(f"the step {quoted(frame.step)} is unknown")
    parameters = _parameters(step)
    if parameters and parameters[-1].kind is Parameter.VAR_POSITIONAL:
        parameters = parameters[:-1] + parameters[-1:] * (len(frame.args) - len(parameters) + 1)
    require(len(parameters) == len(frame.args), f"the step {frame.step} has the wrong number of parts")
    for parameter, value in zip(parameters, frame.args, strict=True):
        sound = isinstance(value, parameter.annotation) and (isinstance(value, str) or abs(value or 0) in COUNTS)
        require(sound and value in known.get(parameter.name, (value,)), f"the step {frame.step} holds {quoted(value)}")
    return {parameter.name: value for parameter, value in zip(parameters, frame.args, strict=True)}
