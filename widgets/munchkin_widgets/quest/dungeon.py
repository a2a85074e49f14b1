"""The data that `dungeon.js` draws."""

from collections.abc import Mapping, Sequence
from itertools import count, product
from typing import Any

from munchkin_nb.quest import Junction
from munchkin_nb.quest.rules.movement import crossing_cost

Square = tuple[int, int]


def shown_junction(junction: Junction, ends: Sequence[int], **more: Any) -> dict[str, Any]:
    return {"ends": ends, "type": junction.type, "cost": crossing_cost(junction), "unlocked": junction.unlocked} | more


def lay_out(rooms: int, links: Sequence[Sequence[int]], placed: Mapping[int, Square]) -> list[Square]:
    """A square for each room: the one given if it is free, or else one beside its neighbours."""
    near: list[set[int]] = [set() for _ in range(rooms)]
    for one, other in links:
        near[one].add(other)
        near[other].add(one)
    owners = {square: room for room, square in placed.items()}
    squares = {room: square for square, room in owners.items()}
    waiting = [room for room in range(rooms) if room not in squares]
    while waiting:
        room = max(waiting, key=lambda each: len(near[each] & squares.keys()))
        waiting.remove(room)
        anchors = [squares[other] for other in sorted(near[room]) if other in squares][:4]
        squares[room] = _free_square(anchors or [(0, 0)], owners)
        owners[squares[room]] = room
    return [squares[room] for room in range(rooms)]


def _free_square(anchors: list[Square], taken: Mapping[Square, int]) -> Square:
    def awkwardness(square: Square) -> tuple[int, int, int, int]:
        x, y = square
        # Short passages first, then a map that is compact, and wider than it is tall.
        return sum((x - ax) ** 2 + (y - ay) ** 2 for ax, ay in anchors), x * x + 2 * y * y, -x, -y

    left, top = anchors[0]
    for reach in count(1):
        sides = (-reach, reach)
        ring = [*product(range(-reach, reach + 1), sides), *product(sides, range(-reach, reach + 1)), (0, 0)]
        if free := [(left + dx, top + dy) for dx, dy in ring if (left + dx, top + dy) not in taken]:
            break
    return min(free, key=awkwardness)
