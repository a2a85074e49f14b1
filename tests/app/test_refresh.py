import gzip
import json

import pytest

from munchkin_nb.app.notebooks import NOTICE, read_notebook
from munchkin_nb.cli import main
from munchkin_nb.lab.experiments import recorded
from tests.app.running import write_notebook

CELLS = ["# Mine", "from munchkin_widgets import Hand\nHand()", "print(6 * 7, flush=True)\nprint('done')", "# Mine"]


def test_a_refresh_stores_outputs_and_a_second_changes_nothing(tmp_path, capsys):
    first, second = tmp_path / "first.ipynb", tmp_path / "second.ipynb"
    write_notebook(first, *CELLS)
    assert main(["refresh", str(first)]) == 0
    write_notebook(second, *CELLS)
    assert main(["refresh", str(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [f"{first}: unchanged", f"{second}: refreshed"]
    assert first.read_bytes() == second.read_bytes()
    _, widget, printed, _, notice = read_notebook(first).cells
    assert list(widget.outputs[0].data) == ["text/html", "text/plain"]
    assert widget.outputs[0].data["text/plain"].startswith("Hand(")
    assert [output.text for output in printed.outputs] == ["42\ndone\n"]
    assert notice.source.endswith(NOTICE)


def test_the_games_are_recorded_before_the_notebooks_run_and_only_if_asked(tmp_path, monkeypatch):
    path, games = tmp_path / "odds.ipynb", tmp_path / "games.json.gz"
    monkeypatch.setattr(recorded, "_FILE", games)
    monkeypatch.setattr(recorded, "GAMES", 2)
    write_notebook(path, "# Mine", "import os\nos.path.exists('games.json.gz')")
    assert main(["refresh", str(path)]) == 0
    assert not games.exists()
    assert main(["refresh", "--record", str(path)]) == 0
    assert read_notebook(path).cells[1].outputs[0].data["text/plain"] == "True"
    assert [len(each) for each in json.loads(gzip.decompress(games.read_bytes())).values()] == [2, 2]


def test_a_failing_notebook_is_named_and_left_alone(tmp_path, capsys):
    path = tmp_path / "broken.ipynb"
    write_notebook(path, "# Mine", "1", "1 / 0")
    before = path.read_bytes()
    assert main(["refresh", str(path)]) == 2
    assert "broken.ipynb: the cell `1 / 0` failed (ZeroDivisionError" in capsys.readouterr().err
    assert path.read_bytes() == before


@pytest.mark.parametrize("content", ["", "{", "[]", '{"nbformat": 4, "cells": 7}', "[" * 100_000, None], ids=range(6))
def test_a_file_that_is_no_notebook_gets_one_message(tmp_path, capsys, content):
    path = tmp_path / "odd.ipynb"
    if content is not None:
        path.write_text(content)
    assert main(["refresh", str(path)]) == 2
    message = capsys.readouterr().err
    assert message.startswith(f"munchkin-nb: {path}: ")
    assert message.count("\n") == 1
