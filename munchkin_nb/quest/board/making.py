"""Boards made from a seed, or from a few words."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import cycle, product
from typing import Any

from ...core.chance import Chance
from ...core.errors import MunchkinError
from ...core.words import quoted
from ..rooms import HEADINGS, Room
from .plan import Board, Draft

Square = tuple[int, int]

_SQUARES = frozenset(product(range(6), range(5)))
_DOORSTEP = (2, 0)
_SPARE_JUNCTIONS = ("locked", "secret", "wall", "door", "corridor", "wall", "door")


@cache
def practice_rooms() -> tuple[Room, ...]:
    """The 24 tiles of our own invention, the Entrance first."""
    data = tomllib.loads((files("munchkin_nb.quest") / "data" / "rooms.toml").read_text("utf-8"))
    return tuple(Room.from_dict(room) for room in data["rooms"])


def _beside(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx, dy in HEADINGS.values()]


def _grow(rooms: int, chance: Chance) -> tuple[list[Square], dict[tuple[Square, Square], str]]:
    """Each new room hangs on an old one by a door or corridor, so no key is ever needed."""
    squares, junctions = [_DOORSTEP], {}
    while len(squares) < rooms:
        edges = [(old, new) for old in squares for new in _beside(old) if new in _SQUARES and new not in squares]
        old, new = chance.pick(edges)
        squares.append(new)
        junctions[old, new] = chance.pick(("corridor", "door"))
    spare = [
        (one, other)
        for place, one in enumerate(squares)
        for other in _beside(one)
        if other in squares[place:] and (one, other) not in junctions
    ]
    return squares, junctions | dict(zip(chance.shuffled(spare), cycle(_SPARE_JUNCTIONS)))


def _laid(tile: Room, square: Square, squares: list[Square], ways: set[frozenset[Square]], chance: Chance) -> Room:
    """A tile put on one of a map's squares. `ways` are the pairs of squares with no wall between them."""
    place: dict[str, Any] = {"x": square[0], "y": square[1]}
    if tile.arrow:
        # Most tiles are turned until the arrow points at a way out.
        beyond = dict(zip(HEADINGS, _beside(square), strict=True))
        open_ways = [heading for heading in HEADINGS if {square, beyond[heading]} in ways]
        arrow = chance.pick(open_ways) if chance.below(4) else tile.arrow
        place |= {"arrow": arrow, "openings": () if beyond[arrow] in squares else (arrow,)}
    return tile.model_copy(update=place)


def _lifted(room: Room) -> Room:
    """A room's tile, with no trace of where it lay or which way round."""
    return room.model_copy(update={"x": 0, "y": 0, "arrow": room.arrow and "north", "openings": ()})


@cache
def _practice_tiles() -> dict[str, Room]:
    return {room.name: _lifted(room) for room in practice_rooms()}


def with_rooms_shuffled(board: Board, opened: Sequence[bool], chance: Chance) -> Board:
    """The same floor plan, with the face-down tiles laid afresh."""
    tiles = {room.name: _lifted(room) for room in board.rooms}
    # A dungeon of practice rooms may hold any of them. Any other map is known to hold its own.
    if all(tile == _practice_tiles().get(name) for name, tile in tiles.items()):
        tiles = _practice_tiles()
    seen = {room.name for room, face_up in zip(board.rooms, opened, strict=True) if face_up or room.entrance}
    pile = chance.shuffled(tile for name, tile in sorted(tiles.items()) if name not in seen and not tile.entrance)
    squares, ends = [(room.x, room.y) for room in board.rooms], board.links().values()
    joins = list(zip(board.junctions, ends, strict=True))
    ways = {frozenset(squares[end] for end in pair) for junction, pair in joins if junction.type != "wall"}
    rooms = tuple(
        room if room.name in seen else _laid(pile.pop(), square, squares, ways, chance)
        for room, square in zip(board.rooms, squares, strict=True)
    )
    junctions = tuple(each.model_copy(update={"rooms": tuple(rooms[end].name for end in pair)}) for each, pair in joins)
    return board.model_copy(update={"rooms": rooms, "junctions": junctions})


def random_board(seed: int | None = None, rooms: int = 24) -> Board:
    """A connected dungeon of practice rooms. The same seed gives the same one."""
    entrance, *others = practice_rooms()
    if type(rooms) is not int or not 2 <= rooms <= len(others) + 1:
        raise MunchkinError(f"rooms: {quoted(rooms)} is not allowed. Use a whole number from 2 to {len(others) + 1}.")
    if seed is not None and (type(seed) is not int or not 0 <= seed < 2**64):
        raise MunchkinError(f"seed: {quoted(seed)} is not allowed. Use a whole number from 0 up.")
    chance = Chance(None if seed is None else f"{seed}/board")
    squares, junctions = _grow(rooms, chance)
    tiles = dict(zip(squares, [entrance, *chance.shuffled(others)], strict=False))
    ways = {frozenset(ends) for ends, kind in junctions.items() if kind != "wall"}
    laid = [_laid(tile, square, squares, ways, chance) for square, tile in tiles.items()]
    joins = [{"rooms": [tiles[end].name for end in ends], "type": kind} for ends, kind in junctions.items()]
    return Board.from_dict({"rooms": laid, "junctions": joins})


def row_of_rooms(*rooms: str | Mapping[str, Any], junctions: Sequence[str | Mapping[str, Any]] = ()) -> Board:
    """The Entrance and then these rooms, from west to east. Each is a name, or a room's fields.

    `junctions` gives the type, or the fields, of each junction from the west. The rest are corridors.
    """
    row = [{"name": "Entrance", "entrance": True, "icon": "door"}]
    row += [{"x": x} | ({"name": room} if isinstance(room, str) else dict(room)) for x, room in enumerate(rooms, 1)]
    joins = [
        {"rooms": [west.get("name"), east.get("name")]} | ({"type": kind} if isinstance(kind, str) else dict(kind))
        for west, east, kind in zip(row, row[1:], [*junctions, *["corridor"] * len(rooms)], strict=False)
    ]
    return Board.from_dict({"rooms": row, "junctions": joins})


def board_of(given: object) -> Board:
    """A game's `board` setting: a board, a map file's data, a seed, or a widget that holds a board."""
    if isinstance(given, Board):
        return given
    if isinstance(given, int):
        return random_board(given)
    if isinstance(given, Draft | Mapping):
        return Board.from_dict(dict(given))
    if isinstance(board := getattr(given, "board", None), Draft):
        return board_of(board)
    raise MunchkinError(f"board: {quoted(given)} is not a map. Give a Board, a seed, or load_board(path) for a file.")


def draft_of(given: object) -> Draft:
    """As `board_of`, but a map with faults is given as a `Draft`, to be mended."""
    if isinstance(given, Mapping):
        given = Draft.from_dict(given)
    return given if isinstance(given, Draft) and given.faults() else board_of(given)
