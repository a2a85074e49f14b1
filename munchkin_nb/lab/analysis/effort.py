"""How much work is enough. Work is a generator that yields after each playout, so that a widget can hear taps."""

from collections.abc import Generator, Iterator
from time import monotonic
from typing import Generic, TypeVar

from ..intervals import Estimate

T = TypeVar("T")
Work = Generator[None, None, T]

_STRICT = 1.5


def is_clear(change: Estimate) -> bool:
    """Beyond a 99.7% interval, and not just the 95% one, as analysis makes many comparisons."""
    return abs(change.value) > _STRICT * (change.high - change.low) / 2


class Deals(Generic[T]):
    """What one deal after another has given so far."""

    def __init__(self, source: Iterator[T]) -> None:
        self._source = source
        self.seen: list[T] = []

    def up_to(self, count: int) -> Work[list[T]]:
        while len(self.seen) < count:
            self.seen.append(next(self._source))
            yield
        return self.seen[:count]


class Clock:
    """Counts the time that is spent working, and not the pauses."""

    def __init__(self) -> None:
        self.spent = 0.0
        self.ran_out = False

    def until(self, seconds: float, work: Iterator[object]) -> Work[None]:
        start = monotonic()
        for _ in work:
            self.spent += monotonic() - start
            if self.spent >= seconds:
                self.ran_out = True
                return
            yield
            start = monotonic()
