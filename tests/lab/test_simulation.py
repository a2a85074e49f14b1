import csv
import io
import json
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import numpy as np
import psutil
import pytest
from pandas.testing import assert_frame_equal

import munchkin_nb as mk
from munchkin_nb.cli import main
from munchkin_nb.lab.simulation import rows, simulate

RUNS = [{"games": 9000}, {"games": 40, "bots": "thumb"}]


def first_option(view, options):
    return options[0]


def read(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


@pytest.mark.parametrize("ruleset", mk.RULESETS)
def test_a_rows_seed_replays_its_game(ruleset):
    table = simulate(ruleset, 2, players=3, seed=5, max_turns=12)
    assert list(table.columns[:5]) == ["game", "players", "turns", "winners", "stopped"]
    assert table["seed"].nunique() == 2
    for row in table.to_dict("records"):
        game = mk.new_game(ruleset, 3, row["seed"], max_turns=12)
        winners = mk.play_out(game, "random" if ruleset == "mighty" else None)
        assert (row["winners"], row["turns"], row["stopped"]) == (tuple(winners), game.turns, game.stopped)
        assert game._engine.figures(game._state).items() <= row.items()


def test_a_game_that_reaches_max_turns_is_marked():
    table = simulate("mighty", 60, seed=1, max_turns=144)
    stopped = table[table["stopped"]]
    assert 0 < len(stopped) < 60
    assert (set(stopped["turns"]), set(stopped["winners"])) == ({144}, {()})


@pytest.mark.parametrize("run", RUNS)
def test_a_seed_gives_the_same_rows_on_any_executor_and_in_a_longer_run(run):
    alone = simulate("mighty", seed=7, **run)
    assert list(alone["game"]) == list(range(run["games"]))
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, get_context("spawn"))):
        with executor:
            assert_frame_equal(simulate("mighty", seed=7, executor=executor, **run), alone)
    assert_frame_equal(simulate("mighty", seed=7, **run | {"games": 25}), alone[:25])
    assert not simulate("mighty", seed=8, **run).equals(alone)


def test_an_unseeded_run_can_be_repeated():
    table = simulate("mighty", np.int64(30))
    assert_frame_equal(simulate("mighty", 30, seed=table.attrs["seed"]), table)


def test_rows_pair_deals_whoever_plays():
    ours, theirs = (list(rows("mighty", 20, seed=1, bots=bots)) for bots in (first_option, "random"))
    assert [(row["seed"], row["first"]) for row in ours] == [(row["seed"], row["first"]) for row in theirs]
    assert ours != theirs == simulate("mighty", 20, seed=1, batched=False).to_dict("records")


def test_rows_are_lazy_and_closing_them_stops_the_work():
    with ThreadPoolExecutor(1) as pool:
        endless = rows("mighty", 10**9, seed=1, executor=pool)
        assert next(endless)["game"] == 0
        endless.close()


def test_progress(capsys):
    heard = []
    simulate("mighty", 9000, progress=lambda done, total: heard.append((done, total)))
    assert heard == [(4096, 9000), (8192, 9000), (9000, 9000)]
    simulate("mighty", 10, progress=True)
    assert "10/10" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "games: 0 is not allowed"),
        ({"games": 10**8}, "games: a table holds"),
        ({"players": 7}, "players: .* Use 2 to 6"),
        ({"seed": -1}, "seed: -1"),
        ({"bots": "serch"}, 'Did you mean "search"'),
        ({"bots": ["random"] * 3}, "3 bots don't fit 4 seats"),
        ({"executor": 2}, "executor: 2 is not an executor"),
        ({"rulings": {"quest_ties": 1}}, "quest_tie"),
        ({"board": 1}, 'no setting "board"'),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(mk.MunchkinError, match=message):
        simulate("mighty", **arguments)


def test_an_executor_that_cannot_do_the_work():
    lock = threading.Lock()
    with ProcessPoolExecutor(1) as pool, pytest.raises(mk.MunchkinError, match=r"^bots: .* can't be sent .*lock"):
        simulate("mighty", 5, executor=pool, bots=lambda view, options, lock=lock: options[0])
    with pytest.raises(mk.MunchkinError, match="takes no more work"):
        simulate("mighty", 5, executor=pool)
    with (
        ProcessPoolExecutor(1, initializer=os._exit, initargs=(1,)) as pool,
        pytest.raises(mk.MunchkinError, match="executor"),
    ):
        simulate("mighty", 5, executor=pool)


def test_a_dask_cluster_gives_the_same_rows_even_if_a_worker_dies(tmp_path):
    distributed = pytest.importorskip("distributed")
    run = {"games": 300, "seed": 3, "bots": "thumb"}
    loopback = {"host": "127.0.0.1", "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, local_directory=tmp_path, **loopback) as cluster,
        distributed.Client(cluster) as client,
    ):
        victim, killed_at = min(client.run(os.getpid).values()), []

        def lose_a_worker(done, total):
            if done > 10 and not killed_at:
                psutil.Process(victim).kill()
                killed_at.append(done)

        alone = simulate("mighty", **run)
        assert_frame_equal(simulate("mighty", executor=client, progress=lose_a_worker, **run), alone)
        assert killed_at[0] < 100
        assert victim not in client.run(os.getpid, on_error="ignore").values()

        command = ["simulate", "mighty", "--games", "5000", "--seed", "3", "--out"]
        assert main([*command, str(tmp_path / "dask.csv"), "--scheduler", cluster.scheduler_address]) == 0
        assert main([*command, str(tmp_path / "alone.csv")]) == 0
        assert read(tmp_path / "dask.csv") == read(tmp_path / "alone.csv")


def test_the_command_writes_the_same_rows(tmp_path, capsys):
    command = ["simulate", "mighty", "--games", "30", "--players", "3", "--seed", "2", "--bots", "thumb,random,random"]
    assert main([*command, "--workers", "2", "--out", str(tmp_path / "games.csv")]) == 0
    assert "30 games" in capsys.readouterr().out
    written, table = read(tmp_path / "games.csv"), simulate("mighty", 30, 3, 2, bots=["thumb", "random", "random"])
    assert [tuple(json.loads(row["winners"])) for row in written] == list(table["winners"])
    assert [int(row["piles"]) for row in written] == list(table["piles"])
    assert main(command) == 0
    assert list(csv.DictReader(io.StringIO(capsys.readouterr().out))) == written


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--games", "-1"], "games: -1"),
        (["--workers", "0"], "--workers: 0"),
        (["--ruling", "winning_level"], "has no value"),
        (["--ruling", "winning_level=99"], "winning_level: 99"),
        (["--scheduler", "no-such-scheme://"], "--scheduler"),
        (["--out", "."], "can't be written"),
    ],
)
def test_a_bad_command_leaves_the_old_file(words, message, tmp_path, capsys):
    (old := tmp_path / "games.csv").write_text("kept")
    assert main(["simulate", "mighty", "--out", str(old), *words]) == 2
    assert message in capsys.readouterr().err
    assert old.read_text() == "kept"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send these signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_keeps_whole_rows_in_order(stop, tmp_path):
    out = tmp_path / "games.csv"
    words = ["simulate", "mighty", "--games", "100000000", "--seed", "1", "--bots", "thumb", "--workers", "2"]
    with subprocess.Popen(
        [sys.executable, "-m", "munchkin_nb", *words, "--out", out],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        while command.poll() is None and (not out.exists() or out.stat().st_size < 500):
            time.sleep(0.05)
        command.send_signal(stop)
        # Standard error closes only once the workers have gone too.
        assert b"Traceback" not in command.communicate(timeout=60)[1]
    kept = read(out)
    assert len(kept) > 5
    assert [int(row["seed"]) for row in kept] == [row["seed"] for row in rows("mighty", len(kept), seed=1)]


def test_importing_and_machine_games_load_no_array_library():
    code = (
        "import sys; from munchkin_nb.lab.simulation import rows; list(rows('mighty', 2));"
        "sys.exit(len({'numpy', 'pandas'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
