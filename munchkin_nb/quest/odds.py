"""Exact odds for Quest's fights and searches."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..core.errors import MunchkinError
from ..core.odds import dice as dice_total
from ..core.words import quoted, suggestion
from .rules.combat import Dice, outcome_of
from .rules.search import FACES, Row, search_row

__all__ = [
    "FightOdds",
    "expected_search_out_gold",
    "expected_searches",
    "fight_grid",
    "fight_odds",
    "search_out_gold",
    "search_out_weights",
]

_TIES = ("draw", "munchkins", "monsters")
_NEVER, _ALWAYS = Fraction(0), Fraction(1)


class FightOdds(NamedTuple):
    win: Fraction
    draw: Fraction
    lose: Fraction


def _odds(above: int, level: int, rolls: int, tie: str) -> FightOdds:
    """From the rolls that put the munchkins above the monsters and level with them."""
    if tie not in _TIES:
        raise MunchkinError(f"tie: {quoted(tie)} is not a setting. {suggestion(tie, _TIES)}")
    ways = {"win": above, "draw": 0, "lose": rolls - above - level}
    ways[outcome_of(0, tie)] += level
    return FightOdds(*(_ALWAYS if n == rolls else Fraction(n, rolls) if n else _NEVER for n in ways.values()))


@lru_cache(maxsize=4096)
def fight_odds(gap: int, dice: Dice = Dice(), tie: str = "draw") -> FightOdds:  # noqa: B008
    """`gap` is the munchkins' strength minus the monsters', before the dice."""
    # Taking a die away is adding it upside down, so both sides' dice make one pool.
    target = sum(sides + 1 for sides in dice.monsters) - gap
    pool = Counter({0: 1})
    for sides, count in Counter(dice.munchkins + dice.monsters).items():
        before, pool = pool, Counter()
        for total, ways in dice_total(count, sides).items():
            for so_far, other_ways in before.items():
                pool[total + so_far] += ways * other_ways
    return _odds(sum(ways for total, ways in pool.items() if total > target), pool[target], pool.total(), tie)


def fight_grid(
    gaps: Iterable[int] = range(-20, 21), most_dice: int = 6, tie: str = "draw"
) -> dict[tuple[int, int, int], FightOdds]:
    """The odds by (gap, munchkins' d6s, monsters' d6s), for 0 to `most_dice` a side."""
    if not 0 <= most_dice <= 30:
        raise MunchkinError(f"most_dice: {quoted(most_dice)} is not allowed. Use 0 to 30.")
    gaps, grid = list(gaps), {}
    won, lost = _odds(1, 0, 1, tie), _odds(0, 0, 1, tie)
    for count in range(2 * most_dice + 1):
        # Every split of the same number of dice shares one pool, as in `fight_odds`.
        rolls = above = 6**count
        by_target = {}
        for total, ways in dice_total(count).items():
            above -= ways
            by_target[total] = _odds(above, ways, rolls, tie)
        for theirs in range(max(0, count - most_dice), min(count, most_dice) + 1):
            ours, even = count - theirs, 7 * theirs
            for gap in gaps:
                grid[gap, ours, theirs] = by_target.get(even - gap) or (won if even - gap < count else lost)
    return grid


def _rows(modifier: int) -> tuple[list[Row], list[Row]]:
    """By face of the die: the rows that leave the room as it was, and those that leave a token."""
    rows = [search_row(face, modifier) for face in FACES]
    last = [row for row in rows if row.token]
    if not last:
        raise MunchkinError(
            f"sign: at {modifier:+d} no roll leaves a token, so the room is never Looted and its gold has no end. "
            "Use -1 or more."
        )
    return [row for row in rows if not row.token], last


def search_out_weights(sign: int, bucket: int = 10_000) -> dict[int, int]:
    """`search_out_gold` as integer weights."""
    if not 100 <= bucket <= 100_000 or bucket % 100:
        raise MunchkinError(f"bucket: {quoted(bucket)} is not allowed. Use whole hundreds, from 100 to 100,000.")
    again, last = _rows(sign)
    # A roll that finds nothing changes nothing, so it is left off the die.
    finds, endings = [row.gold // 100 for row in again if row.gold], [row.gold // 100 for row in last]
    faces, size = len(finds) + len(endings), bucket // 100
    whole = faces ** (size // min(finds, default=size) + 1)
    reached, ended = [0] * (size + 10), [0] * (size + 10)
    reached[0] = whole
    for hundreds in range(size):
        if share := reached[hundreds] // faces:
            for found in finds:
                reached[hundreds + found] += share
            for found in endings:
                ended[hundreds + found] += share
    weights = {hundreds * 100: ways for hundreds, ways in enumerate(ended[:size]) if ways}
    if rest := whole - sum(weights.values()):
        weights[bucket] = rest
    return weights


def search_out_gold(sign: int, bucket: int = 10_000) -> dict[int, Fraction]:
    """The chance of each total of gold from searching a room until it is Looted or Cleared, that last Search included.

    `sign` includes any bonus. Totals from `bucket` up are counted as `bucket`.
    """
    weights = search_out_weights(sign, bucket)
    whole = sum(weights.values())
    return {gold: Fraction(ways, whole) for gold, ways in weights.items()}


def expected_searches(sign: int) -> Fraction:
    """How many searches it takes, on average, to leave a token."""
    return Fraction(len(FACES), len(_rows(sign)[1]))


def expected_search_out_gold(sign: int) -> Fraction:
    """The mean of `search_out_gold`, with no bucket."""
    again, last = _rows(sign)
    return Fraction(sum(row.gold for row in again + last), len(last))
