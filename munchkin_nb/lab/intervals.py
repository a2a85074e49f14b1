"""95% confidence intervals for what is sampled, not counted."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from ..core.odds import rate_interval

FEWEST = 5
"""Below this many games no interval is worth giving."""

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A sampled value and its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def interval(self) -> tuple[float, float]:
        return self.low, self.high

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def student(freedom: int) -> float:
    """Student's t at 97.5%, good to 0.001 from 4 degrees of freedom. The Cornish-Fisher series spares us SciPy."""
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return fsum(term / freedom**power for power, term in enumerate(terms))


def mean(values: Sequence[float]) -> Estimate:
    centre, count = fmean(values), len(values)
    spread = student(count - 1) * sqrt(fsum((value - centre) ** 2 for value in values) / (count - 1) / count)
    return Estimate(centre, centre - spread, centre + spread)


def rate(shares: Sequence[float]) -> Estimate:
    """For values from 0 to 1, such as a seat's share of each win."""
    return Estimate(fmean(shares), *rate_interval(fsum(shares), len(shares)))


def paired_change(before: Sequence[float], after: Sequence[float]) -> Estimate:
    """The mean of after minus before, game by game, so that the luck that a pair shares cancels out."""
    return mean([b - a for a, b in zip(before, after, strict=True)])


def paired_rate_change(before: Sequence[float], after: Sequence[float]) -> Estimate:
    """The same for rates, by Agresti and Min: half a game of each outcome keeps a rare event's interval open."""
    changes = [b - a for a, b in zip(before, after, strict=True)]
    count = len(changes) + 2
    centre = fsum(changes) / count
    spread = _Z * sqrt(((fsum(change**2 for change in changes) + 1) / count - centre**2) / count)
    value = fmean(changes)
    return Estimate(value, min(value, centre - spread), max(value, centre + spread))


def pooled_rate(hits: Sequence[float], trials: Sequence[int]) -> Estimate:
    """A rate with several trials a game. Players in one game are not independent, so the game is the unit."""
    total, games = sum(trials), len(trials)
    value = fsum(hits) / total
    variance = fsum((hit - value * tried) ** 2 for hit, tried in zip(hits, trials, strict=True)) / total**2
    # Wilson's interval, over as many independent trials as would have this variance.
    worth = round(value * (1 - value) / variance * (games - 1) / games) if variance > 1e-12 else total
    return Estimate(value, *rate_interval(value * worth, worth))
