"""What junctions cost, and the cheapest ways through them."""

from collections.abc import Container, Iterable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from ..parts import Junction

STEPS = 3
SECRET_DOOR = 3

JUNCTION_RULES = {
    "corridor": "quest.move.corridor",
    "door": "quest.move.corridor",
    "locked": "quest.move.locked",
    "secret": "quest.move.secret",
    "wall": "quest.move.wall",
}
JUNCTION_NAMES = {
    "corridor": "corridor",
    "door": "door",
    "locked": "locked door",
    "secret": "secret door",
    "wall": "wall",
}


class Crossing(NamedTuple):
    """A way out of a room. Rooms and junctions go by their numbers."""

    to: int
    cost: int
    junction: int


class Way(NamedTuple):
    """A walk: its Steps, and the crossings in order."""

    cost: int
    crossings: tuple[Crossing, ...]


Exits = Sequence[Sequence[Crossing]]
"""By room, the crossings that can be made."""


def crossing_cost(junction: Junction, unlocked: bool = False) -> int | None:
    """Steps, or None where there is no way through."""
    if junction.type == "wall" or (junction.type == "locked" and not (junction.unlocked or unlocked)):
        return None
    return (junction.cost or SECRET_DOOR) if junction.type == "secret" else 1


def exits_of(
    rooms: int, ends: Iterable[tuple[int, int]], junctions: Sequence[Junction], unlocked: Container[int] = ()
) -> tuple[tuple[Crossing, ...], ...]:
    """`ends` gives each junction's two rooms, and `unlocked` the junctions that a key has opened."""
    exits: list[list[Crossing]] = [[] for _ in range(rooms)]
    for number, (one, other) in enumerate(ends):
        if (cost := crossing_cost(junctions[number], number in unlocked)) is not None:
            exits[one].append(Crossing(other, cost, number))
            exits[other].append(Crossing(one, cost, number))
    return tuple(map(tuple, exits))


def cheapest_ways(exits: Exits, start: int, steps: int | None = None, stops: Container[int] = ()) -> dict[int, Way]:
    """The cheapest way to each room within `steps`, nearest first. A walk may end in one of `stops`, but not go on."""
    ways: dict[int, Way] = {}
    queue: list[tuple[int, int, int, tuple[Crossing, ...]]] = [(0, 0, start, ())]
    while queue:
        cost, length, room, crossings = heappop(queue)
        if room in ways:
            continue
        ways[room] = Way(cost, crossings)
        if room == start or room not in stops:
            for crossing in exits[room]:
                if crossing.to not in ways and (steps is None or cost + crossing.cost <= steps):
                    heappush(queue, (cost + crossing.cost, length + 1, crossing.to, (*crossings, crossing)))
    return ways
