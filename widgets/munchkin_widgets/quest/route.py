"""How many Steps away is that room?"""

from typing import Any

from munchkin_nb.quest.floor_plan import EDITS, places

from ..kit.calculator import Calculator, part
from ..kit.widget import action
from .dungeon import shown_junction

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

    start, goal, steps = part("start"), part("goal"), part("steps")
    """As in the scenario."""

    def _blank(self) -> dict[str, Any]:
        return {"junctions": [{"rooms": ["Entrance", "Hall"], "type": "door"}], "start": "Entrance", "goal": "Hall"}

    @action
    def _edit(self, change: str, **details: Any) -> None:
        self.scenario = EDITS[change](self._sound, **details)

    def _labels(self) -> dict[str, str]:
        return {"cost": "Steps to cross", "steps": "Steps left"}

    def _show(self) -> dict[str, Any]:
        route, verdict = self._typed, self.verdict
        rooms, start, goal = places(route), route.number(route.start), route.number(route.goal)
        for number, room in enumerate(rooms):
            if number != start and (cost := verdict.costs.get(room["name"])) is not None:
                room |= {"cost": cost, "far": cost > route.steps}
        pieces = [
            {"key": "goal", "room": goal, "colour": "green", "icon": "star", "label": "The goal"},
            {"key": "pawn", "room": start, "colour": "blue", "label": "You"},
        ]
        junctions = [
            shown_junction(junction, ends, n=number, taken=number in verdict.crossed)
            for number, (junction, ends) in enumerate(zip(route.junctions, route.ends(), strict=True))
        ]
        drawn = {"rooms": rooms, "junctions": junctions, "pieces": pieces}
        return super()._show() | {"map": drawn, "start": start, "goal": goal}
