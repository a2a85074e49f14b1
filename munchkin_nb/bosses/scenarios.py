"""The referee for a Boss fight."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from ..classic.rules import Battle, escape_all
from ..classic.rules.combat import refuses
from ..classic.scenarios.combat import Fight
from ..classic.scenarios.parts import Level, check_level, foes_of
from ..classic.scenarios.sums import MAX_SEATS
from ..classic.scenarios.working import (
    FightVerdict,
    escape_steps,
    hero_notes,
    reports,
    strength_steps,
    tally_fields,
)
from ..core.model import Bonus, Fault, Model, Name, at_most, whole
from ..core.verdict import Step
from .rules import BossNumbers, boss_tally, level_after_loss


class Boss(Model):
    """The numbers on a Boss card. A card without them has a modifier of 0 and no minimum."""

    modifier: Bonus = 0
    """Added to the monster's Level."""
    minimum: Annotated[int, whole(0, 999)] | None = None
    """The least that this comes to."""
    bonus: Bonus = 0
    """Added after the minimum."""
    name: Name = ""
    """As the working shows it."""

    def crown(self) -> BossNumbers:
        """The card as the rule functions take it."""
        return BossNumbers(self.name or "Boss card", self.modifier, self.minimum, self.bonus)


@dataclass(frozen=True, kw_only=True)
class BossVerdict(FightVerdict):
    """Who wins a Boss fight. The fighter's Level and escape are None after a win, which ends the game."""

    wins_game: bool
    """Whether the Boss is killed."""
    fighter_level: int | None
    """After a loss."""
    fighter_escape: Fraction | None
    """The chance of getting away from all the other monsters."""


class BossFight(Fight[BossVerdict]):
    """A lone fighter against a Boss, which is the first of the monsters."""

    switches = ("boss_minimum", "monster_floor", "ties", "escape_roll")

    kind: str = "bosses.fight"
    boss: Boss
    """The Boss card."""
    rival_levels: Annotated[tuple[Level, ...], Field(min_length=1), at_most(MAX_SEATS - 1)]
    """A loss costs a level only if one of these is lower."""

    @model_validator(mode="before")
    @classmethod
    def _no_helper(cls, data: Any) -> Any:
        if not isinstance(data, Mapping) or "helper" not in data:
            return data
        if data["helper"] is not None:
            raise Fault("a Boss must be fought alone. Remove the helper.", "helper")
        return {name: value for name, value in data.items() if name != "helper"}

    @model_validator(mode="after")
    def _possible(self) -> Self:
        check_level(self.fighter.level, self.rulings, "fighter", "level")
        for place, level in enumerate(self.rival_levels):
            check_level(level, self.rulings, "rival_levels", place)
        if self.monsters[0].removed:
            raise Fault("a Boss can't be removed or killed outright. Leave this out.", "monsters", 0, "removed")
        return self

    def battle(self) -> Battle:
        """The fight as the rule functions take it."""
        return self._alone("the fighter", pinned=True)

    def _rule(self) -> BossVerdict:
        battle = self.battle()
        fighter, (boss, *others) = battle.fighter, battle.foes
        count = boss_tally(battle, self.boss.crown(), self.rulings)
        steps = [Step(f"{fighter.name} faces {boss.name}, the Boss, alone.", "bosses.fight.alone")]
        if refuses(self.monsters[0].refuses, fighter.traits):
            steps.append(Step(f"As a Boss, {boss.name} can't refuse to fight.", "bosses.fight.always"))
        if self.monsters[0].mates:
            steps.append(Step("The Boss card adds nothing to a Mate.", "bosses.fight.mate"))
        if len(self.monsters) > 1:
            steps.append(Step("The other monsters are ordinary ones, and add to the total.", "bosses.fight.others"))
        steps += strength_steps(battle, count, self.rulings, "bosses.fight.ties")
        score = f"{count.munchkin_strength} to {count.monster_strength}"
        runner = fighter._replace(level=level_after_loss(fighter.level, self.rival_levels))
        if count.wins:
            headline = f"The Boss falls, {score}. {fighter.name} wins the game!"
            steps.append(Step(f"Killing the Boss wins the game, even at Level {fighter.level}.", "bosses.win.kill"))
        else:
            headline = f"{fighter.name} loses to the Boss, {score}: {count.needed} more would win."
            if runner.level < fighter.level:
                steps.append(Step(f"With no roll, {fighter.name} drops to Level {runner.level}.", "bosses.loss.level"))
            else:
                steps.append(Step(f"No rival is below Level {fighter.level}, so none is lost.", "bosses.loss.lowest"))
            if running := escape_steps(runner, others, self.rulings.escape_roll):
                steps += [Step(f"{fighter.name} must still run from the rest.", "bosses.loss.others"), *running]
        entries = [entry for entry, _ in foes_of(self.monsters, fighter)]
        first, *rest = reports(entries, battle, count, [runner], self.rulings)
        return BossVerdict(
            **tally_fields(battle, count, entries),
            headline=headline,
            steps=steps,
            notes=hero_notes([fighter]),
            monsters=[replace(first, fighter_escape=None), *rest],
            wins_game=count.wins,
            fighter_level=None if count.wins else runner.level,
            fighter_escape=None if count.wins else escape_all(runner, others, self.rulings.escape_roll),
        )


SCENARIOS = (BossFight,)
