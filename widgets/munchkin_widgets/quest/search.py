"""Quest's Search table, with a die to roll on it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from munchkin_nb import Chance
from munchkin_nb.core.drawing import (
    Picture,
    figures,
    stack,
)
from munchkin_nb.core.words import plural
from munchkin_nb.quest import Search
from munchkin_nb.quest.haul import Find, Haul, search_rooms
from munchkin_nb.quest.rules import FACES, TABLE, search_row, search_total

from ..kit.calculator import Calculator, part
from ..kit.traits import Derived
from ..kit.widget import action

_HISTORY_SHOWN = 30


def table_rows(modifier: int | None, seen: Mapping[int, int]) -> list[dict[str, Any]]:
    """What `searchTable` draws. `seen` counts the rolls of each face, and a barred Search has no modifier."""
    rows = []
    for row in TABLE:
        faces = [] if modifier is None else [face for face in FACES if search_row(face, modifier) == row]
        figures = {"chance": str(Fraction(len(faces), len(FACES))), "seen": sum(seen.get(face, 0) for face in faces)}
        rows.append(row._asdict() | figures | {"label": row.label, "faces": faces})
    return rows


def shown_roll(roll: int, modifier: int) -> dict[str, Any]:
    row = search_row(roll, modifier)._asdict()
    return {"roll": roll, "modifier": modifier, "total": search_total(roll, modifier), "row": row}


class SearchRoller(Calculator):
    """Search a Quest room: roll, or enter a real die, and the room's token carries on to the next Search.

    Give a `quest.search` scenario, or its fields: `SearchRoller(sign=-1)`. `seed` fixes the die. Observe `history`
    for the finds, and `verdict` for the odds of the next Search.
    """

    kinds = ("quest.search",)
    example = {"kind": "quest.search", "sign": 1}  # noqa: RUF012

    sign, bonus, token = part("sign"), part("bonus"), part("token")
    """As in the scenario."""
    history = Derived(lambda roller: list(roller._haul.finds))
    """A `Find` for each Search."""

    _undone = ("scenario", "_haul", "_lit")
    _haul = Haul()
    _lit = False
    """Whether the last find is still on show."""

    def __init__(
        self, scenario: Search | Mapping[str, Any] | None = None, *, seed: int | None = None, **fields: Any
    ) -> None:
        self._chance = Chance(seed)
        self._throws = 0
        traits = self._traits_among(fields)
        fields |= {name: traits.pop(name) for name in traits.keys() & Search.model_fields.keys()}
        super().__init__(self._checked(self.example if scenario is None else scenario).replace(**fields), **traits)

    def _pack(self) -> dict[str, Any]:
        return super()._pack() | {"haul": self._haul.to_dict(), "lit": self._lit}

    def _unpack(self, kept: dict[str, Any]) -> None:
        haul = Haul.from_dict(kept.get("haul", {}))
        self._go(kept["scenario"], haul, lit=bool(kept.get("lit") and haul.finds))

    def _settle(self) -> None:
        self._lit = False
        super()._settle()

    def _go(self, scenario: Search | dict[str, Any], haul: Haul, lit: bool = False) -> None:
        self._enter(self._judgeable(scenario))
        self._haul, self._lit = haul, lit

    @action
    def roll(self, die: int | None = None) -> Find:
        """Search the room. Give `die` to enter what a real one shows."""
        (find,) = search_rooms(self._sound.replace(roll=die), self._chance)
        self._throws += 1
        self._go(self._typed.replace(roll=None, token=find.token or self.token), self._haul.taking(find), lit=True)
        return find

    @action
    def roll_many(self, rooms: int = 100) -> list[Find]:
        """Search this many rooms just like the one on the table, and give the finds. Only the frequencies change."""
        finds = search_rooms(room := self._sound.replace(roll=None), self._chance, rooms)
        self._go(room, self._haul.tallying(finds))
        return finds

    @action
    def next_room(self) -> None:
        """Move on to a room with the same sign and no token."""
        self._go(self._typed.replace(token=None, roll=None), self._haul)

    @action
    def clear(self) -> None:
        """Forget the rolls and the token, keeping the sign and the switches. This can be undone."""
        self._go(self._typed.replace(token=None, roll=None, bonus=0), Haul())

    def _show(self) -> dict[str, Any]:
        finds = self._haul.finds
        # While a roll is on show, so are the odds that it had.
        roll, modifier = finds[-1][:2] if self._lit else (self._typed.roll, self.verdict.modifier)
        seen, latest = self._haul.faces(modifier), list(enumerate(finds, 1))[-_HISTORY_SHOWN:]
        return super()._show() | {
            "modifier": modifier,
            "rows": table_rows(modifier, seen),
            "rolled": sum(seen.values()),
            "lit": shown_roll(roll, modifier) if roll and modifier is not None else None,
            "throws": self._throws,
            "history": [shown_roll(find.roll, find.modifier) | {"n": n} for n, find in latest],
            "haul": self._haul.totals(),
            "once": {"rule": "quest.search.once"},
        }

    def _summary(self) -> str:
        room, finds = self._typed, self._haul.finds
        state = f"sign {'none' if room.sign is None else f'{room.sign:+d}'}, {room.token or 'no token'}"
        haul = f"; {plural(len(finds), 'search', 'searches')}, {sum(find.gold for find in finds)} gold" if finds else ""
        return f"{state}, bonus {room.bonus:+d}{haul} | {super()._summary()}"

    def _picture(self) -> Picture:
        return stack(super()._picture(), figures(self._haul.totals()) if self._haul.finds else None)
