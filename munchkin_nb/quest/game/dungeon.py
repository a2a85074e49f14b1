"""What every part of a turn needs: the board, the decks, and bringing monsters in and out."""

from collections.abc import Iterable, Sequence

from ...core.chance import Chance
from ...core.engine import Frame, Setup
from ...core.errors import MunchkinError
from ...core.machine import Machine, Steps
from ...core.words import quoted
from ..board.making import board_of
from ..cards import CARDS
from ..cards.card import level_text
from ..rules.gear import perks
from ..rules.movement import Crossing, Exits, exits_of
from ..rules.numbers import HAND_LIMIT
from .state import Standee, State
from .view import View

MAX_CHORES = 40
MAX_OFFERS = 3
MAX_ASKS = 2

steps = Steps()


class Dungeon(Machine[State, View]):
    """The half of the engine that the steps in the other modules call."""

    steps = steps

    def __init__(self, setup: Setup, chance: Chance) -> None:
        self.board = board_of(setup.extras.get("board", setup.seed))
        """The whole map, face-down rooms included."""
        self.has_boss = setup.extras.get("boss", True)
        """Whether a Boss guards the way out."""
        if not isinstance(self.has_boss, bool):
            raise MunchkinError(f"boss: {quoted(self.has_boss)} is not allowed. Use true or false.")
        # A save holds the board itself, so that it still opens if a seed comes to give another.
        super().__init__(setup.model_copy(update={"extras": setup.extras | {"board": self.board}}), chance)
        self.rooms = self.board.rooms
        """The board's rooms, by number."""
        self.entrance = self.board.entrance
        """The Entrance's number."""
        self.ends = tuple(self.board.links().values())
        """By junction, the numbers of its two rooms."""
        self.top_level = setup.rulings.winning_level
        """The Level at which a munchkin may leave."""
        self._exits: dict[tuple[int, ...], Exits] = {}

    def exits(self, state: State) -> Exits:
        """By room, the crossings that can be made now."""
        if state.unlocked not in self._exits:
            self._exits[state.unlocked] = exits_of(len(self.rooms), self.ends, self.board.junctions, state.unlocked)
        return self._exits[state.unlocked]

    def crossing(self, state: State, start: int | None, to: int | None) -> Crossing | None:
        """The way between two rooms that are next to each other."""
        return None if start is None else next((way for way in self.exits(state)[start] if way.to == to), None)

    def near(self, state: State, seat: int, other: int) -> bool:
        """Whether two living players are in one room, or one crossing apart."""
        here, there = state.players[seat].room, state.players[other].room
        return here is not None and (here == there or self.crossing(state, here, there) is not None)

    def room_name(self, state: State, room: int) -> str:
        """What the log may call a room, which gives away no face-down one."""
        return self.rooms[room].name if state.opened[room] else "a face-down room"

    def seat_after(self, state: State, places: int) -> int:
        """The seat so many places on from the active one."""
        return (state.active + places) % self.players

    def hand_limit(self, state: State, seat: int) -> int:
        """How many loose items this player may keep where they stand."""
        player = state.players[seat]
        here = 0 if player.room is None else self.rooms[player.room].rule.pockets
        return HAND_LIMIT + perks(player.worn)["pockets"] + here

    def foes(self, state: State, seat: int, room: int | None = None) -> list[Standee]:
        """The monsters that would fight this player, in one room or in all."""
        player = state.players[seat]
        return [
            each
            for each in state.monsters
            if (room is None or each.room == room) and each.fights(seat, player.level, player.worn, self.top_level)
        ]

    def must_fight(self, state: State) -> bool:
        """Whether the active player is with a monster that they have yet to face."""
        room = state.players[state.active].room
        return room is not None and any(each.id not in state.faced for each in self.foes(state, state.active, room))

    def take_top(self, state: State, deck: str) -> str | None:
        """A deck's top card, after a reshuffle if need be. None if no card is left."""
        if not state.decks[deck]:
            if not state.discards[deck]:
                return None
            state.decks[deck], state.discards[deck] = tuple(self.chance.shuffled(state.discards[deck])), ()
            name = "DxM" if deck == "dxm" else deck.title()
            self.say(state, "quest.setup.decks", f"The {name} discards are shuffled into a new deck.")
        card, state.decks[deck] = state.decks[deck][-1], state.decks[deck][:-1]
        return card

    def discard(self, state: State, card: str) -> None:
        """An item goes to the shared loot pile, and any other card to its deck's discards."""
        if CARDS[card].item:
            state.pile += (card,)
        else:
            state.discards[CARDS[card].deck] += (card,)

    def cause(self, state: State, seat: int, effects: Sequence[tuple[str, int | str]], source: str, rule: str) -> None:
        """Have these effects happen next, in order."""
        state.stack += [Frame("effect", (seat, name, amount, source, rule)) for name, amount in reversed(effects)]

    def place(self, state: State, card: str, room: int, owner: int | None) -> None:
        """Stand a monster, or its whole gang, in a room."""
        for member in range(CARDS[card].gang):
            state.arrivals += 1
            state.monsters += (Standee(state.arrivals, card, room, owner, follower=member > 0),)

    def bring_monster(self, state: State, room: int, owner: int, rule: str, card: str | None = None) -> None:
        """The top Monster card appears, unless `card` is given."""
        if room == self.entrance:
            self.say(state, "quest.monsters.entrance", "No monster comes into the Entrance.")
        elif card := card or self.take_top(state, "monster"):
            self.place(state, card, room, owner)
            found, where = CARDS[card], self.room_name(state, room)
            self.say(state, rule, f"{found.name} ({level_text(found, found.gang)}) appears in {where}.")
        else:
            self.say(state, "quest.setup.decks", "There is no Monster card left to draw.")

    def remove(self, state: State, standees: Iterable[Standee]) -> None:
        """Take monsters out of the dungeon, and discard their cards."""
        for standee in standees:
            state.monsters = tuple(each for each in state.monsters if each.id != standee.id)
            if standee.holds_card:
                self.discard(state, standee.card)
