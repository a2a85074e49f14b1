"""Wrong answers are told why. The right answers here are counted on paper."""

from fractions import Fraction

import pytest

import munchkin_nb as mk
from munchkin_nb.lessons import course, load_course
from munchkin_nb.lessons.answers import Form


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


THIRDS = (
    "0,333|33.3|33,3|33|.33|,333|0.3333333|33.33 %|%33|33 percent|33,333|1 / 3|2/6|1 in 3|2 out of 6|1÷3|⅓|33⅓%|33 1/3"
    "|0.333...|0.333…|~33%|about 33%|1/3 (33.3%)|1/3 = 0.33|33% chance|\uff13\uff13\uff05"
)


@pytest.mark.parametrize("typed", [*THIRDS.split("|"), 1 / 3])
def test_a_third_is_right_however_it_is_typed(typed):
    marking = task("classic", "run").mark(typed)
    assert (marking.correct, marking.solution) == (True, "1/3 (33.3%)")


@pytest.mark.parametrize(
    "typed", ["0.3", "30", "3.33", "0.333%", "1/3%", "0,0333", "34", "1", "0", "333", "-1/3", "3/1"]
)
def test_what_is_not_a_third_is_wrong(typed):
    assert not task("classic", "run").mark(typed).correct


@pytest.mark.parametrize("typed", ["1:3", "2 to 1", "1/3 (50%)", "3 3", "", "9" * 5000, None])
def test_a_chance_with_two_meanings_or_none_is_not_marked(typed):
    with pytest.raises(mk.MunchkinError, match="isn't marked"):
        task("classic", "run").mark(typed)


def test_a_rounded_chance_may_be_cut_short_but_is_never_a_certainty():
    form = Form("fraction", is_chance=True)
    for typed, exact in (("0.66", "2/3"), ("67", "2/3"), ("13%", "1/8"), ("100", "1"), ("1,0", "1")):
        assert form.same(form.read(typed), Fraction(exact))
    for typed, exact in (("1/4", "55/216"), ("100%", "215/216"), ("0%", "1/216"), ("0.65", "2/3")):
        assert not form.same(form.read(typed), Fraction(exact))


def test_other_numbers_as_they_are_typed():
    whole, mean = Form("number"), Form("fraction")
    read = {"+6": 6, "6.": 6, "6,0": 6, "Level 6": 6, "6 Treasures": 6, "− 2": -2, "1,000": 1000, "1 200": 1200}
    assert {typed: whole.read(typed) for typed in read} == read
    assert (whole.read("1.200 gold"), {mean.read(typed) for typed in ("3,5", "3 1/2", "3½", "7/2")}) == (1200, {3.5})
    for form, typed in ((whole, "6.000"), (mean, "3,500")):
        with pytest.raises(mk.MunchkinError, match="could mean"):
            form.read(typed)
    for typed in ("1 2", "600%", "6 or 7"):
        with pytest.raises(mk.MunchkinError, match="can't be read"):
            whole.read(typed)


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
