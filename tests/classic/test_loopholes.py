"""Deals bind, a fight's Curses end with it, and nobody is passed over while holding the card that decides."""

import pytest

from munchkin_nb.classic.game import arrange, nothing_useful


def play(game, *buttons):
    """Press each button by some of its words. Whoever is asked in between passes."""
    for words in buttons:
        while not (found := [option for option in game.decision.options if words in game.describe(option)]):
            game.play(next(option for option in game.decision.options if option.verb == "pass"))
        game.play(found[0])
    return game


def buttons(game):
    return [game.describe(option) for option in game.decision.options]


@pytest.mark.rule("classic.help.bribe", "classic.curse.lasting")
def test_handing_a_fight_over_pays_the_helper_and_ends_the_curse():
    players = [{"table": ["Butterfingers", "Park Bench"], "hand": ["Forwarding Address"]}, {"level": 3}, {}]
    game = arrange(players, doors=["Existential Dread"])
    play(game, "Kick", "Ask Player 2", "Add Park", "no Treasure", "Accept", "Hand the fight to Player 3")
    assert [kit.cards for kit in game.view().kits] == [(), ("park-bench",), ()]


@pytest.mark.rule("classic.help.bribe")
def test_a_hireling_with_a_promised_load_cant_be_spent():
    fighter = {"table": ["Warrior", "Hireling", "Park Bench"], "hand": ["Cast-Iron Onesie", "Mate"]}
    game = arrange([fighter, {"level": 5}, {}], doors=["Low-Flying Giant"])
    play(game, "Have the Hireling carry Cast", "Kick", "Ask Player 2", "Add Cast", "no Treasure", "Accept", "Berserk")
    assert {option.card for option in game.decision.options} == {"mate", "park-bench"}


def test_a_helper_who_can_steal_the_deciding_level_is_asked():
    game = arrange(
        [{"level": 2}, {"level": 4, "hand": ["Copy Their Homework"]}, {"level": 3}], doors=["Existential Dread"]
    )
    play(game, "Kick", "Ask Player 2", "no Treasure", "Accept", "Run away")
    assert (game.decision.seat, nothing_useful(game.view(1), game.decision)) == (1, None)


@pytest.mark.parametrize(("level", "asked"), [(5, True), (4, False)])
def test_a_rival_is_asked_if_a_level_would_make_the_monster_chase(level, asked):
    game = arrange([{"level": level}, {"hand": ["Found the Manual"]}, {}], doors=["Dragon Before Coffee"])
    play(game, "Kick", "Run away")
    assert (nothing_useful(game.view(1), game.decision) is None) == asked


@pytest.mark.rule("classic.run.impossible")
def test_an_escape_card_is_not_offered_once_only_the_inescapable_is_left():
    players = [{"hand": ["Emergency Trapdoor"]}, {"hand": ["Wandering Monster", "Trouser Moths"]}, {}]
    game = play(arrange(players, doors=["Existential Dread"], rolls=[6]), "Kick", "Add Trouser", "Run away", "Roll to")
    assert not any("Trapdoor" in button for button in buttons(game))


def test_a_high_roll_that_fails_is_explained():
    game = play(arrange([{}, {}, {}], doors=["Pocket Ferrets"], rolls=[6, 1]), "Kick", "Run away", "Roll to")
    assert "With -2 that is 4, short of 5." in [line.text for line in game.log]


@pytest.mark.rule("classic.sale.no_win")
def test_a_sale_warns_of_gold_that_level_8_would_waste():
    game = arrange([{"level": 8, "hand": ["Eviction Notice", "Lost Property Ticket"]}, {}, {}])
    assert "wasted" in play(game, "Sell Items", "Add Ev", "Add Lost").prompt
