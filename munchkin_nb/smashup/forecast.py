"""The exact odds of what a base would pay, over every pick that its Hippogriffs could make."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from . import rules
from .printed import HIPPOGRIFF
from .rules import Base, Payout


class Forecast(NamedTuple):
    payouts: dict[Payout, int]
    """Each way that the base could pay, with its weight."""
    risks: dict[int, Fraction]
    """The chance of being destroyed, by id, for each minion that a Hippogriff could pick."""


class _Kind(NamedTuple):
    """Minions alike in all this are counted together, which keeps a crowded base quick."""

    seat: int
    power: int
    protected: bool
    exposed: tuple[bool, ...]
    """Whether each Hippogriff in turn could pick it."""


def _kinds(base: Base) -> tuple[Base, dict[_Kind, list[int]]]:
    """The base as it would score if nobody were picked, and the ids of each kind of prey.

    No prey is a monster, so one's death changes no other minion's power.
    """
    prey: list[set[int]] = []
    for minion in rules.abilities(base):
        if minion.acts_as(HIPPOGRIFF):
            prey.append({each.id for each in rules.hippogriff_prey(base)})
        else:
            base = rules.rallied(base, minion)
    kinds = defaultdict(list)
    for minion in base.minions:
        exposed = tuple(minion.id in ids for ids in prey)
        if any(exposed) and minion.controller is not None:
            kinds[_Kind(minion.controller, rules.power(base, minion), minion.protected, exposed)].append(minion.id)
    return base, kinds


def _losses(kinds: list[_Kind], counts: list[int]) -> dict[tuple[int, ...], int]:
    """The weight of each set of victims, given as sorted places in `kinds`."""
    weights: dict[tuple[int, ...], int] = {(): 1}
    for strike in range(len(kinds[0].exposed) if kinds else 0):
        exposed = [place for place, kind in enumerate(kinds) if kind.exposed[strike]]
        pools = {dead: {place: counts[place] - dead.count(place) for place in exposed} for dead in weights}
        scale = lcm(*{sum(pool.values()) or 1 for pool in pools.values()})
        after: dict[tuple[int, ...], int] = defaultdict(int)
        for dead, pool in pools.items():
            size = sum(pool.values())
            if not size:
                after[dead] += weights[dead] * scale
            for place, left in pool.items():
                if left:
                    now = dead if kinds[place].protected else tuple(sorted((*dead, place)))
                    after[now] += weights[dead] * left * scale // size
        weights = after
    return weights


def forecast(base: Base, players: int, current: int) -> Forecast:
    """Were the base scored now, with mandatory abilities in their present order and every optional one used."""
    base, ids = _kinds(base)
    kinds, counts = list(ids), [len(each) for each in ids.values()]
    full, crowd = rules.powers(base), Counter(minion.controller for minion in base.minions)
    standings: Counter[tuple[tuple[int, int], ...]] = Counter()
    deaths = [0] * len(kinds)
    for dead, weight in _losses(kinds, counts).items():
        totals, left = dict(full), dict(crowd)
        for place in dead:
            totals[kinds[place].seat] -= kinds[place].power
            left[kinds[place].seat] -= 1
            deaths[place] += weight
        standings[tuple(entry for entry in totals.items() if left[entry[0]])] += weight
    payouts: Counter[Payout] = Counter()
    guarded = base._replace(minions=tuple(base.monsters))
    for standing, weight in standings.items():
        payouts[rules.payout(guarded, dict(standing), players, current)] += weight
    ways = payouts.total()
    risks = {id: Fraction(deaths[n], ways * counts[n]) for n, kind in enumerate(kinds) for id in ids[kind]}
    return Forecast(dict(payouts), risks)
