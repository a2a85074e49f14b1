"""The practice game's state, and what one seat may see of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...core.described import described
from ...core.drawing import Picture, drawn
from ...core.engine import Frame
from ...core.registry import drawn_by
from ..play_area import Board
from ..rules import ACTIONS_A_TURN, MINIONS_A_TURN, Base


@dataclass(slots=True)
class State:
    """Hands, decks and discards are by seat. A deck's top card is its last."""

    board: Board
    hands: list[list[str]]
    decks: list[list[str]]
    discards: list[list[str]]
    base_deck: list[str]
    base_discard: list[str] = field(default_factory=list)
    stack: list[Frame] = field(default_factory=list)
    """The turn's unfinished steps, the next one last. It is empty once the game is won."""
    turn: int = 1
    first: int = 0
    minions_left: int = MINIONS_A_TURN
    actions_left: int = ACTIONS_A_TURN
    guest_book: bool = False
    bases_scored: int = 0

    def copy(self) -> "State":
        return State(
            self.board.copy(),
            [hand[:] for hand in self.hands],
            [deck[:] for deck in self.decks],
            [pile[:] for pile in self.discards],
            self.base_deck[:],
            self.base_discard[:],
            self.stack[:],
            self.turn,
            self.first,
            self.minions_left,
            self.actions_left,
            self.guest_book,
            self.bases_scored,
        )


@drawn
@described
@dataclass(frozen=True, slots=True)
class View:
    """The table as one seat sees it. An onlooker has no seat and no hand."""

    seat: int | None
    """Whose view it is."""
    hand: tuple[str, ...]
    """That seat's cards, by id."""
    current: int
    """The seat whose turn it is."""
    bases: tuple[Base, ...]
    """Those in play, each with its minions."""
    vp: tuple[int, ...]
    """Each seat's victory points."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    deck_sizes: tuple[int, ...]
    """How many are left in each seat's deck."""
    discards: tuple[tuple[str, ...], ...]
    """Each seat's discard pile."""
    monster_deck: int
    """How many monsters are left to draw."""
    monster_discard: tuple[str, ...]
    """The discarded monsters."""
    minions_left: int
    """How many more the current player may play this turn."""
    actions_left: int
    """How many more actions they may play."""
    scoring: int | None
    """The place of the base that is being scored."""

    def _picture(self, names: Sequence[str] = ()) -> Picture:
        return drawn_by("smashup", "table", self, names)
