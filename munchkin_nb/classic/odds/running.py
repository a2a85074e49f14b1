"""Which monster should I run from first, and is it worth a discard?"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ...core.answer import Answer, Row
from ...core.charts import Bar, Bars
from ...core.errors import MunchkinError
from ...core.words import percent, plural
from ..cards import Card, CardSet
from ..rules import Foe, Hero
from ..rules.escape import escape_with_discards, spared
from .character import Character, Names, Switches, asked, lowered
from .deck import Seen, functions_note, shelf
from .fates import HARM_ASSUMES, harmed
from .meeting import monster_of

MAX_CHASERS = 4
MAX_SPARE = 6


class Risk(NamedTuple):
    """What running costs on average, in the order that a runner cares."""

    death: Fraction
    levels_lost: Fraction
    times_caught: Fraction
    cards_spent: Fraction


def _tries(hero: Hero, foe: Foe, budget: int, need: int, retry: bool = True) -> Iterator[tuple[Fraction, bool, int]]:
    """The chance of each (got away, cards spent), when up to `budget` cards go wherever they can help."""
    away = Fraction(0)
    for cards in range(budget + 1):
        more = escape_with_discards(hero, foe, cards, need, retry=False) - away
        away += more
        yield more, True, cards
    if escape_with_discards(hero, foe, budget, need, retry) > away:
        again = _tries(hero, foe, budget - 1, need, retry=False)
        yield from (((1 - away) * chance, got, cards + 1) for chance, got, cards in again)
    else:
        yield 1 - away, False, 0


class _Chase:
    """The best way to run from some monsters, choosing afresh after each."""

    def __init__(self, monsters: list[Card], need: int) -> None:
        self._monsters, self._need = monsters, need
        self._best = cache(self._choose)

    def _choose(self, who: Character, left: frozenset[int], cards: int) -> Risk:
        if who.dead or not left:
            return Risk(Fraction(who.dead), Fraction(0), Fraction(0), Fraction(0))
        return min(self.starting_with(first, who, left, cards) for first in left)

    def starting_with(self, first: int, who: Character, left: frozenset[int], cards: int) -> Risk:
        return min(self._run(first, who, left - {first}, cards, budget) for budget in range(cards + 1))

    def _run(self, first: int, who: Character, rest: frozenset[int], cards: int, budget: int) -> Risk:
        card, hero = self._monsters[first], who.hero()
        foe = monster_of(card)[1]
        tolled = who if spared(hero, foe) else lowered(who, foe.toll)
        sums = [Fraction(0)] * len(Risk._fields)
        for chance, away, spent in _tries(hero, foe, budget, self._need):
            for fate, share in ({tolled: 1} if away else harmed(tolled, card)).items() if chance else ():
                now, later = (0, who.level - fate.level, not away, spent), self._best(fate, rest, cards - spent)
                sums = [total + chance * share * (a + b) for total, a, b in zip(sums, now, later, strict=True)]
        return Risk(*sums)


def _discard_advice(kept: Risk, spent: Risk, discards: int) -> str:
    if not discards:
        return ""
    if not spent.cards_spent:
        return " A discard buys nothing here."
    if spent.death < kept.death:
        gain = f"cuts the risk of death from {percent(kept.death)} to {percent(spent.death)}"
    elif spent.levels_lost < kept.levels_lost:
        gain = f"saves {float(kept.levels_lost - spent.levels_lost):.2f} levels"
    else:
        gain = f"saves no level, but {float(kept.times_caught - spent.times_caught):.2f} doses of Bad Stuff"
    return f" Discarding, {float(spent.cards_spent):.2f} cards on average, {gain}."


def run_order(
    monsters: Seen,
    level: int = 5,
    classes: Names = (),
    races: Names = (),
    *,
    discards: int = 1,
    sex: str | None = None,
    escape_bonus: int = 0,
    cards: object = None,
    rulings: Switches = None,
) -> Answer:
    """The cost of running from each of the `monsters` first, with no discard and with up to `discards`."""
    who, _, discards, switches = asked(
        None, level, classes, races, sex, discards, escape_bonus, rulings, CardSet.of(cards).traits
    )
    chasers = shelf(cards).pick(monsters, "monsters", MAX_CHASERS, "monster")
    if not chasers:
        raise MunchkinError("monsters: there is nothing to run from. Name a monster.")
    if discards > MAX_SPARE:
        raise MunchkinError(f"discards: {discards} is not allowed. Use 0 to {MAX_SPARE}.")
    chase, everyone = _Chase(chasers, switches.escape_roll), frozenset(range(len(chasers)))
    risks = {
        (card, spare): chase.starting_with(chasers.index(card), who, everyone, spare)
        for card in chasers
        for spare in sorted({0, discards})
    }
    ranked = sorted(dict.fromkeys(chasers), key=lambda card: risks[card, discards])
    best = risks[ranked[0], discards]
    if len(ranked) > 1 and best == risks[ranked[-1], discards]:
        order = "The order makes no difference"
    else:
        order = f"Run from {ranked[0].name}{' first' * (len(chasers) > 1)}"
    rows: list[Row] = [
        {"first": card.name, "discards": spare}
        | {"escapes_it": escape_with_discards(who.hero(), monster_of(card)[1], spare, switches.escape_roll)}
        | risk._asdict()
        for (card, spare), risk in sorted(risks.items(), key=lambda entry: ranked.index(entry[0][0]))
    ]

    def bars(column: str, colour: str) -> list[Bar]:
        labels = (f"{row['first']} first" + f", {plural(row['discards'], 'discard')}" * bool(discards) for row in rows)
        return [Bar(label, row[column], colour) for label, row in zip(labels, rows, strict=True)]

    return Answer(
        f"{order}: you lose {float(best.levels_lost):.2f} levels on average, and die {percent(best.death)} of the time."
        + _discard_advice(min(risks[card, 0] for card in ranked), best, discards),
        "After each monster you choose afresh, to avoid death first, then lost levels, then other Bad Stuff. Only "
        f"Flight and a retry are paid for with discards, and nobody plays a card. "
        f"{HARM_ASSUMES}.{functions_note(chasers)}",
        rows,
        [
            *[Bars("The chance of death", bars("death", "red"))] * any(row["death"] for row in rows),
            Bars("Levels lost, on average", bars("levels_lost", "orange"), unit="number"),
        ],
        ("classic.run.each", "classic.wizard.flight", "classic.halfling.reroll"),
    )
