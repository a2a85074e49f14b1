"""Each answered question of the FAQ, played out in the position that the walkthrough shows."""

from fractions import Fraction

import pytest

import munchkin_nb as mk
from munchkin_nb.smashup import question, questions
from tests.smashup.tables import DRAGON, KNIGHT, TROLL, TUT


def after(id, step, read, expected, marks=()):
    return pytest.param(id, step, read, expected, id=f"{id}-{step}", marks=marks)


def power(name):
    return lambda box: box.power(name)


def field(*names):
    return lambda box: [getattr(box, name) for name in names]


def numbers(box):
    return box.verdict().breakpoint, box.verdict().powers


def refused(box):
    return "can't reach" in box.steps[0].text


def monsters(box):
    return box.monsters()


ANSWERS = [
    after("hand-limit", 1, field("hands"), [[12, 5]], pytest.mark.rule("smashup.game.hand_limit")),
    after("hand-limit", 2, field("hands"), [[12, 7]]),
    after("hand-limit", 3, field("hands"), [[10, 7]]),
    after("boost-all", 1, numbers, (18 + 4 + 5, [5, 0])),
    after("play-on-a-minion", 1, refused, True),
    after("play-on-a-minion", 2, refused, True),
    after("play-on-a-minion", 3, refused, False),
    after("play-on-a-minion", 4, power(TUT), 2),
    after("cancelled-treasure", 2, field("treasures"), [[2, 0]]),
    after("cancelled-treasure", 3, field("treasures"), [[2, 2]]),
    after("dragon-monsters", 1, numbers, (16 + 5, [3, 0])),
    after("dragon-uncontrolled", 1, field("treasures", "discard_pile"), [[0, 0], ["Poultrygeist"]]),
    after("dragon-controlled", 2, field("treasures"), [[0, 2]], pytest.mark.rule("smashup.dragon.treasure")),
    after("dragon-own-minions", 2, numbers, (16, [5, 0])),
    after("dragon-itself", 2, field("treasures", "discard_pile"), [[0, 0], [DRAGON]]),
    after("dragon-itself", 5, field("treasures", "discard_pile"), [[3, 0], [DRAGON]]),
    after("bigfoot-uncontrolled", 1, power("Bigfoot"), 4),
    after("bigfoot-uncontrolled", 2, power("Bigfoot"), 7),
    after("bigfoot-controlled", 0, power("Bigfoot"), 4),
    after("bigfoot-controlled", 1, power("Bigfoot"), 4),
    after("bigfoot-controlled", 2, power("Bigfoot"), 7),
    after("hippogriff-vp", 0, numbers, (15, [8, 7])),
    after("hippogriff-vp", 1, field("vp"), [[2, 3]]),
    after("hippogriff-breakpoint", 0, numbers, (15, [12, 3])),
    after(
        "hippogriff-breakpoint", 1, field("vp", "bases"), [[3, 2], []], pytest.mark.rule("smashup.scoring.continues")
    ),
    after("hippogriff-order", 1, field("vp"), [[2, 3]]),
    after("hippogriff-order", 4, field("vp"), [[3, 2]]),
    after("hippogriff-order", 7, field("vp"), [[2, 3]]),
    after("hippogriff-die", 0, lambda box: list(box.verdict().risks.values()), [Fraction(1, 3)] * 3),
    after("hippogriff-die", 1, lambda box: box.steps[2].text, "The Hippogriff destroys Bob's power-1 minion."),
    after("troll-when", 1, monsters, [TROLL, "Ghoul"]),
    after("troll-when", 2, monsters, [TROLL, "Ghoul", TROLL, TROLL, "Bigfoot"]),
    after("troll-gauntlet", 1, monsters, ["Hippogriff", "Poultrygeist", TROLL]),
    after("troll-gauntlet", 2, monsters, ["Hippogriff", "Poultrygeist", TROLL, TROLL, TUT]),
    after("knight-uncontrolled", 1, power(KNIGHT), 7),
    *(after("knight-controlled", step, power(KNIGHT), 5 + step) for step in range(4)),
    after("tut-controlled", 1, field("hands", "treasures"), [[4 - 1 + 1, 4 + 1], [1, 1]]),
    after("poultrygeist-uncontrolled", 1, power("Poultrygeist"), 3),
    *(after("poultrygeist-controlled", step, power("Poultrygeist"), 2 + step) for step in range(4)),
]


@pytest.mark.parametrize(("id", "step", "read", "expected"), ANSWERS)
def test_answer(id, step, read, expected):
    assert read(question(id).sandbox(step)) == expected


def test_all_22_answered_questions_are_there_and_tested():
    assert len(questions()) == 22
    assert {each.id for each in questions()} == {answer.values[0] for answer in ANSWERS}
    for each in questions():
        assert mk.rule(each.rule)
        assert all(step["say"] for step in each.steps)
        assert each.sandbox().log


def test_an_unknown_question_or_step_is_refused():
    with pytest.raises(mk.MunchkinError, match='Did you mean "dragon-itself"'):
        question("dragon itself")
    with pytest.raises(mk.MunchkinError, match="Use 0 to 1"):
        question("boost-all").sandbox(2)
