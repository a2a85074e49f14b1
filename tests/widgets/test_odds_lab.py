import base64
import json
from fractions import Fraction

import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from munchkin_widgets import OddsLab
from munchkin_widgets.lab.odds_questions import CONTROLS, QUESTIONS, Cards, Choice
from tests.widgets.taps import tap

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
    assert lab.error.startswith("Strength:")
    assert lab.settings["strength"] == 9
    with pytest.raises(mk.MunchkinError, match='Did you mean "strength"'):
        OddsLab(strenght=3)
    with pytest.raises(mk.MunchkinError, match='Did you mean "boss"'):
        OddsLab("bos")
