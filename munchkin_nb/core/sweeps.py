"""One scenario, judged at every combination of some of its fields."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from fractions import Fraction
from itertools import islice, product
from math import prod
from typing import TYPE_CHECKING, Any

from .errors import ScenarioError
from .frames import frame
from .model import Model
from .scenario import Scenario, judge, read_scenario
from .verdict import Verdict
from .words import plural, quoted

if TYPE_CHECKING:
    import pandas as pd

MOST_ROWS = 100_000


def _values(path: object, given: object) -> list[Any]:
    if not isinstance(path, str) or not all(path.split(".")):
        raise ScenarioError(f'axes: {quoted(path)} is not a path. Join fields with dots, as in "monsters.0.level".')
    if isinstance(given, str | bytes | Mapping | Model) or not isinstance(given, Iterable):
        raise ScenarioError(f"{path}: {quoted(given)} is not a list of values. Put them in square brackets.")
    # NumPy's numbers, truth values and rows become Python's.
    values = [each.tolist() if hasattr(each, "tolist") else each for each in islice(given, MOST_ROWS + 1)]
    if not values:
        raise ScenarioError(f"{path}: there are no values to try. Give at least one.")
    return values


def _changed(part: Any, path: list[str], value: Any) -> Any:
    """A copy of `part` with `value` at `path`."""
    if not path:
        return value
    step, *rest = path
    if isinstance(part, list | tuple) or (part is None and step.isdecimal()):
        entries = list(part or ())
        if step not in map(str, range(len(entries))):
            has = plural(len(entries), "entry", "entries")
            raise ScenarioError(f"a list of {has} has no entry {quoted(step)}. Count from 0, or add it to the list.")
        entries[int(step)] = _changed(entries[int(step)], rest, value)
        return entries
    if not isinstance(part, Mapping | Model | None):
        raise ScenarioError(f"{quoted(part)} has no field {quoted(step)}. End the path before it.")
    named = dict(part or {})
    return named | {step: _changed(named.get(step), rest, value)}


def _judged(scenario: Any, settings: Mapping[str, Any]) -> Verdict:
    # A whole part is set before any field inside it.
    for path in sorted(settings, key=len):
        try:
            scenario = _changed(scenario, path.split("."), settings[path])
        except ScenarioError as error:
            raise ScenarioError(f"{path}: {error}") from None
    try:
        verdict: Verdict = judge(scenario)
    except ScenarioError as error:
        where = ", ".join(f"{path} = {quoted(value)}" for path, value in settings.items())
        raise ScenarioError(f"with {where}: {error}" if where else str(error)) from None
    return verdict


def _row(settings: Mapping[str, Any], verdict: Verdict) -> dict[str, Any]:
    figures = {each.name: getattr(verdict, each.name) for each in fields(verdict)}
    found = verdict.answers() | {
        name: each for name, each in figures.items() if isinstance(each, int | float | Fraction)
    }
    # pandas can group by a tuple, but not by a list.
    row = {path: tuple(value) if isinstance(value, list) else value for path, value in settings.items()}
    return row | {f"verdict.{name}" if name in row else name: value for name, value in found.items()}


def sweep(
    scenario: Scenario[Verdict] | Mapping[str, Any], axes: Mapping[str, Iterable[Any]], *, exact: bool = False
) -> "pd.DataFrame":
    """Judge a scenario at every combination of the axes' values, up to 100,000, and give a row for each.

    `axes` maps a path, such as "fighter.level", "monsters.0.level" or "rulings.ties", to the values to try. The last
    varies fastest. There is a column for each axis, and for each of the verdict's answers and figures; one that shares
    an axis's name becomes "verdict.NAME". Chances are floats, or with `exact` they are `Fraction`s.
    """
    if not isinstance(scenario, Mapping):
        scenario = read_scenario(scenario)
    if not isinstance(axes, Mapping):
        raise ScenarioError(f'axes: {quoted(axes)} is not a set of axes. Write it as {{"fighter.level": [1, 2]}}.')
    values = {path: _values(path, given) for path, given in axes.items()}
    if prod(map(len, values.values())) > MOST_ROWS:
        longest = max(values, key=lambda path: len(values[path]))
        raise ScenarioError(f"axes: a sweep takes up to {MOST_ROWS:,} combinations. Try fewer values of {longest}.")
    combinations = (dict(zip(values, each, strict=True)) for each in product(*values.values()))
    return frame((_row(settings, _judged(scenario, settings)) for settings in combinations), exact)
