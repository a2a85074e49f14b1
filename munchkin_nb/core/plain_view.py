"""Any data as named parts in words, for a ruleset that has no drawing of its own."""

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from typing import Any

from .drawing import Picture, felt, figures, stack
from .faces import Face, cards
from .rulings import Rulings
from .verdict import shown

_LONGEST = 300


def _telling(part: Any) -> bool:
    """What a view carries for its bots, such as the switches or a catalogue, has nothing to tell a player."""
    return not isinstance(part, Rulings) and type(part).__repr__ is not vars(object)["__repr__"]


def _parts(view: Any) -> dict[str, Any] | None:
    """The named parts of a dataclass, a named tuple or a dict."""
    if is_dataclass(view):
        view = {each.name: getattr(view, each.name) for each in fields(view) if each.repr}
    elif hasattr(view, "_asdict"):
        view = view._asdict()
    if not isinstance(view, Mapping):
        return None
    return {str(name).replace("_", " "): part for name, part in view.items() if _telling(part)}


def _words(value: Any, nested: bool = False) -> str:
    if isinstance(value, Face):
        return value.name
    if (parts := _parts(value)) is not None:
        text = ", ".join(f"{name}: {_words(part, True)}" for name, part in parts.items())
    elif isinstance(value, list | tuple | Set):
        text = ", ".join(_words(each, True) for each in value)
    else:
        return shown(value)
    return f"({text})" if nested and text else text or "none"


def _told(value: Any) -> str | list[Face]:
    if isinstance(value, list | tuple) and value and all(isinstance(each, Face) for each in value):
        return list(value)
    text = _words(value)
    return text[:_LONGEST] + "…" * (len(text) > _LONGEST)


def plain_parts(view: Any) -> dict[str, str | list[Face]]:
    """Each part by its name, as cards or in words."""
    return {name: _told(part) for name, part in (_parts(view) or {"the table": view}).items()}


def plain_picture(view: Any) -> Picture:
    parts = plain_parts(view).items()
    return stack(
        figures({name: part for name, part in parts if isinstance(part, str)}),
        felt(*(cards(name, part) for name, part in parts if isinstance(part, list))),
    )
