"""Win chances, and the quick playouts behind them."""

import pytest

import munchkin_nb as mk
from munchkin_nb import lab
from munchkin_nb.bosses import bots as boss_bots
from munchkin_nb.classic.bots.outlook import position_features, table_features, weights
from munchkin_nb.classic.bots.playout import play_on
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.classic.game import arrange
from munchkin_nb.core.bots import seat_bots
from tests.classic.test_bots import odd_cards

BUILT_IN = ("classic", "bosses", "quest", "mighty", "smashup")
ODD_CARDS = [card for card in odd_cards() if '"' not in str(card.get("effects", card.get("bad_stuff")))]
HOUSE_RULES = {"ties": "munchkins", "hand_limit": 3, "level_price": 500, "listen_at_door": True, "winning_level": 7}


def under_way(ruleset, moves, seed=2, **settings):
    game = mk.new_game(ruleset, 3, seed, **settings)
    bots = seat_bots(game)
    while (decision := game.decision) and len(game.moves) < moves:
        game.play(bots[decision.seat](game.view(decision.seat), decision.options))
    return game


def chances(*args, **settings):
    return [row["chance"] for row in lab.win_chances(*args, **settings).rows]


@pytest.mark.parametrize("ruleset", BUILT_IN)
@pytest.mark.parametrize("seat", [None, 1])
def test_they_use_no_hidden_card_and_leave_the_game_alone(ruleset, seat):
    game = under_way(ruleset, 12)
    before = game.copy()
    answer = lab.win_chances(game, seat, samples=5)
    assert answer.rows == lab.win_chances(game.sample(seat, seed=99), seat, samples=5).rows
    assert [row["seat"] for row in answer.rows] == [0, 1, 2]
    assert all(0 <= row["low"] <= row["chance"] <= row["high"] <= 1 for row in answer.rows)
    assert sum(row["chance"] for row in answer.rows) <= 1.0001
    assert "bots" in answer.assumes
    assert (game._state, game.log, mk.play_out(game)) == (before._state, before.log, mk.play_out(before))


def test_a_seat_knows_its_own_hand_and_an_onlooker_does_not():
    # Level 9 with +3, a Level 1 monster to look for, and rivals with no card: only the door can go wrong.
    game = arrange([{"level": 9, "table": ["unearned-confidence"], "hand": ["dust-bunny"]}, {}, {}], doors=["mate"])
    game.play(mk.Option("kick"))
    assert chances(game, 0) == [1, 0, 0]
    assert 0.3 < chances(game)[0] < 0.95


def test_a_finished_game_is_certain():
    game = mk.new_game("classic", 3, 1)
    winners = mk.play_out(game)
    assert chances(game) == [(seat in winners) / len(winners) for seat in range(3)]


def test_levels_and_gear_both_count():
    gear = ["unearned-confidence", "flaming-armor", "perfectly-normal-cap"]
    _, plain, higher, geared = chances(arrange([{}, {"level": 4}, {"level": 7}, {"level": 4, "table": gear}]))
    assert plain < min(higher, geared)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"seat": 3}, "no seat 3"),
        ({"samples": 1}, "samples"),
        ({"seed": "x"}, "seed"),
        ({"game": "classic"}, "not a game"),
    ],
)
def test_bad_input(settings, message):
    with pytest.raises(mk.MunchkinError, match=message):
        lab.win_chances(**{"game": mk.new_game("classic", 3, 1)} | settings)


@pytest.mark.parametrize("ruleset", ["classic", "bosses"])
def test_the_weights_are_for_todays_features(ruleset):
    game = mk.new_game(ruleset, 3, 1)
    position, table = (
        position_features(game._engine, game._state, 0),
        table_features(game._engine.catalog, 10, [1], [1]),
    )
    assert (len(weights(ruleset)["position"]), len(weights(ruleset)["table"])) == (len(position[0]), len(table[0]))


@pytest.mark.parametrize(
    "settings",
    [{}, {"rulings": HOUSE_RULES}, {"cards": CardSet(ODD_CARDS, practice=True)}, {"cards": CardSet([])}],
    ids=["usual", "house rules", "odd cards", "no cards"],
)
def test_a_playout_from_any_decision_makes_only_moves_that_the_game_offers(settings):
    for seed in range(12):
        game = under_way("bosses", 17 * seed, seed, max_turns=60, **settings)
        table, state, rules = game._engine, game._state, game._engine.copy()
        make = table.make

        def checked(state, seat, chosen, make=make, rules=rules):
            asked = state.copy()
            if state.stack[-1].step in ("reopen", "turn"):
                step = "fight" if state.stack[-1].step == "reopen" else "turn"
                assert chosen in rules.steps.work[step](rules, asked, seat)
            make(state, seat, chosen)

        table.make = checked
        play_on(table, state, 60, boss_bots.advise)
        assert rules.faults(state) == []
        assert state.winners or state.turn >= 60
