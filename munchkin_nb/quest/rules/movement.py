"""What junctions cost, and the cheapest ways through them."""

from collections.abc import Container, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from ...core.verdict import Step
from ...core.words import plural
from ..parts import Junction
from .numbers import DOOR, SECRET_DOOR

JUNCTION_RULES = {
    "corridor": "quest.move.corridor",
    "door": "quest.move.corridor",
    "locked": "quest.move.locked",
    "secret": "quest.move.secret",
    "wall": "quest.move.wall",
}
JUNCTION_NAMES = {kind: f"{kind} door" if kind in ("locked", "secret") else kind for kind in JUNCTION_RULES}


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
    return (junction.cost or SECRET_DOOR) if junction.type == "secret" else DOOR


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


def walk_barred(
    exits: Exits,
    junctions: Mapping[tuple[int, int], Junction],
    start: int,
    goal: int,
    steps: int,
    stops: Container[int],
) -> Step | None:
    """Why a munchkin can't walk there now. `junctions` are by their two rooms."""
    if goal == start:
        return Step("You are there already.", "quest.move.steps")
    if way := cheapest_ways(exits, start, stops=stops).get(goal):
        text = f"That takes {plural(way.cost, 'Step')}, and you have {steps}."
        return Step(text, "quest.move.full_price") if way.cost > steps else None
    if junction := junctions.get((start, goal)) or junctions.get((goal, start)):
        return Step(f"A {JUNCTION_NAMES[junction.type]} is in the way.", JUNCTION_RULES[junction.type])
    if goal in cheapest_ways(exits, start):
        return Step("A monster or a face-down room is on the way. Go there first.", "quest.combat.start")
    return Step("Every way there has a locked door.", "quest.move.locked")
