"""The net holds: change one rule in a scratch copy, and that ruleset's walkthrough fails."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import munchkin_nb
from munchkin_nb.app.notebooks import bundled

MUTATIONS = {
    "classic": ("rules/escape.py", "ESCAPE_ROLL = 5", "ESCAPE_ROLL = 4"),
    "bosses": ("rules.py", "LEVELS_LOST = 1", "LEVELS_LOST = 2"),
    "quest": ("rules/combat.py", '"win" if margin > 0', '"win" if margin > 1'),
    "mighty": ("rules.py", "DEFEATS_TO_LOSE = 3", "DEFEATS_TO_LOSE = 4"),
    "smashup": ("rules.py", "BIGFOOT_BONUS = 3", "BIGFOOT_BONUS = 4"),
}


@pytest.mark.parametrize("ruleset", munchkin_nb.RULESETS)
def test_an_altered_rule_fails_its_walkthrough(ruleset, tmp_path):
    name, right, wrong = MUTATIONS[ruleset]
    package = shutil.copytree(Path(munchkin_nb.__file__).parent, tmp_path / "munchkin_nb")
    rules = package / ruleset / name
    assert rules.read_text("utf-8").count(right) == 1, f"{name} has changed: choose another line for this test."
    rules.write_text(rules.read_text("utf-8").replace(right, wrong), "utf-8")
    shutil.rmtree(rules.parent / "__pycache__", ignore_errors=True)
    notebook = shutil.copy(bundled() / "learn" / f"{ruleset}.ipynb", tmp_path)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "nbval.plugin", "--nbval", "--nbval-current-env", "-x", notebook],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""},
        capture_output=True,
        text=True,
    )
    # A crash would fail too, and prove nothing. The unaltered notebook passes in this same suite.
    assert "Cell outputs differ" in done.stdout, done.stdout + done.stderr
    assert done.returncode == 1
