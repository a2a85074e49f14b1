import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from munchkin_nb.cli import COMMANDS, main

CASES = json.loads((Path(__file__).parent / "data" / "cases.json").read_text("utf-8"))
SALE = {"kind": "classic.sale", "level": 3, "items": [600, 400]}


def test_judge_a_list_as_json(tmp_path, capsys):
    (tmp_path / "all.json").write_text(json.dumps([case["scenario"] for case in CASES]))
    assert main(["judge", str(tmp_path / "all.json"), "--json"]) == 0
    for verdict, case in zip(json.loads(capsys.readouterr().out), CASES, strict=True):
        assert verdict | case["verdict"] == verdict


def test_judge_reads_standard_input_and_shows_its_working(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(SALE).encode())))
    assert main(["judge", "-"]) == 0
    printed = capsys.readouterr().out
    assert "level: 4" in printed
    assert "[classic." in printed


def test_bad_input_exits_2_with_one_plain_line(tmp_path):
    (tmp_path / "sale.json").write_text(json.dumps(SALE | {"halfing": True}))
    done = subprocess.run(
        [sys.executable, "-m", "munchkin_nb", "judge", "sale.json"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == 'munchkin-nb: sale.json: halfing: there is no such field. Did you mean "halfling"?\n'


def test_a_missing_file_is_named(capsys):
    assert main(["judge", "nowhere.json"]) == 2
    assert "nowhere.json: can't be read" in capsys.readouterr().err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: munchkin-nb {command}" in capsys.readouterr().out
