"""Turning points: the step in which the chances swung, and whether luck or a decision did it."""

from statistics import fmean
from typing import NamedTuple

from ..intervals import Estimate
from ..simulation.plan import game_seed
from .chances import Shares, chances_now, estimate, forecasts, lead
from .effort import Deals, Work, is_clear
from .history import History

LEAST_SWING = 0.1

_DEALS = 32
_LOOKS = (_DEALS, 128, 384)
"""Whole games vary more than a model's chances do, and need more deals."""


class Swing(NamedTuple):
    start: int
    stop: int
    whose: int
    """The seat whose chance changed most."""
    before: float
    change: Estimate
    decider: int | None
    """The seat whose choice it was, or None for luck."""


def shares_at(history: History, move: int, seat: int | None, seed: int) -> Deals[Shares]:
    """Everyone's chances in a position, as `seat` knew it."""
    game = history.position(move)
    if game.decision:
        return Deals(ends[0] for ends in forecasts(game, seat, seed))
    result = [each.value for each in chances_now(game, seat, seed, 0)]
    return Deals(iter(lambda: result, None))


def swing(history: History, seat: int | None, seed: int, stops: list[int], whose: int) -> Work[Swing | None]:
    """The step among these stops that most changed `whose` chance, if fresh deals bear it out."""

    def shares(deals: Deals[Shares], count: int) -> Work[list[float]]:
        return [each[whose] for each in (yield from deals.up_to(count))]

    found: dict[int, float] = {}
    while stops[2:]:
        half = len(stops) // 2
        first, middle, last = marks = stops[0], stops[half], stops[-1]
        for move in marks:
            if move not in found:
                deals = shares_at(history, move, seat, seed)
                _, low, high = estimate((yield from shares(deals, _DEALS)))
                found[move] = fmean((yield from shares(deals, _LOOKS[high - low > 2 * LEAST_SWING])))
        early = (2 * found[middle] - found[first] - found[last]) * (found[last] - found[first]) > 0
        stops = stops[: half + 1] if early else stops[half:]
    (start, stop), fresh = stops, game_seed(seed, 0)
    earlier, later = (shares_at(history, move, seat, fresh) for move in stops)
    for count in _LOOKS:
        before = yield from shares(earlier, count)
        change = lead(before, (yield from shares(later, count)))
        if abs(change.value) < LEAST_SWING:
            return None
        if is_clear(change):
            break
    else:
        return None
    # Between two stops, all moves but these are rivals' silent passes.
    for move in dict.fromkeys([start] * (history.moves[start][0] == seat) + [stop - 1]):
        if (yield from _decided(history, move, seat, fresh, whose, change.value, count)):
            return Swing(start, stop, whose, fmean(before), change, history.moves[move][0])
    return Swing(start, stop, whose, fmean(before), change, None)


def _decided(
    history: History, move: int, seat: int | None, seed: int, whose: int, change: float, count: int
) -> Work[bool]:
    """Whether choosing this move, before any die or draw that followed, accounts for most of the change."""
    game, (mover, option) = history.position(move), history.moves[move]
    # While the game goes on, that a rival had no choice is a secret of their hand.
    if not history.decisions[move].options[1:] and (mover == seat or not history.game.decision):
        return False
    for number in range(_DEALS):
        asked = game.sample(seat, game_seed(seed, number)).decision
        if not asked or option not in asked.options:
            return True  # A rival chose to play a card that this seat could not see.
        yield
    ends = []
    for tried in (None, option):
        ends.append((yield from Deals(each[0][whose] for each in forecasts(game, seat, seed, [tried])).up_to(count)))
    return lead(*ends).value / change > 1 / 2
