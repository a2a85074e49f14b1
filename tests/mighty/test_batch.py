import numpy as np
import pytest

import munchkin_nb as mk
from munchkin_nb.lab.simulation import simulate
from munchkin_nb.mighty import batch
from tests.mighty.tables import DECK, Stacked


@pytest.mark.parametrize("players", range(2, 7))
def test_the_batch_and_the_machine_agree_move_for_move(players):
    games, random = 60, np.random.default_rng(players)
    decks, draws, moves = ([[] for _ in range(games)] for _ in range(3))

    def next_rounds(going):
        dealt, drawn = batch.shuffled_decks(random, len(going)), random.random((36, len(going)))
        if players == 5:  # Set Spyke 3 aside more often than chance would.
            dealt[:, 0] = [*dealt[dealt[:, 0] != 0, 0], 0]
        played = batch.play_rounds(players, dealt, drawn)
        for column, game in enumerate(going):
            decks[game].append([DECK[card] for card in dealt[:, column]])
            for turn, (card, took) in enumerate(zip(played.cards[:, column], played.took[:, column], strict=True)):
                draws[game].append(drawn[turn, column])
                moves[game].append(((played.openers[column] + turn) % players, DECK[card], took))
        return played

    columns = batch.play_games(players, games, next_rounds)
    for n in range(games):
        game = mk.new_game("mighty", players, chance=Stacked(decks[n]))
        for draw in draws[n]:
            game.play(game.decision.options[int(draw * len(game.decision.options))])
        assert game.decision is None
        assert [play for past in game.view().past for play in past.plays] == moves[n]
        row = {"players": players, "turns": game.turns, "winners": tuple(game.winners), "stopped": game.stopped}
        assert {name: column[n] for name, column in columns.items()} == row | game._engine.figures(game._state)


def test_every_card_lands_everywhere_equally_often():
    decks = batch.shuffled_decks(np.random.default_rng(1), 36_000)
    assert (np.sort(decks, axis=0) == np.arange(36)[:, None]).all()
    counts = np.array([np.bincount(place) for place in decks])
    assert abs(counts - 1000).max() < 5 * 1000**0.5


def test_random_play_gives_the_published_figures():
    games = simulate("mighty", 50_000, players=4, seed=1)
    assert games["piles"].sum() / games["rounds"].sum() == pytest.approx(11.62, abs=0.025)
    assert games["rounds"].mean() == pytest.approx(4.625, abs=0.02)
    for seat in range(4):
        assert np.mean([seat not in winners for winners in games["winners"]]) == pytest.approx(0.28, abs=0.008)
