"""A route's dungeon as rooms on squares, and the changes that can be made to it there."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count, product
from typing import Any

from ..core.errors import ScenarioError
from ..core.words import quoted, tidy
from .scenarios import Place, Route

Square = tuple[int, int]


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


def places(route: Route) -> list[dict[str, Any]]:
    """Every room's name and square, in the order of `route.rooms()`."""
    names = list(route.rooms().values())
    numbers = {tidy(name): number for number, name in enumerate(names)}
    squares = lay_out(len(names), route.ends(), {numbers[tidy(each.name)]: (each.x, each.y) for each in route.places})
    return [{"name": name, "x": x, "y": y} for name, (x, y) in zip(names, squares, strict=True)]


def _pinned(route: Route) -> Route:
    """With every room's square written down, so that a change moves none of them."""
    return route.replace(places=places(route))


def add_room(route: Route, x: int, y: int) -> Route:
    """It has a door to a neighbour, and is the new goal."""
    rooms, taken = places(route), route.rooms()
    name = next(f"Room {n}" for n in count(len(rooms) + 1) if f"room {n}" not in taken)
    beside = [room["name"] for room in rooms if abs(room["x"] - x) + abs(room["y"] - y) == 1]
    added = route.replace(places=[*rooms, {"name": name, "x": x, "y": y}], goal=name)
    return join(added, [beside[0], name]) if beside else added


def join(route: Route, rooms: Sequence[str]) -> Route:
    return _pinned(route).replace(junctions=[*route.junctions, {"rooms": rooms, "type": "door"}])


def set_junction(route: Route, junction: int, fields: dict[str, Any]) -> Route:
    junctions = list(route.junctions)
    junctions[junction] = junctions[junction].replace(**fields)
    return route.replace(junctions=junctions)


def remove_junction(route: Route, junction: int) -> Route:
    return _pinned(route).replace(junctions=[each for n, each in enumerate(route.junctions) if n != junction])


def rename(route: Route, room: str, to: str) -> Route:
    if tidy(to) != tidy(room) and tidy(to) in route.rooms():
        raise ScenarioError(f"There is already a room {quoted(to)}. Choose another name.")
    to = Place(name=to, x=0, y=0).name

    def named(name: str) -> str:
        return to if tidy(name) == tidy(room) else name

    return route.replace(
        junctions=[each.replace(rooms=[named(name) for name in each.rooms]) for each in route.junctions],
        places=[place | {"name": named(place["name"])} for place in places(route)],
        start=named(route.start),
        goal=named(route.goal),
    )


def remove_goal(route: Route) -> Route:
    gone = tidy(route.goal)
    if gone == tidy(route.start):
        raise ScenarioError("You are standing in that room. Start somewhere else first.")
    return route.replace(
        junctions=[each for each in route.junctions if gone not in map(tidy, each.rooms)],
        places=[place for place in places(route) if tidy(place["name"]) != gone],
        goal=route.start,
    )


EDITS: dict[str, Callable[..., Route]] = {
    edit.__name__: edit for edit in (add_room, join, set_junction, remove_junction, rename, remove_goal)
}
