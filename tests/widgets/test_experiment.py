import io
import json

import ipywidgets
import pandas as pd
import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.lab import compare
from munchkin_widgets import ExperimentRunner
from munchkin_widgets.lab.experiment import IDEAS
from tests.widgets.taps import Browser, serve, tap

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
    assert "now of 50 games" in runner._notice["text"]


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


@pytest.mark.parametrize(("name", "typed"), [("games", 51), ("games", "lots"), ("games", 4), ("seed", -1)])
def test_a_refused_number_stays_in_its_field_and_holds_up_the_run(monkeypatch, name, typed):
    serve(monkeypatch, games=100)
    runner = ExperimentRunner(before=THREE, after=SIX)
    tap(runner, "_type", name=name, value=typed)
    for _ in range(2):  # Having read the reason changes nothing.
        assert tap(runner, "start").startswith(f"Mend this first. {name.title()}: ")
    assert (runner.running, runner.shown["entry"][name]) == (False, typed)
    tap(runner, "_type", name=name, value=5)
    assert (tap(runner, "start"), runner.shown["mistake"]) == ("", "")
    assert runner.wait().settings[name] == 5


def test_a_number_refused_for_one_question_is_taken_for_another(monkeypatch):
    serve(monkeypatch, games=100)
    runner = ExperimentRunner()
    tap(runner, "_type", name="games", value=80)
    runner.ask("going_first")
    assert (runner.games, runner.shown["mistake"]) == (80, "")


def test_the_csv_says_what_was_played_and_not_what_is_planned():
    runner = ExperimentRunner(before=THREE, after=SIX, games=6, seed=4)
    runner.start()
    runner.wait()
    runner.plan(99, 9)
    row = pd.read_csv(io.StringIO(runner.answer.to_csv())).iloc[-1]
    names = ["games", "seed", "a_ruleset", "a_players", "b_players", "b_bots"]
    assert [row[f"setting_{name}"] for name in names] == [6, 4, "mighty", 3, 6, "random"]
    recorded = ExperimentRunner("who_wins").answer.settings
    assert [recorded[name] for name in ("games", "seed", "winning_level", "cards")] == [2000, 0, 10, "usual"]


def test_its_inputs_are_traits():
    runner, slider, heard = ExperimentRunner(), ipywidgets.IntSlider(50, max=1000), []
    ipywidgets.link((slider, "value"), (runner, "games"))
    runner.observe(lambda change: heard.append(change.new["players"]), "after")
    tap(runner, "_nudge", name="games", by=100)
    tap(runner, "_change", side=1, name="players", value=5)
    runner.after = {"players": 3}
    assert (slider.value, heard, runner.answer) == (150, [5, 3], None)
    for name, value in (("games", "9"), ("question", 3), ("before", [1]), ("after", {"players": "x"})):
        with pytest.raises(mk.MunchkinError):
            setattr(runner, name, value)


def test_settings_and_the_choice_of_cards_outlive_a_reload(monkeypatch):
    serve(monkeypatch, games=1000)
    mine = CardSet([{"name": "Rat", "kind": "monster", "level": 2}]).to_dict()
    browser = Browser({"my-cards": mine})
    runner = browser.open(ExperimentRunner)
    tap(runner, "_pick_cards", which=1, choice="both", kept=mine)
    for side, name, value in ((0, "ruleset", "mighty"), (0, "other_bots", "random"), (1, "winning_level", 7)):
        assert tap(runner, "_change", side=side, name=name, value=value) == ""
    runner.plan(30, 8)
    again = browser.open(ExperimentRunner)
    assert (again.before, again.after, again.games, again.seed) == (runner.before, runner.after, 30, 8)
    assert len(again.after["cards"]) == 169


@pytest.mark.parametrize(
    ("action", "args"),
    [("_try_idea", {"idea": "Six players"}), ("_change", {"side": 1, "name": "ruleset", "value": "quest"})],
)
def test_a_tap_that_resets_settings_says_so_and_is_undone(action, args):
    runner = ExperimentRunner(after={"winning_level": 7, "bots": "random"})
    was = runner.after
    tap(runner, action, **args)
    assert runner._notice["undo"]
    tap(runner, "_step_back")
    assert runner.after == was
