"""A game of Mighty Monsters as plain data, and what one seat sees of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from ..core.drawing import Picture, drawn
from ..core.registry import drawn_by
from . import rules
from .printed import CARDS


class Play(NamedTuple):
    """One turn: a seat's card, and whether they took the pile first."""

    seat: int
    card: str
    took: bool


class PastRound(NamedTuple):
    """A finished round. Every card in it has been seen by all."""

    plays: tuple[Play, ...]
    aside: tuple[str, ...]
    piles: tuple[int, ...]


@dataclass(slots=True)
class State:
    turn: int
    to_move: int
    hands: list[list[str]]
    aside: tuple[str, ...]
    plays: tuple[Play, ...]
    """This round's turns, in order."""
    piles: tuple[int, ...]
    defeats: tuple[int, ...]
    past: tuple[PastRound, ...]
    over: bool = False

    def copy(self) -> Self:
        return type(self)(
            self.turn,
            self.to_move,
            [hand.copy() for hand in self.hands],
            self.aside,
            self.plays,
            self.piles,
            self.defeats,
            self.past,
            self.over,
        )


@drawn
class View(NamedTuple):
    """What one seat sees. An onlooker has no `seat` and no `hand`."""

    seat: int | None
    hand: tuple[str, ...]
    to_move: int | None
    top: str | None
    """The card to match. None before a round's first card."""
    aside: tuple[str, ...]
    plays: tuple[Play, ...]
    """This round's turns, in order."""
    piles: tuple[int, ...]
    """How many piles of Bad Stuff each seat has taken this round."""
    defeats: tuple[int, ...]
    past: tuple[PastRound, ...]

    @property
    def players(self) -> int:
        return len(self.piles)

    @property
    def round(self) -> int:
        return len(self.past) + (self.to_move is not None)

    @property
    def hand_sizes(self) -> list[int]:
        seats = [play.seat for play in self.plays]
        return [rules.hand_size(self.players) - seats.count(seat) for seat in range(self.players)]

    @property
    def pile(self) -> list[str]:
        """The cards in the middle, the top one last."""
        start = max((n for n, play in enumerate(self.plays) if play.took), default=0)
        return [play.card for play in self.plays[start:]]

    @property
    def bad_stuff(self) -> list[list[str]]:
        """For each seat, the top card of each pile that it took."""
        tops: list[list[str]] = [[] for _ in self.piles]
        for before, play in zip(self.plays, self.plays[1:], strict=False):
            if play.took:
                tops[play.seat].append(before.card)
        return tops

    @property
    def unseen(self) -> list[str]:
        """The cards in the other hands."""
        seen = {*self.hand, *self.aside, *(play.card for play in self.plays)}
        return [card for card in CARDS if card not in seen]

    def _picture(self, names: Sequence[str] = ()) -> Picture:
        return drawn_by("mighty", "table", self, names)
