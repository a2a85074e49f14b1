"""Strengths, dice, rewards and flight."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from ...core.described import described
from ...core.rulings import Rulings
from ...core.verdict import Modifier
from ..parts import SQUEAMISH, Monster, Munchkin, Sign
from .numbers import LOWEST_LEVEL, MONSTER_DIE


@described
class Dice(NamedTuple):
    """The dice that each side adds, by their numbers of sides."""

    munchkins: tuple[int, ...] = ()
    """The sides of each die that the munchkins add."""
    monsters: tuple[int, ...] = ()
    """The sides of each die that the monsters add."""


def monster_name(monsters: Sequence[Monster], place: int) -> str:
    monster = monsters[place]
    unnamed = "The Boss" if monster.boss else f"Monster {place + 1}" if len(monsters) > 1 else "The monster"
    return monster.name or unnamed


def munchkin_name(munchkins: Sequence[Munchkin], place: int) -> str:
    return munchkins[place].name or ("The fighter", "The helper")[place]


def _bonuses(munchkin: Munchkin, name: str, signs: Sequence[Sign]) -> Iterator[tuple[Modifier, tuple[str, ...]]]:
    """Each bonus, with the kinds of squeamishness that would cancel it."""
    traits = munchkin.traits
    if munchkin.bonus:
        yield Modifier(munchkin.bonus, f"{name}'s bonus", "quest.combat.strength"), ("bonus",)
    for item in munchkin.items:
        label = f"{name}'s {item.name or 'item'}"
        if item.only and item.only not in traits:
            yield Modifier(0, f"{label} ({item.only.title()} only)", "quest.items.restricted"), ()
        else:
            kinds = ("items", "metallic") if item.metallic else ("items",)
            yield Modifier(item.bonus, label, "quest.items.slots"), kinds
    for sign in signs:
        if sign.who == "all" or sign.who in traits:
            label = f"{name}, by the room's {'star' if sign.who == 'all' else sign.who.title()} sign"
            yield Modifier(sign.bonus, label, "quest.combat.signs"), ("signs",)


def munchkin_modifiers(
    munchkins: Sequence[Munchkin], monsters: Sequence[Monster], signs: Sequence[Sign] = (), boosts: Sequence[int] = ()
) -> list[Modifier]:
    """The fighter comes first, then any helper."""
    parts: list[tuple[Modifier, tuple[str, ...]]] = []
    for place, munchkin in enumerate(munchkins):
        name = munchkin_name(munchkins, place)
        rule = "quest.help.ask" if place else "quest.combat.strength"
        parts.append((Modifier(munchkin.level, f"{name}'s Level", rule), ()))
        parts += _bonuses(munchkin, name, signs)
    parts += [(Modifier(boost, "A card on the munchkins", "quest.combat.cards"), ("boosts",)) for boost in boosts]
    ignored = {kind for monster in monsters for kind in monster.squeamish}
    modifiers = []
    for modifier, kinds in parts:
        if ignored and modifier.amount > 0 and (kind := next((each for each in kinds if each in ignored), None)):
            label = f"{modifier.label} (a squeamish monster ignores {SQUEAMISH[kind]})"
            modifier = Modifier(0, label, "quest.combat.squeamish")
        modifiers.append(modifier)
    return modifiers


def monster_modifiers(
    monsters: Sequence[Monster], munchkins: Sequence[Munchkin], boosts: Sequence[int] = ()
) -> list[Modifier]:
    traits = {trait for munchkin in munchkins for trait in munchkin.traits}
    modifiers = []
    for place, monster in enumerate(monsters):
        name = monster_name(monsters, place)
        rule = "quest.combat.several" if place else "quest.combat.strength"
        label = f"{name}'s {'base ' * monster.rolled}level"
        modifiers.append(Modifier(monster.level, label, "quest.boss.level" if monster.boss else rule))
        for enhancer in monster.enhancers:
            modifiers.append(_card(enhancer.bonus, f"{enhancer.name or 'An enhancer'} ({name})", monster.boss))
        for trait, bonus in monster.against.items():
            if trait in traits:
                modifiers.append(Modifier(bonus, f"{name}, as the {trait.title()}'s Bane", "quest.combat.banes"))
    only_boss = all(monster.boss for monster in monsters)
    return modifiers + [_card(boost, "A card on the monsters", only_boss) for boost in boosts]


def _card(bonus: int, label: str, on_boss: bool) -> Modifier:
    if on_boss:
        return Modifier(0, f"{label}, wasted on the Boss", "quest.boss.level")
    return Modifier(bonus, label, "quest.combat.cards")


def fight_dice(munchkins: int, monsters: Sequence[Monster], rulings: Rulings) -> Dice:
    style = rulings.quest_dice
    theirs = tuple(MONSTER_DIE for monster in monsters if monster.rolled or style == "monster_d10")
    if style == "opposed_d6":
        return Dice((6,) * munchkins, theirs + (6,) * sum(monster.dice for monster in monsters))
    return Dice((MONSTER_DIE,) if style == "munchkin_d10" else (), theirs)


def outcome_of(margin: int, tie: str) -> str:
    """`margin` is the munchkins' total minus the monsters', dice included."""
    if margin:
        return "win" if margin > 0 else "lose"
    return {"draw": "draw", "munchkins": "win", "monsters": "lose"}[tie]


def still_needed(margin: int, dice: Dice, tie: str) -> int:
    """The further strength that wins whatever the dice show."""
    worst = margin + len(dice.munchkins) - sum(dice.monsters)
    return max(0, (outcome_of(0, tie) != "win") - worst)


def treasures_of(monsters: Sequence[Monster]) -> int:
    return sum(
        max(0, monster.treasures + sum(each.treasures for each in monster.enhancers if not monster.boss))
        for monster in monsters
    )


def level_after(level: int, change: int, rulings: Rulings) -> int:
    return max(LOWEST_LEVEL, min(level + change, rulings.winning_level))


def escapes(roll: int, munchkin: Munchkin, monster: Monster) -> bool:
    return not monster.boss and roll + munchkin.escape_bonus >= monster.flee


def escape_chance(munchkin: Munchkin, monsters: Sequence[Monster]) -> Fraction:
    """The chance of getting away from every monster."""
    ways = (sum(escapes(roll, munchkin, monster) for roll in range(1, 7)) for monster in monsters)
    return Fraction(prod(ways), 6 ** len(monsters))
