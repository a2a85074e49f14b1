"""Setting up, the order of a turn, the content and the bots."""

from collections import Counter

import pytest

import munchkin_nb as mk
from munchkin_nb.lab.soak import soak
from munchkin_nb.quest import row_of_rooms
from munchkin_nb.quest.board import SPECIALS, practice_rooms
from munchkin_nb.quest.bots import hint
from munchkin_nb.quest.cards import CARDS, practice_cards
from munchkin_nb.quest.positions import arrange, choose


@pytest.mark.rule("quest.setup.players")
@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(mk.MunchkinError, match="2 to 4"):
        mk.new_game("quest", players)


@pytest.mark.rule("quest.setup.start")
@pytest.mark.parametrize("seed", range(5))
def test_the_first_deal(seed):
    game = mk.new_game("quest", 4, seed, rulings={"starting_level": 1 + seed})
    waiting = (game.view().active + 1) % 4
    view = game.view(waiting)
    assert view.seats[waiting][1:6] == (1 + seed, view.layout.entrance, 4, 300, 3)
    assert Counter(CARDS[card].deck for card in view.hand) == {"treasure": 3, "dxm": 4}
    assert all(CARDS[card].time != "now" for card in view.hand)


@pytest.mark.rule("quest.setup.first")
def test_the_high_roll_starts_and_ties_roll_again():
    assert mk.new_game("quest", 3, 1, chance=mk.Chance(1, [5, 2, 5, 3, 4])).view().active == 2


@pytest.mark.rule("quest.setup.board")
def test_only_the_entrance_shows_at_first():
    view = mk.new_game("quest", 2, 1).view(0)
    assert [room.name for room in view.rooms if room] == ["Entrance"]
    assert len(view.rooms) == 24
    assert not any(room.name in repr(tuple(view)) for room in practice_rooms()[1:])


@pytest.mark.rule("quest.setup.decks")
def test_an_empty_deck_is_reshuffled_whenever_it_has_discards():
    for discards in (("diploma",), ()):
        game = arrange(row_of_rooms({"name": "A", "search": 0}), [{"room": "A"}], rolls=[5])
        state = game._state
        state.decks["treasure"], state.discards["treasure"] = (), discards
        choose(game, "search")
        assert game.view(0).hand == discards


@pytest.mark.rule("quest.turn.order", "quest.turn.draw")
def test_the_limit_then_the_monster_then_the_next_players_card():
    hand = ["Stout Wellies", "Gran's Cardigan", "Tea Cosy of Calm", "Battle Colander", "Ambush Rake"]
    game = arrange(row_of_rooms("A"), [{"hand": hand}], monsters={"A": ["Toll Troll"]}, draws=["Elf"])
    choose(game, "end my turn", "drop Ambush Rake", "pass")
    order = ["quest.items.limit", "quest.monsters.turn", "quest.monsters.arrows", "quest.turn.draw"]
    assert [line.rule for line in game.log] == order
    assert (game.decision.seat, game.view(1).hand) == (1, ("elf",))


def test_the_practice_content_is_whole():
    cards, rooms = practice_cards().values(), practice_rooms()
    assert sum(card.copies for card in cards) == 200
    assert all(card.does or card.bad or card.perks or card.item.bonus for card in cards)
    text = " ".join(f"{card.face().text} {card.face().right}" for card in cards)
    assert all(word in text for word in ("Squeamish", "Bane", "Free Bout", "Sticky", "Metallic", "gang", "Friendly"))
    assert len({room.name for room in rooms}) == 24
    assert {room.special for room in rooms} == {None, *SPECIALS}
    assert {room.search for room in rooms} == {None, -2, -1, 0, 1, 2}
    assert len({sign.who for room in rooms for sign in room.signs}) == 8


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"boss": False, "board": row_of_rooms("A")},
        {"rulings": {"quest_dice": "opposed_d6", "quest_tie": "monsters", "looted_penalty": 0}},
        {"rulings": {"quest_dice": "monster_d10", "starting_level": 3, "winning_level": 6}},
    ],
)
def test_a_short_soak(settings):
    assert [each for each in soak("quest", 9, max_turns=20, **settings).failures if each.kind != "stall"] == []
    assert all(mk.play_out(mk.new_game("quest", 2 + seed % 3, seed, **settings)) for seed in range(3))


def test_a_hint_spends_the_smallest_card_that_wins():
    ada = {"room": "A", "level": 3, "hand": ["Itching Powder", "Jar of Angry Bees", "Flask of Hot Gravy"]}
    game = arrange(row_of_rooms("A"), [ada], monsters={"A": ["Toll Troll"]})
    assert hint(game.view(0), game.decision.options).option == mk.Option("play", "hot-gravy", "munchkins")


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"players": [{"hand": ["Elff"]}]}, 'Did you mean "Elf"'),
        ({"players": [{"hand": ["Elf"] * 3}]}, "the deck has 2"),
        ({"players": [{"worn": ["Elf", "Dwarf"]}]}, "Dwarf can't be worn"),
        ({"players": [{"room": "Z"}]}, 'no room "Z"'),
        ({"monsters": {"Entrance": ["Toll Troll"]}}, "a monster is in the Entrance"),
    ],
)
def test_an_impossible_position_is_refused(position, message):
    with pytest.raises(mk.MunchkinError, match=message):
        arrange(row_of_rooms("A"), **position)
