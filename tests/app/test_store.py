import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from munchkin_nb.app import store
from munchkin_nb.app.limits import Limits, visitor_limits
from tests.app.running import running, write_notebook
from tests.app.visitor import Visitor


@pytest.fixture
def database(tmp_path, monkeypatch):
    path = tmp_path / "games.sqlite"
    monkeypatch.setenv(store.VARIABLE, str(path))
    return path


def test_nothing_is_kept_or_capped_outside_the_app():
    assert store.keep(b"game") is None
    assert store.fetch("token") is None
    assert visitor_limits() is None


def test_limits_reach_a_kernel_through_its_environment(monkeypatch):
    for name, value in Limits(upload=1, games=2, seconds=3).environment().items():
        monkeypatch.setenv(name, value)
    assert visitor_limits() == Limits(upload=1, games=2, seconds=3)


def test_a_token_follows_its_own_game(database):
    mine, yours = store.keep(b"mine"), store.keep(b"yours")
    assert store.keep(b"mine, later", mine) == mine
    assert (store.fetch(mine), store.fetch(yours)) == (b"mine, later", b"yours")
    assert len(mine) >= 32
    assert mine.encode() not in database.read_bytes()


@pytest.mark.parametrize("token", ["chosen", "", None, 7, ["x"], "\ud800", "' OR 1 --"])
def test_a_browser_cannot_choose_its_token(database, token):
    assert store.keep(b"game", token) not in (token, None)
    assert store.fetch(token) is None


def test_a_game_expires(database, monkeypatch):
    token = store.keep(b"game")
    later = time.time() + store.LIFETIME + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert store.fetch(token) is None


@pytest.mark.parametrize(("bound", "value"), [("MAX_GAMES", 2), ("MAX_TOTAL_BYTES", 9)])
def test_the_game_left_longest_makes_room(database, monkeypatch, bound, value):
    monkeypatch.setattr(store, bound, value)
    first, second = store.keep(b"1111"), store.keep(b"2222")
    store.keep(b"1112", first)
    third = store.keep(b"3333")
    assert [store.fetch(token) for token in (first, second, third)] == [b"1112", None, b"3333"]


def test_an_oversized_game_leaves_the_last_one(database):
    token = store.keep(b"small")
    assert store.keep(bytes(store.MAX_GAME_BYTES + 1), token) is None
    assert store.fetch(token) == b"small"


def test_writers_at_once_lose_nothing(database):
    games = [str(number).encode() for number in range(40)]
    with ThreadPoolExecutor(8) as pool:
        assert [store.fetch(token) for token in pool.map(store.keep, games)] == games


def test_a_damaged_store_stops_no_game(database, caplog):
    database.write_bytes(b"not a database" * 100)
    assert store.keep(b"game") is None
    assert store.fetch("token") is None
    assert "could not be kept" in caplog.text


def test_a_store_that_fails_is_told_to_the_monitor_and_the_player(tmp_path):
    write_notebook(tmp_path / "game.ipynb", "from munchkin_widgets import MightyTable\nMightyTable()")
    with running(tmp_path, "--store", tmp_path / "games", "--spares=0") as server:
        assert server.health()["status"] == "ok"
        (tmp_path / "games").write_bytes(b"not a database" * 100)
        assert (server.health()["status"], "not a database" in server.health()["problem"]) == ("degraded", True)
        visitor = Visitor(server.address).open("game.ipynb").connect()
        assert "can't keep games" in visitor.act("_recall", kept=None)["_not_kept"]
        # The game may be there once the store is mended, so its token is not given up.
        assert visitor.act("_recall", kept="a token")["_unreadable"]
