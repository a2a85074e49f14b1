"""The scenario `smashup.base`: one base, its monsters and the players' minions."""

from itertools import count
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from ..core.errors import ScenarioError
from ..core.model import Bonus, Model, Name, at_most, whole
from ..core.scenario import Scenario
from . import rules
from .checks import MOST_MINIONS, Breakpoint, MonsterName, Prizes, Seat, base_name, check_copies, check_seat
from .printed import MONSTER_DECK
from .rules import MOST_PLAYERS, Base, Minion
from .verdict import BaseVerdict, judge_base

_Powers = Annotated[tuple[Annotated[int, whole(-99, 99)], ...], at_most(MOST_MINIONS)]


class Monster(Model):
    """A monster at the base. Its name alone will do for an uncontrolled one."""

    name: MonsterName
    """One of `MONSTERS`."""
    controller: Seat | None = None
    """The seat that it counts for. With none it adds to the breakpoint."""
    cancelled: bool = False
    """Whether its ability is switched off."""
    boost: Bonus = 0
    """What cards add to its power."""

    @model_validator(mode="before")
    @classmethod
    def _name_alone(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class BaseScenario(Scenario[BaseVerdict]):
    """Is this base ready, and who would get what?"""

    kind: str = "smashup.base"
    """What tells `judge` that a scenario is this one."""
    name: Annotated[Name, AfterValidator(base_name)] = ""
    """A Munchkin base's name brings in its ability, where that is modelled."""
    breakpoint: Breakpoint
    """As printed."""
    vp: Prizes
    """The prizes for first, second and third place."""
    monsters: Annotated[tuple[Monster, ...], at_most(len(MONSTER_DECK))] = ()
    """Those at the base, controlled or not."""
    minions: Annotated[
        tuple[_Powers, ...],
        Field(min_length=1),
        at_most(MOST_PLAYERS, f"Give one list of powers for each of up to {MOST_PLAYERS} players."),
    ]
    """By seat, the power of each minion that is not a monster."""
    current: Seat = 0
    """The seat whose turn it is. Tied players pick treasures clockwise from it."""
    breakpoint_modifier: Bonus = 0
    """What cards add to the breakpoint."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        check_copies((each.name for each in self.monsters), "monsters")
        check_seat(self.current, len(self.minions), "current")
        for place, each in enumerate(self.monsters):
            check_seat(each.controller, len(self.minions), "monsters", place, "controller")
        return self

    def in_play(self) -> Base:
        """Ids count from 1 through the monsters, then through each seat's minions."""
        ids = count(1)
        monsters = [rules.monster(next(ids), each.name)._replace(**dict(each)) for each in self.monsters]
        minions = [Minion(next(ids), "", power, seat, seat) for seat, own in enumerate(self.minions) for power in own]
        return Base(self.name, self.breakpoint, self.vp, 0, self.breakpoint_modifier, 0, (*monsters, *minions))

    def paths(self) -> dict[int, list[str | int]]:
        """By the id that `in_play` gives it, the way to each monster and minion in this scenario's data."""
        paths: list[list[str | int]] = [["monsters", place] for place in range(len(self.monsters))]
        paths += [["minions", seat, place] for seat, own in enumerate(self.minions) for place in range(len(own))]
        return dict(enumerate(paths, 1))

    def seat_names(self) -> list[str]:
        """What the verdict calls each player."""
        return [f"Player {seat + 1}" for seat in range(len(self.minions))]

    def without_last_player(self) -> Self:
        """Their minions go too, and their monsters are uncontrolled again."""
        if not (gone := len(self.minions) - 1):
            raise ScenarioError("A base needs a player. Keep this one.")
        monsters = [each.replace(controller=None) if each.controller == gone else each for each in self.monsters]
        return self.replace(minions=self.minions[:gone], monsters=monsters, current=self.current % gone)

    def _rule(self) -> BaseVerdict:
        return judge_base(self.in_play(), self.seat_names(), self.current)


SCENARIOS = (BaseScenario,)
