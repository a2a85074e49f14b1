"""What one seat may see."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.described import described
from ...core.drawing import Picture, drawn
from ...core.registry import drawn_by
from ...core.rulings import Rulings
from ...core.verdict import total
from ..board import Room
from ..parts import Junction
from ..rules.combat import munchkin_modifiers
from ..rules.gear import Cards, as_munchkin, perks
from ..rules.movement import Exits
from ..scenarios import Combat, Search
from .state import Fight, Offer, Searched, Standee, Wandered


class Layout(NamedTuple):
    """The part of the board that shows while its rooms are face down."""

    squares: tuple[tuple[int, int], ...]
    junctions: tuple[Junction, ...]
    """Their rooms are named by number."""
    ends: tuple[tuple[int, int], ...]
    entrance: int


class Seat(NamedTuple):
    """What everyone can see of a player."""

    name: str
    level: int
    room: int | None
    health: int
    gold: int
    steps: int
    worn: Cards
    cards: int
    searched: bool
    hand_limit: int

    @property
    def strength(self) -> int:
        """With their gear, before any room, card or monster."""
        return total(munchkin_modifiers([as_munchkin(self.name, self.level, self.worn)], ()))


@drawn
@described
class View(NamedTuple):
    """The game as one seat sees it. Cards go by id, and rooms and junctions by number."""

    seat: int | None
    """Whose view it is, or None for an onlooker."""
    hand: Cards
    """That seat's cards."""
    turn: int
    """Turns begun so far."""
    active: int
    """The seat whose turn it is."""
    seats: tuple[Seat, ...]
    """What all can see of each player."""
    rulings: Rulings
    """The switches in force."""
    layout: Layout
    """The floor plan."""
    rooms: tuple[Room | None, ...]
    """None for a room that is face down."""
    tokens: tuple[str | None, ...]
    """By room: "looted", "cleared" or None."""
    unlocked: tuple[int, ...]
    """The junctions that keys have opened."""
    exits: Exits
    """By room, the crossings that can be made."""
    monsters: tuple[Standee, ...]
    """Those in the dungeon, in the order that they appeared."""
    pile: Cards
    """The loot pile."""
    decks: dict[str, int]
    """How many cards each deck holds."""
    fight: Fight | None
    """The fight under way, if there is one."""
    combat: Combat | None
    """The fight as a scenario for the referee."""
    offer: Offer | None
    """The trade or call for help on the table, if this seat may see it."""
    searched: Searched | None
    """The latest Search."""
    wandered: Wandered | None
    """The latest monster's move."""

    def foes(self, seat: int) -> list[Standee]:
        """The monsters that would fight this player."""
        level, worn, top = self.seats[seat].level, self.seats[seat].worn, self.rulings.winning_level
        return [each for each in self.monsters if each.fights(seat, level, worn, top)]

    @property
    def search(self) -> Search | None:
        """A Search of the room where the active player stands, as a scenario for the referee."""
        seat = self.seats[self.active]
        if seat.room is None or not (room := self.rooms[seat.room]):
            return None
        bonus = perks(seat.worn)["search"]
        return Search(sign=room.search, token=self.tokens[seat.room], bonus=bonus, rulings=self.rulings)

    def __repr__(self) -> str:
        seats = "; ".join(f"{each.name}: Level {each.level}, {each.health} Health" for each in self.seats)
        return f"<Quest, turn {self.turn}. {seats}. {len(self.monsters)} monsters. Hand: {', '.join(self.hand)}>"

    def _picture(self, names: Sequence[str] = ()) -> Picture:
        return drawn_by("quest", "table", self)
