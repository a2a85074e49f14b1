"""What every game must do."""

import copy
import json
import os
import pickle
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_nb.core.bots import bot_makers, seat_bots
from munchkin_nb.core.game import engine_class, game_json
from munchkin_nb.core.registry import REGISTERED
from munchkin_nb.core.saves import parse_game
from tests.games.routes import SOURCE, bring


@pytest.fixture(params=[*mk.RULESETS, "cell", "installed"])
def ruleset(request, tmp_path, monkeypatch):
    return request.param if request.param in REGISTERED.built_in else bring(request.param, tmp_path, monkeypatch)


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
            game._engine.check_saved(game._state)
        game._engine.check_saved(game._state)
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


TWINS = {
    "copy": mk.Game.copy,
    "shallow": copy.copy,
    "deep": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
}


@pytest.mark.parametrize("how", TWINS)
def test_a_twin_has_the_same_past_and_future_and_leaves_the_game_alone(ruleset, how):
    game = played(ruleset, 70)
    game.seats = ("person", "random", "random")
    twin, before = TWINS[how](game), game_json(game)
    assert game_json(twin) == before
    mk.play_out(twin)
    end = game_json(twin)
    twin.undo(len(twin.moves))
    assert everything(twin) == everything(played(ruleset, 0))
    assert game_json(game) == before
    mk.play_out(game)
    assert game_json(game) == end


def test_a_state_is_copied_whole(ruleset):
    game = mk.new_game(ruleset, players=3, seed=6)
    for _ in steps(game, 1500):
        assert game._state.copy() == game._state


def test_a_sample_keeps_all_that_the_seat_can_see(ruleset):
    game = mk.new_game(ruleset, players=4, seed=5)
    for move, decision in enumerate(steps(game, 600)):
        seat, before = (*range(4), None)[move % 5], everything(game)
        guess = game.sample(seat, seed=move)
        assert everything(game) == before
        assert guess._engine.faults(guess._state) == []
        assert (guess.view(seat), guess.view(), guess.log) == (game.view(seat), game.view(), game.log)
        assert guess.decision.seat == decision.seat
        assert guess.decision == decision or seat != decision.seat


def test_a_sample_depends_on_nothing_that_the_seat_cannot_see(ruleset):
    game = mk.new_game(ruleset, players=4, seed=987654321)
    for move, _ in enumerate(islice(steps(game, 600), 0, None, 4)):
        seat = (*range(4), None)[move % 5]
        # It looks the same from this seat, with other hands, decks, dice, seed and history.
        other = game.sample(seat, seed=1000 + move)
        saved = game_json(game.sample(seat, seed=1))
        assert saved == game_json(other.sample(seat, seed=1))
        assert "987654321" not in saved


DECKS = {
    "classic": lambda game: [game._state.doors, game._state.treasures],
    "bosses": lambda game: [game._state.doors, game._state.treasures, game._state.bosses],
    "quest": lambda game: [*game._state.decks.values(), game._state.bosses, game._engine.rooms],
    "mighty": lambda game: [],
    "torchlight": lambda game: [game._state.deck],
    "smashup": lambda game: [*game._state.decks, game._state.base_deck, game._state.board.deck],
}


def test_samples_differ_in_every_other_hand_every_deck_and_the_dice(ruleset):
    game = played(ruleset, 3)
    samples = [game.sample(0, seed) for seed in range(8)] + [game.sample(0), game.sample(0)]
    for seat in (1, 2):
        assert len({tuple(sorted(each.view(seat).hand)) for each in samples}) > 5
    for deck in zip(*map(DECKS[ruleset], samples), strict=True):
        assert any(each != deck[0] for each in deck)
    assert len({tuple(each._engine.chance.roll() for _ in range(20)) for each in samples}) == len(samples)


def test_a_sample_is_a_whole_game_with_no_past(ruleset):
    guess = played(ruleset, 30).sample(1, seed=7)
    start = everything(guess)
    assert (guess.seed, guess.moves) == (7, [])
    with pytest.raises(mk.IllegalMove, match="no move to undo"):
        guess.undo()
    loaded = parse_game(game_json(guess).encode())
    assert mk.play_out(guess) == mk.play_out(loaded) == guess.sample(0).winners
    assert everything(loaded) == everything(guess)
    guess.undo(len(guess.moves))
    assert everything(guess) == start


def test_a_sample_forgets_scripted_dice_and_checks_its_arguments(ruleset):
    game = mk.new_game(ruleset, 3, chance=mk.Chance(1, rolls=[1, 2, 3], shuffles=False))
    dice = json.loads(game_json(game.sample(0, seed=1)))["chance"]
    assert (dice["rolls"], dice["shuffles"]) == ([], True)
    for seat, seed, field in ((3, 1, "seat"), ("0", 1, "seat"), (0, -1, "seed"), (0, [], "seed")):
        with pytest.raises(mk.MunchkinError, match=f"^{field}: "):
            game.sample(seat, seed)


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


def test_a_seed_replays_in_another_process(ruleset, request):
    cell = SOURCE if request.node.callspec.id == "cell" else ""
    code = (
        f"{cell}import json, munchkin_nb as mk; game = mk.new_game({ruleset!r}, 3, 9, max_turns=40);"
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
