"""Two workers against one, by the wall clock, with the pool's start included. Needs two idle cores."""

import time
from concurrent.futures import ProcessPoolExecutor

import munchkin_nb as mk

RUNS = {
    "Munchkin, sensible bots": {"ruleset": "classic", "games": 300},
    "Mighty Monsters, rule of thumb": {"ruleset": "mighty", "games": 2500, "bots": "thumb"},
    "Mighty Monsters, batched": {"ruleset": "mighty", "games": 800_000},
}


def timed(workers, run):
    began = time.perf_counter()
    with ProcessPoolExecutor(workers) as pool:
        table = mk.simulate(**run, seed=1, executor=pool if workers > 1 else None, progress=False)
    return time.perf_counter() - began, table


def main():
    for name, run in RUNS.items():
        mk.simulate(**run | {"games": 1})
        (one, alone), (two, shared) = timed(1, run), timed(2, run)
        assert alone.equals(shared)
        print(f"{name}: one worker {one:.1f} s, two {two:.1f} s; {one / two:.2f} times (target: 1.7)")


if __name__ == "__main__":
    main()
