"""Every source of cards is first turned into sheets of cells."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..classic.cards.cardset import MAX_CARDS
from ..core.errors import FileError

MAX_BYTES = 10_000_000
MAX_ROWS = MAX_CARDS + 5000
"""Filled rows, over all sheets. It leaves room for titles and headers."""
MAX_COLUMNS = 200
MAX_CELLS = 1_000_000


class Row(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    """Blank rows are left out."""

    name: str
    rows: list[Row]
    separator: str = ""


class Budget:
    """Counts what has been read, and refuses past the limits."""

    def __init__(self) -> None:
        self.rows = self.cells = 0

    def spend(self, rows: int = 0, cells: int = 0) -> None:
        self.rows += rows
        self.cells += cells
        if self.rows > MAX_ROWS:
            raise FileError(f"this has too many rows. A list may hold {MAX_CARDS:,} cards. Split it.")
        if self.cells > MAX_CELLS:
            raise FileError(f"this is over the limit of {MAX_CELLS:,} cells. Delete unused columns, or split it.")

    def sheet(self, name: str, rows: Iterable[tuple[int, Sequence[object]]], separator: str = "") -> Sheet:
        filled = []
        for number, values in rows:
            self.spend(cells=len(values))
            cells = [_text(value) for value in values]
            # A ruled line, as in a Markdown table, is as good as a blank one.
            if any(cell.strip("-=_: ") for cell in cells):
                if any(cells[MAX_COLUMNS:]):
                    raise too_wide()
                self.spend(rows=1)
                filled.append(Row(number, cells[:MAX_COLUMNS]))
        return Sheet(name, filled, separator)


def too_wide() -> FileError:
    return FileError(f"this is over the limit of {MAX_COLUMNS} columns. Give each card a row of its own.")


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip().strip("\ufeff\u200b\x1a").strip()
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return "" if value != value else f"{value:.15g}"
    return "" if value is None else str(value)
