"""Shows the lab's answers in a widget: the sentence, the charts, the table and the CSV."""

from fractions import Fraction
from typing import Any

from munchkin_nb.lab.answer import Answer, brief

ROWS_SHOWN = 40


def _cell(cell: Any) -> str:
    short = isinstance(cell, Fraction) and cell.denominator < 10_000
    return str(cell) if short else brief(cell)


def answer_data(answer: Answer) -> dict[str, Any]:
    """What `answer()` in `answer.js` draws."""
    return {
        "headline": answer.headline,
        "assumes": answer.assumes,
        "charts": [chart.to_dict() for chart in answer.charts],
        "columns": [name.replace("_", " ") for name in answer.rows[0]] if answer.rows else [],
        "rows": [[_cell(cell) for cell in row.values()] for row in answer.rows[:ROWS_SHOWN]],
        "more": max(0, len(answer.rows) - ROWS_SHOWN),
        "rules": [{"rule": id} for id in answer.rules],
    }


def csv_file(answer: Answer) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    return answer.to_csv().encode("utf-8-sig")
