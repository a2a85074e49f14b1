import json
import pickle
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet, practice_set
from munchkin_nb.classic.cards.convert import as_monster

RAT = {"name": "Rat", "kind": "monster", "level": 10, "treasures": 1, "bad_stuff": "death"}


def test_each_physical_card_has_an_id_of_its_own():
    cards = CardSet([RAT | {"copies": 2}, RAT, RAT | {"name": "Rat 2"}, {"name": "Mate", "kind": "door"}])
    assert [card.id for card in cards] == ["my-rat", "my-rat/2", "my-rat-2", "my-rat-2-2", "my-mate"]
    assert len(cards.with_practice().by_id) == 168 + 5


def test_a_set_survives_json_and_pickling():
    cards = CardSet([RAT | {"effects": "sings badly"}]).with_practice()
    assert CardSet.of(json.loads(json.dumps(cards.to_dict()))) == cards == pickle.loads(pickle.dumps(cards))
    assert CardSet.of(None) is practice_set()


def test_the_frozen_format_still_opens():
    cards = CardSet.from_dict(json.loads((Path(__file__).parents[1] / "data/formats/cards-1.json").read_text("utf-8")))
    mimic = cards["my-sofa-mimic/2"]
    assert (len(cards), mimic.level, mimic.against[0].who, mimic.amount("escape_bonus")) == (12, 6, ("halfling",), -1)
    assert not any(card.unmodelled for card in cards)


def test_unknown_numbers_stay_unknown_and_a_game_says_what_it_did_about_them():
    cards = CardSet([RAT | {"treasures": None}, {"name": "Blob", "kind": "monster"}, {"name": "Human", "kind": "race"}])
    assert (cards["Rat"].treasures, cards["Rat"].face().right, cards["Blob"].face().corner) == (
        None,
        "? Treasures",
        "?",
    )
    assert [(card.name, card.treasures) for card in cards.decks.doors] == [("Rat", 3)]
    assert [note.rpartition(": ")[2] for note in cards.decks.notes[1:]] == ["Rat.", "Blob.", "Human."]
    assert cards.decks.notes[0].startswith("Dealt alone, 1 Door and 0 Treasures")
    with pytest.raises(mk.ScenarioError, match='level of "Blob" is unknown'):
        as_monster(cards["Blob"])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("cards.csv", "read_cards"),
        ({"format": 2, "cards": []}, "format 2"),
        ({"cards": [RAT | {"level": 0}]}, r"cards\[0\].level"),
        ({"cards": [RAT | {"gold": 5}]}, r"cards\[0\].gold: a card of the kind \"monster\" has none"),
        ({"cards": [RAT | {"kind": "monstre"}]}, 'Did you mean "monster"'),
        ({"cards": [RAT | {"name": " "}]}, "needs a name"),
        ({"cards": [RAT | {"against": "elf +1;" * 11}]}, "at most 10"),
        ({"cards": [RAT | {"bad_stuff": "death;" * 11}]}, "at most 10"),
        ({"cards": [RAT | {"copies": 1000}] * 21}, "may hold 20,000"),
    ],
)
def test_bad_sets_are_refused(data, message):
    with pytest.raises(mk.MunchkinError, match=message):
        CardSet.of(data)
