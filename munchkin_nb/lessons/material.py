"""What each ruleset brings to be taught with. One of a user's own may bring nothing."""

import tomllib
from functools import cache
from importlib.resources import files
from types import ModuleType
from typing import Any

from ..core.errors import MunchkinError
from ..core.registry import REGISTERED, RULESETS, ruleset_module, ruleset_name


@cache
def data_file(package: str | None, name: str) -> dict[str, Any]:
    """Empty if there is no such file."""
    source = files(package) / "data" / f"{name}.toml" if package else None
    return tomllib.loads(source.read_text("utf-8")) if source and source.is_file() else {}


def ruleset_file(ruleset: str, name: str) -> dict[str, Any]:
    return data_file(REGISTERED[ruleset_name(ruleset)].package, name)


def material(ruleset: str, part: str) -> dict[str, Any]:
    """One table of a ruleset's `data/teaching.toml`."""
    return dict(ruleset_file(ruleset, "teaching").get(part, {}))


def untaught(ruleset: str, what: str) -> MunchkinError:
    return MunchkinError(f"ruleset: {RULESETS[ruleset]} comes with no {what}. Use rule look-up, or another ruleset.")


def teaching(ruleset: str) -> ModuleType:
    """A ruleset's `teaching`, which `core.teaching` describes."""
    if not (found := ruleset_module(ruleset, "teaching")):
        raise untaught(ruleset, "lessons")
    return found
