"""Card values against whole games, and the practice deck's best of each kind.

Usage: bench_card_values.py [POSITIONS_FOR_THE_CHECK [POSITIONS_FOR_THE_DECK]]
"""

import sys
from dataclasses import replace
from math import inf
from time import process_time

from munchkin_nb.classic.cards import CardSet
from munchkin_nb.lab.analysis.values import card_values, points, pricing

OWN = CardSet(
    [
        {"name": "+3 item", "kind": "item", "bonus": 3, "gold": 600},
        {"name": "+5 item", "kind": "item", "bonus": 5, "gold": 600},
        {"name": "1 level", "kind": "level", "levels": 1},
        {"name": "+5 one-shot", "kind": "one-shot", "bonus": 5, "gold": 300},
        {"name": "3 Treasures", "kind": "treasure", "effects": "draw 3 Treasures"},
        {"name": "blank", "kind": "door"},
    ]
)


def worth(row):
    return f"{points(row['value'])} ({points(row['low'])} to {points(row['high'])})"


def main(check=1200, deck=150):
    for name, study in (("two rounds", pricing(OWN)), ("whole games", replace(pricing(OWN), rounds=inf))):
        began, rows = process_time(), study.run(check, 1, progress=False).rows
        print(f"{name}: {1000 * (process_time() - began) / check / len(rows):.1f} ms a card and position")
        print(*(f"  {row['card']}: {worth(row)}" for row in rows), sep="\n", flush=True)
    began, rows = process_time(), card_values(games=deck, progress=False).rows
    print(f"The practice deck's {len(rows)} cards take {process_time() - began:.0f} s. Each kind's best three:")
    for kind in dict.fromkeys(row["kind"] for row in rows):
        print(f"  {kind}:", "; ".join([f"{row['card']} {worth(row)}" for row in rows if row["kind"] == kind][:3]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
