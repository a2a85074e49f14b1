"""Two workers against one, by the wall clock, the pool's start included: medians of three. Needs two idle cores."""

import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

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
        rounds = [(timed(1, run), timed(2, run)) for _ in range(3)]
        assert all(alone.equals(shared) for (_, alone), (_, shared) in rounds)
        one, two = (median(each[side][0] for each in rounds) for side in (0, 1))
        print(f"{name}: one worker {one:.1f} s, two {two:.1f} s; {one / two:.2f} times (target: 1.7)")


if __name__ == "__main__":
    main()
