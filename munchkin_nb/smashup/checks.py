"""The limits and checks that scenarios and sandbox positions share."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator

from ..core.model import Fault, at_most, one_of, whole
from ..core.words import plural, tidy
from .printed import BASES, MONSTERS
from .rules import MOST_PLAYERS

MOST_MINIONS = 40
"""For one player at one base: a whole deck."""

_BASE_NAMES = {tidy(name): name for name in BASES}


def _three(vp: tuple[int, ...]) -> tuple[int, ...]:
    if len(vp) != 3:
        raise Fault("give three numbers, for first, second and third place, such as [4, 2, 1].")
    return vp


def base_name(name: str) -> str:
    """A Munchkin base's own spelling, or else the name as it was typed."""
    return _BASE_NAMES.get(tidy(name.replace("’", "'")), name.strip())


MonsterName = Annotated[str, one_of("monster", MONSTERS)]
Seat = Annotated[int, whole(0, MOST_PLAYERS - 1)]
Breakpoint = Annotated[int, whole(0, 999)]
Prizes = Annotated[
    tuple[Annotated[int, whole(0, 99)], ...],
    at_most(3, "Give three, for first, second and third place."),
    AfterValidator(_three),
]


def check_seat(seat: int | None, players: int, *path: Any) -> None:
    if seat is not None and seat >= players:
        mend = f"Use 0 to {players - 1}" if players > 1 else "Use 0"
        raise Fault(f"there is no seat {seat} with {plural(players, 'player')}. {mend}, or add a player.", *path)


def check_copies(monsters: Iterable[str], *path: Any) -> None:
    for name, count in Counter(monsters).items():
        if count > (copies := MONSTERS[name].copies):
            have = plural(copies, "copy", "copies")
            raise Fault(f"the monster deck has only {have} of {name}, not {count}. Remove {count - copies}.", *path)
