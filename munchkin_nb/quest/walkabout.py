"""A pawn and some monsters on a face-up board, with no fights: to try a map, or referee a real table's moves."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from ..core.errors import IllegalMove, MunchkinError
from ..core.verdict import Step
from ..core.words import plural, quoted
from .board import Board
from .cards import CARDS, automonster_id, find_card
from .game.monsters import after_move, move_told
from .game.state import Standee, Wandered
from .rules.combat import MONSTER_DIE
from .rules.movement import STEPS, Exits, Way, cheapest_ways, exits_of, walk_barred
from .rules.wandering import picked_monster, wander

MAX_MONSTERS = 60


@dataclass(frozen=True)
class Walkabout:
    """Each move gives a new one, whose `told` says what happened."""

    board: Board
    room: int
    steps: int = STEPS
    turn: int = 1
    monsters: tuple[Standee, ...] = ()
    unlocked: tuple[int, ...] = ()
    tokens: tuple[str | None, ...] = ()
    wandered: Wandered | None = None
    told: tuple[Step, ...] = ()

    @classmethod
    def start(cls, board: Board) -> Self:
        """The pawn is in the Entrance, and each Automonster in its room."""
        own = [(number, room.automonster) for number, room in enumerate(board.rooms) if room.automonster]
        monsters = tuple(Standee(id, automonster_id(**dict(each)), room) for id, (room, each) in enumerate(own))
        return cls(board, board.entrance, monsters=monsters, tokens=(None,) * len(board.rooms))

    @cached_property
    def exits(self) -> Exits:
        return exits_of(len(self.board.rooms), self.board.links().values(), self.board.junctions, self.unlocked)

    @property
    def lairs(self) -> set[int]:
        return {each.room for each in self.monsters}

    def ways(self) -> dict[int, Way]:
        """The rooms within reach this turn."""
        return {
            room: way for room, way in cheapest_ways(self.exits, self.room, self.steps, self.lairs).items() if way.cost
        }

    def barred(self, room: int) -> Step | None:
        junctions = dict(zip(self.board.links().values(), self.board.junctions, strict=True))
        return walk_barred(self.exits, junctions, self.room, room, self.steps, self.lairs)

    def walk(self, room: int) -> Self:
        name = self.board.rooms[room].name
        if why := self.barred(room):
            raise IllegalMove(f"You can't walk to {name}. {why.text} [{why.rule}]")
        cost = self.ways()[room].cost
        told = [Step(f"You walk to {name}, for {plural(cost, 'Step')}.", "quest.move.steps")]
        if room in self.lairs:
            told.append(Step("In a game, a fight would start here.", "quest.combat.start"))
        return replace(self, room=room, steps=self.steps - cost, told=tuple(told))

    def monster_turn(self, roll: int) -> Self:
        """End the turn with this roll of the Monster Die, and begin the next."""
        if type(roll) is not int or not 1 <= roll <= MONSTER_DIE:
            raise MunchkinError(f"roll: the Monster Die can't show {quoted(roll)}. Use 1 to {MONSTER_DIE}.")
        after = replace(self, steps=STEPS, turn=self.turn + 1, wandered=None)
        if not self.monsters:
            return replace(
                after, told=(Step("No monster can move: you would draw a DxM card.", "quest.monsters.none"),)
            )
        place = picked_monster(roll, len(self.monsters))
        picked, names = self.monsters[place], [room.name for room in self.board.rooms]
        move = wander(self.board.rooms, self.exits, picked.room, CARDS[picked.card].moves)
        text = f"The Monster Die shows {roll}: monster {place + 1} of {len(self.monsters)}, in {names[picked.room]}."
        return replace(
            after,
            monsters=after_move(self.monsters, picked, move),
            wandered=Wandered(self.turn, roll, picked.id, move),
            told=(Step(text, "quest.monsters.turn"), move_told(self.monsters, picked, move, names)),
        )

    def with_monster(self, name: str, room: int) -> Self:
        card = find_card(name)
        if card.kind != "monster":
            raise MunchkinError(f"{card.name} is not a monster that wanders. Choose one from the Monster deck.")
        if room == self.board.entrance:
            raise IllegalMove("No monster goes in the Entrance. Choose another room. [quest.monsters.entrance]")
        if len(self.monsters) + card.gang > MAX_MONSTERS:
            raise MunchkinError(f"The map holds at most {MAX_MONSTERS} monsters. Take some away first.")
        first = max((each.id + 1 for each in self.monsters), default=0)
        gang = tuple(Standee(first + member, card.id, room, follower=member > 0) for member in range(card.gang))
        return replace(self, monsters=self.monsters + gang)

    def without_monsters(self, room: int) -> Self:
        return replace(self, monsters=tuple(each for each in self.monsters if each.room != room))

    def with_token(self, room: int, token: str | None) -> Self:
        if token not in (None, "looted", "cleared"):
            raise MunchkinError(f"token: {quoted(token)} is not a token. Use looted, cleared or None.")
        return replace(self, tokens=tuple(token if number == room else old for number, old in enumerate(self.tokens)))

    def with_key(self, room: int) -> Self:
        """Unlock the doors of a room."""
        doors = tuple(number for number, ends in self.board.links().items() if room in ends)
        told = Step(f"A key opens the locked doors of {self.board.rooms[room].name}.", "quest.move.locked")
        return replace(self, unlocked=self.unlocked + doors, told=(told,))
