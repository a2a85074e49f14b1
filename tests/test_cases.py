import json
from pathlib import Path

import pytest

import munchkin_nb as mk

CASES = json.loads((Path(__file__).parent / "data" / "cases.json").read_text("utf-8"))
each_case = pytest.mark.parametrize("case", CASES, ids=lambda c: f"{c['scenario']['kind']}: {c['title']}")


@each_case
def test_worked_example(case):
    verdict = json.loads(json.dumps(mk.judge(case["scenario"]).to_dict()))
    assert {name: verdict[name] for name in case["verdict"]} == case["verdict"]


@each_case
def test_working_is_cited_and_drawn(case):
    verdict = mk.judge(case["scenario"])
    assert verdict.steps
    assert list(verdict.to_frame()["rule"]) == [mk.rule(step["rule"]).id for step in verdict.steps]
    assert all(step.rule in verdict._repr_html_() and step.text in str(verdict) for step in verdict.steps)


@each_case
def test_scenario_survives_a_file_and_a_link(case, tmp_path):
    scenario = mk.read_scenario(case["scenario"])
    mk.save_scenario(scenario, tmp_path / "s.json")
    assert mk.load_scenarios(tmp_path / "s.json") == [scenario]
    assert mk.from_link(mk.to_link(scenario, "http://localhost/")) == scenario
