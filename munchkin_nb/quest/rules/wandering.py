"""The Monster Turn: which monster moves, and where it ends up."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.words import listed
from ..rooms import Room
from .movement import Exits

ENDINGS = {
    "arrived": ("", "quest.monsters.arrows"),
    "still": ("never moves", "quest.monsters.arrows"),
    "blocked": ("finds no way on where the arrow points", "quest.monsters.arrows"),
    "caught": ("is Caught, with every way out blocked", "quest.monsters.caught"),
    "entrance": ("stops outside the Entrance", "quest.monsters.entrance"),
    "loop": ("stops rather than double back", "quest.monsters.no_loop"),
    "edge": ("walks off the edge of the dungeon and leaves play", "quest.monsters.edge"),
}
"""Why a move ended: the words and the rule."""


class Wander(NamedTuple):
    """A monster's move: the rooms from its first to its last, a key of `ENDINGS`, and the way it last faced."""

    path: tuple[int, ...]
    ending: str
    heading: str | None = None

    @property
    def rule(self) -> str:
        return ENDINGS[self.ending][1]

    def told(self, monster: str, rooms: Sequence[str]) -> str:
        """`rooms` are the names by number."""
        through = listed(rooms[room] for room in self.path[1:-1])
        went = f"moves {through and f'through {through} '}to {rooms[self.path[-1]]}" if self.path[1:] else ""
        deeds = filter(None, (went, ENDINGS[self.ending][0]))
        return f"{monster} {', then '.join(deeds)}."


def picked_monster(roll: int, monsters: int) -> int:
    """Which of the monsters, in the order that they appeared, the Monster Die picks."""
    return (roll - 1) % monsters


def wander(rooms: Sequence[Room], exits: Exits, start: int, moves: int, lure: str | None = None) -> Wander:
    """`lure` replaces the first room's arrow."""
    path: tuple[int, ...] = (start,)
    if not moves:
        return Wander(path, "still")
    for move in range(moves):
        room = rooms[path[-1]]
        heading = lure if lure and not move else room.arrow
        if heading in room.openings:
            return Wander(path, "edge", heading)
        if not exits[path[-1]] and not room.openings:
            return Wander(path, "caught")
        beyond = room.beyond(heading) if heading else None
        to = next((way.to for way in exits[path[-1]] if (rooms[way.to].x, rooms[way.to].y) == beyond), None)
        if to is None:
            return Wander(path, "blocked", heading)
        if rooms[to].entrance or to in path:
            return Wander(path, "loop" if to in path else "entrance", heading)
        path += (to,)
    return Wander(path, "arrived")
