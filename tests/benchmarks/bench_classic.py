"""Munchkin's speed against RLCard's Uno, the sensible bot's strength, and the referee's worst cases.

Needs the `bench` extra.
"""

import random
import time
from itertools import count

import rlcard

import munchkin_nb as mk
from munchkin_nb.core.bots import seat_bots
from munchkin_nb.core.odds import rate_interval

SECONDS = 2


def rates(play):
    """Steps and games a second, where `play()` plays a new game and counts its steps."""
    began, steps, games = time.process_time(), 0, 0
    while (took := time.process_time() - began) < SECONDS:
        steps, games = steps + play(), games + 1
    return steps / took, games / took


def uno():
    env, choose = rlcard.make("uno", config={"seed": 1}), random.Random(1).choice

    def play():
        (state, _), steps = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(choose(list(state["legal_actions"])))
            steps += 1
        return steps

    return play


def ours(ruleset, bots):
    """Only decisions with more than one option count. Each builds a view, as each of Uno's steps does."""

    seeds = count()  # Never the same game twice, which the caches would remember.

    def play():
        game, steps = mk.new_game(ruleset, 4, next(seeds)), 0
        seated = seat_bots(game, bots)
        while decision := game.decision:
            seat, options, _ = decision
            steps += len(options) > 1
            game.play(seated[seat](game.view(seat), options) if len(options) > 1 else options[0])
        return steps

    return play


def strength(ruleset, rivals, games=100):
    wins = 0
    for seed in range(games):
        bots = ["sensible" if seat == seed % 4 else rivals for seat in range(4)]
        wins += seed % 4 in mk.play_out(mk.new_game(ruleset, 4, seed), bots)
    low, high = rate_interval(wins, games)
    return f"{wins / games:.0%} of {games} (95%: {low:.0%} to {high:.0%})"


def milliseconds(scenario):
    mk.read_scenario(scenario)
    began = time.process_time()
    mk.judge(scenario)
    return 1000 * (time.process_time() - began)


def referee():
    def lead(margin, held, copies):
        unseen = [{"swing": swing, "copies": each} for swing, each in copies.items()]
        return {"kind": "classic.interference", "margin": margin, "held": held, "unseen": unseen}

    usual = lead(20, 30, {0: 130, 1: 4, 2: 12, 3: 6, 5: 8, 8: 4, 10: 4})
    monsters = [{"level": 99, "mates": 9, "toll": 1, "spares_up_to": 1 + n % 19} for n in range(50)]
    crowd = {"kind": "classic.combat", "fighter": {"level": 20}, "helper": {"level": 20}, "monsters": monsters}
    milliseconds(usual)
    print(f"Lead safety, 30 of 168 held: {milliseconds(usual):.2f} ms")
    print(f"Lead safety at its limits: {milliseconds(lead(200, 200, dict.fromkeys(range(5), 200))):.0f} ms")
    print(f"A fight at its limits: {milliseconds(crowd | {'rulings': {'winning_level': 20}}):.0f} ms")


def main():
    referee()
    jobs = {
        (ruleset, bots): ours(ruleset, bots) for ruleset in ("classic", "bosses") for bots in ("uniform", "sensible")
    }
    jobs["uno"] = uno()
    # They take turns, so that all meet the same machine, and each keeps its better round.
    rounds = [{name: rates(job) for name, job in jobs.items()} for _ in range(2)]
    best = {name: max(each[name] for each in rounds) for name in jobs}
    theirs, _ = best.pop("uno")
    print(f"RLCard Uno, random moves: {theirs:,.0f} steps a second")
    for (ruleset, bots), (steps, games) in best.items():
        target = " (target: 1.5)" * (bots == "uniform")
        print(
            f"{ruleset}, {bots} bots: {steps:,.0f} decisions and {games:.1f} games a second; "
            f"{steps / theirs:.2f} times{target}"
        )
    for ruleset in ("classic", "bosses"):
        for rivals in ("random", "uniform"):
            print(f"{ruleset}: a sensible bot beats three {rivals} ones in {strength(ruleset, rivals)} (target: 70%)")


if __name__ == "__main__":
    main()
