"""How safe a lead is against the cards that rivals may hold."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb

from .combat import winning_margin


def swing_ways(unseen: Mapping[int, int], held: int, most: int) -> list[int]:
    """How many hands of `held` cards swing a fight by 0, 1, ... `most` in all. `unseen` is copies by swing."""
    harmful = {swing: copies for swing, copies in unseen.items() if 0 < swing <= most}
    cards, harmless = sum(unseen.values()), unseen.get(0, 0)
    # A row is a polynomial in the total swing, packed into one integer, so that a shift moves every term at once.
    size = comb(cards, min(held, cards // 2)).bit_length() // 8 + 1
    mask = (1 << 8 * size * (most + 1)) - 1
    rows = [1]  # By the number of harmful cards in the hand.
    for swing in sorted(harmful, reverse=True):  # The largest first, which keeps the rows few for longest.
        copies = harmful[swing]
        ways = [comb(copies, taken) for taken in range(min(copies, held, most // swing) + 1)]
        after = [0] * (min(held, most // swing, len(rows) + len(ways) - 2) + 1)
        for count, row in enumerate(rows):
            for taken, choices in enumerate(ways[: len(after) - count]):
                if not row:
                    break
                after[count + taken] += row * choices
                row = row << 8 * size * swing & mask
        rows = after
    packed = sum(row * comb(harmless, held - count) for count, row in enumerate(rows))
    data = packed.to_bytes(size * (most + 1), "little")
    return [int.from_bytes(data[start : start + size], "little") for start in range(0, len(data), size)]


def lead_holds(margin: int, warrior: bool, unseen: Mapping[int, int], held: int) -> Fraction:
    """The chance that a fight is still won once rivals have played all `held` of the unseen cards."""
    spare = margin - winning_margin(warrior)
    if spare < 0:
        return Fraction(0)
    return Fraction(sum(swing_ways(unseen, held, spare)), comb(sum(unseen.values()), held))
