"""The net holds: change a rule's number, and that ruleset's walkthrough fails with a diff that names the rule."""

import os
import random
import shutil
import subprocess
import sys

import pytest

import munchkin_nb as mk
from munchkin_nb.app.notebooks import bundled
from tests.app.mutations import PACKAGE, changes, proofs

each_ruleset = pytest.mark.parametrize("ruleset", mk.RULESETS)
SAMPLE = 6


def sample(ruleset):
    every = list(changes(ruleset))
    return random.Random(1).sample(every, min(SAMPLE, len(every)))


@each_ruleset
def test_every_number_names_its_rules(ruleset):
    known = {rule.id for rule in mk.rules(ruleset)}
    assert [str(change) for change in changes(ruleset) if not change.rules or not set(change.rules) <= known] == []


def test_a_sample_of_changes_shows_under_their_rules():
    wanted = [change for ruleset in mk.RULESETS for change in sample(ruleset)]
    assert [str(change) for change, line in proofs(wanted) if not line] == []


def test_a_change_under_another_rules_name_is_no_proof():
    change = next(changes("bosses"))._replace(rules=("bosses.fight.mate",))
    assert [line for _, line in proofs([change])] == [None]


@each_ruleset
def test_the_command_fails_and_names_the_rule(ruleset, tmp_path):
    change = sample(ruleset)[0]
    copy = shutil.copytree(PACKAGE, tmp_path / "munchkin_nb") / change.file.relative_to(PACKAGE)
    copy.write_text(change.source(), "utf-8")
    shutil.rmtree(copy.parent / "__pycache__", ignore_errors=True)
    done = subprocess.run(
        [sys.executable, "-m", "munchkin_nb", "test", bundled() / "learn" / f"{ruleset}.ipynb"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])},
        capture_output=True,
        text=True,
    )
    changed = [line for line in done.stdout.splitlines() if line.startswith(("    + ", "    - "))]
    assert any(rule in line for line in changed for rule in change.rules), done.stdout + done.stderr
    assert done.returncode == 1
