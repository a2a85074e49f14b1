"""XLSX workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from functools import cache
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


def _sheets(data: bytes) -> list[Sheet]:
    def opened(results: bool) -> Any:
        return load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)

    def cells(sheet: Any) -> Iterator[tuple[Any, ...]]:
        sheet.reset_dimensions()  # Some programs write a wrong size, which would cut rows off.
        for number, row in enumerate(sheet.iter_rows(values_only=True)):
            if number == _LAST_ROW:
                raise ValueError("no spreadsheet has such a row")
            yield row

    @cache
    def results(title: str) -> list[tuple[Any, ...]]:
        with closing(opened(results=True)) as book:
            return list(cells(book[title]))

    def rows(sheet: Any) -> Iterator[tuple[int, list[object]]]:
        for index, row in enumerate(cells(sheet)):
            values = list(row)
            for column, value in enumerate(row):
                formula = getattr(value, "text", value)
                if isinstance(formula, str) and formula.startswith("="):
                    if sheet.title not in checked:
                        # Refuse an oversized sheet before holding all of it.
                        Budget().sheet("", enumerate(cells(sheet)))
                        checked.add(sheet.title)
                    # A formula that was never calculated has no result, and must not pass for a blank.
                    result = results(sheet.title)[index][column]
                    values[column] = formula if result is None else result
            if values:
                yield index + 1, values

    checked: set[str] = set()
    with closing(opened(results=False)) as book:
        if len(book.worksheets) > MAX_SHEETS:
            raise FileError(f"this workbook has over {MAX_SHEETS} sheets. Keep only those with cards.")
        budget = Budget()
        return [budget.sheet(sheet.title, rows(sheet)) for sheet in book.worksheets]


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
