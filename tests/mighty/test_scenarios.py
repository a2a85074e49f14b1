from collections import Counter
from itertools import permutations

import pytest

import munchkin_nb as mk
from munchkin_nb.mighty import Round, Turn
from munchkin_nb.mighty.printed import CARDS


def cited(verdict):
    return [step.rule for step in verdict.steps]


@pytest.mark.rule("mighty.cards")
def test_the_deck_is_the_boxs():
    colours = Counter(card.colour for card in CARDS.values())
    assert colours == {"grey": 10, "yellow": 8, "pink": 6, "green": 6, "blue": 4, "brown": 2}
    lowest_and_highest = {
        "Spyke": (3, 12),
        "Flower": (3, 10),
        "Wizard": (3, 8),
        "Elf": (1, 6),
        "Dwarf": (1, 4),
        "Cleric": (1, 2),
    }
    assert list(CARDS) == [f"{s} {n}" for s, (low, high) in lowest_and_highest.items() for n in range(low, high + 1)]


@pytest.mark.rule("mighty.turn.match")
def test_every_pair_of_cards():
    for top, card in permutations(CARDS, 2):
        assert Turn(top=top, hand=[card]).judge().takes_pile == set(top.split()).isdisjoint(card.split())


def test_no_pile_lets_any_card_lead_and_names_are_read_loosely():
    verdict = mk.judge({"kind": "mighty.turn", "top": None, "hand": [" elf  2", "SPYKE 12"]})
    assert (verdict.takes_pile, verdict.playable) == (False, ["Elf 2", "Spyke 12"])


@pytest.mark.rule("mighty.opening")
@pytest.mark.parametrize(("aside", "playable"), [(None, []), ("Elf 1", []), ("Spyke 3", ["Spyke 4"])])
def test_spyke_4_opens_only_when_spyke_3_is_aside(aside, playable):
    assert Turn(opening=True, aside=aside, hand=["Spyke 4", "Spyke 5"]).judge().playable == playable


@pytest.mark.rule("mighty.turn.empty_hand")
def test_an_empty_hand_takes_nothing():
    verdict = Turn(top="Elf 3", hand=[]).judge()
    assert (verdict.takes_pile, verdict.playable, cited(verdict)) == (False, [], ["mighty.turn.empty_hand"])


@pytest.mark.rule(
    "mighty.round.defeat",
    "mighty.round.ties",
    "mighty.round.no_piles",
    "mighty.round.supply",
    "mighty.end.three_defeats",
    "mighty.end.all_lose",
    "mighty.players",
)
@pytest.mark.parametrize(
    ("piles", "before", "after", "over", "winners", "rule"),
    [
        ([1, 3, 2], [2, 1, 2], [2, 2, 2], False, [], "mighty.round.defeat"),
        ([3, 3, 2], [0, 1, 2], [1, 2, 2], False, [], "mighty.round.ties"),
        ([0, 0, 0], [0, 1, 0], [1, 2, 1], False, [], "mighty.round.no_piles"),
        ([2, 2, 1, 1, 1, 1], [2] * 6, [3, 3, 2, 2, 2, 2], True, [2, 3, 4, 5], "mighty.round.supply"),
        ([1, 2, 5], [0, 2, 2], [0, 2, 3], True, [0, 1], "mighty.end.three_defeats"),
        ([4, 4, 4], [2, 2, 2], [3, 3, 3], True, [], "mighty.end.all_lose"),
        ([4, 5], [0, 0], [0, 1], False, [], "mighty.players"),
    ],
)
def test_scoring_a_round(piles, before, after, over, winners, rule):
    verdict = Round(piles=piles, defeats=before).judge()
    assert (verdict.defeats, verdict.game_over, verdict.winners) == (after, over, winners)
    assert rule in cited(verdict)


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        (Turn, {"top": "Elf 7", "hand": []}, 'top: "Elf 7" is not a known card. Did you mean'),
        (Turn, {"top": "Elf 1", "hand": ["Elf 2", "Elf 1"]}, r"hand\[1\]: Elf 1 is here twice"),
        (Turn, {"hand": ["Elf 2", "elf 2"]}, r"hand\[1\]: Elf 2 is here twice"),
        (Turn, {"top": "Elf 1", "aside": "Elf 1", "hand": []}, "aside: Elf 1 is also on the pile"),
        (Turn, {"top": "Elf 1", "opening": True, "hand": []}, "opening: .* Set top to null"),
        (Turn, {"hand": ["Elf 2"] * 10**6}, "hand: 1,000,000 entries are too many"),
        (Round, {"piles": [1], "defeats": [0]}, "piles: .* 2 to 6 players"),
        (Round, {"piles": [1] * 7, "defeats": [0] * 7}, "piles: .* seats at most 6"),
        (Round, {"piles": [1, 2, 3], "defeats": [0, 0]}, "defeats: piles has 3 seats"),
        (Round, {"piles": [1, 2], "defeats": [0, 0], "names": ["A"]}, "names: piles has 2 seats"),
        (Round, {"piles": [1, 2, 3], "defeats": [0, 3, 0]}, r"defeats\[1\]: .* 0 to 2"),
        (Round, {"piles": [1, -2, 3], "defeats": [0, 0, 0]}, r"piles\[1\]: -2"),
    ],
)
def test_an_impossible_table_is_refused(kind, fields, message):
    with pytest.raises(mk.ScenarioError, match=message):
        kind(**fields)
