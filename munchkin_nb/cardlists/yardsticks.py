"""The base set's curves. The practice deck has its numbers."""

from collections import Counter
from functools import cache
from statistics import linear_regression

from ..classic.cards import DOOR_KINDS, TREASURE_KINDS, CardSet, practice_set

GOLD_A_POINT = 200
"""What an unrestricted small item mostly costs for each +1."""
BEST_VALUES = dict.fromkeys(DOOR_KINDS + TREASURE_KINDS, 0.03) | {
    "monster": 0.04,
    "level": 0.05,
    "item": 0.06,
    "one-shot": 0.06,
    "door": 0.06,
    "treasure": 0.08,
}
"""By kind, what its best card adds to one of four players' chance of winning.

They are `bench_card_values.py`'s figures rounded up, and none is under 0.03, as less is lost in its noise.
"""


@cache
def treasure_curve() -> tuple[float, float]:
    """The slope and intercept of the base set's Treasures by Level."""
    monsters = [card for card in practice_set() if card.kind == "monster"]
    return linear_regression([card.level or 0 for card in monsters], [card.treasures or 0 for card in monsters])


def kind_shares(cards: CardSet) -> dict[str, float]:
    """Each kind's share of its own deck."""
    counts = Counter(card.kind for card in cards)
    return {
        kind: counts[kind] / max(1, sum(counts[each] for each in deck))
        for deck in (DOOR_KINDS, TREASURE_KINDS)
        for kind in deck
    }
