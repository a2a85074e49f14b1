"""What advice costs, and how long a tap can be kept waiting by it.

python tests/benchmarks/bench_advice.py
"""

import time
from random import Random
from statistics import median

from munchkin_nb.classic.cards import practice_set
from munchkin_nb.classic.cards.convert import as_monster
from munchkin_nb.lab import cheapest_stop, cheapest_win
from munchkin_widgets import CombatCalculator, Hand

CARDS = list(practice_set())
MONSTERS = [card for card in CARDS if card.kind == "monster"]
TARGET = 200
"""Milliseconds: twenty round trips of a bare slider."""


def timed(work, *args):
    """CPU milliseconds, and the result."""
    start = time.process_time()
    result = work(*args)
    return (time.process_time() - start) * 1e3, result


def dealt(seed, held, monsters, gear=0):
    dice = Random(seed)
    fighter = {
        "level": dice.randint(1, 9),
        "classes": dice.sample(["warrior", "wizard", "thief", "cleric"], 1),
        "races": dice.sample(["elf", "dwarf", "halfling"], 1),
        "items": [{"name": "Gear", "bonus": gear + dice.randint(0, 6)}],
    }
    facing = [as_monster(card).to_dict() for card in dice.sample(MONSTERS, monsters)]
    return {"kind": "classic.combat", "fighter": fighter, "monsters": facing}, dice.sample(CARDS, held)


def advice(held, monsters, deals):
    for ask, gear in ((cheapest_win, 0), (cheapest_stop, 12 * monsters)):
        runs = [timed(ask, *dealt(seed, held, monsters, gear)) for seed in range(deals)]
        runs = sorted((ms, "not every mix" in each.assumes) for ms, each in runs if "keep your" not in each.headline)
        times = [ms for ms, _ in runs]
        print(
            f"{ask.__name__:<14}{held:3} cards,{monsters:3} monsters: median {median(times):6.1f} ms, "
            f"slowest {times[-1]:6.1f} ms, {sum(ms > TARGET for ms in times)} of {len(runs)} over {TARGET} ms, "
            f"{sum(cut for _, cut in runs)} cut short"
        )


def taps():
    """With a full Hand and ten monsters."""
    opening, slices, edits = [], [], []
    for seed in range(10):
        fight, hand = dealt(seed, 15, 10)
        calculator = CombatCalculator(fight, hand=Hand(hand))
        opening.append(timed(calculator.advise, "win", False, False)[0])
        edits.append(timed(calculator._nudge, ["monsters", 0, "level"], 1)[0])
        while due := calculator.shown["advice"].get("slice"):
            slices.append(timed(calculator._think, due)[0])
    for what, times in (("opening the advice", opening), ("a change of the fight", edits), ("a slice", slices)):
        print(f"{what:<24} median {median(times):6.1f} ms, slowest {max(times):6.1f} ms")


if __name__ == "__main__":
    cheapest_win(*dealt(1, 5, 10))  # Imports and checks are built once.
    advice(5, 1, 500)
    advice(8, 2, 200)
    advice(15, 10, 20)
    taps()
