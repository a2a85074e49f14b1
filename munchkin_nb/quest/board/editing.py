"""Changes to a map that is being laid out. Each gives a new draft; rooms and junctions go by their numbers."""

from collections.abc import Callable
from itertools import count
from typing import Any

from ...core.errors import MunchkinError
from ...core.words import quoted, tidy
from ..parts import Junction
from ..rooms import Room
from .making import practice_rooms
from .plan import Draft


def _draft(rooms: list[Room], junctions: list[Junction]) -> Draft:
    return Draft(rooms=tuple(rooms), junctions=tuple(junctions))


def add_room(draft: Draft, x: int, y: int) -> Draft:
    """A blank room, with a door to the room before it and to any that had an opening there."""
    names = {tidy(room.name) for room in draft.rooms}
    new = Room(name=next(f"Room {n}" for n in count(len(names) + 1) if f"room {n}" not in names), x=x, y=y)
    beside = [room for room in draft.rooms if room.heading_to(x, y)]
    joined = [room for room in beside if room.heading_to(x, y) in room.openings] or beside[-1:]
    rooms = [
        room.replace(openings=[way for way in room.openings if room.beyond(way) != (x, y)]) for room in draft.rooms
    ]
    doors = [Junction(rooms=(room.name, new.name), type="door") for room in joined]
    return _draft([*rooms, new], [*draft.junctions, *doors])


def set_room(draft: Draft, room: int, fields: dict[str, Any]) -> Draft:
    """Junctions follow a new name, and a new Entrance replaces the old."""
    old, rooms = draft.rooms[room], list(draft.rooms)
    new = old.replace(**fields)
    if tidy(new.name) != tidy(old.name) and any(tidy(new.name) == tidy(other.name) for other in rooms):
        raise MunchkinError(f"There is already a room {quoted(new.name)}. Choose another name.")
    if fields.get("entrance"):
        rooms = [other.replace(entrance=False) for other in rooms]
    rooms[room] = new
    junctions = [
        each.replace(rooms=[new.name if tidy(name) == tidy(old.name) else name for name in each.rooms])
        for each in draft.junctions
    ]
    return _draft(rooms, junctions)


def lay_tile(draft: Draft, room: int, tile: str) -> Draft:
    """Make a room one of the practice tiles."""
    tiles = Draft(rooms=practice_rooms())
    printed = dict(tiles.rooms[tiles.number(tile)])
    return set_room(draft, room, {name: printed[name] for name in printed if name not in ("x", "y", "openings")})


def remove_room(draft: Draft, room: int) -> Draft:
    gone = draft.rooms[room]
    if len(draft.rooms) == 1:
        raise MunchkinError("A map needs a room. Add another before you remove this one.")
    junctions = [each for each in draft.junctions if tidy(gone.name) not in map(tidy, each.rooms)]
    return _draft([other for other in draft.rooms if other is not gone], junctions)


def join(draft: Draft, rooms: list[int]) -> Draft:
    door = Junction(rooms=tuple(draft.rooms[room].name for room in rooms), type="door")
    return _draft(list(draft.rooms), [*draft.junctions, door])


def set_junction(draft: Draft, junction: int, fields: dict[str, Any]) -> Draft:
    junctions = list(draft.junctions)
    junctions[junction] = junctions[junction].replace(**fields)
    return _draft(list(draft.rooms), junctions)


def remove_junction(draft: Draft, junction: int) -> Draft:
    return _draft(list(draft.rooms), [each for place, each in enumerate(draft.junctions) if place != junction])


EDITS: dict[str, Callable[..., Draft]] = {
    edit.__name__: edit for edit in (add_room, set_room, lay_tile, remove_room, join, set_junction, remove_junction)
}
"""By name, each change: a function from a draft and the change's details to a new draft."""
