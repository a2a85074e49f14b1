import base64
import io
import json
from fractions import Fraction

import ipywidgets
import pandas as pd
import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.lab.questions import CONTROLS, QUESTIONS, Cards, Choice
from munchkin_widgets import OddsLab
from tests.widgets.taps import Browser, serve, tap

MINE = CardSet([{"name": "=Rat", "kind": "monster", "level": 2, "treasures": 1}, {"name": "Elf", "kind": "race"}])


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_question_opens_on_an_answer_and_takes_both_ends_of_each_control(question):
    lab = OddsLab(question)
    assert lab.answer.headline in repr(lab)
    for shown in lab.shown["controls"]:
        control = CONTROLS[shown["name"]]
        if isinstance(control, Cards):
            continue
        for value in control.settings if isinstance(control, Choice) else (shown["low"], shown["high"]):
            lab.set(**{shown["name"]: value})
            assert lab.answer, lab
        lab.set(**{shown["name"]: shown["value"]})
    json.dumps(lab.shown, allow_nan=False)


@pytest.mark.parametrize("cards", [MINE, CardSet([{"name": "Hat", "kind": "item", "bonus": 1, "gold": 100}])])
def test_a_tiny_set_gets_an_answer_or_a_reason_for_every_question(cards):
    lab = OddsLab(cards=cards)
    for question in QUESTIONS:
        lab.ask(question)
        assert bool(lab.answer) != bool(lab.shown["problem"])


def test_settings_carry_over_and_level_stays_within_strength():
    lab, heard = OddsLab(strength=3, classes="Warrior"), []
    lab.observe(lambda change: heard.append(change.new.headline), "answer")
    assert lab.settings["level"] == 3
    lab.set(level=6)
    lab.question = "point"
    assert (lab.settings["strength"], lab.settings["classes"], len(heard)) == (6, "warrior", 2)


def test_seen_cards_and_the_visitors_own_set():
    lab = OddsLab(seen=["Dust Bunny"])
    assert lab.answer.rows[3]["win"] == Fraction(17, 94)
    tap(lab, "_pick_cards", choice="mine", kept=MINE.to_dict())
    assert (lab.seen, lab.answer.rows[3]["win"]) == ([], Fraction(1, 2))


def test_the_download_is_the_answers_csv(monkeypatch):
    lab, sent = OddsLab("run", cards=MINE, facing=["=Rat"]), []
    monkeypatch.setattr(lab, "send", sent.append)
    tap(lab, "_save_csv")
    assert base64.b64decode(sent[0]["content"]).decode("utf-8-sig").splitlines()[1].startswith("'=Rat,0,")


def test_a_bad_tap_says_why_and_keeps_the_answer():
    lab = OddsLab(strength=9)
    tap(lab, "set", strength=10**9)
    assert lab.error.startswith("Strength (Level + gear):")
    assert lab.settings["strength"] == 9
    with pytest.raises(mk.MunchkinError, match='Did you mean "strength"'):
        OddsLab(strenght=3)
    with pytest.raises(mk.MunchkinError, match='Did you mean "boss"'):
        OddsLab("bos")


def test_the_csv_has_the_settings_on_every_row():
    lab = OddsLab(strength=9, classes="Warrior", seen=["Dust Bunny"], rulings={"winning_level": 7})
    table = pd.read_csv(io.StringIO(lab.answer.to_csv()))
    (settings,) = table.filter(like="setting_").drop_duplicates().to_dict("records")
    assert settings.items() >= {
        ("setting_question", "door"),
        ("setting_strength", 9),
        ("setting_classes", "warrior"),
        ("setting_seen", "Dust Bunny"),
        ("setting_winning_level", 7),
        ("setting_cards", "168 cards: the practice deck"),
    }


def test_a_slider_stays_linked_through_a_question_without_that_control():
    lab, slider = OddsLab(), ipywidgets.IntSlider(2)
    ipywidgets.link((slider, "value"), (lab, "level"))
    assert "Level 2" in lab.answer.headline
    tap(lab, "set", level=5)
    assert slider.value == 5
    lab.question = "lead"
    slider.value = 9
    lab.question = "door"
    assert (lab.settings["level"], lab.strength) == (9, 9)


def test_settings_seen_cards_and_the_choice_of_cards_outlive_a_reload(monkeypatch):
    serve(monkeypatch)
    browser = Browser({"my-cards": MINE.to_dict()})
    lab = browser.open(OddsLab)
    tap(lab, "_pick_cards", choice="both", kept=MINE.to_dict())
    tap(lab, "see", cards=["=Rat"])
    tap(lab, "_switch", name="winning_level", value=7)
    tap(lab, "ask", question="trouble")
    tap(lab, "set", strength=12, in_hand=["Dust Bunny"])
    again = browser.open(OddsLab)
    assert (again.question, again.strength, again.seen, len(again.cards)) == ("trouble", 12, ["my-rat"], 170)
    assert again.answer == lab.answer
    assert browser.open(lambda: OddsLab("lead")).question == "lead"


def test_no_one_tap_loses_the_cards_seen():
    lab = OddsLab(seen=["Dust Bunny", "Warrior", "Warrior"])
    tap(lab, "_pick_cards", choice="mine", kept=MINE.to_dict())
    tap(lab, "_pick_cards", choice="practice")
    assert len(lab.seen) == 3
    tap(lab, "_put_back")
    assert (lab.seen, lab._notice["undo"]) == ([], True)
    tap(lab, "_step_back")
    assert len(lab.seen) == 3
