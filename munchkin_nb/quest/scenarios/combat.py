"""quest.combat: who wins a fight, or how likely each result is."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field, model_validator

from ...core.model import Bonus, Fault, at_most
from ...core.scenario import Scenario
from ...core.verdict import DETAIL, Modifier, Step, Verdict, total
from ...core.words import chance_text, listed, plural
from ..parts import Monster, Munchkin, Sign
from ..rules import combat as rules
from ..rules.dice import FightOdds, fight_odds

MAX_MONSTERS = 40

_TIES = {"win": "the munchkins win", "draw": "it is a draw", "lose": "the monsters win"}


@dataclass(frozen=True, kw_only=True)
class CombatVerdict(Verdict):
    """How a Quest fight ends, or how likely each ending is."""

    outcome: str
    """`win`, `draw` or `lose`, or `open` when the dice decide."""
    win: Fraction
    """The chance that the munchkins win."""
    draw: Fraction
    """The chance of a draw."""
    lose: Fraction
    """The chance that the monsters win."""
    munchkin_strength: int
    """The munchkins' total, before any dice."""
    monster_strength: int
    """The monsters' total, before any dice."""
    treasures: int
    """What a win pays, or 0 if the fight can't be won."""
    levels: int
    """The levels that a win gives, or 0 if the fight can't be won."""
    fighter_escape: Fraction
    """The fighter's chance of fleeing every monster."""
    helper_escape: Fraction | None
    """The helper's chance of that, or None with no helper."""
    needed: int = field(metadata=DETAIL)
    """The further strength that would make a win certain."""
    fighter_level: int = field(metadata=DETAIL)
    """With `levels` added, before any Bad Stuff."""
    wins_game: bool = field(metadata=DETAIL)
    """Whether this fight can be won, and winning it ends the game."""
    munchkin_modifiers: list[Modifier] = field(metadata=DETAIL, repr=False)
    """The parts of the munchkins' strength."""
    monster_modifiers: list[Modifier] = field(metadata=DETAIL, repr=False)
    """The parts of the monsters' strength."""
    munchkin_strengths: list[int] = field(metadata=DETAIL, repr=False)
    """Each munchkin's own total, without the cards played on the side."""
    monster_strengths: list[int] = field(metadata=DETAIL, repr=False)
    """Each monster's own total, without the cards played on the side."""
    munchkin_dice: tuple[int, ...] = field(metadata=DETAIL)
    """Each die that the munchkins add, as its number of sides."""
    monster_dice: tuple[int, ...] = field(metadata=DETAIL)
    """Each die that the monsters add, as its number of sides."""


def _dice_text(dice: tuple[int, ...]) -> str:
    return listed(f"{count}d{sides}" for sides, count in Counter(dice).items())


class Combat(Scenario[CombatVerdict]):
    """A fight in one room."""

    switches = ("quest_tie", "quest_dice")

    kind: str = "quest.combat"
    """What tells `judge` that a scenario is this one."""
    fighter: Munchkin
    """Whose fight it is."""
    helper: Munchkin | None = None
    """The one other munchkin who has joined in."""
    monsters: Annotated[tuple[Monster, ...], Field(min_length=1), at_most(MAX_MONSTERS)]
    """All that are fought together."""
    signs: Annotated[tuple[Sign, ...], at_most(8)] = ()
    """The room's signs."""
    munchkin_boosts: Annotated[tuple[Bonus, ...], at_most(100)] = ()
    """The bonus of each card played on the munchkins."""
    monster_boosts: Annotated[tuple[Bonus, ...], at_most(100)] = ()
    """The bonus of each card played on the monsters' side."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        top = self.rulings.winning_level
        for role, munchkin in zip(("fighter", "helper"), self.munchkins, strict=False):
            if munchkin.level > top:
                raise Fault(f"{munchkin.level} is not allowed. Use a whole number from 1 to {top}.", role, "level")
        if self.against_boss and self.fighter.level < top:
            raise Fault(
                f"the Boss fights only a Level {top} munchkin. Use {top}, or an ordinary monster.", "fighter", "level"
            )
        return self

    @property
    def munchkins(self) -> tuple[Munchkin, ...]:
        """The fighter, and then any helper."""
        return (self.fighter, self.helper) if self.helper else (self.fighter,)

    @property
    def against_boss(self) -> bool:
        """Whether one of the monsters is the Boss."""
        return any(monster.boss for monster in self.monsters)

    def sides(self) -> tuple[list[Modifier], list[Modifier]]:
        """The munchkins' modifiers and the monsters'."""
        return (
            rules.munchkin_modifiers(self.munchkins, self.monsters, self.signs, self.munchkin_boosts),
            rules.monster_modifiers(self.monsters, self.munchkins, self.monster_boosts),
        )

    def margin(self) -> int:
        """The munchkins' strength minus the monsters', before the dice."""
        ours, theirs = self.sides()
        return total(ours) - total(theirs)

    def dice(self) -> rules.Dice:
        """What each side rolls, by the monsters and the `quest_dice` switch."""
        return rules.fight_dice(len(self.munchkins), self.monsters, self.rulings)

    def odds(self) -> FightOdds:
        """The three chances alone, without the cost of the working."""
        return fight_odds(self.margin(), self.dice(), self.rulings.quest_tie)

    def _rule(self) -> CombatVerdict:
        (ours, theirs), dice, odds, tie = self.sides(), self.dice(), self.odds(), self.rulings.quest_tie
        margin = total(ours) - total(theirs)
        outcome = next((name for name, chance in odds._asdict().items() if chance == 1), "open")
        needed = rules.still_needed(margin, dice, tie)
        slain = self.monsters if odds.win else ()
        level = rules.level_after(self.fighter.level, sum(monster.levels for monster in slain), self.rulings)
        escapes = [rules.escape_chance(munchkin, self.monsters) for munchkin in self.munchkins]
        score = " against ".join(
            f"{total(side)}{' + ' * bool(added)}{_dice_text(added)}"
            for side, added in zip((ours, theirs), dice, strict=True)
        )
        headline = {
            "win": f"The munchkins win, {score}.",
            "draw": f"A draw, {score}: {needed} more would win.",
            "lose": f"The munchkins lose, {score}: {needed} more would win.",
            "open": f"The dice decide, {score}: the chance of a win is {chance_text(odds.win)}.",
        }[outcome]
        steps = [modifier.step() for modifier in ours + theirs] + self._dice_steps(dice)
        steps.append(Step(headline, "quest.combat.strength"))
        notes = []
        if fight_odds(margin, dice).draw:
            steps.append(Step(f"With equal totals {_TIES[rules.outcome_of(0, tie)]}.", "quest.combat.ties"))
            notes.append("This fight can end in a tie, and the rulebook says both that a tie wins and that it draws.")
        if odds.win:
            steps += self._reward_steps(level)
        if odds.win < 1:
            steps += self._defeat_steps(odds, escapes)
        return CombatVerdict(
            headline=headline,
            steps=steps,
            notes=notes,
            outcome=outcome,
            **odds._asdict(),
            munchkin_strength=total(ours),
            monster_strength=total(theirs),
            treasures=rules.treasures_of(slain),
            levels=level - self.fighter.level,
            fighter_escape=escapes[0],
            helper_escape=escapes[1] if self.helper else None,
            needed=needed,
            fighter_level=level,
            wins_game=self.against_boss and odds.win > 0,
            munchkin_modifiers=ours,
            monster_modifiers=theirs,
            munchkin_strengths=[
                total(rules.munchkin_modifiers([each], self.monsters, self.signs)) for each in self.munchkins
            ],
            monster_strengths=[total(rules.monster_modifiers([each], self.munchkins)) for each in self.monsters],
            munchkin_dice=dice.munchkins,
            monster_dice=dice.monsters,
        )

    def _dice_steps(self, dice: rules.Dice) -> list[Step]:
        steps = [
            Step(f"{rules.monster_name(self.monsters, place)} adds a d10 to its base level.", "quest.combat.rolled")
            for place, monster in enumerate(self.monsters)
            if monster.rolled
        ]
        if self.rulings.quest_dice != "none":
            ours, theirs = (_dice_text(side) or "no dice" for side in dice)
            steps.append(
                Step(f"At this table the munchkins add {ours}, and the monsters {theirs}.", "quest.combat.dice")
            )
        return steps

    def _reward_steps(self, level: int) -> list[Step]:
        if self.against_boss:
            return [Step("Beating the Boss wins the game for the fighter.", "quest.boss.victory")]
        treasures = plural(rules.treasures_of(self.monsters), "Treasure")
        steps = [Step(f"A win pays {treasures}, and leaves the fighter at Level {level}.", "quest.combat.victory")]
        if self.helper:
            steps.append(Step("The helper gets what was agreed, and no level.", "quest.help.rewards"))
        if level == self.rulings.winning_level:
            steps.append(Step(f"Level {level} wins only once the fighter is out by the Entrance.", "quest.win.exit"))
        return steps

    def _defeat_steps(self, odds: FightOdds, escapes: list[Fraction]) -> list[Step]:
        if self.against_boss:
            return [Step("Anything short of a win brings the Boss's penalty, with no escape.", "quest.boss.defeat")]
        if not odds.lose:
            return []
        rule = "quest.flee.each" if len(self.monsters) > 1 else "quest.flee.roll"
        return [
            Step(
                f"{rules.munchkin_name(self.munchkins, place)}'s chance to flee a loss is {chance_text(chance)}.", rule
            )
            for place, chance in enumerate(escapes)
        ]
