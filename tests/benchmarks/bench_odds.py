"""Exact odds against icepool, and against the round trip of a bare Voilà slider.

python tests/benchmarks/bench_odds.py
"""

import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

import icepool

sys.path.insert(0, str(Path(__file__).parents[2]))

from munchkin_nb.classic.odds.fates import _harmed
from munchkin_nb.core.odds import dice
from munchkin_nb.lab import door_heat_map, lead_safety
from munchkin_nb.quest.odds import fight_grid, search_out_gold
from munchkin_nb.quest.rules.search import FACES, search_row
from tests.benchmarks.bench_site_speed import measure_stock, stock_voila
from tests.browser.conftest import Shower, chromium, serving

GAPS, POOLS, SIGNS, BUCKET = range(-20, 21), range(7), range(-1, 3), 10_000

# Milliseconds from each move of a slider until the page has been redrawn with its answer.
FOLLOWS = """async ([label, values]) => {
  const [slider, read] = [document.querySelector(`[aria-label="${label}"]`), () => document.querySelector(".mk-banner").textContent];
  const times = [];
  for (const value of values) {
    const [before, start] = [read(), performance.now()];
    await new Promise((done) => {
      const watcher = new MutationObserver(() => read() !== before && (watcher.disconnect(), done()));
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
      slider.value = value;
      slider.dispatchEvent(new Event("input"));
    });
    times.push(performance.now() - start);
    await new Promise((done) => setTimeout(done, 50));
  }
  return times;
}"""  # noqa: E501


def timed(work, repeats=9):
    """The median CPU seconds, and the result."""
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        result = work()
        seconds.append(time.process_time() - start)
    return median(seconds), result


def our_grid():
    dice.cache_clear()
    return fight_grid(GAPS, POOLS[-1])


def icepool_grid():
    d6, grid = icepool.Die(range(1, 7)), {}  # A new die, as each keeps the sums that it has made.
    pools = [count @ d6 for count in POOLS]
    for ours, theirs in product(POOLS, POOLS):
        lead = pools[ours] - pools[theirs]
        for gap in GAPS:
            grid[gap, ours, theirs] = tuple(lead.probability(sign, -gap) for sign in (">", "==", "<"))
    return grid


def icepool_gold(sign):
    # A roll that finds nothing is rolled again, which keeps the depth to the least that reaches the bucket.
    rows = [row for face in FACES if (row := search_row(face, sign)).gold or row.token]
    faces = [row.gold if row.token else icepool.Again + row.gold for row in rows]
    depth = BUCKET // min(row.gold for row in rows if not row.token)
    gold = icepool.Die(faces, again_depth=depth, again_end=BUCKET).clip(None, BUCKET)
    return {total: gold.probability(total) for total in gold}


def against_icepool(what, ours, theirs, target):
    (our_time, our_odds), (their_time, their_odds) = timed(ours), timed(theirs, 5)
    if our_odds != their_odds:
        sys.exit(f"{what}: the fractions differ.")
    ratio = their_time / our_time
    print(
        f"{what:<44}{our_time * 1e3:7.2f} ms  icepool {their_time * 1e3:7.1f} ms {ratio:6.1f} x  "
        f"target {target}  {'met' if ratio >= target else 'MISSED'}  fractions equal"
    )


def against_slider(what, milliseconds, trip):
    trips = milliseconds / trip
    print(
        f"{what:<44}{milliseconds:7.2f} ms {trips:5.2f} round trips  target under 5  {'met' if trips < 5 else 'MISSED'}"
    )


def cold_heat_map():
    _harmed.cache_clear()
    return door_heat_map(7, 4)


def main():
    against_icepool("Quest grid, cold", our_grid, icepool_grid, 5)
    against_icepool(
        "Gold from searching out",
        lambda: [search_out_gold(sign, BUCKET) for sign in SIGNS],
        lambda: [icepool_gold(sign) for sign in SIGNS],
        50,
    )
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        with stock_voila() as stock:
            trip = median(measure_stock(browser, stock)[2] for _ in range(2))
        print(f"bare Voilà slider: {trip:.1f} ms a round trip")
        against_slider("Lead safety, 30 of 168 held", timed(lambda: lead_safety(8, 30))[0] * 1e3, trip)
        against_slider("Door heat map, 20 characters", timed(cold_heat_map)[0] * 1e3, trip)
        with serving(Path(folder)) as address:
            show = Shower(browser, Path(folder), address)
            for what, code, moves in (
                (
                    "Lead safety, slider to chart in the page",
                    'OddsLab("lead", held=30)',
                    ["Your lead", [*range(9, 40)]],
                ),
                (
                    "Heat map, slider to chart in the page",
                    'OddsLab("heat", strength=9)',
                    ["Level", [*range(1, 10)] * 3],
                ),
            ):
                against_slider(what, median(show(code).evaluate(FOLLOWS, moves)), trip)
                show.close()


if __name__ == "__main__":
    main()
