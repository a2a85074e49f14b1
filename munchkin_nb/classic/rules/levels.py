"""Gaining and losing levels, selling, and Charity."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

LOWEST_LEVEL = 1
OPENING_CARDS = 4
"""From each deck."""
LEVEL_PRICE = 1000
HAND_LIMIT = 5
DWARF_HAND_LIMIT = 6


def level_after(level: int, change: int, winning_level: int, may_win: bool = False) -> int:
    """Only a kill, or a card that says so, `may_win`."""
    highest = winning_level if may_win else max(level, winning_level - 1)
    return max(LOWEST_LEVEL, min(highest, level + change))


def sale_gold(values: Sequence[int], halfling: bool = False) -> int:
    return sum(values) + (max(values, default=0) if halfling else 0)


def sale_levels(level: int, gold: int, winning_level: int) -> int:
    """The levels that this gold buys. A sale that buys none is not allowed."""
    return level_after(level, gold // LEVEL_PRICE, winning_level) - level


def hand_limit(dwarf: bool) -> int:
    return DWARF_HAND_LIMIT if dwarf else HAND_LIMIT


class Charity(NamedTuple):
    """Where a hand's extra cards go."""

    excess: int
    recipients: tuple[int, ...] = ()
    shares: tuple[int, ...] = ()
    """Largest first. The giver decides who gets which."""


def charity(levels: Sequence[int], seat: int, hand: int, dwarf: bool = False, dead: Collection[int] = ()) -> Charity:
    excess = max(0, hand - hand_limit(dwarf))
    living = [other for other in range(len(levels)) if other not in dead]
    lowest = min((levels[other] for other in living), default=levels[seat])
    if not excess or levels[seat] <= lowest:
        return Charity(excess)
    recipients = tuple(other for other in living if levels[other] == lowest)
    each, spare = divmod(excess, len(recipients))
    return Charity(excess, recipients, tuple(each + (place < spare) for place in range(len(recipients))))
