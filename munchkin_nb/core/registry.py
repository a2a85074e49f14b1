"""The rulesets by name. Each is a folder with the same file names, imported on first use."""

from functools import cache
from importlib import import_module
from types import ModuleType

from .errors import MunchkinError
from .words import quoted, suggestion, tidy

RULESETS = {
    "classic": "Munchkin",
    "bosses": "Munchkin Bosses",
    "quest": "Munchkin Quest",
    "mighty": "Mighty Monsters",
    "smashup": "Smash Up: Munchkin",
}

_imported = cache(import_module)


def ruleset_name(name: object) -> str:
    """The registry's spelling of a ruleset that a user named."""
    if isinstance(name, str) and tidy(name) in RULESETS:
        return tidy(name)
    raise MunchkinError(f"ruleset: there is no ruleset {quoted(name)}. {suggestion(name, RULESETS)}")


def ruleset_module(name: object, job: str) -> ModuleType:
    """One of a ruleset's files: `scenarios`, `cards`, `game` or `bots`."""
    return _imported(f"munchkin_nb.{ruleset_name(name)}.{job}")
