"""Munchkin's speed beside the released commit's and RLCard Uno's. Needs the `bench` extra, and the history.

Each runs in a process of its own, and they take short turns, so that all meet the same machine.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

RELEASED = "e66755e"
ROOT = Path(__file__).parents[2]
ROUNDS, WARMING, GAMES = 60, 5, 5


def simulate(ruleset, seed):
    from munchkin_nb.lab import rows

    return len(list(rows(ruleset, games=GAMES, players=4, seed=seed, bots="sensible")))


def decisions(ruleset, seed):
    """Only those with more than one option count. Each builds a view, as each of Uno's steps does."""
    import munchkin_nb as mk

    game, choose, steps = mk.new_game(ruleset, 4, seed), random.Random(seed).choice, 0
    while decision := game.decision:
        seat, options, _ = decision
        if len(options) > 1:
            steps += 1
            game.view(seat)
        game.play(choose(options))
    return steps


def playouts(ruleset, seed):
    import munchkin_nb as mk
    from munchkin_nb.bosses.bots import advise
    from munchkin_nb.classic.bots.playout import play_on

    for number in range(GAMES):
        game = mk.new_game(ruleset, 4, seed * GAMES + number)
        play_on(game._engine, game._state, 2000, advise)
    return GAMES


def uno(_, seed, envs=[]):  # noqa: B006 (it is made once)
    import rlcard

    envs += [] if envs else [rlcard.make("uno", config={"seed": 1})]
    choose, steps = random.Random(seed).choice, 0
    for _ in range(40):
        state, _ = envs[0].reset()
        while not envs[0].is_over():
            state, _ = envs[0].step(choose(list(state["legal_actions"])))
            steps += 1
    return steps


def work(job, ruleset):
    for seed in sys.stdin:
        began = time.process_time()
        print(json.dumps([globals()[job](ruleset, int(seed)), time.process_time() - began]), flush=True)


def rates(jobs):
    def start(tree, *job):
        command = [sys.executable, __file__, *job]
        return subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(tree)}, stdin=-1, stdout=-1, text=True)

    workers, done, took = {name: start(*job) for name, job in jobs.items()}, Counter(), Counter()
    for seed in range(ROUNDS):
        for name, worker in workers.items():
            print(seed, file=worker.stdin, flush=True)
            count, seconds = json.loads(worker.stdout.readline())
            if seed >= WARMING:
                done[name], took[name] = done[name] + count, took[name] + seconds
    for worker in workers.values():
        worker.communicate()
    return {name: done[name] / took[name] for name in jobs}


def main():
    with tempfile.TemporaryDirectory() as release:
        subprocess.run(["git", "archive", "--output", f"{release}/all.zip", RELEASED], cwd=ROOT, check=True)
        shutil.unpack_archive(f"{release}/all.zip", release)
        for ruleset in ("classic", "bosses"):
            jobs = {job: (ROOT, job, ruleset) for job in ("playouts", "simulate", "decisions", "uno")}
            rate = rates(jobs | {f"released {job}": (release, job, ruleset) for job in ("simulate", "decisions")})
            for ours, theirs, target in (
                ("playouts", "released simulate", 4),
                ("simulate", "released simulate", 1.5),
                ("decisions", "released decisions", 1),
                ("decisions", "uno", 1),
            ):
                ratio = f"{rate[ours] / rate[theirs]:.2f} times {theirs} at {rate[theirs]:,.0f}"
                print(f"{ruleset}, {ours}: {rate[ours]:,.0f} a second, {ratio} (target: {target})")


if __name__ == "__main__":
    work(*sys.argv[1:]) if sys.argv[1:] else main()
