"""The review widget, the chances under a hint and in the tracker, and a table's bots."""

import base64
import json

import pytest

import munchkin_nb as mk
import munchkin_widgets as kit
from munchkin_nb import lab
from munchkin_nb.core.game import game_json
from munchkin_nb.core.registry import REGISTERED
from tests.lab import doors
from tests.widgets.taps import Browser, serve, tap

TABLES = [kit.MunchkinTable, kit.MightyTable, kit.QuestTable, kit.SmashUpTable, kit.PlainTable]


def upload(review, game):
    return tap(review, "_open_file", name="game.json", content=base64.b64encode(game_json(game).encode()).decode())


def under_way(seats):
    game = mk.new_game("classic", 3, 1)
    bot, game.seats = mk.make_bot("classic"), seats
    while game.turns < 4:
        game.play(bot(game.view(game.decision.seat), game.decision.options))
    return game


@pytest.mark.parametrize("build", TABLES)
def test_a_finished_game_is_stepped_through_and_played_on_and_stays_as_it_was(build):
    table = build(["bot"] * 3, seed=2)
    assert "still going" in tap(table, "open_review")
    table.run_bots()
    before, review = game_json(table.game), table.open_review()
    assert (table.shown["visible"], review.answer.chances) == ("review", [])

    review.step(5, turns=True)
    there, inner = review.answer.position(review.move), review.table
    assert (inner.game.view(0).hand, inner.shown["viewer"]) == (there.view(0).hand, 0)
    tap(inner, "_tick", serial=inner.shown["serial"])
    assert "Play on from here" in tap(inner, "_choose", option=0, serial=inner.shown["serial"])
    assert inner.moves == review.move > 0

    assert not tap(review, "play_on")
    inner.run_bots()
    assert not tap(inner, "_choose", option=0, serial=inner.shown["serial"])
    review.step(10**6)
    assert "over here" in tap(review, "play_on")
    tap(table, "_close_review")
    assert (game_json(table.game), table.shown["visible"], review.running) == (before, None, False)

    table.deal()
    table.run_bots()
    assert table.open_review().game.seed == table.game.seed


def test_the_graph_comes_first_and_a_cancel_keeps_it():
    review = kit.GameReview()
    while not review.shown["graph"]:
        assert review.shown["moments"] == []
        tap(review, "_think", slice=review.shown["slice"])
    due = review.shown["slice"]
    tap(review, "cancel")
    graph = review.shown["graph"]
    tap(review, "_think", slice=due)
    assert (review.shown["graph"], review.shown["slice"], review.running) == (graph, None, False)
    review.start()
    found = review.wait()
    assert (review.running, review.shown["progress"], review.value) == (False, 1, found)
    for moment in review.shown["moments"]:
        tap(review, "_go", move=moment["move"])
        assert all(step["rule"] in review.shown["cited"] for each in review.shown["moments"] for step in each["why"])


def test_the_hosts_time_limit_holds(monkeypatch):
    serve(monkeypatch, seconds=0.01)
    assert "cut short to fit 0.01 seconds" in kit.GameReview().wait().assumes
    table = kit.SmashUpTable(["person"] * 2, seed=1)
    table._uncover()
    table._ask_hint()
    tap(table, "_think", slice=table.shown["hint"]["chances"]["slice"])
    assert table.shown["hint"]["chances"]["slice"] is None


def test_a_reload_puts_no_other_game_in_a_review(monkeypatch):
    serve(monkeypatch)
    assert Browser().open(kit.GameReview).table._places == []


@pytest.mark.parametrize(("seats", "seat"), [(("sensible", "person", "sensible"), 1), (("person",) * 3, None)])
def test_a_game_that_is_still_going_keeps_its_secrets(seats, seat):
    game, review = under_way(seats), kit.GameReview()
    assert not upload(review, game)
    assert review.seat == seat
    assert "secret" in tap(review, "_pick_seat", seat=0)
    review.step(10**6)
    secret = [card for rival in range(3) if rival != seat for card in game.view(rival).hand]
    sent = json.dumps([review.shown, review.table.shown])
    assert not [card for card in secret if f'"{card}"' in sent]
    review.play_on()
    assert review.table.game.view(seat)[:-1] == game.view(seat)[:-1]
    assert review.table.game._state.doors != game._state.doors


def test_a_bad_file_leaves_the_review_alone():
    review = kit.GameReview()
    before = review.game
    assert tap(review, "_open_file", name="odd.json", content=base64.b64encode(b"[1").decode()).startswith("odd.json")
    assert review.game is before


@pytest.fixture
def _doors():
    doors.register()
    yield
    del REGISTERED["doors"]


@pytest.mark.usefixtures("_doors")
def test_a_hints_chances_come_after_its_words_and_go_with_the_move():
    table = kit.PlainTable(["person", "bot"], ruleset="doors", odds=[0, 100])
    tap(table, "_ask_hint")
    assert table.shown["hint"]["reason"]
    assert [list(row) for row in table.shown["hint"]["chances"]["rows"]] == [["option"]] * 2
    while due := (chances := table.shown["hint"]["chances"])["slice"]:
        tap(table, "_think", slice=due)
    assert {row["option"]: (row["chance"], row["behind"]) for row in chances["rows"]} == {0: (0, True), 1: (1, False)}
    assert "if bots play on" in chances["note"]
    table.play(table.game.decision.options[0])
    assert table.shown["hint"] is None
    assert len(table.open_review().wait().mistakes) == 1


@pytest.mark.usefixtures("_doors")
def test_a_ruleset_that_cannot_be_sampled_still_has_its_hint(monkeypatch):
    monkeypatch.setattr(doors.Doors, "view", lambda self, state, seat: state.turn, raising=False)
    table = kit.PlainTable(["person", "bot"], ruleset="doors", odds=[0, 100])
    tap(table, "_ask_hint")
    assert not tap(table, "_think", slice=table.shown["hint"]["chances"]["slice"])
    assert "shuffle_unseen" in table.shown["hint"]["chances"]["note"]
    table.play(table.game.decision.options[0])
    review = table.open_review()
    assert "what a view hides" in tap(review, "_think", slice=review.shown["slice"])
    assert not review.running


def test_the_tracker_shows_chances_until_there_is_nobody_to_beat():
    tracker = kit.TableTracker(["Ann", "Bo"])
    assert [player["chance"] for player in tracker.shown["players"]] == ["50%", "50%"]
    assert "bots" in tracker.shown["assumes"]
    tracker.update("Bo", level=7, gear=9)
    chance = lab.table_chances(tracker.table).rows[1]["chance"]
    assert chance > 0.6
    assert tracker.shown["players"][1]["chance"] == f"{chance:.0%}"
    tracker.remove_player("Ann")
    assert not tracker.shown["players"][0]["chance"] + tracker.shown["assumes"]


@pytest.mark.parametrize("ruleset", ["classic", "bosses"])
def test_a_table_offers_the_labelled_bots_and_any_that_is_seated(ruleset):
    offered = kit.MunchkinTable(ruleset=ruleset).shown["setup"]["bots"]
    assert offered == [("random", "easy"), ("sensible", "normal"), ("strong", "strong")]
    assert ("uniform", "uniform") in kit.MunchkinTable(["person", "uniform"], ruleset=ruleset).shown["setup"]["bots"]
