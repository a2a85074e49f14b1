import pytest

import munchkin_nb as mk
from munchkin_nb.cli import main
from munchkin_nb.lab import soak as soaking
from munchkin_nb.lab.soak import soak
from munchkin_nb.mighty.game import MightyEngine

SOUND = MightyEngine.apply


def test_a_sound_game_passes_and_reports_what_it_reached(capsys):
    report = soak("mighty", 30)
    assert (report.failures, report.never_used, len(report.cards)) == ([], [], 36)
    assert report.games == {"random": 10, "thumb": 10, "mixed": 10}
    assert report.verbs == {"play": report.moves}
    assert "mighty.turn.empty_hand" in report.never_cited
    assert "mighty.players" not in report.never_cited
    assert main(["soak", "mighty", "--games", "30", "--workers", "2"]) == 0
    assert capsys.readouterr().out == f"{report}\n"


def loses_a_card(engine, state, decision, option):
    SOUND(engine, state, decision, option)
    state.aside = ()


def crashes(engine, state, decision, option):
    if option.card == "Cleric 2":
        raise KeyError("oops")
    SOUND(engine, state, decision, option)


def never_moves_on(engine, state, decision, option):
    pass


def hangs(engine, state, decision, option):
    while True:
        pass


@pytest.mark.parametrize(
    ("bug", "kind", "detail"),
    [
        (loses_a_card, "fault", "missing"),
        (crashes, "crash", "KeyError: 'oops'"),
        (never_moves_on, "endless turn", "turn 1 has had 100 moves"),
        (hangs, "endless turn", "still running"),
    ],
)
def test_a_planted_bug_is_found(bug, kind, detail, monkeypatch):
    monkeypatch.setattr(MightyEngine, "apply", bug)
    monkeypatch.setattr(soaking, "MOVES_A_TURN", 100)
    if bug is hangs:
        monkeypatch.setattr(soaking, "SECONDS_A_GAME", 0.1)
    (failure,) = soak("mighty", 1, players=5).failures
    assert failure.kind == kind
    assert detail in failure.detail


def test_a_failures_seed_and_bots_bring_it_back(monkeypatch):
    monkeypatch.setattr(MightyEngine, "apply", crashes)
    failures = soak("mighty", 15).failures
    assert len(failures) == 15
    for failure in failures:
        game = mk.new_game("mighty", len(failure.bots), failure.seed)
        with pytest.raises(KeyError):
            mk.play_out(game, failure.bots)
        assert len(game.moves) == failure.move


def test_a_stall_fails_the_command_unless_allowed(capsys):
    command = ["soak", "mighty", "--games", "2", "--max-turns", "3"]
    assert (main(command), main([*command, "--allow-stalls"])) == (1, 0)
    out = capsys.readouterr().out
    assert "stall at move 3, seed=" in out
    assert "Cards never used: Cleric 1" in out
