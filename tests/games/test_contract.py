"""What every game must do."""

import json
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_nb.core.bots import bot_makers, seat_bots
from munchkin_nb.core.game import engine_class

pytestmark = pytest.mark.parametrize("ruleset", mk.RULESETS)


def steps(game, limit=400, bots="random"):
    """Yield before each move of a seeded game."""
    seated = seat_bots(game, bots)
    for _ in range(limit):
        if not (decision := game.decision):
            return
        yield decision
        game.play(seated[decision.seat](game.view(decision.seat), decision.options))


def played(ruleset, moves=150, seed=3):
    game = mk.new_game(ruleset, players=3, seed=seed)
    for _ in steps(game, moves):
        pass
    return game


def everything(game):
    return game._checkpoint(), game.decision, game.log


def test_games_end_with_every_card_and_every_cited_rule(ruleset):
    seating = engine_class(ruleset).seating
    for players in range(seating.fewest, seating.most + 1):
        game = mk.new_game(ruleset, players=players, seed=players)
        for decision in steps(game, 200_000, bots=None):
            assert len(set(decision.options)) == len(decision.options) > 0
            assert game._engine.faults(game._state) == []
        assert game.decision is None
        assert not game.stopped
        assert set(game.winners) <= set(range(players))
        assert all(line.text and mk.rule(line.rule) for line in game.log)


def test_each_offered_option_applies_and_undoes(ruleset):
    game = mk.new_game(ruleset, players=3, seed=1)
    for decision in islice(steps(game), 0, None, 7):
        before = everything(game)
        assert game.prompt
        for option in decision.options:
            assert game.describe(option)
            game.play(option)
            assert game._engine.faults(game._state) == []
            game.undo()
            assert everything(game) == before


def test_a_refused_move_says_why_and_changes_nothing(ruleset):
    game = mk.new_game(ruleset, players=4, seed=2)
    seen = [mk.Option("dance"), "play", None]
    for decision in steps(game, 200):
        before = everything(game)
        twisted = [
            decision.options[0]._replace(card="no such card"),
            decision.options[-1]._replace(target=99),
        ]
        for option in seen[:3] + seen[-12:] + twisted:
            if option not in decision.options:
                with pytest.raises(mk.IllegalMove, match=r"\w+ \w+"):
                    game.play(option)
        assert everything(game) == before
        seen += decision.options


def test_asking_again_changes_nothing(ruleset):
    game = mk.new_game(ruleset, players=3, seed=4)
    for decision in steps(game):
        before = everything(game)
        assert game._engine.advance(game._state) == decision
        assert everything(game) == before


def test_a_view_is_not_changed_by_later_moves(ruleset):
    game = mk.new_game(ruleset, players=3, seed=4)
    views = [(view := game.view(decision.seat), repr(view)) for decision in steps(game, 100)]
    assert all(repr(view) == text for view, text in views)


def test_reshuffling_unseen_cards_changes_no_view(ruleset):
    game, chance, changed = mk.new_game(ruleset, players=4, seed=5), mk.Chance(0), 0
    engine = game._engine
    for _ in islice(steps(game), 0, None, 3):
        for seat in range(4):
            other = engine.shuffle_unseen(game._state, seat, chance)
            changed += other != game._state
            assert engine.faults(other) == []
            assert engine.view(other, seat) == game.view(seat)
            assert engine.view(other, None) == game.view()
    assert changed


@pytest.mark.parametrize("moves", [0, 1, 64, 150])
def test_save_replay_and_undo_agree(ruleset, moves, tmp_path):
    game = played(ruleset, moves)
    game.save(tmp_path / "night.json")
    loaded = mk.load_game(tmp_path / "night.json")
    assert everything(loaded) == everything(game)
    assert loaded.moves == game.moves
    for each in (game, loaded):
        for _ in steps(each, 40):
            pass
    assert everything(loaded) == everything(game)
    loaded.undo(len(loaded.moves))
    assert everything(loaded) == everything(played(ruleset, 0))


def test_a_seed_replays_in_another_process(ruleset):
    code = (
        f"import json, munchkin_nb as mk; game = mk.new_game({ruleset!r}, 3, 9, max_turns=40);"
        "mk.play_out(game); print(json.dumps(game.log))"
    )
    game = mk.new_game(ruleset, 3, 9, max_turns=40)
    mk.play_out(game)
    other = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        capture_output=True,
        check=True,
    )
    assert json.loads(other.stdout) == [list(line) for line in game.log]


def test_max_turns_stops_a_game_with_no_winners(ruleset):
    for bot in bot_makers(ruleset):
        game = mk.new_game(ruleset, players=3, seed=1, max_turns=2)
        assert mk.play_out(game, bot) == []
        assert (game.decision, game.stopped, game.turns) == (None, True, 2)


def test_the_frozen_save_opens_whole_and_plays_on(ruleset):
    path = Path(__file__).parents[1] / "data" / "formats" / f"game-1-{ruleset}.json"
    saved, game = json.loads(path.read_text("utf-8")), mk.load_game(path)
    assert [list(line) for line in game.log][: len(saved["log"])] == saved["log"]
    assert game.turns == saved["now"]["state"]["turn"] > 1
    mk.play_out(game)
    assert not game.stopped
