"""The Search table."""

from typing import NamedTuple

from ...core.verdict import Modifier, Step
from ...core.words import listed, plural

FACES = range(1, 7)
"""What the Search die can show."""


class Row(NamedTuple):
    """What one total finds, and the token that it leaves."""

    total: int
    gold: int = 0
    treasures: int = 0
    monster: bool = False
    token: str | None = None

    @property
    def label(self) -> str:
        return {1: "1 or less", 10: "10 or more"}.get(self.total, str(self.total))

    @property
    def finds(self) -> str:
        things = [
            self.gold and f"{self.gold} gold",
            self.treasures and plural(self.treasures, "Treasure"),
            self.monster and "a monster",
        ]
        return listed(filter(None, things)) or "nothing"

    @property
    def text(self) -> str:
        return self.finds + (f"; the room is {self.token.title()}" if self.token else "")


TABLE = (  # quest.search.table
    Row(1),
    Row(2, gold=300),
    Row(3, gold=400),
    Row(4, gold=500),
    Row(5, gold=100, treasures=1, token="looted"),
    Row(6, gold=300, treasures=1, token="looted"),
    Row(7, monster=True, token="looted"),
    Row(8, gold=500, treasures=1, token="looted"),
    Row(9, treasures=2, token="cleared"),
    Row(10, treasures=1, token="cleared"),
)
"""What each total finds, from 1 or less to 10 or more."""


def search_total(roll: int, modifier: int) -> int:
    """The roll with its modifier, never below 0."""
    return max(0, roll + modifier)


def search_row(roll: int, modifier: int) -> Row:
    """What this roll finds."""
    return TABLE[min(max(roll + modifier, 1), len(TABLE)) - 1]


def search_barred(sign: int | None, token: str | None) -> Step | None:
    """Why this room can't be searched, if it can't."""
    if sign is None:
        return Step("The room has no Search sign, so it can't be searched.", "quest.search.sign")
    if token == "cleared":
        return Step("The room is Cleared, so it can't be searched again.", "quest.search.cleared")
    return None


def search_modifiers(sign: int, token: str | None, bonus: int, looted_penalty: int) -> list[Modifier]:
    modifiers = [Modifier(sign, "The room's Search sign", "quest.search.sign")]
    if token == "looted":
        modifiers.append(Modifier(-looted_penalty, "The room is Looted", "quest.search.looted"))
    if bonus:
        modifiers.append(Modifier(bonus, "Your Search bonus", "quest.search.roll"))
    return modifiers
