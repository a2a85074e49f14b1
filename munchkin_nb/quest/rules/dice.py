"""The exact odds of a fight in which dice are rolled."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ...core.described import described
from ...core.distribution import odds_picture
from ...core.drawing import Picture, drawn
from ...core.errors import MunchkinError
from ...core.odds import dice as dice_total
from ...core.words import quoted, suggestion
from .combat import Dice, outcome_of

_TIES = ("draw", "munchkins", "monsters")
_NEVER, _ALWAYS = Fraction(0), Fraction(1)


@drawn
@described
class FightOdds(NamedTuple):
    """How likely each end of a fight is."""

    win: Fraction
    """The chance that the munchkins win."""
    draw: Fraction
    """The chance of a draw."""
    lose: Fraction
    """The chance that the monsters win."""

    def _picture(self) -> Picture:
        return odds_picture("How the fight ends", self._asdict())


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
