"""A run of Searches: what they found, and how often each face came up."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, NamedTuple, Self

from ..core.chance import Chance
from ..core.errors import IllegalMove, MunchkinError
from ..core.model import Model, whole
from ..core.words import quoted
from .rules.search import search_row, search_total
from .scenarios import Search

MAX_ROOMS = 10_000

_Face = Annotated[int, whole(1, 6)]


class Find(NamedTuple):
    """One Search that was made."""

    roll: int
    modifier: int
    total: int
    gold: int
    treasures: int
    monster: bool
    token: str | None


def find(roll: int, modifier: int) -> Find:
    row = search_row(roll, modifier)
    return Find(roll, modifier, search_total(roll, modifier), row.gold, row.treasures, row.monster, row.token)


def search_rooms(room: Search, chance: Chance, rooms: int = 1) -> list[Find]:
    """Search so many rooms just like this one, with its `roll` if it has one."""
    if type(rooms) is not int or not 1 <= rooms <= MAX_ROOMS:
        raise MunchkinError(f"rooms: {quoted(rooms)} is not allowed. Use a whole number from 1 to {MAX_ROOMS:,}.")
    verdict = room.judge()
    if verdict.modifier is None:
        raise IllegalMove(verdict.headline)
    return [find(room.roll or chance.roll(), verdict.modifier) for _ in range(rooms)]


class _Stored(Model):
    finds: tuple[tuple[_Face, int], ...] = ()
    tally: tuple[tuple[int, _Face, int], ...] = ()


class Haul(NamedTuple):
    finds: tuple[Find, ...] = ()
    tally: Mapping[tuple[int, int], int] = {}
    """Rolls by (modifier, face), those that were only trials included."""

    def tallying(self, finds: Iterable[Find]) -> Self:
        """With these rolls counted, but nothing taken from them."""
        return self._replace(tally=Counter(self.tally) + Counter((each.modifier, each.roll) for each in finds))

    def taking(self, found: Find) -> Self:
        return self.tallying([found])._replace(finds=(*self.finds, found))

    def faces(self, modifier: int | None) -> dict[int, int]:
        """How often each face came up at this modifier."""
        return {face: count for (at, face), count in self.tally.items() if at == modifier}

    def totals(self) -> dict[str, int]:
        return {name: sum(getattr(each, name) for each in self.finds) for name in ("gold", "treasures", "monster")}

    def to_dict(self) -> dict[str, Any]:
        tally = [[*roll, count] for roll, count in self.tally.items()]
        return {"finds": [[each.roll, each.modifier] for each in self.finds], "tally": tally}

    @classmethod
    def from_dict(cls, data: object) -> Self:
        stored = _Stored.from_dict(data)
        return cls(tuple(find(*each) for each in stored.finds), {(at, face): n for at, face, n in stored.tally})
