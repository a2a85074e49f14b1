"""Mighty Monsters positions: `hands` by seat, and optionally `top`, `piles` and `defeats`. Seat 0 is to move."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from ...core.engine import Decision, Option, Setup
from ...core.game import Game, make_engine
from ...core.model import Model, at_most, whole
from ...core.words import plural
from ...mighty.cards import CARDS
from ...mighty.scenarios import CardName
from ...mighty.state import Play, State, View
from ..layouts import seat_face
from ..scene import Group, Scene

_Counts = Annotated[tuple[Annotated[int, whole(0, 36)], ...], at_most(6)]


class _Position(Model):
    hands: Annotated[tuple[tuple[CardName, ...], ...], Field(min_length=2), at_most(6)]
    top: CardName
    piles: _Counts = ()
    defeats: _Counts = ()


def arrange(position: Mapping[str, Any]) -> Game[State, View]:
    given = _Position.from_dict(position)
    seats = len(given.hands)
    piles, defeats = ((counts + (0,) * seats)[:seats] for counts in (given.piles, given.defeats))
    state = State(
        1, 0, [list(hand) for hand in given.hands], (), (Play(seats - 1, given.top, False),), piles, defeats, ()
    )
    return Game(make_engine("mighty", Setup(players=seats, seed=1)), state)


def scene(view: View, names: Sequence[str]) -> Scene:
    seats = [
        seat_face(
            seat, name, kind=plural(piles, "pile"), text=f"{plural(defeats, 'Defeat')}.", left="You" * (seat == 0)
        )
        for seat, (name, piles, defeats) in enumerate(zip(names, view.piles, view.defeats, strict=True))
    ]
    return Scene(
        [
            Group("seats", "Players", seats),
            Group("pile", "The pile", [CARDS[card].face() for card in view.pile[-1:]]),
            Group("hand", "Your hand", [CARDS[card].face() for card in view.hand]),
        ]
    )


def facts(game: Game[State, View]) -> dict[str, Any]:
    view = game.view(0)
    return {
        "to_move": view.to_move,
        "must_take": bool(game.decision and game.decision.topic == "lead"),
        "piles": list(view.piles),
        "final_piles": list(view.past[-1].piles) if view.past else [],
        "defeats": list(view.defeats),
        "winners": game.winners,
    }


def idle(decision: Decision) -> Option | None:
    return None
