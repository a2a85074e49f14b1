"""Reaching into plain data by a dotted path such as "monsters.0.level"."""

import copy
from collections.abc import Mapping
from typing import Any

from ..core.errors import ScenarioError
from ..core.words import quoted, suggestion


def _key(part: Any, step: str, path: str) -> str | int:
    if isinstance(part, Mapping) and step in part:
        return step
    if isinstance(part, list | tuple) and step.isdecimal() and int(step) < len(part):
        return int(step)
    known = part if isinstance(part, Mapping) else map(str, range(len(part) if isinstance(part, list | tuple) else 0))
    raise ScenarioError(f"{path}: there is no {quoted(step)} here. {suggestion(step, known)}")


def fact(data: Any, path: str) -> Any:
    for step in path.split("."):
        data = data[_key(data, step, path)]
    return data


def with_fact(data: dict[str, Any], path: str, value: Any) -> dict[str, Any]:
    """A copy with the value at `path` replaced."""
    changed = copy.deepcopy(data)
    above, _, last = path.rpartition(".")
    parent: Any = fact(changed, above) if above else changed
    parent[_key(parent, last, path)] = value
    return changed


def meets(facts: Mapping[str, Any], goal: Mapping[str, Any]) -> bool:
    return all(str(fact(facts, path)) == str(wanted) for path, wanted in goal.items())
