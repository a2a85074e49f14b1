import json

import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.lab import compare
from munchkin_widgets import ExperimentRunner
from munchkin_widgets.lab.experiment_sides import IDEAS
from tests.widgets.taps import serve, tap

THREE, SIX = ({"ruleset": "mighty", "bots": "random", "players": players} for players in (3, 6))


@pytest.mark.parametrize("question", ["compare", "who_wins", "going_first"])
def test_it_opens_on_a_recorded_answer(question):
    runner = ExperimentRunner(question)
    assert "2,000" in runner.answer.assumes
    assert runner.answer.headline in repr(runner)


def test_a_run_gives_what_python_gives():
    runner = ExperimentRunner(before=THREE, after=SIX, games=10, seed=4)
    assert runner.answer is None
    runner.start()
    assert runner.wait().rows == compare(THREE, SIX, 10, 4, progress=False).rows
    assert (runner.running, runner.done) == (False, 10)


def test_cancelling_keeps_what_was_found_and_settings_hold_still_meanwhile():
    runner, refusals = ExperimentRunner(before=THREE, after=SIX, games=1_000_000), []

    def meddle(change):
        if change.new and runner.running:
            tap(runner, "_change", side=0, name="players", value=4)
            refusals.append(runner.error)
            runner.cancel()

    runner.observe(meddle, "answer")
    runner.start()
    assert runner.wait().rows[0]["games"] == runner.done < 1_000_000
    assert runner.shown["status"].startswith("Cancelled")
    assert refusals[0].startswith("An experiment is running")


def test_the_served_caps_on_games_and_time(monkeypatch):
    serve(monkeypatch, games=100, seconds=0)
    runner = ExperimentRunner(before=THREE, after=SIX, executor="never used")
    assert runner.games == 50
    tap(runner, "plan", games=51)
    assert "This site plays 100 games" in runner.error
    runner.start()
    assert runner.wait() is None
    assert "time limit" in runner.shown["status"]


def test_the_cap_follows_the_number_of_settings(monkeypatch):
    serve(monkeypatch, games=100)
    runner = ExperimentRunner("going_first", games=100)
    runner.ask("compare")
    assert runner.games == 50


def test_a_failing_bot_ends_the_run_with_its_reason():
    runner = ExperimentRunner("going_first", THREE | {"bots": lambda view, options: 1 / 0})
    runner.start()
    runner.wait()
    assert not runner.running
    assert "division by zero" in runner.shown["status"]


def test_every_idea_and_game_can_be_set_up():
    runner = ExperimentRunner()
    for idea in IDEAS:
        tap(runner, "_try_idea", idea=idea)
        assert (runner.error, "the same settings" in repr(runner)) == ("", False)
    for ruleset in mk.RULESETS:
        tap(runner, "_change", side=1, name="ruleset", value=ruleset)
        tap(runner, "_change", side=1, name="first_bot", value="random")
        tap(runner, "_change", side=1, name="players", value=3)
        assert (runner.error, runner.shown["sides"][1]["first_bot"]) == ("", "random")
        json.dumps(runner.shown)


def test_the_visitors_cards_go_to_one_side_and_a_bad_change_to_neither():
    runner, mine = ExperimentRunner(), CardSet([{"name": "Rat", "kind": "monster", "level": 2}])
    tap(runner, "_pick_cards", which=1, choice="both", kept=mine.to_dict())
    tap(runner, "_change", side=0, name="players", value=99)
    assert "can't seat 99" in runner.error
    assert [(side["players"], side["cards"]["choice"]) for side in runner.shown["sides"]] == [
        (4, "practice"),
        (4, "both"),
    ]
    assert runner.answer is None
