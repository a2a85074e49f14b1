"""The register is whole, and every entry in it is exercised by a test."""

import ast
import re
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_nb.core.register import BASES
from munchkin_nb.core.rulings import all_switches


def marked_rules():
    """The ids in every `pytest.mark.rule(...)`, read from the source so that any subset of tests can run."""
    marked = set()
    for path in Path(__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("pytest.mark.rule", "rule"):
                marked |= {arg.value for arg in node.args if isinstance(arg, ast.Constant)}
    return marked


def test_every_rule_has_a_test_and_every_mark_has_a_rule():
    ids, marked = {rule.id for rule in mk.rules()}, marked_rules()
    assert sorted(ids - marked) == []
    assert sorted(marked - ids) == []


@pytest.mark.parametrize("ruleset", mk.RULESETS)
def test_entries_are_well_formed(ruleset):
    for rule in mk.rules(ruleset):
        assert re.fullmatch(rf"{ruleset}(\.[a-z0-9_]+)+", rule.id)
        assert all([rule.title, rule.text, rule.section]), rule.id
        assert rule.basis in BASES, rule.id
        assert rule.switch in (None, *all_switches()), rule.id
        assert all(mk.rule(other) for other in rule.related)


def test_every_switch_has_a_rule():
    assert {rule.switch for rule in mk.rules()} >= set(all_switches())


def test_an_unknown_id_gets_the_nearest():
    with pytest.raises(mk.MunchkinError, match=r"Did you mean \"classic\.combat\.ties\""):
        mk.rule("classic.combat.tie")
