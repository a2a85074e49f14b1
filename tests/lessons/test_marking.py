"""Wrong answers are told why. The right answers here are counted on paper."""

from fractions import Fraction

import pytest

import munchkin_nb as mk
from munchkin_nb.lessons import course, load_course


def task(ruleset, id):
    return next(each for each in course(ruleset).tasks() if each.exercise.id == id)


@pytest.mark.parametrize(
    ("ruleset", "id", "right", "wrong", "told"),
    [
        ("classic", "tie", "lose", "win", "gave the tie to the munchkins"),
        ("classic", "mate", 21, 24, "copied the potion to the Mate"),
        ("classic", "mate", 21, 16, "without its enhancers"),
        ("classic", "mate", 21, 18, "left out one part"),
        ("classic", "strength", 6, 3, "not the Level"),
        ("classic", "restricted", 8, 13, "can't use"),
        ("classic", "two-rolls", "1/4", "50%", "That is one roll"),
        ("classic", "two-rolls", "25%", "1/9", "an Elf adds 1"),
        ("classic", "run", "0.33", "1/6", "5 is enough"),
        ("classic", "last-level", 9, 10, "winning level"),
        ("classic", "potions", [0, 2], [0, 1], "8 to 8"),
        ("classic", "potions", [1, 2], [0, 1, 2], "2 cards would do"),
        ("classic", "against", 7, 8, "a lower number"),
        ("classic", "level-cards", ["On Bo", "On Cy"], ["On yourself", "On Bo", "On Cy"], "winning level"),
        ("bosses", "minimum", 20, 11, "forgot the Boss's minimum"),
        ("bosses", "after-minimum", 23, 20, "swallow a one-shot"),
        ("bosses", "mate", 24, 40, "made the Mate a Boss"),
        ("quest", "tie", "draw", "lose", "as in Munchkin"),
        (
            "quest",
            "way-round",
            ["Entrance", "Hall", "Kitchen", "Well", "Vault"],
            ["Entrance", "Hall", "Vault"],
            "secret",
        ),
        ("smashup", "ready", False, True, "counted the monsters toward breaking the base"),
        ("smashup", "breakpoint", 19, 12, "printed breakpoint"),
        ("mighty", "tied-piles", [0, 2], [0], "one loser from a tie"),
    ],
)
def test_the_usual_mistake_is_recognised(ruleset, id, right, wrong, told):
    exercise = task(ruleset, id)
    assert exercise.mark(right).correct
    marking = exercise.mark(wrong)
    assert not marking.correct
    assert told in marking.why[0].text


def test_a_near_fraction_is_not_the_same_as_a_rounded_one():
    run = task("classic", "run")
    assert [run.mark(each).correct for each in (Fraction(2, 6), "33%", "33,3 %", "0.3", "34/103")] == [True] * 3 + [
        False
    ] * 2


@pytest.mark.parametrize(
    ("id", "answer"), [("strength", "lots"), ("strength", "1/2"), ("run", "1/0"), ("tie", "dunno"), ("potions", 3)]
)
def test_an_answer_that_cant_be_read_is_not_marked(id, answer):
    with pytest.raises(mk.MunchkinError, match=r"Answer with|not one of the choices"):
        task("classic", id).mark(answer)


def test_a_changed_rule_changes_the_lessons_answer(monkeypatch):
    from munchkin_nb.smashup import rules

    monkeypatch.setattr(rules, "BIGFOOT_BONUS", 5)
    assert task("smashup", "bigfoot").solution == 9


COURSE = """
ruleset = "classic"
title = "Club"
[[exercises]]
id = "one"
topic = "Selling"
idea = "Sell."
question = "What Level?"
scenario = { kind = "classic.sale", level = 1, items = [1000] }
predict = "level"
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('predict = "level"', 'predict = "levle"', 'exercise "one": levle: .*Did you mean "level"'),
        ('predict = "level"', "", r"exercises\[0\]\.predict: give exactly one"),
        ("level = 1", "level = 0", 'exercise "one": level: '),
        ('idea = "Sell."', 'idea = "Sell."\nteaches = ["classic.sale.level"]', "classic.sale.levels"),
        ('predict = "level"', 'lowest = "level"\ngoal = { level = 11 }', "no value from"),
        ('title = "Club"', 'title = "Club"\nformat = 2', "upgrade"),
    ],
)
def test_a_fault_in_a_teachers_course_is_named(tmp_path, old, new, message):
    (tmp_path / "club.toml").write_text(COURSE.replace(old, new), "utf-8")
    with pytest.raises(mk.MunchkinError, match=f"club.toml: .*{message}"):
        load_course(tmp_path / "club.toml")
