"""Exact odds. A distribution is a dict from outcome to integer weight, turned into fractions at the end."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import sqrt
from types import MappingProxyType
from typing import TypeVar

T = TypeVar("T")


@lru_cache(maxsize=256)
def dice(count: int = 1, sides: int = 6) -> Mapping[int, int]:
    """The total of `count` dice."""
    ways = [1]
    for _ in range(count):
        # Each total's ways are a window over the ways before this die.
        below = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for high, low in zip(below[sides:], below, strict=False)]
    return MappingProxyType(dict(enumerate(ways, count)))


def chance(weights: Mapping[T, int], happens: Callable[[T], object]) -> Fraction:
    return Fraction(sum(ways for outcome, ways in weights.items() if happens(outcome)), sum(weights.values()))


def expectation(weights: Mapping[T, int], value: Callable[[T], int | Fraction]) -> Fraction:
    return Fraction(sum(ways * value(outcome) for outcome, ways in weights.items()), sum(weights.values()))


def rate_interval(hits: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate that was sampled, not counted."""
    if not trials:
        return 0.0, 1.0
    z2 = 1.959964**2
    centre = (hits + z2 / 2) / (trials + z2)
    spread = sqrt(z2 * (hits * (trials - hits) / trials + z2 / 4)) / (trials + z2)
    return max(0.0, centre - spread), min(1.0, centre + spread)
