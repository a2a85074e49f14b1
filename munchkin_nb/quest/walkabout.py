"""A pawn and some monsters on a face-up board, with no fights: to try a map, or referee a real table's moves."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Self

from ..core.errors import IllegalMove, MunchkinError
from ..core.model import Model, at_most, whole
from ..core.verdict import Step
from ..core.words import plural, quoted
from .board import Draft
from .cards import CARDS, automonster_id, find_card
from .game.monsters import after_move, die_order, move_told
from .game.state import Standee, Wandered
from .parts import Token
from .rules.movement import Exits, Way, cheapest_ways, exits_of, walk_barred
from .rules.numbers import MONSTER_DIE, STEPS
from .rules.wandering import picked_monster, wander

MAX_MONSTERS = 60

_Count = Annotated[int, whole(0, 10**9)]


class _Stored(Model):
    room: _Count
    steps: Annotated[int, whole(0, STEPS)]
    turn: _Count
    monsters: Annotated[tuple[Standee, ...], at_most(1000)]
    unlocked: tuple[_Count, ...]
    tokens: tuple[Token | None, ...]


def _automonsters(board: Draft) -> dict[int, str]:
    return {n: automonster_id(**dict(room.automonster)) for n, room in enumerate(board.rooms) if room.automonster}


def _same_rooms(old: Draft, new: Draft) -> dict[int, int]:
    """By its old number, the new one of each room on the same square. With several new names it is another map."""
    squares = {(room.x, room.y): number for number, room in enumerate(new.rooms)}
    same = {n: squares[room.x, room.y] for n, room in enumerate(old.rooms) if (room.x, room.y) in squares}
    return same if sum(old.rooms[was].name != new.rooms[now].name for was, now in same.items()) < 2 else {}


@dataclass(frozen=True)
class Walkabout:
    """Each move gives a new one, whose `told` says what happened."""

    board: Draft
    """While it has faults the pieces can only wait, and be carried `onto` the mended map."""
    room: int
    steps: int = STEPS
    turn: int = 1
    monsters: tuple[Standee, ...] = ()
    unlocked: tuple[int, ...] = ()
    tokens: tuple[str | None, ...] = ()
    wandered: Wandered | None = None
    told: tuple[Step, ...] = ()

    @classmethod
    def start(cls, board: Draft) -> Self:
        """The pawn is in the Entrance, and each Automonster in its room."""
        monsters = tuple(Standee(id, card, room) for id, (room, card) in enumerate(_automonsters(board).items()))
        return cls(board, board.entrance, monsters=monsters, tokens=(None,) * len(board.rooms))

    def onto(self, board: Draft) -> Self:
        """The same walk on an edited map. What lay in a room that is gone goes too, and the pawn to the Entrance."""
        if board == self.board:
            return self
        if not (same := _same_rooms(self.board, board)):
            return self.start(board)
        tokens = {same[room]: self.tokens[room] for room in same if same[room] != board.entrance}
        doors = [{same.get(end) for end in ends} for n, ends in self.board.links().items() if n in self.unlocked]
        return replace(
            self.start(board),
            room=same[self.room] if self.room in same and self.room != self.board.entrance else board.entrance,
            steps=self.steps,
            turn=self.turn,
            monsters=self._monsters_on(board, same),
            unlocked=tuple(n for n, ends in board.links().items() if set(ends) in doors),
            tokens=tuple(map(tokens.get, range(len(board.rooms)))),
        )

    def _monsters_on(self, board: Draft, same: dict[int, int]) -> tuple[Standee, ...]:
        """An Automonster that was edited away leaves, wherever it has wandered, and a new one is in its room."""
        monsters, arriving = list(self.monsters), _automonsters(board)
        for room, card in _automonsters(self.board).items():
            if room in same and arriving.get(same[room]) == card:
                del arriving[same[room]]
            elif alike := [each for each in monsters if each.card == card]:
                monsters.remove(next((each for each in alike if each.room == room), alike[0]))
        staying = [each._replace(room=same[each.room]) for each in monsters if each.room in same]
        staying += [Standee(id, card, room) for id, (room, card) in enumerate(arriving.items(), self._next_id)]
        return tuple(each for each in staying if not board.rooms[each.room].entrance)

    @property
    def _next_id(self) -> int:
        return max((each.id + 1 for each in self.monsters), default=0)

    def to_dict(self) -> dict[str, Any]:
        """Where everything stands, without the board."""
        return _Stored(**{name: getattr(self, name) for name in _Stored.model_fields}).model_dump(mode="json")

    @classmethod
    def from_dict(cls, board: Draft, data: object) -> Self:
        walk = cls(board, **dict(_Stored.from_dict(data)))
        rooms = range(len(board.rooms))
        fits = len(walk.tokens) == len(rooms) and all(room in rooms for room in (walk.room, *walk.lairs))
        if not fits or not all(CARDS[each.card].monster for each in walk.monsters):
            raise MunchkinError("That walk is not on this map.")
        return walk

    @property
    def order(self) -> list[str]:
        """The monsters as the Monster Die counts them."""
        return die_order(self.monsters, [room.name for room in self.board.rooms])

    def __str__(self) -> str:
        rooms, told = self.board.rooms, "".join(f" {step.text}" for step in self.told)
        reach = ", ".join(f"{rooms[room].name} {way.cost}" for room, way in self.ways().items()) or "nowhere"
        where = f"in {rooms[self.room].name} with {plural(self.steps, 'Step')}"
        return f"{where}; can reach: {reach}; monsters: {', '.join(self.order) or 'none'}.{told}"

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
        gang = tuple(Standee(self._next_id + member, card.id, room, follower=member > 0) for member in range(card.gang))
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
