"""The one source of chance in a game."""

from collections.abc import Iterable, Sequence
from copy import copy
from numbers import Integral
from random import Random, SystemRandom
from typing import Any, Self, TypeVar

from .described import described
from .errors import MunchkinError
from .words import quoted

T = TypeVar("T")

_SEEDS = (str, int, type(None), float, bytes, Integral)


_seeds: Random = SystemRandom()


def fresh_seed() -> int:
    """Too many to try one by one, and small enough to survive JSON in a browser."""
    return _seeds.getrandbits(53)


def repeat_fresh_seeds() -> None:
    """From now on they are the same in every run, so that a stored picture of an unseeded game stays as it is."""
    global _seeds
    _seeds = Random(0)


@described
class Chance:
    """Seeded dice and shuffles.

    For lessons and tests, `rolls` scripts the first dice, and `shuffles=False` leaves cards in their order.
    """

    __slots__ = ("_draws", "_random", "_rolled", "_source", "rolls", "seed", "shuffles")

    def __init__(self, seed: int | str | None = None, rolls: Iterable[int] = (), shuffles: bool = True) -> None:
        if not isinstance(seed, _SEEDS):
            raise MunchkinError(f"seed: {quoted(seed)} is not a seed. Use a whole number or text.")
        if isinstance(seed, Integral):  # NumPy's too, which `Random` refuses.
            seed = int(seed)
        self.seed = fresh_seed() if seed is None else seed
        """What every unscripted result follows from."""
        self.rolls = tuple(rolls)
        """The scripted dice, which come first."""
        self.shuffles = shuffles
        """Whether `shuffled` really shuffles."""
        self.rewind((0, 0))

    def copy(self) -> Self:
        """A source that will give what this one will, and is used up separately."""
        twin = copy(self)
        twin._source = Random(0)
        twin._source.setstate(self._source.getstate())
        twin._random = twin._source.random
        return twin

    def mark(self) -> tuple[int, int]:
        """How far this source has got, for `rewind`."""
        return self._draws, self._rolled

    def rewind(self, mark: tuple[int, int]) -> None:
        """Go back to a `mark`."""
        self._draws, self._rolled = mark
        # `random()` is the only method whose results Python keeps the same from version to version.
        self._source = Random(self.seed)
        self._random = self._source.random
        for _ in range(self._draws):
            self._random()

    def below(self, count: int) -> int:
        """A whole number from 0 to one less than `count`."""
        self._draws += 1
        return int(self._random() * count)

    def roll(self, sides: int = 6) -> int:
        """A die: the next scripted one, while any is left."""
        if self._rolled == len(self.rolls):
            return self.below(sides) + 1
        face = self.rolls[self._rolled]
        if not 1 <= face <= sides:
            raise MunchkinError(f"rolls[{self._rolled}]: a d{sides} can't show {face}. Script 1 to {sides}.")
        self._rolled += 1
        return face

    def pick(self, things: Sequence[T]) -> T:
        """One of these, each as likely."""
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """These in a new list, in random order."""
        cards = list(things)
        if self.shuffles and cards:
            random = self._random
            for last in range(len(cards) - 1, 0, -1):
                other = int(random() * (last + 1))
                cards[last], cards[other] = cards[other], cards[last]
            self._draws += len(cards) - 1
        return cards

    def to_dict(self) -> dict[str, Any]:
        """The arguments that make this source afresh."""
        return {"seed": self.seed, "rolls": list(self.rolls), "shuffles": self.shuffles}
