"""The referee for a fight."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Generic, Self, TypeVar

from pydantic import model_validator

from ...core.model import Fault, whole
from ...core.scenario import Scenario
from ...core.verdict import Step
from ...core.words import listed, plural
from ..rules import Battle, Rewards, Tally, escape_all, rewards, tally
from ..rules.abilities import RULES, one
from ..rules.combat import helper_bar
from .parts import Boosts, Monsters, Munchkin, check_level, foes_of
from .traits import HandsDownTraits
from .working import FightVerdict, boosts, escape_steps, hero_notes, reports, strength_steps, tally_fields

V = TypeVar("V", bound=FightVerdict, covariant=True)


@dataclass(frozen=True, kw_only=True)
class CombatVerdict(FightVerdict):
    """Who wins a fight, what it pays, and the odds of running."""

    treasures: int
    """How many the fighter draws."""
    fighter_level: int
    """After the fight."""
    helper_level: int | None
    """After the fight; None with no helper."""
    winners: list[str]
    """Of the game: "fighter", "helper" or both."""
    fighter_escape: Fraction
    """The chance of getting away from every monster."""
    helper_escape: Fraction | None
    """The same for the helper."""


class Fight(HandsDownTraits, Scenario[V], Generic[V]):
    """What every kind of fight has."""

    fighter: Munchkin
    """Whose fight it is."""
    monsters: Monsters
    """Each with what was played on it."""
    munchkin_boosts: Boosts = ()
    """One-shots for the munchkins' side."""
    monster_boosts: Boosts = ()
    """One-shots for the monsters' side."""
    fire_boosts: Boosts = ()
    """The munchkins' one-shots that are fire."""
    doubles: Annotated[int, whole(0, 9)] = 0
    """How many doubles a lone fighter has."""

    @abstractmethod
    def battle(self) -> Battle:
        """The fight as the rule functions take it."""

    def _alone(self, side: str, pinned: bool = False) -> Battle:
        """The fighter's battle with no helper. `pinned` keeps the first monster from refusing to fight."""
        return Battle(
            (fighter := self.fighter.hero()),
            None,
            tuple(foe for _, foe in foes_of(self.monsters, fighter, pinned=pinned)),
            boosts(self.munchkin_boosts, side),
            boosts(self.monster_boosts, "the monsters"),
            boosts(self.fire_boosts, f"{side}, with fire"),
            self.doubles,
        )


class Combat(Fight[CombatVerdict]):
    """A fighter, and perhaps a helper, against any monsters."""

    switches = ("treasure_floor", "monster_floor", "ties", "escape_roll")

    kind: str = "classic.combat"
    helper: Munchkin | None = None
    """The one who helps, if any."""
    forced_help: bool = False
    """Whether a card made the helper join."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        check_level(self.fighter.level, self.rulings, "fighter", "level")
        if self.helper:
            check_level(self.helper.level, self.rulings, "helper", "level")
            if self.doubles:
                raise Fault("only a lone fighter can have a double. Remove the helper, or set this to 0.", "doubles")
        return self

    def battle(self) -> Battle:
        """The fight as the rule functions take it."""
        helper = self.helper.hero("Helper") if self.helper else None
        battle = self._alone("the munchkins")._replace(helper=helper, forced_help=self.forced_help)
        # Only a helper who may stay in the fight can put a monster off.
        if helper and any(monster.refuses for monster in self.monsters) and not helper_bar(battle, self.rulings):
            return battle._replace(foes=tuple(foe for _, foe in foes_of(self.monsters, battle.fighter, helper)))
        return battle

    def _rule(self) -> CombatVerdict:
        battle = self.battle()
        fighter, helper, foes = battle.fighter, battle.helper, battle.foes
        count, need = tally(battle, self.rulings), self.rulings.escape_roll
        steps = strength_steps(battle, count, self.rulings)
        score = f"{count.munchkin_strength} to {count.monster_strength}"
        if count.wins:
            paid = rewards(battle, count, self.rulings)
            steps += self._reward_steps(battle, count, paid)
            headline = f"The munchkins win, {score}." if count.monster_modifiers else "No monster is left to fight."
            names = [
                hero.name for role, hero in (("fighter", fighter), ("helper", helper)) if hero and role in paid.winners
            ]
            if names:
                headline += f" {listed(names)} {'win' if len(names) > 1 else 'wins'} the game!"
        else:
            paid = Rewards(0, fighter.level, helper.level if helper else None, (), (), (), 0)
            steps.append(Step("A lost fight pays no levels and no Treasure.", "classic.reward.wait"))
            steps += [step for hero in count.heroes for step in escape_steps(hero, foes, need)]
            headline = f"The munchkins lose, {score}: {count.needed} more would win."
        entries = [entry for entry, _ in foes_of(self.monsters, fighter)]
        return CombatVerdict(
            **tally_fields(battle, count, entries),
            headline=headline,
            steps=steps,
            notes=hero_notes(count.heroes),
            monsters=reports(entries, battle, count, count.heroes, self.rulings),
            treasures=paid.treasures,
            fighter_level=paid.fighter_level,
            helper_level=paid.helper_level,
            winners=list(paid.winners),
            fighter_escape=escape_all(fighter, foes, need),
            helper_escape=escape_all(helper, foes if len(count.heroes) > 1 else (), need) if helper else None,
        )

    def _reward_steps(self, battle: Battle, count: Tally, paid: Rewards) -> list[Step]:
        fighter, goal, helped = battle.fighter, self.rulings.winning_level, len(count.heroes) > 1
        steps = [Step(f"{part.label}: {plural(part.amount, 'level')}.", part.rule) for part in paid.level_parts]
        if not paid.kills:
            steps.append(Step(f"Nothing was killed, so {fighter.name} gains no level.", "classic.combat.removed"))
        else:
            steps.append(Step(f"{fighter.name} is now Level {paid.fighter_level}.", "classic.reward.levels"))
        if helped and paid.helper_level != count.heroes[1].level:
            helper, ability = count.heroes[1], count.heroes[1].traits.abilities["helper_levels"]
            levels = "a level" if ability.amount == 1 else plural(ability.amount, "level")
            who = f"{helper.name}, {one(ability.traits[0])},"
            text = f"{who} gains {levels} for each kill and is now Level {paid.helper_level}."
            steps.append(Step(text, RULES["helper_levels"]))
        if len(paid.treasure_parts) > 1:
            steps += [Step(f"Treasure, {part.label}: {part.amount:+d}", part.rule) for part in paid.treasure_parts]
        facing, rule = ("up", "classic.reward.face_up") if helped else ("down", "classic.reward.treasure")
        steps.append(Step(f"{fighter.name} draws {plural(paid.treasures, 'Treasure')}, face {facing}.", rule))
        if paid.winners:
            shared = len(paid.winners) > 1
            text = f"Level {goal} by a kill wins the game{', and the two share the win' if shared else ''}."
            steps.append(Step(text, "classic.win.shared" if "helper" in paid.winners else "classic.win.kill"))
        return steps
