"""What each ruleset brings to be taught with. One of a user's own may bring nothing."""

import tomllib
from functools import cache
from importlib.resources import files
from types import ModuleType
from typing import Any

from ..core.errors import MunchkinError
from ..core.registry import RULESETS, ruleset_module


@cache
def data_file(folder: str, name: str) -> dict[str, Any]:
    """Empty if there is no such file."""
    source = files("munchkin_nb") / folder / "data" / f"{name}.toml"
    return tomllib.loads(source.read_text("utf-8")) if source.is_file() else {}


def material(ruleset: str, part: str) -> dict[str, Any]:
    """One table of a ruleset's `data/teaching.toml`."""
    return dict(data_file(ruleset, "teaching").get(part, {}))


def untaught(ruleset: str, what: str) -> MunchkinError:
    return MunchkinError(f"ruleset: {RULESETS[ruleset]} comes with no {what}. Use rule look-up, or another ruleset.")


def teaching(ruleset: str) -> ModuleType:
    """A ruleset's `teaching`, which `core.teaching` describes."""
    if not (found := ruleset_module(ruleset, "teaching")):
        raise untaught(ruleset, "lessons")
    return found
