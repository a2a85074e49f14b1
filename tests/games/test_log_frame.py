import pytest

import munchkin_nb as mk
from munchkin_nb.classic.game import arrange


def moves_in(game):
    return list(game.log_frame().dropna(subset="verb").fillna("")[["seat", "verb", "card"]].itertuples(index=False))


def test_every_card_played_face_up_is_in_the_table():
    game = mk.new_game("mighty", 4, seed=1)
    mk.play_out(game)
    assert moves_in(game) == [(seat, "play", option.card) for seat, option in game.moves]


def test_a_pass_is_left_out_and_undo_takes_a_move_back():
    game = arrange([{"level": 4}, {"hand": ["Enraged"]}, {}], doors=["Pocket Ferrets"])
    for option in (mk.Option("kick"), mk.Option("pass"), mk.Option("enhance", "enraged", 0)):
        game.play(option)
    assert moves_in(game) == [(0, "kick", ""), (1, "enhance", "Enraged")]
    game.undo()
    assert moves_in(game) == [(0, "kick", "")]


@pytest.mark.parametrize("ruleset", ["classic", "bosses", "quest", "mighty", "smashup"])
def test_the_table_tells_no_more_than_the_log_and_survives_a_save(ruleset, tmp_path):
    game = mk.new_game(ruleset, 3, seed=2, max_turns=25)
    mk.play_out(game)
    lines, table = game.log, game.log_frame()
    assert list(table[["text", "rule", "turn"]].itertuples(index=False)) == lines == game.log
    assert all(row.card in row.text for row in table.dropna(subset="card").itertuples())
    assert {(seat, verb) for seat, verb, _ in moves_in(game)} <= {(seat, move.verb) for seat, move in game.moves}
    assert "pass" not in set(table.verb)
    game.save(tmp_path / "game.json")
    assert mk.load_game(tmp_path / "game.json").log_frame().equals(table)
    assert moves_in(game.sample(0, seed=1)) == []
