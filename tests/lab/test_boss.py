"""Calling a Boss, against the referee over every order of two small decks."""

from fractions import Fraction as F
from itertools import permutations

import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.classic.cards.convert import as_monster
from munchkin_nb.lab import call_a_boss

DOORS = [
    {"name": "Rat", "kind": "monster", "level": 2, "treasures": 1, "copies": 2},
    {"name": "Troll", "kind": "monster", "level": 3, "treasures": 1, "effects": "only your Level counts"},
    {"name": "Ghoul", "kind": "monster", "level": 7, "treasures": 1, "undead": True, "against": "+4 against Elves"},
    {"name": "Elf", "kind": "race"},
]
BOSSES = {
    "plain": {"modifier": 5, "minimum": 9, "bonus": 1},
    "preview": {"modifier": 6, "minimum": 8, "effects": "choose the monster from the top 2 Doors"},
    "escort": {"effects": "2 more monsters will join the Boss"},
    "twins": {
        "modifier": 1,
        "minimum": 4,
        "effects": "a monster's twin joins the fight; 1 more monster will join the Boss",
    },
    "snob": {"modifier": 2, "minimum": 3, "effects": "only bonuses count"},
}


def deck(*bosses, more=()):
    return CardSet([*DOORS, *({"name": name, "kind": "boss"} | BOSSES[name] for name in bosses), *more])


def won(name, doors, fighter):
    """Whether the challenger wins when the Doors lie in this order."""
    found = [as_monster(card) for card in doors if card.kind == "monster"]
    choices = [as_monster(card) for card in doors[:2] if card.kind == "monster"] if name == "preview" else []
    numbers = {field: value for field, value in BOSSES[name].items() if field != "effects"}
    for boss in choices or found[:1]:
        monsters = [boss.replace(mates=int(name == "twins"), bonuses_only=name == "snob")]
        monsters += found[1 : {"escort": 3, "twins": 2}.get(name, 0)]
        fight = {"kind": "bosses.fight", "fighter": fighter, "monsters": monsters, "boss": numbers, "rival_levels": [1]}
        if mk.judge(fight).wins_game:
            return True
    return False


@pytest.mark.parametrize("name", BOSSES)
@pytest.mark.parametrize(("classes", "races", "turning"), [(["warrior"], ["elf"], 0), (["cleric"], [], 1)])
def test_each_sort_of_boss_card(name, classes, races, turning):
    cards = deck(name)
    rows = call_a_boss(9, 9, classes, races, discards=turning, cards=cards).rows
    first_copy = [cards[card.name] for card in cards.decks.doors]
    orders = set(permutations(first_copy))
    for row in rows[:7:3]:
        fighter = {"level": 9, "items": [{"bonus": row["strength"] - 9}], "classes": classes, "races": races}
        assert row["win"] == F(sum(won(name, order, fighter | {"turning": turning}) for order in orders), len(orders))


def test_a_card_that_costs_a_level_on_the_way():
    # The stairs come first half the time. Strength 11 beats a Rat's 10, and 10 beats nothing.
    stairs = {"name": "Stairs", "kind": "boss", "effects": "lose 1 level; turn over another Boss card"}
    row = call_a_boss(11, 6, rival_levels=[5], cards=deck("plain", more=[stairs])).rows[5]
    assert (row["strength"], row["win"]) == (11, F(1, 2) * F(2, 4))
    # After the stairs we are tied for lowest, so the defeat itself is free.
    assert row["levels_lost"] == F(1, 2) * F(2, 4) + F(1, 2)


def test_seen_bosses_leave_the_deck_and_the_last_may_return():
    sequel = {"name": "Sequel", "kind": "boss", "effects": "the last discarded Boss returns"}
    both = call_a_boss(11, 6, cards=deck("plain", "snob"))
    returned = call_a_boss(11, 6, cards=deck("plain", "snob", more=[sequel]), seen=["plain"])
    assert [row["win"] for row in returned.rows] == [row["win"] for row in both.rows]


def test_rivals_cards_cut_the_chance():
    potion = {"name": "Potion", "kind": "one-shot", "bonus": 5, "gold": 100}
    # One of six unseen cards undoes a lead of 1.
    assert call_a_boss(11, 6, held=1, cards=deck("plain", more=[potion])).rows[5]["win"] == F(2, 4) * F(5, 6)


def test_the_practice_bosses_are_for_the_strong():
    assert call_a_boss(8).headline.startswith("Wait for strength")
    assert call_a_boss(30).headline.startswith("Call one")
    assert {row["levels_lost"] for row in call_a_boss(10, 1).rows} == {0}
