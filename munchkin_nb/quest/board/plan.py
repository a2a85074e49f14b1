"""A whole board, the checks on it, and its file."""

import json
from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from ...core.described import described
from ...core.drawing import Picture, drawn
from ...core.envelope import Envelope, Stored
from ...core.errors import FileError, MunchkinError
from ...core.files import FilePath, decode, parse_json, parse_toml, read_bytes, write_atomically
from ...core.model import Fault, at_most, field_path
from ...core.registry import drawn_by
from ...core.words import plural, quoted, suggestion, tidy
from ..parts import Junction
from ..rooms import Room
from ..rules.movement import Exits, cheapest_ways, exits_of
from ..rules.numbers import STEPS

MAX_ROOMS = 100
MAX_BYTES = 1_000_000


@described
class Problem(NamedTuple):
    """What is wrong with a map and how to mend it, the room to look at, and the field."""

    text: str
    """What is wrong, and the mend."""
    room: int | None
    """The number of the room to look at, if there is one."""
    path: tuple[str | int, ...]
    """The way to the faulty field in the map's data."""


@drawn
class Draft(Stored):
    """A map that is being laid out, and may still have `problems`. Two rooms with no junction have a wall."""

    _envelope = Envelope("munchkin-nb.quest-map", "this is not a Quest map. Open a file that the dungeon map saved.")

    rooms: Annotated[tuple[Room, ...], Field(min_length=1), at_most(MAX_ROOMS)]
    """A room's number is its place here."""
    junctions: Annotated[tuple[Junction, ...], at_most(2 * MAX_ROOMS)] = ()
    """What lies between neighbouring rooms."""

    def to_dict(self) -> dict[str, Any]:
        """What a map file holds."""
        rooms = [{"name": room.name, "x": room.x, "y": room.y} | room.to_dict() for room in self.rooms]
        return self._envelope.seal({"rooms": rooms, "junctions": [each.to_dict() for each in self.junctions]})

    def to_json(self) -> str:
        """The map file, with one room or junction a line."""
        data = self.to_dict()
        lists = (
            f' "{part}": [\n' + ",\n".join(f"  {json.dumps(each, ensure_ascii=False)}" for each in data[part]) + "\n ]"
            for part in ("rooms", "junctions")
        )
        return f'{{\n "kind": "{data["kind"]}",\n "format": {data["format"]},\n' + ",\n".join(lists) + "\n}\n"

    def save(self, path: FilePath) -> None:
        """Write a map file, for `load_board`."""
        write_atomically(path, self.to_json().encode())

    @classmethod
    def parse(cls, data: bytes, name: str = "") -> Self:
        """A map file's bytes: JSON, or TOML if `name` says so."""
        if len(data) > MAX_BYTES:
            raise FileError("a map file may hold 1 MB. Check that this is the right file.")
        return cls.from_dict((parse_toml if name.lower().endswith(".toml") else parse_json)(decode(data)))

    def number(self, room: object) -> int:
        """A room's place in `rooms`, from its name."""
        for number, each in enumerate(self.rooms):
            if isinstance(room, str) and tidy(room) == tidy(each.name):
                return number
        raise MunchkinError(f"There is no room {quoted(room)}. {suggestion(room, (each.name for each in self.rooms))}")

    def links(self) -> dict[int, tuple[int, int]]:
        """By junction, its two rooms' numbers. A junction to nowhere is left out."""
        numbers = {tidy(room.name): number for number, room in enumerate(self.rooms)}
        ends = ([numbers.get(tidy(name), -1) for name in junction.rooms] for junction in self.junctions)
        return {place: (one, other) for place, (one, other) in enumerate(ends) if min(one, other) >= 0}

    def problems(self) -> list[Problem]:
        """Why this map is not yet ready: its `faults`, or else the rooms that no ordinary turn's Steps can enter."""
        return self.faults() or list(self._dear_doors())

    def faults(self) -> list[Problem]:
        """Why no game can be dealt on it."""
        return [*self._room_problems(), *self._junction_problems(), *self._entrance_problems()]

    @property
    def entrance(self) -> int:
        """The first room, while none is marked."""
        return next((number for number, room in enumerate(self.rooms) if room.entrance), 0)

    def _exits_with_keys(self) -> Exits:
        links = self.links()
        return exits_of(len(self.rooms), links.values(), [self.junctions[n] for n in links], range(len(links)))

    def _dear_doors(self) -> Iterator[Problem]:
        # Steps can't be saved up. Cards can add some, so such a map can still be played on.
        exits = self._exits_with_keys()
        reached = cheapest_ways([[way for way in ways if way.cost <= STEPS] for ways in exits], self.entrance)
        for here in reached:
            for way in exits[here]:
                if way.to not in reached:
                    door = f"The secret door from {quoted(self.rooms[here].name)} takes {way.cost} Steps"
                    text = f"{quoted(self.rooms[way.to].name)} is out of reach. {door}, and a turn has {STEPS}."
                    yield Problem(f"{text} Make it cheaper, or add another way in.", way.to, ("rooms", way.to))

    def _room_problems(self) -> Iterator[Problem]:
        squares = {(room.x, room.y): room for room in reversed(self.rooms)}
        names: set[str] = set()
        for number, room in enumerate(self.rooms):
            name, path = quoted(room.name), ("rooms", number)
            if tidy(room.name) in names:
                yield Problem(f"Two rooms are called {name}. Rename one.", number, path)
            elif (first := squares[room.x, room.y]) is not room:
                yield Problem(f"{name} is on the same square as {quoted(first.name)}. Change its x or y.", number, path)
            names.add(tidy(room.name))
            for heading in room.openings:
                if other := squares.get(room.beyond(heading)):
                    text = f"{name} has an opening to the {heading}, where {quoted(other.name)} lies."
                    yield Problem(f"{text} Remove it, and join them by a junction.", number, path)
            if room.entrance and (room.automonster or room.opening or room.rule.breeds):
                text = f"{name} is the Entrance, which is never opened and holds no monster."
                yield Problem(f"{text} Take its Automonster, card draw or nest away.", number, path)

    def _junction_problems(self) -> Iterator[Problem]:
        links, seen = self.links(), set()
        names = {tidy(room.name): number for number, room in enumerate(self.rooms)}
        for place, junction in enumerate(self.junctions):
            path = ("junctions", place)
            if place not in links:
                known, unknown = sorted(junction.rooms, key=lambda name: tidy(name) not in names)
                mend = suggestion(unknown, (room.name for room in self.rooms))
                text = f"The junction from {quoted(known)} leads nowhere: there is no room {quoted(unknown)}. {mend}"
                yield Problem(text, names.get(tidy(known)), path)
                continue
            one, other = (self.rooms[end] for end in links[place])
            if abs(one.x - other.x) + abs(one.y - other.y) != 1:
                trouble = "are not side by side. Move one, or remove their junction."
            elif frozenset(links[place]) in seen:
                trouble = "have two junctions. Keep one."
            else:
                seen.add(frozenset(links[place]))
                continue
            yield Problem(f"{quoted(one.name)} and {quoted(other.name)} {trouble}", links[place][0], path)

    def _entrance_problems(self) -> Iterator[Problem]:
        entrances = [number for number, room in enumerate(self.rooms) if room.entrance]
        if not entrances:
            text = f"No room is the Entrance. Mark one, such as {quoted(self.rooms[0].name)}, as the entrance."
            yield Problem(text, None, ("rooms",))
            return
        first = quoted(self.rooms[entrances[0]].name)
        if len(self.rooms) == 1:
            yield Problem(f"{first} is the only room. Add another.", None, ("rooms",))
        for number in entrances[1:]:
            text = f"{quoted(self.rooms[number].name)} and {first} are both Entrances. Keep one."
            yield Problem(text, number, ("rooms", number))
        reached = cheapest_ways(self._exits_with_keys(), entrances[0])
        for number, room in enumerate(self.rooms):
            if number not in reached:
                text = f"{quoted(room.name)} is cut off from {first}. Give it a way in that is not a wall."
                yield Problem(text, number, ("rooms", number))

    def __repr__(self) -> str:
        return f"<Quest map: {plural(len(self.rooms), 'room')}, {plural(len(self.junctions), 'junction')}>"

    def _picture(self) -> Picture:
        return drawn_by("quest", "dungeon_map", self)


class Board(Draft):
    """A map that is fit to play on."""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if problems := self.faults():
            more = f" ({plural(len(problems) - 1, 'more problem')} after this one.)" if problems[1:] else ""
            raise Fault(f"{field_path(problems[0].path)}: {problems[0].text}{more}")
        return self


def load_board(path: FilePath) -> Board:
    """Read and check a map file."""
    try:
        return Board.parse(read_bytes(path, MAX_BYTES), str(path))
    except MunchkinError as error:
        raise type(error)(f"{path}: {error}") from None
