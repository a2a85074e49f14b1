"""A Quest board's rooms, monsters and trails, as the data that `dungeon.js` draws."""

from collections.abc import Sequence
from typing import Any

from munchkin_nb.quest import Room
from munchkin_nb.quest.board import HEADINGS
from munchkin_nb.quest.cards import CARDS
from munchkin_nb.quest.game.monsters import wanderers
from munchkin_nb.quest.game.state import Standee, Wandered


def shown_room(room: Room, token: str | None = None) -> dict[str, Any]:
    return room.model_dump(mode="json") | {"about": room.about, "token": token}


def monster_pieces(standees: Sequence[Standee]) -> list[dict[str, Any]]:
    """A gang in one room is drawn as one piece."""
    pieces: dict[object, dict[str, Any]] = {}
    for standee in standees:
        card = CARDS[standee.card]
        face = card.face()
        piece = pieces.setdefault(
            (standee.card, standee.room) if card.gang > 1 else standee.id,
            {"key": f"monster {standee.id}", "room": standee.room, "monster": True, "count": 0},
        )
        piece["count"] += 1
        level = face.corner.replace("+d10", "+") + (f"×{piece['count']}" if piece["count"] > 1 else "")
        piece |= {"colour": face.colour, "icon": face.icon, "text": level, "label": f"{card.name}, level {level}"}
        piece["face"] = face.to_dict() | {"id": standee.id}
    return list(pieces.values())


def die_order(standees: Sequence[Standee], rooms: Sequence[str]) -> list[str]:
    """The monsters as the Monster Die counts them."""
    return [f"{CARDS[each.card].name} in {rooms[each.room]}" for each in wanderers(standees)]


def shown_trail(wandered: Wandered | None, squares: Sequence[tuple[int, int]]) -> dict[str, Any] | None:
    """The last monster's path, with a stub for where it was turned back or left the board."""
    if not wandered:
        return None
    move = wandered.move
    points: list[tuple[float, float]] = [squares[room] for room in move.path]
    if move.heading:
        (x, y), (dx, dy), reach = points[-1], HEADINGS[move.heading], 0.55 if move.ending == "edge" else 0.38
        points.append((x + dx * reach, y + dy * reach))
    return {"key": wandered.turn, "points": points, "roll": wandered.roll}
