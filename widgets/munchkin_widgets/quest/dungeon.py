"""A Quest board's rooms, junctions, monsters and trails, as the data that `dungeon.js` draws."""

from collections.abc import Sequence
from typing import Any

from munchkin_nb.quest import Junction, Room
from munchkin_nb.quest.board import HEADINGS
from munchkin_nb.quest.cards import CARDS, level_text
from munchkin_nb.quest.game import Standee, Wandered, gang_of
from munchkin_nb.quest.rules import crossing_cost


def shown_room(room: Room, token: str | None = None) -> dict[str, Any]:
    return room.model_dump(mode="json") | {"about": room.about, "token": token}


def shown_junction(junction: Junction, ends: Sequence[int], opened: bool = False, **more: Any) -> dict[str, Any]:
    unlocked = junction.unlocked or opened
    return {"ends": ends, "type": junction.type, "cost": crossing_cost(junction), "unlocked": unlocked} | more


def monster_pieces(standees: Sequence[Standee]) -> list[dict[str, Any]]:
    """A gang in one room is drawn as one piece, with one card."""
    pieces = []
    for standee in standees:
        card, gang = CARDS[standee.card], gang_of(standees, standee)
        if standee == gang[0]:
            face: dict[str, Any] = card.face().to_dict() | {"id": standee.id}
            face["corner"] += f"×{len(gang)}" if gang[1:] else ""
            piece = {"key": f"monster {standee.id}", "room": standee.room, "monster": True, "face": face}
            looks = {"colour": face["colour"], "icon": face["icon"], "text": face["corner"].replace("+d10", "+")}
            pieces.append(piece | looks | {"label": f"{card.name}, {level_text(card, len(gang))}"})
    return pieces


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
