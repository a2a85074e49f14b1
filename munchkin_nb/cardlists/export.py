"""Writing cards out, in forms that `read_cards` reads back unchanged."""

import csv
import io
import json
from pathlib import Path
from typing import Any

from ..classic.cards import EFFECTS, CardSet
from ..classic.cards.cardset import packaged_designs
from ..classic.vocabulary.phrases import examples
from ..core.errors import FileError
from ..core.files import FilePath, write_atomically
from ..core.words import quoted
from .cells import is_formula, needs_mark
from .reader import VOCABULARY_SHEET
from .report import table

MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}


def template() -> CardSet:
    """A small set to copy from. Two of its cards are out of line, for an appraisal to find."""
    return CardSet(packaged_designs("munchkin_nb.cardlists"))


def vocabulary() -> list[dict[str, str]]:
    """Each effect: what to `write`, the cards that it goes `on`, and what it `does`."""
    places = {"harm": "Bad Stuff, curse, boss"}
    return [
        {
            "write": examples(name),
            "on": ", ".join(places.get(place, place) for place in meaning.places),
            "does": meaning.does,
        }
        for name, meaning in EFFECTS.items()
        if meaning.places
    ]


def _cell(value: Any, calculates: bool) -> Any:
    """`calculates` is whether a spreadsheet would run text that looks like a formula."""
    if isinstance(value, bool):
        return "yes" if value else None
    if isinstance(value, str) and (needs_mark(value) or (calculates and is_formula(value))):
        return "'" + value
    return value


def _delimited(cards: CardSet, separator: str) -> bytes:
    text = io.StringIO()
    # All text is quoted, so that a spreadsheet which splits at semicolons can't cut a formula out of a name.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_cell(value, True) for value in row] for row in table(cards))
    return text.getvalue().encode("utf-8-sig")  # Without the BOM, Excel garbles accents.


def _workbook(cards: CardSet) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    words = vocabulary()
    for title, rows in (("Cards", table(cards)), (VOCABULARY_SHEET, [list(words[0]), *(w.values() for w in words)])):
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if (value := _cell(value, False)) is not None:
                    cell = sheet.cell(number, column, value)
                    if isinstance(value, str):
                        cell.data_type, cell.number_format = "s", "@"
        for cells in sheet.iter_cols(max_row=min(200, sheet.max_row)):
            cells[0].font = Font(bold=True)
            widest = max(len(str(cell.value or "")) for cell in cells)
            sheet.column_dimensions[cells[0].column_letter].width = min(60, widest + 3)
        sheet.freeze_panes = "B2"
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def export_cards(cards: CardSet, form: str = "csv") -> bytes:
    """The bytes of a "csv", "tsv", "xlsx" or "json" file."""
    cards = CardSet.of(cards)
    if form not in MEDIA_TYPES:
        raise FileError(f"cards can't be written as {quoted(form)}. Use csv, tsv, xlsx or json.")
    if form == "json":
        return json.dumps(cards.to_dict(), indent=1, ensure_ascii=False).encode()
    return _workbook(cards) if form == "xlsx" else _delimited(cards, "," if form == "csv" else "\t")


def write_cards(cards: CardSet, path: FilePath) -> None:
    """Write a .csv, .tsv, .xlsx or .json file."""
    write_atomically(path, export_cards(cards, Path(path).suffix.lower().removeprefix(".")))
