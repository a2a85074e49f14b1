"""Bosses builds on Munchkin, which doesn't know of it."""

import subprocess
import sys
from pathlib import Path

import munchkin_nb.classic

CHANGES_NOTHING = """
from munchkin_nb.classic.game import ENGINE
from munchkin_nb.classic import bots
from munchkin_nb.classic.bots.aimless import WEIGHTS
def registers():
    return [dict(each) for each in (*vars(ENGINE.steps).values(), ENGINE.prompts, ENGINE.words, bots.BOTS, WEIGHTS)]
before = registers()
import munchkin_nb.bosses.advice, munchkin_nb.bosses.bots, munchkin_nb.bosses.game
assert registers() == before
"""


def test_importing_bosses_leaves_munchkin_as_it_was():
    assert subprocess.run([sys.executable, "-c", CHANGES_NOTHING], check=False).returncode == 0


def test_munchkin_cites_no_rule_of_bosses():
    files = Path(munchkin_nb.classic.__file__).parent.rglob("*.py")
    assert [file.name for file in files if '"bosses.' in file.read_text("utf-8")] == []
