from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

import munchkin_nb as mk
from munchkin_nb.lab import opening_chart, opening_table, openings_chart
from munchkin_nb.smashup import BASES, opening_odds, simulate_opening
from tests.smashup.tables import KNIGHT, TROLL
from tests.smashup.test_referee import CARDS, DECK


def every_deal(deck, owed, drawn=(), chance=Fraction(1)):
    if not owed:
        yield drawn, chance
        return
    for name, copies in deck.items():
        rest, share = deck - Counter([name]), Fraction(copies, deck.total())
        yield from every_deal(rest, owed - (name != TROLL), (*drawn, name), chance * share)


@pytest.mark.parametrize("name", ["Treasure Bath", "The Mines", "The Gauntlet", "Whack-A-Ghoul"])
def test_the_odds_match_every_ordered_deal(name):
    expected = Counter()
    for drawn, chance in every_deal(Counter(DECK), BASES[name].monster_number):
        stay = [each for each in drawn if not (name == "Whack-A-Ghoul" and CARDS[each][3])]
        undead = sum(CARDS[each][3] for each in stay)
        bonus = {"Bigfoot": 3 * (len(stay) == 1), KNIGHT: len(stay) - 1, "Poultrygeist": undead - 1}
        power = sum(CARDS[each][1] + bonus.get(each, 0) for each in stay)
        expected[BASES[name].breakpoint + power, sum(CARDS[each][2] for each in stay)] += chance
    assert opening_odds(name).joint == expected


def test_odds_counted_on_paper():
    bath = opening_odds("treasure bath")
    assert bath.breakpoints[14] == Fraction(4, 20)  # A lone Poultrygeist.
    assert bath.mean_treasures == Fraction(23, 16)  # Every chain ends in one of the 16 that aren't Trolls.
    assert opening_odds("Whack-A-Ghoul").breakpoints[12] == Fraction(10 * 9 * 8, 20 * 19 * 18)


@pytest.mark.parametrize("name", BASES)
def test_simulation_agrees_with_the_exact_odds(name):
    deals = 2000
    exact, dealt = opening_odds(name), simulate_opening(name, deals, seed=len(name))
    assert sum(exact.joint.values()) == 1
    assert set(dealt.joint) <= set(exact.joint)
    for of in ("breakpoints", "treasures"):
        for value, p in getattr(exact, of).items():
            assert abs(getattr(dealt, of).get(value, 0) - p) <= 4 * sqrt(p * (1 - p) / deals) + 2 / deals


def test_the_table_and_charts_hold_the_odds():
    assert opening_table().loc["Treasure Bath", "treasures"] == 23 / 16
    assert "Exact: 14: 0.2," in repr(opening_chart("Treasure Bath", deals=50, seed=1))
    assert all(name in repr(openings_chart("treasures")) for name in BASES)


def test_bad_requests_are_refused():
    with pytest.raises(mk.MunchkinError, match='Did you mean "Bastion"'):
        opening_odds("Bastoin")
    with pytest.raises(mk.MunchkinError, match=r"deals: .* 1 to 200,000"):
        simulate_opening("Bastion", 10**9)
    with pytest.raises(mk.MunchkinError, match='Use "breakpoints" or "treasures"'):
        openings_chart("vp")
