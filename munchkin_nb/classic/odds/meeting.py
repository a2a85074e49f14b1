"""One munchkin alone against one Door card, at every strength at once."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ...core.rulings import Rulings
from ...core.verdict import total
from .. import Monster
from ..cards import Card, Effect
from ..cards.convert import as_monster
from ..rules import Battle, Foe, Hero, level_after, rewards, tally
from ..rules.combat import foe_treasures, may_walk_past, refuses
from ..rules.escape import escape_with_discards, spared
from .character import Character, lowered
from .fates import harmed

Weight = int | Fraction

WHOLE = 6**3
"""Two rolls to run and one for Bad Stuff. Weights out of this are integers, which add far faster than fractions."""

_FREE_ABILITIES = frozenset(("wins_ties", "escape_bonus", "combat_bonus", "undead_bonus", "alone_bonus"))
_PAID_ABILITIES = _FREE_ABILITIES | {"berserk", "turning", "flight", "retry"}


class Prospect(NamedTuple):
    """Weights out of `WHOLE`: first the outcomes, which add up to it, then the expectations."""

    win: Weight = 0
    avoid: Weight = 0
    flee: Weight = 0
    caught: Weight = 0
    death: Weight = 0
    curse: Weight = 0
    other: Weight = 0
    levels: Weight = 0
    treasures: Weight = 0


class Meeting(NamedTuple):
    needs: int | None
    """The least strength that wins, or None if none does."""
    won: Prospect
    lost: Prospect

    def at(self, strength: int) -> Prospect:
        return self.won if self.needs is not None and strength >= self.needs else self.lost


@lru_cache(maxsize=4096)
def monster_of(card: Card) -> tuple[Monster, Foe]:
    monster = as_monster(card)
    return monster, monster.foe()


def _part(weight: Weight, chance: Weight) -> Weight:
    if type(weight) is int and weight % chance.denominator == 0:
        return weight // chance.denominator * chance.numerator
    return weight * chance


def _suffered(who: Character, card: Card, weight: Weight) -> tuple[Weight, Weight]:
    """The weights of death and of the change in Level, from a monster's Bad Stuff or a Curse."""
    death: Weight = 0
    levels: Weight = 0
    for fate, chance in harmed(who, card).items():
        share = _part(weight, chance)
        death, levels = death + share * fate.dead, levels + share * (fate.level - who.level)
    return death, levels


def way_round(card: Card, hero: Hero, rulings: Rulings) -> int | None:
    """The Treasures from getting rid of this monster at no cost, or None if it can't be done."""
    monster, foe = monster_of(card)
    if refuses(monster.refuses, hero.traits):
        return monster.gift
    if (dismissal := card.effect("dismissed_by")) and not hero.traits.perks.isdisjoint(dismissal.who):
        return total(foe_treasures(foe._replace(removed="with_treasure"), [hero], rulings))
    if (passing := card.effect("optional_fight")) and may_walk_past(passing.who, hero.traits):
        return 0
    return None


def _lost(who: Character, hero: Hero, card: Card, discards: int, rulings: Rulings) -> Prospect:
    if (treasures := way_round(card, hero, rulings)) is not None:
        return Prospect(avoid=WHOLE, treasures=WHOLE * treasures)
    foe = monster_of(card)[1]
    flee = _part(WHOLE, escape_with_discards(hero, foe, discards, rulings.escape_roll))
    tolled = lowered(who, foe.toll) if foe.toll and not spared(hero, foe) else who
    death, levels = _suffered(tolled, card, WHOLE - flee)
    return Prospect(0, 0, flee, WHOLE - flee - death, death, 0, 0, levels + WHOLE * (tolled.level - who.level))


def _fight(who: Character, card: Card, discards: int, rulings: Rulings) -> Meeting:
    monster, foe = monster_of(card)
    heroes = who.ways_to_fight(0, discards)
    lost = _lost(who, heroes[0], card, discards, rulings)
    if refuses(monster.refuses, heroes[0].traits):
        return Meeting(None, lost, lost)
    bonus, way = min((tally(Battle(hero, None, (foe,)), rulings).needed, n) for n, hero in enumerate(heroes))
    battle = Battle(who.ways_to_fight(bonus, discards)[way], None, (foe,))
    count = tally(battle, rulings)
    if not count.wins:  # Gear is no use against this one.
        return Meeting(None, lost, lost)
    paid = rewards(battle, count, rulings)
    won = Prospect(WHOLE, levels=WHOLE * (paid.fighter_level - who.level), treasures=WHOLE * paid.treasures)
    return Meeting(who.level + bonus, won, lost)


def meeting(who: Character, card: Card, discards: int, rulings: Rulings) -> Meeting:
    """What turning this card face up leads to. Up to `discards` cards go on winning, or else on getting away."""
    if card.kind == "monster":
        return _fight(who, card, discards, rulings)
    if card.kind == "curse":
        death, levels = _suffered(who, card, WHOLE)
        prospect = Prospect(death=death, curse=WHOLE - death, levels=levels)
    elif (gift := card.effect("all_gain_level")) and not who.traits.perks.isdisjoint(gift.who):
        gain = level_after(who.level, 1, rulings.winning_level, may_win=True) - who.level
        prospect = Prospect(other=WHOLE, levels=WHOLE * gain)
    else:
        prospect = Prospect(other=WHOLE)
    return Meeting(None, prospect, prospect)


def _named(effects: Iterable[Effect]) -> Iterator[str]:
    """The traits that play a part, with ":class" or ":race" for all of that kind."""
    for effect in effects:
        yield from effect.who
        yield from _named(effect.parts)
        if effect.name in ("lose_class", "lose_race") or "human" in effect.who:
            yield ":class" if effect.name == "lose_class" else ":race"


@lru_cache(maxsize=4096)
def _stripped(everyone: tuple[Character, ...], abilities: frozenset[str], named: frozenset[str]) -> list[Character]:
    def strip(who: Character) -> Character:
        if "strength" in who.traits.abilities:  # A function may look at anything.
            return who
        kept = [
            trait.name
            for trait in who.traits.held
            if {trait.name, f":{trait.kind}"} & named or abilities & {each.name for each in trait.abilities}
        ]
        classes, races = (tuple(name for name in own if name in kept) for own in (who.classes, who.races))
        return who._replace(classes=classes, races=races, home_made=tuple(t for t in who.home_made if t.name in kept))

    return list(map(strip, everyone))


def meetings(everyone: tuple[Character, ...], card: Card, discards: int, rulings: Rulings) -> list[Meeting]:
    """`meeting` for each. Those who differ only in traits that play no part against this card share the work."""
    abilities = frozenset[str]() if card.kind != "monster" else _PAID_ABILITIES if discards else _FREE_ABILITIES
    named = frozenset(_named(card.against + card.effects + card.bad_stuff))
    alike = everyone if card.functions else _stripped(everyone, abilities, named)
    met = {who: meeting(who, card, discards, rulings) for who in set(alike)}
    return [met[who] for who in alike]
