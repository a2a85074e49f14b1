"""Bad scenarios get a MunchkinError that names the field and the mend."""

import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import munchkin_nb as mk

FIGHT = {"kind": "classic.combat", "fighter": {"level": 3}, "monsters": [{"level": 4}]}
CASES = json.loads((Path(__file__).parents[1] / "data" / "cases.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"fighter": {"levle": 3}}, r'fighter\.levle: .*Did you mean "level"'),
        ({"fighter": {"level": 0}}, r"fighter\.level: .*1 to 10"),
        ({"fighter": {"level": 11}}, r"fighter\.level: .*1 to 10"),
        ({"fighter": {"level": True}}, r"fighter\.level: true"),
        ({"fighter": {"level": "3"}}, r"fighter\.level: .*without quotation marks"),
        ({"fighter": {}}, r"fighter\.level: this field is missing"),
        ({"fighter": 3}, r"fighter: 3 is not a set of fields"),
        ({"fighter": {"level": 3, "races": ["elv"]}}, r'fighter\.races\[0\]: .*Did you mean "elf"'),
        ({"fighter": {"level": 3, "classes": ["thief", "wizard", "cleric"]}}, r"fighter\.classes: "),
        ({"monsters": [{"level": 1}] * 1_000_000}, r"monsters: 1,000,000 entries are too many"),
        ({"monsters": []}, r"monsters: "),
        ({"kind": "classic.combta"}, r'kind: .*Did you mean "classic.combat"'),
        ({"format": 2, "new_field": 1}, r"format: .*upgrade"),
        ({"rulings": {"quest_tie": "drew"}}, r'rulings\.quest_tie: .*"draw"'),
        ({"rulings": {"starting_level": 5, "winning_level": 5}}, r"rulings\.winning_level: .*above"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_message_names_the_field(change, message):
    with pytest.raises(mk.ScenarioError, match=message):
        mk.judge(FIGHT | change)


def test_typed_scenarios_raise_the_same_errors():
    with pytest.raises(mk.ScenarioError, match=r"monsters\[0\]\.levle"):
        mk.scenario_kinds()["classic.combat"](fighter={"level": 1}, monsters=[{"levle": 1}])


def test_names_are_read_in_any_case_or_padding():
    verdict = mk.judge(FIGHT | {"kind": " Classic.Combat", "fighter": {"level": 4, "classes": ["WARRIOR "]}})
    assert verdict.outcome == "win"


def test_a_name_stays_text_in_a_drawn_verdict():
    html = mk.judge(FIGHT | {"monsters": [{"level": 4, "name": "<b>x</b>"}]})._repr_html_()
    assert "&lt;b&gt;x&lt;/b&gt;" in html
    assert "<b>x</b>" not in html


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


ODD = [None, True, -1, 0, 1, 7, 10**30, 1.5, float("nan"), "", "elf", "\ud800", [], [[]], [0], ["x"], {}, {"x": 1}]


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.sampled_from(CASES), st.integers(0, 999), st.sampled_from(ODD))
def test_any_odd_value_gives_a_verdict_or_a_plain_error(case, place, value):
    scenario = mk.read_scenario(case["scenario"]).model_dump(mode="json")
    spots = list(places(scenario))
    parent, key = spots[place % len(spots)]
    parent[key] = copy.deepcopy(value)
    try:
        message = mk.judge(scenario).headline
    except mk.MunchkinError as error:
        message = str(error)
    assert message.encode()
    assert "\n" not in message


def test_null_is_the_same_as_leaving_an_optional_field_out():
    nulls = {"format": None, "rulings": None, "helper": None, "fighter": {"level": 3, "items": None, "name": None}}
    assert mk.read_scenario(FIGHT | nulls) == mk.read_scenario(FIGHT)


def test_a_name_cant_send_codes_to_a_terminal():
    assert "a?[2J b" in str(mk.judge(FIGHT | {"monsters": [{"level": 4, "name": "a\x1b[2J\nb"}]}))


@pytest.mark.parametrize("use", [mk.Chance, lambda seed: mk.make_bot("mighty", seed=seed)])
def test_a_seed_is_a_number_or_text(use):
    with pytest.raises(mk.MunchkinError, match=r"^seed: a list is not a seed"):
        use([1])
