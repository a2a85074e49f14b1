"""quest.route: the fewest Steps from one room to another."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import model_validator

from ...core.drawing import Picture
from ...core.model import Fault, Model, at_most, whole
from ...core.registry import drawn_by
from ...core.scenario import Scenario
from ...core.verdict import DETAIL, Step, Verdict
from ...core.words import plural, quoted, suggestion, tidy
from ..parts import Coordinate, Junction, RoomName
from ..rules.movement import JUNCTION_NAMES, JUNCTION_RULES, Way, cheapest_ways, exits_of
from ..rules.numbers import STEPS

MAX_JUNCTIONS = 500


@dataclass(frozen=True, kw_only=True)
class RouteVerdict(Verdict):
    """The cheapest way from one room to another."""

    cost: int | None
    """The fewest Steps to the goal, or None when there is no way."""
    reachable: bool
    """Whether this turn's Steps are enough."""
    path: list[str]
    """Both ends included. Empty when there is no way."""
    costs: dict[str, int] = field(metadata=DETAIL, repr=False)
    """The fewest Steps to every room that can be reached at all."""
    crossed: list[int] = field(metadata=DETAIL, repr=False)
    """The path's junctions, by their places in the scenario."""


class Place(Model):
    """Where a room is drawn: `x` runs east and `y` south. It plays no part in the ruling."""

    name: RoomName
    """The room's name, as in the junctions."""
    x: Coordinate
    """Its column, counting east."""
    y: Coordinate
    """Its row, counting south."""


class Route(Scenario[RouteVerdict]):
    """A walk through a dungeon that is given by its junctions."""

    kind: str = "quest.route"
    """What tells `judge` that a scenario is this one."""
    junctions: Annotated[tuple[Junction, ...], at_most(MAX_JUNCTIONS)]
    """They name the rooms. Two rooms with no junction have a wall."""
    start: RoomName
    """The room that the walk starts in."""
    goal: RoomName
    """The room to reach."""
    steps: Annotated[int, whole(0, 99)] = STEPS
    """The Steps left this turn."""
    places: Annotated[tuple[Place, ...], at_most(2 * MAX_JUNCTIONS)] = ()
    """Where to draw the rooms. Any others are placed for you."""

    @model_validator(mode="after")
    def _known_rooms(self) -> Self:
        rooms = self.rooms()
        for end, name in (("start", self.start), ("goal", self.goal)):
            if tidy(name) not in rooms:
                raise Fault(f"no junction leads to a room {quoted(name)}. {suggestion(name, rooms.values())}", end)
        return self

    def rooms(self) -> dict[str, str]:
        """Each room's name as first written, by the name as it is compared."""
        names: dict[str, str] = {}
        for name in [room for each in self.junctions for room in each.rooms] + [each.name for each in self.places]:
            names.setdefault(tidy(name), name)
        return names

    def number(self, room: str) -> int:
        """A room's place in `rooms()`."""
        return list(self.rooms()).index(tidy(room))

    def ends(self) -> list[tuple[int, int]]:
        """The numbers of each junction's two rooms."""
        numbers = {key: number for number, key in enumerate(self.rooms())}
        return [(numbers[tidy(each.rooms[0])], numbers[tidy(each.rooms[1])]) for each in self.junctions]

    def _rule(self) -> RouteVerdict:
        names, ends = list(self.rooms().values()), self.ends()
        start, goal = self.number(self.start), self.number(self.goal)
        ways = cheapest_ways(exits_of(len(names), ends, self.junctions), start)
        way = ways.get(goal)
        if way:
            path = [names[start], *(names[crossing.to] for crossing in way.crossings)]
            steps = self._walk(way, path)
            headline = f"{names[goal]} is {plural(way.cost, 'Step')} away: "
            headline += "you can get there this turn." if way.cost <= self.steps else "too far for this turn."
        else:
            path, headline = [], f"There is no way from {names[start]} to {names[goal]}."
            steps = [
                Step(
                    f"The {JUNCTION_NAMES[each.type]} between {names[one]} and {names[other]} can't be crossed.",
                    JUNCTION_RULES[each.type],
                )
                for each, (one, other) in zip(self.junctions, ends, strict=True)
                if (one in ways) != (other in ways)
            ] + [Step(headline, "quest.move.wall")]
        return RouteVerdict(
            headline=headline,
            steps=steps,
            cost=way.cost if way else None,
            reachable=way is not None and way.cost <= self.steps,
            path=path,
            costs={names[room]: each.cost for room, each in ways.items()},
            crossed=[crossing.junction for crossing in way.crossings] if way else [],
        )

    def _walk(self, way: Way, path: list[str]) -> list[Step]:
        steps, spent, stop = [], 0, path[0]
        for here, there, crossing in zip(path, path[1:], way.crossings, strict=False):
            kind = self.junctions[crossing.junction].type
            by = "unlocked door" if kind == "locked" else JUNCTION_NAMES[kind]
            steps.append(
                Step(f"{here} to {there}, by the {by}: {plural(crossing.cost, 'Step')}.", JUNCTION_RULES[kind])
            )
            spent += crossing.cost
            if spent <= self.steps:
                stop = there
        steps.append(Step(f"That is {plural(way.cost, 'Step')}, and you have {self.steps}.", "quest.move.steps"))
        if way.cost > self.steps:
            steps.append(Step(f"Each crossing is paid in full, so this turn ends in {stop}.", "quest.move.full_price"))
        return steps

    def _laid_out(self) -> Picture:
        return drawn_by("quest", "route_map", self)
