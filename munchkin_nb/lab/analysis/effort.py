"""Long work as a generator that yields after each playout, so that a widget can hear taps in between."""

from collections.abc import Generator, Iterator
from time import monotonic
from typing import Generic, TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]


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
