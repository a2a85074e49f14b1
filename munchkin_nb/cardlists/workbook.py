"""XLSX workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from ..core.errors import FileError, MunchkinError
from .sheets import Budget, Sheet

MAX_UNPACKED = 40_000_000
MAX_SHEETS = 100
_LAST_ROW = 1_048_576


def _check_size(data: bytes) -> None:
    """Looks at the raw parts, which is far quicker than parsing them."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED or len(parts) > 5000:
            raise FileError(
                f"this workbook unpacks to over the limit of {MAX_UNPACKED // 10**6} MB. "
                "Copy the cards into a new one, or save them as CSV."
            )
        if "content.xml" in archive.namelist():
            raise FileError("this is an OpenDocument file. Save it as XLSX or CSV.")
        budget = Budget()
        for part in parts:
            if part.filename.endswith(".xml"):
                with archive.open(part) as stream:
                    xml = stream.read(part.file_size)  # A size that is understated ends in a bad checksum.
                filled = sum(b"<v>" in row or b"<is>" in row for row in xml.split(b"</row>", MAX_UNPACKED // 400))
                budget.spend(filled * ("worksheets/" in part.filename), xml.count(b"<c ") + xml.count(b"<c>"))
                Budget().spend(cells=xml.count(b"<") // 5)


def _opened(data: bytes, results: bool) -> "closing[Any]":
    return closing(load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False))


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would cut rows off.
    for number, row in enumerate(sheet.iter_rows()):
        if number == _LAST_ROW:
            raise ValueError("no spreadsheet has such a row")
        yield row


def _values(sheet: Any, results: Any) -> Iterator[tuple[int, list[object]]]:
    """`results` is the same sheet with each formula's saved result. It is read only as far as formulas go."""
    saved, reached = _rows(results), 0
    for number, row in enumerate(_rows(sheet), 1):
        values = [cell.value for cell in row]
        if formulas := [column for column, cell in enumerate(row) if cell.data_type == "f"]:
            cells, reached = next(islice(saved, number - reached - 1, None)), number
            for column in formulas:
                # A formula that was never calculated has no result, and must not pass for a blank.
                calculated = cells[column].value is not None or cells[column].data_type == "str"
                values[column] = cells[column].value if calculated else getattr(values[column], "text", values[column])
        if values:
            yield number, values


def _sheets(data: bytes) -> list[Sheet]:
    with _opened(data, results=False) as book, _opened(data, results=True) as results:
        if len(book.worksheets) > MAX_SHEETS:
            raise FileError(f"this workbook has over {MAX_SHEETS} sheets. Keep only those with cards.")
        budget = Budget()
        return [budget.sheet(sheet.title, _values(sheet, results[sheet.title])) for sheet in book.worksheets]


def workbook_sheets(data: bytes) -> list[Sheet]:
    try:
        _check_size(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and drawings, which we don't read.
            return _sheets(data)
    except MunchkinError:
        raise
    except Exception:  # openpyxl has no one error for a damaged file.
        raise FileError("this is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.") from None
