"""A Quest dungeon to walk round, and to lay out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import traitlets

from munchkin_nb import Chance
from munchkin_nb.core.words import plural
from munchkin_nb.quest import Board, random_board
from munchkin_nb.quest.board import SPECIALS, Draft, practice_rooms
from munchkin_nb.quest.board.editing import EDITS
from munchkin_nb.quest.board.making import board_of
from munchkin_nb.quest.cards import practice_cards
from munchkin_nb.quest.rules.combat import MONSTER_DIE
from munchkin_nb.quest.walkabout import Walkabout

from ..kit.document import Document
from ..kit.keeping import TAB
from ..kit.traits import Checked, alias
from ..kit.widget import action
from .dungeon import shown_junction
from .dungeon_pieces import die_order, monster_pieces, shown_room, shown_trail

_EXAMPLE = {"seed": 237, "rooms": 12}


def _board(value: Any) -> Draft:
    """Takes a board, a map's data or a seed. It gives a `Board`, or a `Draft` while the map has problems."""
    if isinstance(value, Mapping):
        value = Draft.from_dict(value)
    return value if isinstance(value, Draft) and value.problems() else board_of(value)


class DungeonMap(Document):
    """A drawn dungeon. Walk a pawn and move the monsters, or edit the map, check it and save it.

    `board` is a `Board`, a map's data or a seed. `monsters` adds practice monsters by room, and `seed` fixes the die.
    """

    board = Checked(lambda _, value: _board(value))
    value = alias("board")
    editing = traitlets.Bool(False)
    walkabout: Any = traitlets.Instance(Walkabout, allow_none=True, read_only=True)
    """The pawn, its Steps and the monsters. None while the map has problems."""

    _kept = ("editing",)
    _undone = ("board", "walkabout")

    def __init__(
        self,
        board: Draft | Mapping[str, Any] | int | None = None,
        *,
        monsters: Mapping[str, Sequence[str]] | None = None,
        editing: bool = False,
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        self._chance = Chance(seed)
        self._player: Callable[[Board], object] | None = None
        super().__init__(**traits)
        self.board = random_board(**_EXAMPLE) if board is None else board
        self.editing = editing
        for room, names in (monsters or {}).items():
            for name in names:
                self.add_monster(name, room)
        self._keep_in((TAB, f"map:{{page}}:{len(self.board.to_json())}"))

    def _pack(self) -> dict[str, Any]:
        return super()._pack() | {"map": self.board.to_json()}

    def _unpack(self, kept: dict[str, Any]) -> None:
        super()._unpack(kept)
        self._read("map.json", kept["map"].encode())

    def _migrated(self, old: Any) -> Any:
        return {"map": old}

    @traitlets.observe("board")
    def _board_changed(self, _change: Any) -> None:
        self.set_trait("walkabout", Walkabout.start(self.board) if isinstance(self.board, Board) else None)

    def _moved(self, move: Callable[[Walkabout], Walkabout]) -> None:
        self.set_trait("walkabout", move(self.walkabout or Walkabout.start(board_of(self.board))))

    @property
    def problems(self) -> list[str]:
        """Why the map is not yet fit to play on."""
        return [problem.text for problem in self.board.problems()]

    def on_play(self, callback: Callable[[Board], object]) -> None:
        """Show a Play button, which calls this with the checked board."""
        self._player = callback
        self._redraw()

    @action
    def walk(self, room: str) -> None:
        """Walk the pawn there by the cheapest way."""
        self._moved(lambda now: now.walk(self.board.number(room)))

    @action
    def monster_turn(self, roll: int | None = None) -> None:
        """End the turn: a monster moves, and the Steps come back. Give `roll` to enter a real d10."""
        self._moved(lambda now: now.monster_turn(self._chance.roll(MONSTER_DIE) if roll is None else roll))

    @action
    def add_monster(self, name: str, room: str) -> None:
        """Put a practice monster in a room."""
        self._moved(lambda now: now.with_monster(name, self.board.number(room)))

    @action
    def remove_monsters(self, room: str) -> None:
        self._moved(lambda now: now.without_monsters(self.board.number(room)))

    @action
    def set_token(self, room: str, token: str | None) -> None:
        """Mark a room "looted" or "cleared", or with None unmark it."""
        self._moved(lambda now: now.with_token(self.board.number(room), token))

    @action
    def unlock(self, room: str) -> None:
        """Open a room's locked doors."""
        self._moved(lambda now: now.with_key(self.board.number(room)))

    @action
    def generate(self, seed: int | None = None, rooms: int = 24) -> None:
        """Lay out a connected dungeon of practice rooms."""
        self.board = random_board(seed, rooms)

    @action
    def clear(self) -> None:
        """Start a map with only the Entrance. This can be undone."""
        self.board, self.editing = Draft(rooms=practice_rooms()[:1]), True

    @action
    def _edit(self, change: str, **details: Any) -> None:
        self.board = EDITS[change](self.board, **details)

    @action
    def _play(self) -> None:
        if self._player:
            self._player(board_of(self.board))
            self._tell("playing")

    def _file(self) -> tuple[str, str]:
        return "quest-map.json", self.board.to_json()

    def _read(self, name: str, data: bytes) -> None:
        self.board = Draft.parse(data, name)

    def _walking(self, now: Walkabout, rooms: list[dict[str, Any]]) -> dict[str, Any]:
        ways = now.ways()
        for number, room in enumerate(rooms):
            room["token"] = now.tokens[number]
            if number in ways:
                room["cost"] = ways[number].cost
            elif why := now.barred(number):
                room["why_not"] = why.to_dict()
        pawn = {"key": "pawn", "room": now.room, "colour": "blue", "label": "You", "active": True}
        return {
            "pieces": [pawn, *monster_pieces(now.monsters)],
            "trail": shown_trail(now.wandered, [(room.x, room.y) for room in now.board.rooms]),
        }

    def _show(self) -> dict[str, Any]:
        board, problems = self.board, self.board.problems()
        now = None if self.editing or not self.walkabout or self.walkabout.board != board else self.walkabout
        faulty = {problem.room for problem in problems}
        rooms = [shown_room(room) | {"fault": number in faulty} for number, room in enumerate(board.rooms)]
        junctions = [shown_junction(board.junctions[n], ends, n=n) for n, ends in board.links().items()]
        for junction in junctions:
            junction["unlocked"] |= bool(now and junction["n"] in now.unlocked)
        return {
            "map": {"rooms": rooms, "junctions": junctions} | (self._walking(now, rooms) if now else {}),
            "walk": now
            and {
                "room": now.room,
                "steps": now.steps,
                "told": [step.to_dict() for step in now.told],
                "order": die_order(now.monsters, [room.name for room in board.rooms]),
            },
            "problems": [problem._asdict() for problem in problems],
            "can_play": bool(self._player),
            "tiles": [room.name for room in practice_rooms()[1:]],
            "specials": {name: special.text for name, special in SPECIALS.items()},
            "bestiary": [card.name for card in practice_cards().values() if card.kind == "monster"],
        }

    def _summary(self) -> str:
        board, now = self.board, self.walkabout
        size = f"{plural(len(board.rooms), 'room')}, {plural(len(board.junctions), 'junction')}"
        if not now:
            return f"{size}; problems: {' '.join(self.problems)}"
        reach = ", ".join(f"{board.rooms[room].name} {way.cost}" for room, way in now.ways().items()) or "nowhere"
        monsters = ", ".join(die_order(now.monsters, [room.name for room in board.rooms]))
        told = "".join(f" {step.text}" for step in now.told)
        where = f"in {board.rooms[now.room].name} with {plural(now.steps, 'Step')}"
        return f"{size}; {where}; can reach: {reach}; monsters: {monsters or 'none'}.{told}"
