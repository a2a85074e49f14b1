from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from munchkin_nb.core.odds import chance, dice, expectation, rate_interval
from munchkin_nb.core.words import percent


@pytest.mark.parametrize(("count", "sides"), [(0, 6), (1, 6), (2, 6), (4, 6), (3, 10)])
def test_dice_match_a_count_of_every_roll(count, sides):
    assert dice(count, sides) == Counter(map(sum, product(range(1, sides + 1), repeat=count)))


def test_chance_and_expectation_are_exact():
    assert chance(dice(2), lambda total: total == 7) == Fraction(1, 6)
    assert expectation(dice(1), lambda face: face) == Fraction(7, 2)


def test_wilson_interval_matches_the_textbook():
    assert rate_interval(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)


def test_a_possibility_is_never_rounded_to_a_certainty():
    assert [percent(p) for p in (0, 1e-9, Fraction(1, 3), 0.99999, 1)] == [
        "0%",
        "under 0.1%",
        "33.3%",
        "over 99.9%",
        "100%",
    ]
