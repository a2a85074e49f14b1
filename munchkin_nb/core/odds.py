"""Exact odds. A distribution is a dict from outcome to integer weight, turned into fractions at the end."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import sqrt
from typing import Any, NoReturn, TypeVar

from .distribution import Distribution

T = TypeVar("T")


class _Shared(Distribution[int, int]):
    """Every caller gets the same one, so none may change it."""

    def _refuse(self, *_args: Any, **_kwargs: Any) -> NoReturn:
        raise TypeError("These odds can't be changed. Use dict(...) for a copy that can.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Distribution, (dict(self), self.title)


@lru_cache(maxsize=256)
def dice(count: int = 1, sides: int = 6) -> Mapping[int, int]:
    """The total of `count` dice."""
    ways = [1]
    for _ in range(count):
        # Each total's ways are a window over the ways before this die.
        below = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for high, low in zip(below[sides:], below, strict=False)]
    return _Shared(enumerate(ways, count), f"The total of {count}d{sides}")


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
