from munchkin_nb.bosses.cards import as_boss, boss_deck, practice_bosses
from munchkin_nb.classic.cards import CardSet, practice_set

MINE = CardSet([{"name": "Mine", "kind": "boss", "modifier": 9, "minimum": 19, "bonus": 2}])


def test_thirty_bosses_most_with_a_modifier_and_a_minimum():
    bosses = practice_bosses()
    assert len({card.id for card in bosses} - {card.id for card in practice_set()}) == 30
    others = [card for card in bosses if not (card.modifier and card.minimum)]
    assert 2 <= len(others) <= 6
    assert all(card.effects for card in others)
    assert not any(card.unmodelled or card.unknown for card in bosses)


def test_which_bosses_a_set_brings():
    assert [len(boss_deck(cards)) for cards in (None, MINE, MINE.with_practice(), CardSet())] == [30, 1, 31, 30]


def test_a_boss_card_goes_into_a_scenario():
    assert as_boss(MINE["Mine"]).to_dict() == {"name": "Mine", "modifier": 9, "minimum": 19, "bonus": 2}
