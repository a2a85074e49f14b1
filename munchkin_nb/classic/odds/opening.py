"""What will my opening hand hold?"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from ...core.answer import Answer
from ...core.charts import Bar, Bars, Curves, Series
from ...core.rulings import Rulings
from ...core.words import percent
from ..cards import Card
from ..cards.convert import as_item
from ..rules import SLOTS, barred, fits, traits_of
from ..rules.character import gear_bonus, too_many_bigs
from ..rules.levels import OPENING_CARDS
from .character import Character, Switches
from .deck import Pile, Seen, need, size, unseen
from .meeting import meeting

_MOST_SORTS = 24
"""Different Items for one part of the body. Beyond this there are too many hands to go through."""


class _Piece(NamedTuple):
    bonus: int = 0
    slot: str | None = None
    big: bool = False


def _piece(card: Card, one_shots: bool) -> _Piece:
    """What a Treasure is worth in a fight to a human with no Class."""
    if card.kind == "item":
        gear = as_item(card).gear()
        bonus = 0 if barred(gear, traits_of()) else gear_bonus(gear, traits_of())
        return _Piece(bonus, gear.slot, card.big) if bonus > 0 or gear.slot == "extra_hand" else _Piece()
    return _Piece(max(0, card.bonus or 0)) if card.kind == "hireling" or one_shots else _Piece()


def _draws(pieces: Counter[_Piece]) -> Iterator[tuple[tuple[int, tuple[int, ...]], int]]:
    """For each way to be dealt some of these: how many, the best bonus by the Big items used, and its weight."""
    for count in range(OPENING_CARDS + 1):
        for hand in combinations_with_replacement(pieces, count):
            if ways := prod(comb(pieces[piece], copies) for piece, copies in Counter(hand).items()):
                best = [0] * (OPENING_CARDS + 1)
                for worn in (some for n in range(1, count + 1) for some in combinations(hand, n)):
                    bigs = sum(piece.big for piece in worn)
                    if not too_many_bigs(bigs, traits_of()) and fits(piece.slot for piece in worn):
                        best[bigs] = max(best[bigs], sum(piece.bonus for piece in worn))
                yield (count, tuple(best)), ways


@lru_cache(maxsize=16)
def dealt_bonus(treasures: tuple[tuple[Card, int], ...], one_shots: bool) -> Counter[int] | None:
    """How many opening hands give each best bonus, or None if the Items are too varied to count."""
    places: dict[str | None, Counter[_Piece]] = {}
    for card, copies in treasures:
        piece = _piece(card, one_shots)
        places.setdefault(piece.slot and SLOTS[piece.slot][0], Counter())[piece] += copies
    if any(len(pieces) > _MOST_SORTS for pieces in places.values()):
        return None
    allowed = [bigs for bigs in range(OPENING_CARDS + 1) if not too_many_bigs(bigs, traits_of())]
    hands = Counter({(0, (0,) * len(allowed)): 1})
    for pieces in places.values():
        draws: Counter[tuple[int, tuple[int, ...]]] = Counter()
        for draw, ways in _draws(pieces):
            draws[draw] += ways
        before, hands = hands, Counter()
        for (count, best), weight in before.items():
            for (more, added), ways in draws.items():
                if count + more <= OPENING_CARDS:
                    merged = tuple(max(best[n] + added[bigs - n] for n in range(bigs + 1)) for bigs in allowed)
                    hands[count + more, merged] += weight * ways
    bonuses: Counter[int] = Counter()
    for (count, best), ways in hands.items():
        if count == OPENING_CARDS:
            bonuses[max(best)] += ways
    return bonuses


def _any_of(wanted: int, pile: Pile) -> Fraction:
    return 1 - Fraction(comb(size(pile) - wanted, OPENING_CARDS), comb(size(pile), OPENING_CARDS))


def opening_hand(*, cards: object = None, seen: Seen = (), rulings: Switches = None) -> Answer:
    """The chance of being dealt a Class, a Race, a Curse, a monster, and a monster that you can beat."""
    left, switches = unseen(cards, seen), Rulings.from_dict(rulings or {})
    need(left.doors, OPENING_CARDS, "Door")
    who = Character(switches.starting_level)
    needs = [(meeting(who, card, 0, switches).needs, copies) for card, copies in left.of_kind("monster").items()]

    def holding(*kinds: str) -> Fraction:
        return _any_of(size(left.of_kind(*kinds)), left.doors)

    def beatable(strength: int) -> Fraction:
        return _any_of(sum(copies for least, copies in needs if least is not None and least <= strength), left.doors)

    bars = [
        Bar("A Class", holding("class"), "blue"),
        Bar("A Race", holding("race"), "teal"),
        Bar("A Class and a Race", holding("class") + holding("race") - holding("class", "race"), "teal"),
        Bar("A Curse", holding("curse"), "purple"),
        Bar("A monster", holding("monster"), "red"),
        Bar("A monster you beat on Level alone", beatable(who.level), "green"),
    ]
    for label, one_shots in (("Items", False), ("Items and one-shots", True)):
        if bonuses := dealt_bonus(tuple(left.treasures.items()), one_shots):
            chance = sum(ways * beatable(who.level + bonus) for bonus, ways in bonuses.items()) / bonuses.total()
            bars.append(Bar(f"A monster you beat with the dealt {label}", chance, "green"))
    skipped = " The Treasures are too few or too varied to count what they add." * (len(bars) < 8)
    x = list(range(who.level, who.level + 15))
    return Answer(
        f"An opening hand has a Class {percent(bars[0].value)} of the time, a Race {percent(bars[1].value)}, and "
        f"{bars[-1].label.replace('A ', 'a ', 1)} {percent(bars[-1].value)}.",
        f"You are dealt {OPENING_CARDS} cards from each deck, and fight as a Level {who.level} human with no Class or "
        f"sex, wearing the best Items that you may. Nobody interferes.{skipped}{left.note}",
        [{"hand_has": bar.label, "chance": bar.value} for bar in bars],
        [
            Bars("The chance of at least one", bars),
            Curves("A beatable monster, by strength", "Strength", x, [Series("In hand", [beatable(n) for n in x])]),
        ],
        ("classic.setup.deal", "classic.item.slots"),
    )
