"""The strong bot against three sensible ones, with seats rotated. Usage: bench_strong.py [GAMES [SEED]]

The bot was tuned on games dealt from seeds 10,000 to 11,999, which no run of this plays.
"""

import sys
from collections import Counter
from time import process_time

import munchkin_nb as mk
from munchkin_nb.lab.intervals import rate
from munchkin_nb.lab.simulation.plan import game_seed

PLAYERS = 4


def timed(ruleset, name, seed, seconds):
    bot = mk.make_bot(ruleset, name, seed)

    def choose(view, options):
        began = process_time()
        chosen = bot(view, options)
        seconds[name] += process_time() - began
        return chosen

    return choose


def main(games=2000, seed=2026):
    for ruleset in ("classic", "bosses"):
        shares, seconds, ends = [], Counter(), Counter()
        for number in range(games):
            game, seat = mk.new_game(ruleset, PLAYERS, game_seed(seed, number)), number % PLAYERS
            names = ["strong" if each == seat else "sensible" for each in range(PLAYERS)]
            winners = mk.play_out(game, [timed(ruleset, name, game.seed, seconds) for name in names])
            shares.append((seat in winners) / max(1, len(winners)))
            ends.update(stopped=game.stopped, alone=winners == [seat], shared=seat in winners and len(winners) > 1)
        share, low, high = rate(shares)
        ratio = seconds["strong"] / (seconds["sensible"] / (PLAYERS - 1))
        print(f"{ruleset}: {share:.1%} of the wins in {games:,} games; 95%: {low:.1%} to {high:.1%} (target: 33%)")
        print(f"  {ends['alone']} won alone, {ends['shared']} shared and split, {ends['stopped']} unfinished")
        print(f"  {1000 * seconds['strong'] / games:.1f} ms a game, {ratio:.1f} times a sensible bot's (target: 30)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
