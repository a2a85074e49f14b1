"""A game that starts from a chosen position."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from ..core.engine import Setup
from ..core.game import Game, make_engine
from ..core.model import Model, at_most, whole
from .scenarios import CardName
from .state import Play, State, View

_Counts = Annotated[tuple[Annotated[int, whole(0, 36)], ...], at_most(6)]


class _Position(Model):
    hands: Annotated[tuple[tuple[CardName, ...], ...], Field(min_length=2), at_most(6)]
    top: CardName
    piles: _Counts = ()
    defeats: _Counts = ()


def arrange(position: Mapping[str, Any]) -> Game[State, View]:
    """`hands` are by seat, and `top` is the card to match. `piles` and `defeats` are optional. Seat 0 is to move."""
    given = _Position.from_dict(position)
    seats = len(given.hands)
    piles, defeats = ((counts + (0,) * seats)[:seats] for counts in (given.piles, given.defeats))
    state = State(
        1, 0, [list(hand) for hand in given.hands], (), (Play(seats - 1, given.top, False),), piles, defeats, ()
    )
    return Game(make_engine("mighty", Setup(players=seats, seed=1)), state)
