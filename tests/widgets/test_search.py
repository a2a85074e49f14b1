import pytest
from ipywidgets import IntSlider, link

import munchkin_nb as mk
from munchkin_widgets import SearchRoller
from tests.widgets.taps import Browser, serve


def test_a_roll_lights_its_row_and_the_token_carries_on():
    roller, heard = SearchRoller(sign=1), []
    roller.observe(lambda change: heard.append(len(change.new)), "history")
    assert roller.roll(2).gold == 400
    assert roller.roll(5)[2:] == (6, 300, 1, False, "looted")
    assert (roller.shown["lit"]["row"]["total"], roller.shown["modifier"]) == (6, 1)
    assert (roller.scenario["token"], roller.verdict.expected_gold) == ("looted", 0)
    assert roller.roll(6).gold == 0
    assert heard == [1, 2, 3]
    assert "sign +1, looted, bonus +0; 3 searches, 700 gold" in repr(roller)
    roller.next_room()
    assert "token" not in roller.scenario


def test_undo_takes_back_rolls_and_edits_in_order():
    roller, states = SearchRoller(sign=0), []
    for change in (lambda: roller.roll(2), lambda: roller._put(["sign"], 2), lambda: roller.roll(6), roller.clear):
        states.append((roller.scenario, roller.history, roller.shown["rows"]))
        change()
    for state in reversed(states):
        roller.undo()
        assert (roller.scenario, roller.history, roller.shown["rows"]) == state
    assert not roller._undoable


def test_frequencies_stand_beside_the_exact_odds_of_the_same_modifier():
    roller = SearchRoller(sign=-1, seed=1)
    roller.roll_many(6000)
    rows = roller.shown["rows"]
    assert [row["chance"] for row in rows[:6]] == ["1/3", "1/6", "1/6", "1/6", "1/6", "0"]
    assert [row["seen"] for row in rows[:6]] == pytest.approx([2000, 1000, 1000, 1000, 1000, 0], abs=120)
    roller._put(["sign"], 2)
    assert (roller.shown["rolled"], roller.history) == (0, [])


def test_a_scenarios_own_roll_is_lit():
    assert SearchRoller({"sign": 1, "roll": 6}).shown["lit"]["row"]["monster"]


@pytest.mark.parametrize(
    ("fields", "die", "message"),
    [({"sign": None}, 3, "no Search sign"), ({"token": "cleared"}, 3, "Cleared"), ({}, 7, "1 to 6"), ({}, 0, "1 to 6")],
)
def test_a_refused_roll_changes_nothing(fields, die, message):
    roller = SearchRoller(**fields)
    with pytest.raises(mk.MunchkinError, match=message):
        roller.roll(die)
    assert (roller.history, roller._undoable) == ([], False)


def test_a_slider_sets_the_sign_and_many_rolls_are_given_back():
    slider, roller = IntSlider(-2, min=-2, max=2), SearchRoller(seed=1)
    link((slider, "value"), (roller, "sign"))
    assert roller.verdict.expected_gold == 200  # Only 4, 5 and 6 find any: 300, 400 and 500.
    roller._put(["sign"], 2)
    finds = roller.roll_many(50)
    assert (slider.value, len(finds), {find.total - find.roll for find in finds}) == (2, 50, {2})


def test_a_reload_keeps_the_haul(monkeypatch):
    serve(monkeypatch)
    browser = Browser()
    before = browser.open(SearchRoller)
    before.roll_many(20)
    before.roll(2)
    before.roll(5)
    after = browser.open(SearchRoller)
    assert (after.shown["haul"], after.token) == ({"gold": 700, "treasures": 1, "monster": 0}, "looted")
    assert (after.history, after.shown["rolled"], after.shown["lit"]["roll"]) == (before.history, 22, 5)
    assert not after._undoable
