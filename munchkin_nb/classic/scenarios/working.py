"""A fight's arithmetic put into cited sentences, for ordinary fights and Boss fights alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ...core.described import described
from ...core.rulings import Rulings
from ...core.verdict import DETAIL, Modifier, Step, Verdict, total
from ...core.words import chance_text, listed, plural
from ..rules import Battle, Foe, Hero, Tally, escape, escape_all, fits
from ..rules.abilities import PRINTED_ABILITIES, one
from ..rules.combat import foe_treasures, tie_step
from ..rules.escape import escape_rule

_REMOVED = {
    "killed": "is killed outright",
    "with_treasure": "is out of the fight, and leaves Treasure",
    "without_treasure": "is out of the fight, and leaves nothing",
}
_NO_ROLL = {
    "classic.run.spared": "{foe} does not chase {hero} at Level {level}.",
    "classic.run.impossible": "{hero} can't escape {foe}.",
    "classic.run.automatic": "{hero} escapes {foe} without a roll.",
}


@described
@dataclass(frozen=True, slots=True)
class MonsterReport:
    """One monster's part in a fight. A Mate has a report of its own."""

    name: str
    """As the working shows it."""
    entry: int
    """Its place in the scenario's `monsters`."""
    mate: bool
    """Whether it is a Mate."""
    removed: str | None
    """How it left the fight, if it did."""
    strength: int
    """With its enhancers and bonuses."""
    treasures: int
    """What it adds to the reward."""
    fighter_escape: Fraction | None
    """The chance of getting away from it."""
    helper_escape: Fraction | None
    """The same for the helper."""


@dataclass(frozen=True, kw_only=True)
class FightVerdict(Verdict):
    """What every fight's verdict holds."""

    munchkin_strength: int
    """The munchkins' total."""
    monster_strength: int
    """The monsters' total."""
    outcome: str
    """Either "win" or "lose", for the munchkins."""
    margin: int = field(metadata=DETAIL)
    """The munchkins' total less the monsters'."""
    needed: int = field(metadata=DETAIL)
    """How much more the munchkins' total must be for a win; 0 when they are winning."""
    spare: int = field(metadata=DETAIL)
    """How much they can lose and still win; 0 when they are losing."""
    munchkin_strengths: list[int] = field(metadata=DETAIL)
    """The fighter's own, then the helper's."""
    monster_strengths: list[int] = field(metadata=DETAIL)
    """One for each of the scenario's `monsters`, its Mates included."""
    wins_ties: bool = field(metadata=DETAIL)
    """Whether a tie goes to the munchkins, by an ability or a house rule."""
    munchkin_modifiers: list[Modifier] = field(metadata=DETAIL, repr=False)
    """The cited parts of their total."""
    monster_modifiers: list[Modifier] = field(metadata=DETAIL, repr=False)
    """The cited parts of the monsters' total."""
    monsters: list[MonsterReport] = field(metadata=DETAIL, repr=False)
    """A report for each monster and Mate."""


def tally_fields(battle: Battle, count: Tally, entries: Sequence[int]) -> dict[str, Any]:
    """The fields of a `FightVerdict` that come straight from the tally."""
    same = ("munchkin_strength", "monster_strength", "margin", "needed", "spare", "wins_ties")
    by_entry = [0] * (entries[-1] + 1)
    for entry, strength in zip(entries, count.foe_strengths, strict=True):
        by_entry[entry] += strength
    return {name: getattr(count, name) for name in same} | {
        "outcome": "win" if count.wins else "lose",
        "munchkin_strengths": [*count.hero_strengths, 0][: 2 if battle.helper else 1],
        "monster_strengths": by_entry,
        "munchkin_modifiers": list(count.munchkin_modifiers),
        "monster_modifiers": list(count.monster_modifiers),
    }


def boosts(amounts: Iterable[int], label: str) -> tuple[Modifier, ...]:
    return tuple(
        Modifier(amount, f"One-shot for {label}", "classic.combat.one_shots")
        if amount >= 0
        else Modifier(amount, f"Played against {label}", "classic.combat.interference")
        for amount in amounts
    )


def reports(
    entries: Sequence[int], battle: Battle, count: Tally, runners: Sequence[Hero], rulings: Rulings
) -> list[MonsterReport]:
    def chance(place: int, foe: Foe) -> Fraction | None:
        return (
            escape(runners[place], foe, rulings.escape_roll).chance
            if place < len(runners) and not foe.removed
            else None
        )

    return [
        MonsterReport(
            foe.name,
            entry,
            foe.mate,
            foe.removed,
            strength,
            total(foe_treasures(foe, count.heroes, rulings)),
            chance(0, foe),
            chance(1, foe),
        )
        for entry, foe, strength in zip(entries, battle.foes, count.foe_strengths, strict=True)
    ]


def strength_steps(battle: Battle, count: Tally, rulings: Rulings, lost_tie: str = "classic.combat.ties") -> list[Step]:
    """Both sides added up and compared."""
    ours, theirs = count.munchkin_strength, count.monster_strength
    steps = [part.step() for part in count.munchkin_modifiers]
    steps.append(Step(f"The munchkins' side totals {ours}.", "classic.combat.strength"))
    steps += [
        Step(f"{foe.name} won't fight, so it {_REMOVED[foe.removed]}.", "classic.monster.refuses")
        if foe.refused
        else Step(f"{foe.name} {_REMOVED[foe.removed]}.", "classic.combat.removed")
        for foe in battle.foes
        if foe.removed
    ]
    standing = sum(not foe.removed for foe in battle.foes)
    if not standing:
        return [*steps, Step("No monster is left, so the fight is over and won.", "classic.combat.last_call")]
    steps += [part.step() for part in count.monster_modifiers]
    rule = "classic.monster.several" if standing > 1 else "classic.combat.monster"
    steps.append(Step(f"The monsters' side totals {theirs}.", rule))
    if ours != theirs:
        result = f"beats {theirs}: a win" if count.wins else f"falls short of {theirs}: a loss"
        steps.append(Step(f"{ours} {result}.", "classic.combat.compare"))
    else:
        tie = tie_step(count.heroes, rulings, lost_tie)
        steps.append(Step(f"{ours} each is a tie, and {tie.text}.", tie.rule))
    return steps


def escape_steps(hero: Hero, foes: Sequence[Foe], need: int) -> list[Step]:
    """One munchkin's chances against each monster, and against them all."""
    foes = [foe for foe in foes if not foe.removed]
    steps, plain = [], Fraction(1)
    for foe in foes:
        way = escape(hero, foe, need)
        plain *= way.chance
        if way.rule in _NO_ROLL:
            text = _NO_ROLL[way.rule].format(hero=hero.name, foe=foe.name, level=hero.level)
        else:
            parts = listed(f"{part.amount:+d} ({part.label})" for part in way.modifiers)
            text = (
                f"To escape {foe.name}, {hero.name} needs {need} or more on a die"
                f"{' with ' + parts if parts else ''}: {chance_text(way.chance)}."
            )
        steps.append(Step(text, way.rule if way.rule in _NO_ROLL else escape_rule(need)))
        if foe.toll and way.rule != "classic.run.spared":
            text = f"Running from {foe.name} costs {hero.name} {plural(foe.toll, 'level')}, caught or not."
            steps.append(Step(text, "classic.run.toll"))
    if len(foes) > 1:
        chance = escape_all(hero, foes, need)
        order = ", by first losing enough levels to be spared" if chance != plain else ""
        steps.append(Step(f"{hero.name} escapes all {len(foes)}{order}: {chance_text(chance)}.", "classic.run.each"))
    return steps


def hero_notes(heroes: Iterable[Hero]) -> list[str]:
    """What is counted as entered, though it may be a slip."""
    notes = []
    for hero in heroes:
        for discards, ability in ((hero.berserk, "berserk"), (hero.turning, "turning")):
            if discards and ability not in hero.traits.abilities:
                notes.append(
                    f"{hero.name} is not {one(PRINTED_ABILITIES[ability].traits[0])}. {ability.title()} stands only if "
                    "the cards were discarded before that Class was lost."
                )
        if not hero.hireling and not fits(gear.slot for gear in hero.gear if not gear.cheat):
            notes.append(f"{hero.name} has more Items equipped than the slots allow. All of them are counted here.")
    return notes
