"""Cards whose effect is a user's Python function."""

from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context

import pytest

import munchkin_nb as mk
from munchkin_nb import lab
from munchkin_nb.cardlists import read_cards
from munchkin_nb.classic.bots import hint
from munchkin_nb.classic.cards import CardSet, register_effect, register_strength
from munchkin_nb.classic.rules import functions
from munchkin_nb.core.game import game_json
from munchkin_nb.core.saves import parse_game
from tests.classic.tables import Table, fight, with_cards

PIPE = {"name": "Burst Pipe", "kind": "curse", "effects": 'does "flood"'}
MOP = {"name": "Mop", "kind": "item", "bonus": 1, "gold": 200, "effects": 'strength from "tide"'}
KRAKEN = {"name": "Kraken", "kind": "monster", "level": 5, "treasures": 1}


def cursed(function, *players, **position):
    register_effect("flood")(function)
    return Table(*players, doors=["Burst Pipe"], cards=with_cards(PIPE), **position)


@pytest.mark.rule("classic.cards.function")
def test_a_curse_rolls_the_games_die_and_its_deeds_follow_in_order():
    def flood(card):
        card.suffer(f"lose {card.roll()} levels; lose 1 item")
        card.say(f"{card.player.name} is wet.")
        card.gain_levels(20, card.rivals[0])
        card.draw_treasures(2, card.rivals[1])
        card.draw_doors()

    ann = {"name": "Ann", "level": 5, "table": ["Dustbin Lid", "Itchy Jumper"]}
    table = cursed(flood, ann, rolls=[3], treasures=["Park Bench", "Pocket Sand"]).do("kick")
    assert (table.levels, table.topic) == ([2, 1, 1], "lose")
    table.game = parse_game(game_json(table.game).encode())
    table.do("discard", "dustbin-lid")
    assert (table.levels, table.view.hand_sizes) == ([2, 9, 1], (1, 0, 2))
    assert ("Ann is wet.", "classic.cards.function") in [line[:2] for line in table.game.log]


@pytest.mark.parametrize("kind", ["door", "treasure", "one-shot"])
def test_a_card_is_played_into_a_fight(kind):
    register_effect("cheer")(lambda card: card.boost(card.monsters[0].level // 2))
    cards = with_cards({"name": "Cheer", "kind": kind, "effects": 'does "Cheer"'})
    table = fight("Revolving Door", {"level": 5, "hand": ["Cheer"]}, cards=cards)
    assert hint(table.game.view(0), table.game.decision.options).option == mk.Option("does", "my-cheer")
    assert table.do("does", "my-cheer").score == (9, 8)
    assert parse_game(game_json(table.game).encode()).view().tally().wins
    scenario = {"kind": "classic.combat", "fighter": {"level": 5}, "monsters": [{"level": 8}]}
    assert "Cheer" in lab.cheapest_win(scenario, ["Cheer"], cards=cards).headline


def test_strength_is_computed_for_an_item_a_class_and_a_monster_and_follows_a_new_function():
    register_strength("tide")(lambda fight: fight.owner.level * len(fight.munchkins))
    register_strength("grudge")(lambda fight: 10 * sum("Mop" in each.items for each in fight.munchkins))
    diver = {"name": "Diver", "kind": "class", "effects": 'strength from "tide"'}
    cards = with_cards(MOP, diver, KRAKEN | {"effects": 'strength from "grudge"'})
    table = fight("Kraken", {"level": 2, "table": ["Mop"]}, {"level": 3, "table": ["Diver"]}, cards=cards)
    assert table.score == (2 + 1 + 2, 15)
    assert table.ask().score == (2 + 1 + 4 + 3 + 6, 15)
    register_strength("tide")(lambda fight: 0)
    assert table.score == (6, 15)


@pytest.mark.parametrize(
    "function",
    [
        lambda card: (card.gain_levels(card.roll()), 1 / 0),
        lambda card: card.suffer("turn into a newt"),
        lambda card: card.suffer('does "flood"'),
        lambda card: card.gain_levels(1, "Bo"),
        lambda card: card.draw_doors(-1),
        lambda card: card.boost(1, "us"),
        lambda card: [card.roll() for _ in range(1000)],
    ],
)
def test_a_function_that_raises_names_the_card_and_changes_nothing(function):
    game = cursed(function).game
    before = game_json(game)
    with pytest.raises(mk.MunchkinError, match="Burst Pipe"):
        game.play(mk.Option("kick"))
    assert game_json(game) == before


def test_earlier_moves_are_not_played_again_with_a_later_function():
    register_effect("flood")(lambda card: card.gain_levels(2))
    table = Table({"hand": ["my-burst-pipe", "my-burst-pipe/2"]}, cards=with_cards(PIPE | {"copies": 2}))
    table.do("curse", "my-burst-pipe", 1)
    register_effect("flood")(lambda card: 1 / 0)
    with pytest.raises(mk.MunchkinError, match="ZeroDivisionError"):
        table.do("curse", "my-burst-pipe/2", 1)
    assert table.levels == [1, 3, 1]
    register_effect("flood")(lambda card: card.gain_levels(5))
    assert table.do("curse", "my-burst-pipe/2", 1).levels == [1, 8, 1]
    table.game.undo()
    assert table.levels == [1, 3, 1]


@pytest.mark.parametrize("result", [None, "3", 2.5, 10**6])
def test_a_strength_must_be_a_whole_number(result):
    register_strength("tide")(lambda fight: result)
    with pytest.raises(mk.MunchkinError, match=r"Mop.*whole number"):
        fight("Dust Bunny", {"table": ["Mop"]}, cards=with_cards(MOP))


def test_what_is_not_registered_is_named():
    saved = game_json(cursed(lambda card: None).game).encode()
    functions._FUNCTIONS["does"].clear()
    mend = r'Burst Pipe.*register_effect\("flood"\)'
    with pytest.raises(mk.SaveError, match=mend) as error:
        parse_game(saved)
    assert "damaged" not in str(error.value)
    with pytest.raises(mk.MunchkinError, match=mend):
        mk.new_game("classic", cards=with_cards(PIPE))
    assert 'register_effect("flood")' in read_cards([PIPE]).problems[0].why
    with pytest.raises(mk.MunchkinError, match=r'register_strength\("tide"\)'):
        mk.judge(
            {"kind": "classic.combat", "fighter": {"level": 1}, "monsters": [{"level": 1, "strength_from": ["tide"]}]}
        )


def test_a_bad_registration_is_refused():
    with pytest.raises(mk.MunchkinError, match="name"):
        register_effect(lambda card: None)
    with pytest.raises(mk.MunchkinError, match="not a function"):
        register_strength("tide")(3)


def test_the_odds_count_a_function_and_follow_a_new_one():
    cards = CardSet([KRAKEN | {"effects": 'strength from "tide"', "bad_stuff": 'does "flood"'}])
    register_strength("tide")(lambda fight: 2)
    register_effect("flood")(lambda card: card.roll() == 1 and card.suffer("death"))
    row = lab.kick_the_door(7, 7, cards=cards).rows[0]
    assert (row["win"], row["death"]) == (0, Fraction(2, 3) / 6)
    register_effect("flood")(lambda card: card.suffer("death"))
    assert lab.kick_the_door(7, 7, cards=cards).rows[0]["death"] == Fraction(2, 3)
    register_strength("tide")(lambda fight: 1)
    assert lab.kick_the_door(7, 7, cards=cards).rows[0]["win"] == 1


def test_functions_reach_workers():
    register_effect("flood")(lambda card: card.gain_levels(card.roll()))
    register_strength("tide")(lambda fight: len(fight.monsters))
    cards = with_cards(PIPE | {"copies": 10}, MOP | {"copies": 5})
    with ProcessPoolExecutor(1, get_context("spawn")) as executor:
        for _ in range(2):
            here, there = (mk.simulate("classic", 3, seed=1, cards=cards, executor=each) for each in (None, executor))
            assert here.equals(there)
            register_effect("flood")(lambda card: card.suffer("death"))
