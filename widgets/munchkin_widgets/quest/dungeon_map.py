"""A Quest dungeon to walk round, and to lay out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import traitlets

from munchkin_nb import Chance, MunchkinError
from munchkin_nb.core.drawing import (
    Picture,
)
from munchkin_nb.core.verdict import plain
from munchkin_nb.core.words import plural, quoted
from munchkin_nb.quest import Board, random_board
from munchkin_nb.quest.board import EDITS, SPECIALS, Draft, board_of, draft_of, practice_rooms
from munchkin_nb.quest.cards import practice_cards
from munchkin_nb.quest.drawing import dungeon_map
from munchkin_nb.quest.rules import MONSTER_DIE
from munchkin_nb.quest.walkabout import Walkabout

from ..kit.document import Document
from ..kit.keeping import TAB
from ..kit.traits import Derived, alias
from ..kit.widget import action
from .dungeon import monster_pieces, shown_junction, shown_room, shown_trail

_EXAMPLE = {"seed": 237, "rooms": 12}


class DungeonMap(Document):
    """A drawn dungeon. Walk a pawn and move the monsters, or edit the map, check it and save it.

    `board` is a `Board`, a map's data or a seed. `monsters` adds practice monsters by room, and `seed` fixes the die.
    """

    board = Derived(lambda self: self._now.board, lambda self, to: setattr(self, "_now", self._now.onto(draft_of(to))))
    """The walk is carried over to an edited map, as far as it still fits."""
    value = alias("board")
    """The same as `board`."""
    editing = traitlets.Bool(False)
    """Whether a tap changes the map, rather than walking it."""
    walkabout = Derived(lambda self: self._now if isinstance(self.board, Board) else None)
    """The pawn, its Steps and the monsters. None while the map has faults."""

    _kept = ("editing",)
    _undone = ("_now",)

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
        self._now = Walkabout.start(draft_of(random_board(**_EXAMPLE) if board is None else board))
        super().__init__(editing=editing, **traits)
        if not isinstance(monsters, Mapping | None):
            raise MunchkinError(f'monsters: {quoted(monsters)} is not allowed. Write {{"Spa": ["Toll Troll"]}}.')
        for room, names in (monsters or {}).items():
            for name in names:
                self.add_monster(name, room)
        self._keep_in((TAB, f"map:{{page}}:{len(self.board.to_json())}"))

    def _pack(self) -> dict[str, Any]:
        return super()._pack() | {"map": self.board.to_json(), "walk": self._now.to_dict()}

    def _unpack(self, kept: dict[str, Any]) -> None:
        board = draft_of(Draft.parse(kept["map"].encode()))
        self._now = Walkabout.from_dict(board, kept["walk"]) if "walk" in kept else Walkabout.start(board)
        super()._unpack(kept)

    def _migrated(self, old: Any) -> Any:
        return {"map": old}

    @property
    def _walker(self) -> Walkabout:
        board_of(self.board)  # Which refuses a map with faults.
        return self._now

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
        self._now = self._walker.walk(self.board.number(room))

    @action
    def monster_turn(self, roll: int | None = None) -> None:
        """End the turn: a monster moves, and the Steps come back. Give `roll` to enter a real d10."""
        self._now = self._walker.monster_turn(self._chance.roll(MONSTER_DIE) if roll is None else roll)

    @action
    def add_monster(self, name: str, room: str) -> None:
        """Put a practice monster in a room."""
        self._now = self._walker.with_monster(name, self.board.number(room))

    @action
    def remove_monsters(self, room: str) -> None:
        """Take every monster out of a room."""
        self._now = self._walker.without_monsters(self.board.number(room))

    @action
    def set_token(self, room: str, token: str | None) -> None:
        """Mark a room "looted" or "cleared", or with None unmark it."""
        self._now = self._walker.with_token(self.board.number(room), token)

    @action
    def unlock(self, room: str) -> None:
        """Open a room's locked doors."""
        self._now = self._walker.with_key(self.board.number(room))

    @action
    def generate(self, seed: int | None = None, rooms: int = 24) -> None:
        """Lay out a connected dungeon of practice rooms."""
        self._now = Walkabout.start(random_board(seed, rooms))

    @action
    def clear(self) -> None:
        """Start a map with only the Entrance. This can be undone."""
        self._now, self.editing = Walkabout.start(Draft(rooms=practice_rooms()[:1])), True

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

    def _labels(self) -> dict[str, str]:
        signs = {f"signs[{n}].bonus": "The sign" for n in range(8)}
        return signs | {"cost": "Steps to cross", "note": "Other text on the tile"}

    def _walking(self, now: Walkabout, rooms: list[dict[str, Any]]) -> dict[str, Any]:
        ways = now.ways()
        for number, room in enumerate(rooms):
            room["token"] = now.tokens[number]
            why = None if number in ways else now.barred(number)
            room |= {"why_not": why.text, "rule": why.rule} if why else {"cost": ways[number].cost}
        pawn = {"key": "pawn", "room": now.room, "colour": "blue", "label": "You", "active": True}
        trail = shown_trail(now.wandered, [(room.x, room.y) for room in now.board.rooms])
        return {"pieces": [pawn, *monster_pieces(now.monsters)], "trail": trail}

    def _show(self) -> dict[str, Any]:
        board, problems, now = self.board, self.board.problems(), None if self.editing else self.walkabout
        faulty, opened = {problem.room for problem in problems}, now.unlocked if now else ()
        rooms = [shown_room(room) | {"fault": number in faulty} for number, room in enumerate(board.rooms)]
        junctions = [shown_junction(board.junctions[n], ends, n in opened, n=n) for n, ends in board.links().items()]
        return {
            "map": {"rooms": rooms, "junctions": junctions} | (self._walking(now, rooms) if now else {}),
            "walk": now and {"room": now.room, "steps": now.steps, "told": plain(now.told), "order": now.order},
            "problems": plain(problems),
            "barred": None if self.walkabout else problems[0].text,
            "can_play": bool(self._player),
            "tiles": [room.name for room in practice_rooms()[1:]],
            "specials": {name: special.text for name, special in SPECIALS.items()},
            "bestiary": [card.name for card in practice_cards().values() if card.kind == "monster"],
        }

    def _summary(self) -> str:
        size = f"{plural(len(self.board.rooms), 'room')}, {plural(len(self.board.junctions), 'junction')}"
        return f"{size}; {self.walkabout or 'problems: ' + ' '.join(self.problems)}"

    def _picture(self) -> Picture:
        return dungeon_map(self.board, None if self.editing else self.walkabout)
