from fractions import Fraction

import pytest

from munchkin_nb.cardlists import appraise, door_change, template
from munchkin_nb.classic.cards import CardSet, practice_set

MONSTER = {"kind": "monster", "level": 4, "treasures": 2}
ITEM = {"kind": "item", "bonus": 2, "gold": 400}


def test_the_base_set_has_no_outliers():
    assert appraise(practice_set()).outliers == ()


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (MONSTER | {"treasures": 4}, "generous: the base set pays about 1.6 at Level 4"),
        (MONSTER | {"level": 14}, "stingy"),
        (MONSTER | {"level": 21, "treasures": 5, "levels": 2}, "strongest monster, at 20"),
        (MONSTER | {"levels": 2}, "2 from Level 16 up"),
        (MONSTER | {"bad_stuff": "elf: death"}, "no monster below 10"),
        (MONSTER | {"against": "elf +7"}, "largest, +6"),
        (ITEM | {"gold": 1000}, "dear: a +2 item mostly costs 400"),
        (ITEM | {"gold": 100}, "cheap"),
        (ITEM | {"bonus": 4, "gold": 600}, "every +4 and +5 is restricted"),
        ({"kind": "one-shot", "bonus": 6, "gold": 100}, "best one-shot, at +5"),
        ({"kind": "enhancer", "bonus": 5, "treasures": 3}, "adds 1 for each +5"),
        ({"kind": "boss", "modifier": 10, "minimum": 8}, "never matters"),
    ],
)
def test_an_outlier_is_flagged_with_its_reason(card, reason):
    (outlier,) = appraise(CardSet([card | {"name": "Odd"}])).outliers
    assert outlier.name == "Odd"
    assert reason in outlier.reason


def test_an_unknown_number_is_not_judged_as_zero():
    cards = CardSet([{"name": "A", "kind": "monster", "level": 14}, {"name": "B", "kind": "item", "bonus": 3}])
    assert appraise(cards).outliers == ()


def test_a_lopsided_deck_is_flagged():
    reasons = [outlier.reason for outlier in appraise(CardSet([MONSTER | {"name": "A", "copies": 30}])).outliers]
    assert 'The kind "monster" is 100% of it, against 38.9% in the base set.' in reasons


def test_the_plots_set_flagged_cards_apart():
    appraisal = appraise(template())
    for chart, point in ((appraisal.treasure_chart(), [3, 4]), (appraisal.gold_chart(), [6, 500])):
        assert [line.get_xydata().tolist() for line in chart.axes.lines if line.get_label() == "Odd"] == [[point]]
    assert "monster: 0.6667" in repr(appraisal.mix_chart())


def test_door_odds_before_and_after():
    cards = CardSet([{"name": "Itch", "kind": "curse", "copies": 5, "effects": "lose 1 level"}])
    rows = {row["outcome"]: (row["before"], row["after"]) for row in door_change(cards, 7).rows}
    assert rows["Curse"] == (Fraction(19, 95), Fraction(24, 100))
    assert rows["Kill"] == (Fraction(18, 95), Fraction(18, 100))
    assert door_change(cards, alone=True).rows[-1]["after"] == 1
