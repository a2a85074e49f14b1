import json

import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.classic.game import arrange
from munchkin_widgets import MunchkinTable


def follow_the_hint(table):
    table._ask_hint()
    table._choose(table._hint["option"], table.shown["serial"])
    table.run_bots()


@pytest.mark.parametrize("ruleset", ["classic", "bosses"])
def test_hints_finish_a_game_and_every_move_can_be_reached(ruleset):
    table = MunchkinTable(["person", "bot", "bot"], ruleset=ruleset, seed=3)
    table.run_bots()
    fights = 0
    while table.game.decision:
        shown, game = table.shown, table.game
        board = shown["board"]
        offered = {option["card"] for option in shown["options"]} - {None}
        assert offered <= set(board["faces"])
        assert all(bool(board["faces"][card]["why_not"]) != (card in offered) for card in board["hand"])
        assert not set(board["faces"]) & {card for seat in (1, 2) for card in game.view(seat).hand} - set(
            board["picked"]
        )
        if fight := board["fight"]:
            fights += 1
            assert fight["score"]["munchkins"]["strength"] == sum(part["amount"] for part in fight["ours"])
            assert fight["score"]["monsters"]["strength"] == sum(part["amount"] for part in fight["theirs"])
        follow_the_hint(table)
    assert fights
    assert table.game.winners
    assert json.dumps(table.shown)


@pytest.mark.parametrize(
    ("hand", "always", "topic"), [([], False, "turn"), ([], True, "pause"), (["Enraged"], False, "fight")]
)
def test_out_of_turn_a_person_is_asked_only_when_it_matters(hand, always, topic):
    players = [{"hand": hand, "table": ["Dustbin Lid"]}, {"level": 3}]
    game = arrange(players, doors=["Dust Bunny"], treasures=["Park Bench"], active=1)
    table = MunchkinTable(["person", "bot"], game=game)
    table.ask_always = always
    table.run_bots()
    assert table.shown["topic"] == topic


def test_a_cover_hides_every_hand():
    table = MunchkinTable(["person", "person", "bot"], seed=1)
    table.run_bots()
    assert table.shown["cover"] is not None
    assert not table.shown["board"]["hand"]
    assert not any(f'"{card}"' in json.dumps(table.shown) for seat in range(3) for card in table.game.view(seat).hand)


def test_it_deals_the_cards_given_or_chosen():
    cards = CardSet([{"name": "Yeti", "kind": "monster", "level": 7, "treasures": 2, "copies": 40}])
    given, visiting = MunchkinTable(cards=cards), MunchkinTable()
    visiting._pick_cards("mine", cards.to_dict())
    visiting.deal()
    for table in (given, visiting):
        assert {face["name"] for face in table.shown["board"]["faces"].values()} == {"Yeti"}


def test_it_takes_over_a_boss_game():
    assert MunchkinTable(game=mk.new_game("bosses", seed=1)).shown["title"] == "Munchkin Bosses"


def test_another_ruleset_is_refused():
    with pytest.raises(mk.MunchkinError, match="classic or bosses"):
        MunchkinTable(ruleset="mighty")


def test_a_monsters_power_is_taught_when_it_first_counts():
    table = MunchkinTable(game=arrange([{"table": ["Elf"]}, {}, {}], doors=["Barber Bat"]))
    assert {"rule": "classic.monster.against"} not in table.shown["new_rules"]
    table.play(mk.Option("kick"))
    assert {"rule": "classic.monster.against"} in table.shown["new_rules"]
