"""The coach: each legal card's risk now, and a finished round's costliest move. It sees only what the player saw."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from ..core.errors import MunchkinError
from ..core.odds import rate_interval
from ..core.words import percent
from . import rules
from .printed import PLACE
from .state import View

SAMPLES = 4000
"""Deals for each card. A risk is then good to about a point and a half either way."""


class Risk(NamedTuple):
    """The estimated chance of taking this round's Defeat after playing a card, with its 95% interval."""

    card: str
    chance: float
    low: float
    high: float
    piles: float
    """The piles that the player can expect to end the round with."""

    def __repr__(self) -> str:
        return f"{self.card}: {percent(self.chance)} ({percent(self.low)} to {percent(self.high)})"


class Mistake(NamedTuple):
    """A move that was clearly riskier than the best one."""

    view: View
    """What the player saw at the time."""
    played: Risk
    best: Risk

    @property
    def cost(self) -> float:
        return self.played.chance - self.best.chance

    def __repr__(self) -> str:
        return (
            f"On {self.view.top}, {self.played.card} left a {percent(self.played.chance)} risk of a Defeat. "
            f"{self.best.card} would have left {percent(self.best.chance)}."
        )


def _legal(view: View) -> list[str]:
    return [rules.opening_card(view.aside)] if view.top is None else list(rules.choices(view.top, view.hand)[1])


def risks(view: View) -> list[Risk]:
    """Each legal card's risk for the seat that is to move, safest first. One position always gets the same answer."""
    from . import batch, search  # These load NumPy, which a play page does without until the coach is asked.

    if view.seat is None or view.seat != view.to_move:
        raise MunchkinError("view: it is not this seat's move. Give game.view(game.decision.seat).")
    cards = _legal(view)
    piles = search.play_on(view, cards, SAMPLES, zlib.crc32(repr((view.hand, view.plays)).encode()))
    defeats = batch.defeated(piles)[view.seat].sum(axis=1).tolist()
    found = [
        Risk(card, count / SAMPLES, *rate_interval(count, SAMPLES), float(taken.mean()))
        for card, count, taken in zip(cards, defeats, piles[view.seat], strict=True)
    ]
    return sorted(found, key=lambda risk: (risk.chance, risk.piles))


def _moves_made(view: View) -> Iterator[tuple[View, str]]:
    """The viewer's turns in the last finished round: what they saw, and what they played."""
    *earlier, (plays, aside, final_piles) = view.past
    beaten, piles = rules.defeated(final_piles), [0] * view.players
    defeats = tuple(count - (seat in beaten) for seat, count in enumerate(view.defeats))
    for n, (seat, card, took) in enumerate(plays):
        if seat == view.seat and n:
            hand = tuple(sorted((play.card for play in plays[n:] if play.seat == seat), key=PLACE.__getitem__))
            yield View(seat, hand, seat, plays[n - 1].card, aside, plays[:n], tuple(piles), defeats, (*earlier,)), card
        piles[seat] += took


def costliest_move(view: View) -> Mistake | None:
    """The viewer's worst move in the last finished round, or None if none was clearly worse than the best."""
    if view.seat is None or not view.past:
        raise MunchkinError("view: there is no round to look back on. Give a seat's view once a round is over.")
    mistakes = []
    for then, card in _moves_made(view):
        if len(_legal(then)) > 1:
            found = risks(then)
            played = next(risk for risk in found if risk.card == card)
            if played.low > found[0].high:
                mistakes.append(Mistake(then, played, found[0]))
    return max(mistakes, key=lambda mistake: mistake.cost, default=None)
