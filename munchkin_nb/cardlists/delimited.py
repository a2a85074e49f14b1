"""CSV and its relatives, with any separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from ..core.errors import FileError
from .headers import Headers
from .sheets import Budget, Sheet

_USUAL = ",;\t|"
_SAMPLE = 20_000


def _reader(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)


def _separator(text: str, headers: Headers) -> str:
    """The one that shows the most known headers in a row, or else the most rows of one width."""
    sample = text[:_SAMPLE]
    others: list[str] = [sign for sign, _ in Counter(re.findall(r"""[^\w\r\n"'.+()-]""", sample)).most_common(8)]

    def score(separator: str) -> tuple[int, bool, int]:
        rows = [row for row in _reader(sample, separator) if len(row) > 1][:60]
        known = max((len(set(filter(None, map(headers.field, row)))) for row in rows), default=0)
        # A space is in every list, so only a whole row of headers speaks for it.
        if separator == " " and not any(len(row) > 2 and all(map(headers.field, row)) for row in rows[:1]):
            known = 0
        if separator not in _USUAL and known < 3:  # "name: Rat" over "kind: monster" is not a table.
            known = 0
        alike = max(Counter(map(len, rows)).values(), default=0)
        return known * (known > 1), separator in _USUAL, alike

    return max(dict.fromkeys([*_USUAL, *others]), key=score)


def _well_quoted(text: str, separator: str) -> bool:
    unpadded = re.sub(f'" +(?=[{re.escape(separator)}\r\n])', '"', text)
    try:
        for _ in _reader(unpadded, separator, strict=True):
            pass
    except csv.Error:
        return False
    return True


def delimited_sheet(text: str, headers: Headers) -> Sheet:
    named = re.match(r'"?sep=([^"\r\n])"?[,;]*[\r\n]', text)
    separator = named[1] if named else _separator(text, headers)
    number = 0

    def rows() -> Iterator[tuple[int, list[str]]]:
        nonlocal number
        for number, cells in enumerate(_reader(text, separator), 1):
            yield number, cells or [""]

    try:
        sheet = Budget().sheet("", rows(), separator)
    except csv.Error:
        raise FileError(f"row {number + 1}: a cell is far too long. Look for an unclosed quotation mark.") from None
    # An unclosed quotation mark swallows the rows after it.
    long = [row for row in sheet.rows if any(re.search("[\r\n]", cell) and separator in cell for cell in row.cells)]
    if long and not _well_quoted(text, separator):
        raise FileError(
            f"row {long[0].number}: a quotation mark here or further down is never closed, so the rows can't be told "
            "apart. Close it, or save the list again from a spreadsheet."
        )
    return sheet
