import pytest

import munchkin_nb as mk
from munchkin_widgets import Hand

CARDS = [
    {"name": "Axe", "value": 3},
    {"name": "Bow", "value": 1, "why_not": "Only an Elf can draw it."},
    {"name": "Cup", "value": 2},
]


@pytest.mark.parametrize("ruleset", mk.RULESETS)
def test_each_sample_hand_has_both_playable_cards_and_reasons(ruleset):
    hand = Hand(ruleset)
    assert {bool(face.why_not) for face in hand.cards} == {True, False}
    assert all(face.rule in hand.shown["cited"] for face in hand.cards if face.why_not)


def test_select_sort_play_and_undo():
    hand, heard = Hand(CARDS), []
    hand.observe(lambda change: heard.append([face.name for face in change.new]), "played")
    hand.sort("number")
    hand.select("Axe")
    assert repr(hand) == "Hand(playable: Cup, Axe; not playable: Bow; selected: Axe)"
    hand.play()
    assert repr(hand) == "Hand(playable: Cup; not playable: Bow; played: Axe)"
    hand.undo()
    assert (heard, len(hand.cards)) == ([["Axe"], []], 3)


def test_a_barred_card_says_why():
    with pytest.raises(mk.IllegalMove, match="Only an Elf"):
        Hand(CARDS).play("Bow")


def test_two_copies_of_a_card_are_played_one_at_a_time():
    hand = Hand([mk.Face("axe", "Axe")] * 2)
    hand.play("Axe")
    assert len(hand.cards) == 1


def test_a_failing_callback_shows_and_keeps_the_card():
    hand = Hand(CARDS)
    hand.on_play(lambda face: 1 / 0)
    hand._received(hand, {"action": "play", "args": {"card": "Axe"}}, [])
    assert "ZeroDivisionError" in hand.error
    assert len(hand.cards) == 3


def test_the_browser_reaches_only_actions():
    hand = Hand(CARDS)
    hand._received(hand, {"action": "set_trait", "args": {"name": "title", "value": "Mine"}}, [])
    assert hand.title == "Your hand"


@pytest.mark.parametrize(
    ("cards", "message"),
    [("mihgty", "mighty"), ([{"nmae": "x"}], r'cards\[0\].*"name"'), ([3], "not a card"), ([{}] * 201, "at most 200")],
)
def test_bad_cards_are_explained(cards, message):
    with pytest.raises(mk.MunchkinError, match=message):
        Hand(cards)
