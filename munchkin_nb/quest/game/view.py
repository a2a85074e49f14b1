"""What one seat may see."""

from typing import NamedTuple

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


class View(NamedTuple):
    seat: int | None
    hand: Cards
    turn: int
    active: int
    seats: tuple[Seat, ...]
    rulings: Rulings
    layout: Layout
    rooms: tuple[Room | None, ...]
    """None for a room that is face down."""
    tokens: tuple[str | None, ...]
    unlocked: tuple[int, ...]
    exits: Exits
    monsters: tuple[Standee, ...]
    pile: Cards
    decks: dict[str, int]
    fight: Fight | None
    combat: Combat | None
    """The fight as a scenario for the referee."""
    offer: Offer | None
    searched: Searched | None
    wandered: Wandered | None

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
