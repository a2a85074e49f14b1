"""What each base opens with when its monsters come from a full, shuffled deck: exactly, and by simulation."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Annotated

from ...core.chance import Chance
from ...core.described import described
from ...core.distribution import Distribution
from ...core.drawing import Picture, drawn, stack
from ...core.model import Model, one_of, whole
from .. import rules
from ..play_area import Board, PlayArea, printed_base
from ..printed import BASES, MONSTER_DECK
from ..rules import Base

MOST_DEALS = 200_000


class _Asked(Model):
    base: Annotated[str, one_of("base", BASES)]
    deals: Annotated[int, whole(1, MOST_DEALS)] = 1


@drawn
@described
@dataclass(frozen=True)
class Opening:
    """The odds of a base's opening numbers. For a simulation they are the shares of its deals."""

    base: str
    """The base's name."""
    joint: Mapping[tuple[int, int], Fraction]
    """The chance of each (breakpoint, treasures)."""

    def _apart(self, which: int, title: str) -> Distribution[int, Fraction]:
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for numbers, chance in self.joint.items():
            chances[numbers[which]] += chance
        return Distribution(sorted(chances.items()), f"{self.base}: {title}")

    @property
    def breakpoints(self) -> dict[int, Fraction]:
        """The chance of each opening breakpoint."""
        return self._apart(0, "opening breakpoint")

    @property
    def treasures(self) -> dict[int, Fraction]:
        """The chance of each number of treasures."""
        return self._apart(1, "treasures")

    @property
    def mean_breakpoint(self) -> Fraction:
        """The average opening breakpoint."""
        return sum((value * chance for value, chance in self.breakpoints.items()), Fraction())

    @property
    def mean_treasures(self) -> Fraction:
        """The average number of treasures."""
        return sum((value * chance for value, chance in self.treasures.items()), Fraction())

    def __repr__(self) -> str:
        return (
            f"{self.base}, printed {BASES[self.base].breakpoint}: opens at {min(self.breakpoints)} to "
            f"{max(self.breakpoints)}, mean {float(self.mean_breakpoint):.2f}, with {min(self.treasures)} to "
            f"{max(self.treasures)} treasures, mean {float(self.mean_treasures):.2f}"
        )

    def _picture(self) -> Picture:
        both = stack(self._apart(0, "opening breakpoint")._picture(), self._apart(1, "treasures")._picture())
        return both.saying(repr(self))


def _numbers(base: Base) -> tuple[int, int]:
    return rules.true_breakpoint(base), rules.treasure_pool(base)


def opening_odds(base: str) -> Opening:
    """Exact, over every deal, with Web Troll chains and Whack-A-Ghoul's ability."""
    name = _Asked(base=base).base
    return Opening(name, dict(_counted(name)))


@cache
def _counted(base: str) -> list[tuple[tuple[int, int], Fraction]]:
    empty = printed_base(base)
    joint: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    # Each way so far is the cards dealt, in any order, and the draws still owed. No deal reaches a buried card.
    ways: dict[tuple[tuple[str, ...], int], int] = {((), empty.monster_number): 1}
    orders = 1
    for left in range(len(MONSTER_DECK), 0, -1):
        further: dict[tuple[tuple[str, ...], int], int] = defaultdict(int)
        for (dealt, owed), weight in ways.items():
            if not owed:
                staying = (name for name in dealt if not rules.is_buried(empty, name))
                minions = tuple(rules.monster(id, name) for id, name in enumerate(staying))
                joint[_numbers(empty._replace(minions=minions))] += Fraction(weight, orders)
                continue
            for name, copies in (Counter(MONSTER_DECK) - Counter(dealt)).items():
                further[tuple(sorted((*dealt, name))), owed - 1 + rules.brings_another(name)] += weight * copies
        ways, orders = further, orders * left
    return sorted(joint.items())


def simulate_opening(base: str, deals: int = 2000, seed: int | None = None) -> Opening:
    """Shuffle and deal the base many times, just as the game does."""
    asked, chance = _Asked(base=base, deals=deals), Chance(seed)
    seen: Counter[tuple[int, int]] = Counter()
    for _ in range(asked.deals):
        board = Board([printed_base(asked.base)], chance.shuffled(MONSTER_DECK), [], [])
        PlayArea(board, (), chance).deal_monsters(0)
        seen[_numbers(board.bases[0])] += 1
    return Opening(asked.base, {numbers: Fraction(seen[numbers], asked.deals) for numbers in sorted(seen)})
