"""Rivals' hands and opening hands, against icepool and every possible deal."""

from fractions import Fraction as F
from itertools import combinations

import icepool
import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.lab import lead_safety, opening_hand

# From the deck's profile: one-shots, enhancers, Curses, the level thief, then a Mate and three wanderers at Level 8.
SWINGS = [*[5] * 3, *[3] * 3, *[2] * 4, 10, 10, 5, 5, 1, 1, 2, 5, 1, *[8] * 4]


@pytest.mark.parametrize(("held", "warrior"), [(0, False), (5, True), (30, False)])
def test_lead_safety_matches_icepool(held, warrior):
    swing = icepool.Deck(SWINGS + [0] * (168 - len(SWINGS))).deal(held).sum()
    answer = lead_safety(4, held, warrior=warrior)
    assert all(row["holds"] == swing.probability("<=" if warrior else "<", row["lead"]) for row in answer.rows)
    enough = next(lead for lead in range(200) if swing.probability("<=" if warrior else "<", lead) >= F(9, 10))
    assert answer.headline.endswith(f"A lead of {enough} gives 90%.")


def test_seen_cards_and_cards_that_end_the_fight():
    cards = CardSet(
        [
            {"name": "Potion", "kind": "one-shot", "bonus": 3, "gold": 100, "copies": 3},
            {"name": "Poof", "kind": "one-shot", "gold": 100, "effects": "remove all monsters"},
            {"name": "Elf", "kind": "race", "copies": 2},
        ]
    )
    # Of the 10 pairs from two Potions, Poof and two Elves, one has both Potions and three more have Poof besides one.
    row = lead_safety(4, 2, cards=cards, seen=["Potion"]).rows[4]
    assert (row["holds"], row["holds_unspoiled"]) == (F(9, 10), F(5, 10))
    with pytest.raises(mk.MunchkinError, match="Use 0 to 6"):
        lead_safety(4, 7, cards=cards)


@pytest.mark.parametrize("target", [0, 90, "0.9", True, float("nan")])
def test_a_target_is_a_chance(target):
    with pytest.raises(mk.MunchkinError, match="target"):
        lead_safety(target=target)


def test_opening_hands_match_the_profile_and_icepool():
    chances = {row["hand_has"]: row["chance"] for row in opening_hand().rows}
    printed = {"A monster": 86.7, "A Curse": 59.7, "A Class": 42.3, "A Race": 33.3}
    assert {name: round(float(chances[name]) * 100, 1) for name in printed} == printed
    hands = icepool.Deck({"class": 12, "race": 9, "other": 74}).deal(4).expand()
    assert chances["A Class and a Race"] == hands.map(lambda hand: {"class", "race"} <= {*hand}).probability(True)
    assert chances["A monster you beat on Level alone"] == 0


def test_a_beatable_monster_over_every_deal():
    items = [
        (3, "2 hands", True, ""),
        (2, "1 hand", False, ""),
        (2, "1 hand", False, ""),
        (1, "1 hand", False, ""),
        (3, "armor", True, ""),
        (1, "armor", False, ""),
        (4, "", False, "elf"),
        (1, "", False, "human"),
    ]
    levels = [3, 4, 5, 6, 7, 9, 12]
    cards = CardSet(
        [
            {"name": f"Item {n}", "kind": "item", "gold": 0, "bonus": bonus, "slot": slot, "big": big, "only": only}
            for n, (bonus, slot, big, only) in enumerate(items)
        ]
        + [{"name": f"Monster {level}", "kind": "monster", "level": level, "treasures": 1} for level in levels]
    )

    def wearable(worn):
        slots = [slot for _, slot, _, _ in worn]
        hands = slots.count("1 hand") + 2 * slots.count("2 hands")
        return (
            hands <= 2 and slots.count("armor") < 2 and sum(w[2] for w in worn) < 2 and all(w[3] != "elf" for w in worn)
        )

    bests = [
        max(sum(item[0] for item in worn) for n in range(5) for worn in combinations(hand, n) if wearable(worn))
        for hand in combinations(items, 4)
    ]
    deals = [1 + best > min(doors) for best in bests for doors in combinations(levels, 4)]
    assert opening_hand(cards=cards).rows[6]["chance"] == F(sum(deals), len(deals))
