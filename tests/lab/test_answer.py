import csv
import io
from fractions import Fraction

import pandas as pd
import pytest

from munchkin_nb import FileError
from munchkin_nb.core.answer import Answer
from munchkin_nb.core.charts import Bar, Bars, Curves, Heat, Series

NAMES = ["=1+1", "+cmd", "-2 of Wands", "@SUM(A1)", " =x", "\tx", 'a "b", c\nd', "<b>$x^$</b>", "Drachenkönig"]
CHARTS = [
    Bars(
        "Bars", [Bar(NAMES[7], Fraction(1, 3), interval=(0, 1)), Bar("sampled", 0.4, interval=(0.3, 0.5))], target=0.25
    ),
    Curves("Lines", "x", [1, 10], [Series("a", [0, 1])], mark=1, target=0.5, band=([0, 0], [1, 1]), log_x=True),
    Curves("Shares", "x", [1, 2], [Series("a", [0, 1]), Series("b", [1, 0], "red")], stacked=True),
    Heat("Heat", "x", [1, 2], ["a"], [[0, Fraction(1, 2)]]),
]
ANSWER = Answer(
    "<i>So.</i>", "It assumes.", [{"name": name, "gap": -2, "win": Fraction(1, 3)} for name in NAMES], CHARTS
)


def test_the_table_has_floats_and_the_exact_one_fractions():
    assert ANSWER.table["win"].dtype == float
    assert list(ANSWER.exact["win"]) == [Fraction(1, 3)] * len(NAMES)
    assert list(ANSWER.table["name"]) == NAMES


def test_csv_keeps_text_as_text_and_numbers_as_numbers():
    header, *rows = csv.reader(io.StringIO(ANSWER.to_csv()))
    assert header == ["name", "gap", "win", "win_exact"]
    assert [row[0] for row in rows] == [f"'{name}" for name in NAMES[:6]] + NAMES[6:]
    assert {tuple(row[1:]) for row in rows} == {("-2", str(1 / 3), "1 / 3")}


def test_csv_is_written_for_pandas_and_excel(tmp_path):
    ANSWER.to_csv(tmp_path / "odds.csv")
    assert pd.read_csv(tmp_path / "odds.csv")["name"].iloc[-1] == "Drachenkönig"
    with pytest.raises(FileError, match="can't be written"):
        ANSWER.to_csv(tmp_path / "missing" / "odds.csv")


def test_it_draws_itself_with_every_chart_and_escapes_names(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda *things, raw=False: shown.extend(things))
    ANSWER._ipython_display_()
    table, *figures = shown
    assert "&lt;i&gt;So." in table["text/html"]
    assert "<b>$x" not in table["text/html"]
    assert table["text/plain"].count("0.3333") == len(NAMES)
    assert [figure.title for figure in figures] == ["Bars", "Lines", "Shares", "Heat"]
    assert ANSWER.figure.png().startswith(b"\x89PNG")
