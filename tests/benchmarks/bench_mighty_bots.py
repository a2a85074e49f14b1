"""How often each bot loses to three random ones, on paired deals. Usage: bench_mighty_bots.py [GAMES]"""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from munchkin_nb.core.odds import rate_interval
from munchkin_nb.lab.intervals import paired_rate_change
from munchkin_nb.lab.simulation import rows

TARGETS = {"random": "expected: 28%", "thumb": "a trial gave 4.9%", "search": "target: under 3%"}


def main(games=1500):
    lost = {}
    with ProcessPoolExecutor() as pool:
        for bot, target in TARGETS.items():
            played = rows("mighty", games, 4, seed=2026, executor=pool, bots=[bot, "random", "random", "random"])
            lost[bot] = [0 not in row["winners"] for row in played]
            low, high = rate_interval(sum(lost[bot]), games)
            print(f"{bot} loses {fmean(lost[bot]):.2%} of {games:,} games; 95%: {low:.2%} to {high:.2%} ({target})")
    change, low, high = (100 * figure for figure in paired_rate_change(lost["thumb"], lost["search"]))
    print(f"Search minus thumb, paired: {change:+.2f} points; 95%: {low:+.2f} to {high:+.2f} (target: below 0)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
