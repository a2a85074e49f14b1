"""A practice game that starts from a chosen position."""

from collections.abc import Mapping
from typing import Annotated, Any

from ..core.engine import Frame, Setup
from ..core.game import Game, make_engine
from ..core.model import Model, at_most, one_of
from ..core.teaching.scene import NAMES
from .cards import DECK, TREASURE
from .game.state import State, View
from .printed import BASES
from .sandbox import Position


class _Hand(Model):
    hand: Annotated[tuple[Annotated[str, one_of("card", (*DECK, TREASURE))], ...], at_most(20)] = ()


def arrange(position: Mapping[str, Any]) -> Game[State, View]:
    """A sandbox position, plus seat 0's `hand` of card ids. It is seat 0's turn.

    Minions are numbered from 1 in the order listed, and bases from 0; those numbers are a move's target.
    """
    hand = _Hand.from_dict({"hand": position.get("hand", ())}).hand
    given = Position.from_dict({name: value for name, value in position.items() if name != "hand"})
    seats = len(given.players)
    engine = make_engine("smashup", Setup(players=seats, seed=1, names=NAMES[:seats]))
    board = given.board(engine.chance)
    state = State(
        board,
        hands=[list(hand), *([] for _ in range(1, seats))],
        decks=[list(reversed(DECK)) for _ in range(seats)],
        discards=[[] for _ in range(seats)],
        base_deck=[name for name in BASES if all(base.name != name for base in board.bases)],
        stack=[Frame("play")],
    )
    return Game(engine, state)
