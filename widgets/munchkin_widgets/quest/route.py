"""How many Steps away is that room?"""

from itertools import count
from typing import Any

from munchkin_nb import ScenarioError
from munchkin_nb.core.words import quoted, tidy

from ..kit.calculator import Calculator
from ..kit.widget import action
from .dungeon import lay_out, shown_junction

_EXAMPLE = [
    ("Entrance", "Hall", "corridor"),
    ("Hall", "Vault", "secret"),
    ("Hall", "Kitchen", "door"),
    ("Entrance", "Cellar", "locked"),
    ("Cellar", "Kitchen", "door"),
    ("Kitchen", "Well", "corridor"),
    ("Well", "Vault", "wall"),
]
_ROWS = (("Entrance", "Hall", "Vault"), ("Cellar", "Kitchen", "Well"))


class RouteCalculator(Calculator):
    """A Quest dungeon as a drawn map, with the cheapest way from `start` to `goal` and the Steps to every room."""

    kinds = ("quest.route",)
    example = {  # noqa: RUF012
        "kind": "quest.route",
        "junctions": [{"rooms": [one, other], "type": kind} for one, other, kind in _EXAMPLE],
        "places": [{"name": name, "x": x, "y": y} for y, row in enumerate(_ROWS) for x, name in enumerate(row)],
        "start": "Entrance",
        "goal": "Well",
    }

    def _blank(self) -> dict[str, Any]:
        return {"junctions": [{"rooms": ["Entrance", "Hall"], "type": "door"}], "start": "Entrance", "goal": "Hall"}

    def _plan(self) -> tuple[list[dict[str, Any]], list[list[int]]]:
        """Every room's name and square, and each junction's two rooms as places in that list."""
        route = self._typed
        names = route.rooms()
        numbers = {key: number for number, key in enumerate(names)}
        ends = [[numbers[tidy(room)] for room in junction.rooms] for junction in route.junctions]
        squares = lay_out(len(names), ends, {numbers[tidy(each.name)]: (each.x, each.y) for each in route.places})
        return [{"name": name, "x": x, "y": y} for name, (x, y) in zip(names.values(), squares, strict=True)], ends

    def _pinned(self) -> dict[str, Any]:
        """The scenario with every room's square written down, so that an edit moves none of them."""
        return self._typed.model_dump(mode="json") | {"places": self._plan()[0]}  # type: ignore[no-any-return]

    @action
    def _add_room(self, x: int, y: int) -> None:
        entry = self._pinned()
        name = next(f"Room {n}" for n in count(len(entry["places"]) + 1) if f"room {n}" not in self._typed.rooms())
        beside = [place["name"] for place in entry["places"] if abs(place["x"] - x) + abs(place["y"] - y) == 1]
        entry["junctions"] += [{"rooms": [other, name], "type": "door"} for other in beside[:1]]
        entry["places"].append({"name": name, "x": x, "y": y})
        self._enter(entry | {"goal": name})

    @action
    def _join(self, rooms: list[str]) -> None:
        entry = self._pinned()
        entry["junctions"].append({"rooms": rooms, "type": "door"})
        self._enter(entry)

    @action
    def _unjoin(self, junction: int) -> None:
        entry = self._pinned()
        del entry["junctions"][junction]
        self._enter(entry)

    @action
    def _rename(self, room: str, to: str) -> None:
        if tidy(to) != tidy(room) and tidy(to) in self._typed.rooms():
            raise ScenarioError(f"There is already a room {quoted(to)}. Choose another name.")

        def named(name: str) -> str:
            return to if tidy(name) == tidy(room) else name

        entry = self._pinned()
        for junction in entry["junctions"]:
            junction["rooms"] = [named(name) for name in junction["rooms"]]
        for place in entry["places"]:
            place["name"] = named(place["name"])
        self._enter(entry | {"start": named(entry["start"]), "goal": named(entry["goal"])})

    @action
    def _remove_goal(self) -> None:
        entry, gone = self._pinned(), tidy(self._typed.goal)
        if gone == tidy(entry["start"]):
            raise ScenarioError("You are standing in that room. Start somewhere else first.")
        entry["junctions"] = [each for each in entry["junctions"] if gone not in map(tidy, each["rooms"])]
        entry["places"] = [each for each in entry["places"] if tidy(each["name"]) != gone]
        self._enter(entry | {"goal": entry["start"]})

    def _show(self) -> dict[str, Any]:
        route, verdict, (rooms, ends) = self._typed, self.verdict, self._plan()
        start, goal = (list(route.rooms()).index(tidy(name)) for name in (route.start, route.goal))
        for number, room in enumerate(rooms):
            if number != start and (cost := verdict.costs.get(room["name"])) is not None:
                room |= {"cost": cost, "far": cost > route.steps}
        pieces = [
            {"key": "goal", "room": goal, "colour": "green", "icon": "star", "label": "The goal"},
            {"key": "pawn", "room": start, "colour": "blue", "label": "You"},
        ]
        junctions = [
            shown_junction(junction, ends[number], taken=number in verdict.crossed)
            for number, junction in enumerate(route.junctions)
        ]
        return super()._show() | {
            "map": {"rooms": rooms, "junctions": junctions, "pieces": pieces},
            "start": start,
            "goal": goal,
        }
