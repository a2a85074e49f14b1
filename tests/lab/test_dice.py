"""Quest's answers against icepool, and simulations against their exact fractions."""

from fractions import Fraction as F

import icepool
import pytest

import munchkin_nb as mk
from munchkin_nb.lab import converge, quest_fight, search_out


def test_the_quest_table_matches_icepool():
    answer = quest_fight(2, 3, 1)
    assert len(answer.rows) == 41 * 7 * 7
    for row in answer.rows[::37]:
        lead = row["munchkin_dice"] @ icepool.d6 - row["monster_dice"] @ icepool.d6 + row["gap"]
        assert [row[name] for name in ("win", "draw", "lose")] == [
            lead.probability(sign, 0) for sign in (">", "==", "<")
        ]


def test_the_quest_headline_follows_the_tie_switch():
    assert "win 5/12" in quest_fight(0, 1, 1).headline
    assert "win 7/12" in quest_fight(0, 1, 1, rulings={"quest_tie": "munchkins"}).headline


def test_searching_a_room_out_matches_icepool():
    again = icepool.Again
    gold = icepool.Die([again + 300, again + 400, again + 500, 100, 300], again_depth=5, again_end=1500).clip(
        None, 1500
    )
    rows = search_out(0, bucket=1500).rows
    assert {row["gold"]: row["chance"] for row in rows} == {total: gold.probability(total) for total in gold}
    assert [row["at_least"] for row in rows] == [gold.probability(">=", total) for total in gold]
    assert "800 gold on average, in 3.0 searches" in search_out(0).headline


def test_a_room_that_is_never_looted_is_refused():
    with pytest.raises(mk.MunchkinError, match="never Looted"):
        search_out(-2)


@pytest.mark.parametrize(
    ("event", "exact"),
    [
        ("escape", F(1, 3)),
        ("door", F(18, 95)),
        ("class", 1 - F(83 * 82 * 81 * 80, 95 * 94 * 93 * 92)),
        ("quest", F(575, 1296)),
    ],
)
def test_a_simulation_closes_in_on_the_exact_fraction(event, exact):
    rows = converge(event, 20_000, seed=2).rows
    assert (rows[-1]["trials"], rows[-1]["exact"]) == (20_000, exact)
    assert rows[-1]["low"] < exact < rows[-1]["high"] < rows[-1]["low"] + 0.015
    assert converge(event, 100, seed=2).rows == [row for row in rows if row["trials"] <= 100]
