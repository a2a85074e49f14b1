"""The machine's own behaviour, shown on the smallest game. The contract suite covers each ruleset."""

import json

import pytest

import munchkin_nb as mk
from munchkin_nb.core import saves
from munchkin_nb.core.game import engine_class, game_json
from munchkin_nb.core.save_format import checksum
from munchkin_nb.core.saves import parse_game


@pytest.fixture
def game():
    game = mk.new_game("mighty", players=4, seed=1)
    for _ in range(20):
        game.play(game.decision.options[0])
    return game


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"ruleset": "mihgty"}, 'Did you mean "mighty"'),
        ({"players": 7}, "players: .*2 to 6"),
        ({"players": "4"}, "players: "),
        ({"seed": 1.5}, "seed: "),
        ({"max_turns": 0}, "max_turns: "),
        ({"names": ["Ann"]}, "names: "),
        ({"chance": 3}, "chance: "),
        ({"sead": 1}, 'Did you mean "seed"'),
        ({"rulings": {"tresure_floor": 0}}, 'Did you mean "treasure_floor"'),
    ],
)
def test_a_bad_setup_is_explained(arguments, message):
    with pytest.raises(mk.MunchkinError, match=message):
        mk.new_game(**{"ruleset": "mighty"} | arguments)


def test_a_users_own_bot_is_any_function(game):
    asked = []
    mk.play_out(game, [lambda view, options: asked.append(options) or options[-1], "random", "random", "random"])
    assert asked
    with pytest.raises(mk.IllegalMove, match="over"):
        game.play(asked[0][0])


def test_there_is_no_view_or_undo_beyond_the_table():
    game = mk.new_game("mighty", players=3, seed=1)
    with pytest.raises(mk.MunchkinError, match="0 to 2"):
        game.view(-1)
    with pytest.raises(mk.IllegalMove, match="no move"):
        game.undo()


def test_an_interrupted_move_is_taken_back(game, monkeypatch):
    before, apply = (game._checkpoint(), game.log), game._engine.apply

    def interrupted(*args):
        monkeypatch.undo()
        apply(*args)
        raise KeyboardInterrupt

    monkeypatch.setattr(game._engine, "apply", interrupted)
    with pytest.raises(KeyboardInterrupt):
        game.play(game.decision.options[0])
    assert (game._checkpoint(), game.log) == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: text.replace('"seed":1', '"seed":2'), "damaged"),
        (lambda text: text.replace('"format":1', '"format":2'), "upgrade"),
        (lambda text: '{"kind": "classic.sale"}', "not a saved game"),
    ],
)
def test_a_damaged_or_newer_save_is_refused(game, tmp_path, spoil, message):
    (tmp_path / "night.json").write_text(spoil(game_json(game)))
    with pytest.raises(mk.SaveError, match=f"night.json: .*{message}"):
        mk.load_game(tmp_path / "night.json")


def test_an_impossible_position_is_refused_even_with_a_true_checksum(game):
    content = json.loads(game_json(game))
    del content["checksum"]
    content["setup"]["players"] = 3
    with pytest.raises(mk.SaveError, match="damaged"):
        saves.parse_game(json.dumps(content | {"checksum": saves.checksum(content)}).encode())


def test_a_save_outlives_a_change_of_rule(game, tmp_path, monkeypatch):
    game.save(tmp_path / "night.json")
    engine = engine_class("mighty")
    advance = engine.advance

    def stricter(self, state):
        decision = advance(self, state)
        return decision and decision._replace(options=decision.options[-1:])

    monkeypatch.setattr(engine, "advance", stricter)
    loaded = mk.load_game(tmp_path / "night.json")
    assert (loaded.view(0), loaded.log, loaded.moves) == (game.view(0), game.log, [])


def test_scripted_dice_come_first_and_rewind():
    chance = mk.Chance(1, rolls=[6, 2], shuffles=False)
    mark = chance.mark()
    rolls = [chance.roll() for _ in range(60)]
    chance.rewind(mark)
    assert rolls[:2] == [6, 2]
    assert set(rolls) == {1, 2, 3, 4, 5, 6}
    assert [chance.roll() for _ in range(60)] == rolls
    assert chance.shuffled("abc") == ["a", "b", "c"]


def test_every_shuffle_is_about_as_likely():
    chance = mk.Chance(1)
    orders = ["".join(chance.shuffled("abc")) for _ in range(6000)]
    assert [900 < orders.count(order) < 1100 for order in set(orders)] == [True] * 6


def test_what_is_no_path_is_explained(game):
    for call in (game.save, mk.load_game):
        with pytest.raises(mk.FileError, match="not a path"):
            call(None)


def test_a_save_keeps_its_undo_when_the_log_has_since_gained_a_line():
    game = mk.new_game("bosses", seed=1)
    for _ in range(80):
        game.play(game.decision.options[0])
    content = json.loads(game_json(game))
    del content["log"][-1]
    content["now"]["log_length"] -= 1
    opened = parse_game(json.dumps(content | {"checksum": checksum(content)}).encode())
    assert opened.moves == game.moves
    for each in (game, opened):
        each.undo(5)
    assert (opened.log, opened.view(0)) == (game.log, game.view(0))
