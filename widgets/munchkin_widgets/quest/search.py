"""Quest's Search table, with a die to roll on it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from munchkin_nb import Chance, IllegalMove, MunchkinError
from munchkin_nb.core.words import plural, quoted
from munchkin_nb.quest import Search
from munchkin_nb.quest.rules.search import FACES, TABLE, Row, search_row, search_total

from ..kit.calculator import Calculator, part
from ..kit.traits import Derived
from ..kit.widget import action

MAX_ROOMS = 10_000
_HISTORY_SHOWN = 30


class Find(NamedTuple):
    """One Search that was made."""

    roll: int
    modifier: int
    total: int
    gold: int
    treasures: int
    monster: bool
    token: str | None


def _find(roll: int, modifier: int) -> Find:
    row = search_row(roll, modifier)
    return Find(roll, modifier, search_total(roll, modifier), row.gold, row.treasures, row.monster, row.token)


class _Rolls(NamedTuple):
    """What undo brings back along with the scenario."""

    history: tuple[Find, ...] = ()
    tally: Mapping[tuple[int, int], int] = {}
    """Rolls by (modifier, face)."""
    lit: Find | None = None


def table_rows(modifier: int | None, seen: Mapping[int, int]) -> list[dict[str, Any]]:
    """What `searchTable` draws. `seen` counts the rolls of each face, and a barred Search has no modifier."""
    rows = []
    for row in TABLE:
        faces = [] if modifier is None else [face for face in FACES if search_row(face, modifier) == row]
        figures = {"faces": faces, "chance": str(Fraction(len(faces), len(FACES)))}
        rows.append(_row(row) | figures | {"seen": sum(seen.get(face, 0) for face in faces)})
    return rows


def _row(row: Row) -> dict[str, Any]:
    return row._asdict() | {"label": row.label, "text": row.text}


def shown_roll(roll: int, modifier: int) -> dict[str, Any]:
    return {"roll": roll, "modifier": modifier, "total": search_total(roll, modifier)} | {
        "row": _row(search_row(roll, modifier))
    }


class SearchRoller(Calculator):
    """Search a Quest room: roll, or enter a real die, and the room's token carries on to the next Search.

    Give a `quest.search` scenario, or its fields: `SearchRoller(sign=-1)`. `seed` fixes the die. Observe `history`
    for the finds, and `verdict` for the odds of the next Search.
    """

    kinds = ("quest.search",)
    example = {"kind": "quest.search", "sign": 1}  # noqa: RUF012

    sign, bonus, token = part("sign"), part("bonus"), part("token")
    history = Derived(lambda roller: list(roller._rolls.history))
    """A `Find` for each Search."""

    _undone = ("scenario", "_rolls")

    def __init__(
        self, scenario: Search | Mapping[str, Any] | None = None, *, seed: int | None = None, **fields: Any
    ) -> None:
        self._chance = Chance(seed)
        self._rolls = _Rolls()
        self._throws = 0
        traits = self._traits_among(fields)
        fields |= {name: traits.pop(name) for name in traits.keys() & Search.model_fields.keys()}
        super().__init__(self._checked(self.example if scenario is None else scenario).replace(**fields), **traits)

    def _pack(self) -> dict[str, Any]:
        history, tally, lit = self._rolls
        rolls = [[*each, count] for each, count in tally.items()]
        return super()._pack() | {
            "finds": [[find.roll, find.modifier] for find in history],
            "tally": rolls,
            "lit": bool(lit),
        }

    def _unpack(self, kept: dict[str, Any]) -> None:
        finds = tuple(_find(*each) for each in kept.get("finds", ()))
        tally = {(modifier, face): int(count) for modifier, face, count in kept.get("tally", ())}
        self._go(kept["scenario"], _Rolls(finds, tally, finds[-1] if kept.get("lit") else None))

    def _settle(self) -> None:
        self._rolls = self._rolls._replace(lit=None)
        super()._settle()

    def _go(self, scenario: Search | dict[str, Any], rolls: _Rolls) -> None:
        self._enter(self._judgeable(scenario))
        self._rolls = rolls

    def _modifier(self, room: Search) -> int:
        verdict = room.judge()
        if verdict.modifier is None:
            raise IllegalMove(verdict.headline)
        return verdict.modifier

    @action
    def roll(self, die: int | None = None) -> Find:
        """Search the room. Give `die` to enter what a real one shows."""
        room, modifier = self._typed.replace(roll=die), self._modifier(self._typed)
        find = _find(room.roll or self._chance.roll(), modifier)
        tally = Counter(self._rolls.tally) + Counter([(modifier, find.roll)])
        self._throws += 1
        self._go(room.replace(roll=None, token=find.token or room.token), _Rolls((*self.history, find), tally, find))
        return find

    @action
    def roll_many(self, rooms: int = 100) -> list[Find]:
        """Search this many rooms just like the one on the table, and give the finds. Only the frequencies change."""
        if type(rooms) is not int or not 1 <= rooms <= MAX_ROOMS:
            raise MunchkinError(f"rooms: {quoted(rooms)} is not allowed. Use a whole number from 1 to {MAX_ROOMS:,}.")
        modifier = self._modifier(self._typed)
        finds = [_find(self._chance.roll(), modifier) for _ in range(rooms)]
        tally = Counter(self._rolls.tally) + Counter((modifier, find.roll) for find in finds)
        self._go(self._typed.replace(roll=None), self._rolls._replace(tally=tally, lit=None))
        return finds

    @action
    def next_room(self) -> None:
        """Move on to a room with the same sign and no token."""
        self._go(self._typed.replace(token=None, roll=None), self._rolls._replace(lit=None))

    @action
    def clear(self) -> None:
        """Forget the rolls and the token, keeping the sign and the switches. This can be undone."""
        self._go(self._typed.replace(token=None, roll=None, bonus=0), _Rolls())

    def _lit(self) -> tuple[int, int] | None:
        """The roll on show and its modifier: the last one made, or the scenario's own."""
        if find := self._rolls.lit:
            return find.roll, find.modifier
        return (self._typed.roll, self.verdict.modifier) if self._typed.roll and self.verdict.allowed else None

    def _show(self) -> dict[str, Any]:
        lit, finds = self._lit(), self._rolls.history
        # While a roll is on show, so are the odds that it had.
        modifier = lit[1] if lit else self.verdict.modifier
        seen = {face: count for (at, face), count in self._rolls.tally.items() if at == modifier}
        return super()._show() | {
            "modifier": modifier,
            "rows": table_rows(modifier, seen),
            "rolled": sum(seen.values()),
            "lit": lit and shown_roll(*lit),
            "throws": self._throws,
            "history": [
                shown_roll(find.roll, find.modifier) | {"n": n}
                for n, find in list(enumerate(finds, 1))[-_HISTORY_SHOWN:]
            ],
            "haul": {name: sum(getattr(find, name) for find in finds) for name in ("gold", "treasures", "monster")},
            "once": {"rule": "quest.search.once"},
        }

    def _summary(self) -> str:
        room, finds = self._typed, self._rolls.history
        state = f"sign {'none' if room.sign is None else f'{room.sign:+d}'}, {room.token or 'no token'}"
        haul = f"; {plural(len(finds), 'search', 'searches')}, {sum(find.gold for find in finds)} gold" if finds else ""
        return f"{state}, bonus {room.bonus:+d}{haul} | {super()._summary()}"
