"""A table for any ruleset, drawn from its prompt, options, log and view."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import fields, is_dataclass
from typing import Any

from munchkin_nb import Face, Game, Option, Rulings
from munchkin_nb.core.registry import ruleset_name
from munchkin_nb.core.verdict import shown

from .kit.table import GameTable, Seat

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


def _part(name: str, value: Any) -> dict[str, Any]:
    if isinstance(value, list | tuple) and value and all(isinstance(each, Face) for each in value):
        return {"name": name, "cards": [face.to_dict() for face in value]}
    text = _words(value)
    return {"name": name, "text": text[:_LONGEST] + "…" * (len(text) > _LONGEST)}


class PlainTable(GameTable):
    """A game of any ruleset: `PlainTable("my_game")`, or `PlainTable(["person", "bot"], ruleset="my_game")`.

    It shows each field of the seat's view, with a list of `Face`s as cards, and a button for each option. The other
    arguments are as for any table: `game`, `seed`, `rulings`, `names`, and the ruleset's own.
    """

    def __init__(
        self,
        seats: str | Sequence[Seat] | None = None,
        *,
        ruleset: str = "mighty",
        game: Game[Any, Any] | None = None,
        **more: Any,
    ) -> None:
        if isinstance(seats, str):
            ruleset, seats = seats, None
        self.ruleset = game.ruleset if isinstance(game, Game) else ruleset_name(ruleset)
        super().__init__(seats, game=game, **more)

    def _board(self, view: Any, seat: int | None, options: Sequence[Option]) -> dict[str, Any]:
        return {"parts": [_part(name, part) for name, part in (_parts(view) or {"the table": view}).items()]}
