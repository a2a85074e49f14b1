"""Mighty Monsters' speed against OpenSpiel and RLCard, its scaling, and the coach. Needs the `bench` extra."""

import random
import time
import tracemalloc

import pyspiel
import rlcard

import munchkin_nb as mk
from munchkin_nb.mighty import coach


def best_rates(*jobs, repeats=3):
    """Each job's best count a second. They take turns, so that all meet the same machine."""
    best = [0.0] * len(jobs)
    for _ in range(repeats):
        for n, job in enumerate(jobs):
            began = time.process_time()
            best[n] = max(best[n], job() / (time.process_time() - began))
    return best


def simulate(games=100_000):
    return mk.simulate("mighty", games, players=4, seed=1, progress=False)


def crazy_eights(games=10_000):
    """A job that plays the games, with their moves counted beforehand so that counting isn't timed."""
    game = pyspiel.load_game("crazy_eights", {"players": 4})

    def play():
        bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
        for seed in range(games):
            state = game.new_initial_state()
            pyspiel.evaluate_bots(state, bots, seed)
            yield state

    moves = sum(step.player >= 0 for state in play() for step in state.full_history())
    return lambda: sum(1 for _ in play()) and moves


def our_steps(games=800):
    choose, steps = random.Random(1).choice, 0
    for seed in range(games):
        game = mk.new_game("mighty", players=4, seed=seed)
        while decision := game.decision:
            game.view(decision.seat)
            game.play(choose(decision.options))
            steps += 1
    return steps


def uno_steps(games=600):
    env, choose, steps = rlcard.make("uno", config={"seed": 1}), random.Random(1).choice, 0
    for _ in range(games):
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(choose(list(state["legal_actions"])))
            steps += 1
    return steps


def working_memory(games):
    """Megabytes at the peak, beyond the table that is returned."""
    tracemalloc.start()
    table = simulate(games)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del table
    return (peak - kept) / 1e6


def slowest_advice():
    """Seconds, for the widest choice: early in a round, at each player count."""
    times = []
    for players in range(2, 7):
        game = mk.new_game("mighty", players, seed=1)
        for _ in range(12):
            began = time.process_time()
            coach.risks(game.view(game.decision.seat))
            times.append(time.process_time() - began)
            game.play(game.decision.options[-1])
    return max(times)


def main():
    print(f"The coach's slowest answer: {slowest_advice():.2f} s (target: under 1)")
    simulate(10)
    ours, theirs = best_rates(lambda: int(simulate()["turns"].sum()), crazy_eights())
    print(
        f"simulate, 100,000 games: {ours / 1e6:.1f} million moves a second; OpenSpiel crazy_eights: "
        f"{theirs / 1e6:.2f} million; {ours / theirs:.1f} times (target: 8)"
    )
    ours, theirs = best_rates(our_steps, uno_steps)
    print(
        f"Public interface, a view a move: {ours:,.0f} steps a second; RLCard Uno: {theirs:,.0f}; "
        f"{ours / theirs:.1f} times (target: 4)"
    )
    # Ten short runs against one long one, so that noise weighs the same on both.
    small, large = best_rates(
        lambda: sum(len(simulate()) for _ in range(10)), lambda: len(simulate(1_000_000)), repeats=2
    )
    print(f"1,000,000 games take {10 * small / large:.1f} times as long as 100,000 (target: at most 11)")
    small, large = working_memory(100_000), working_memory(1_000_000)
    print(f"Working memory beyond the result: {small:.1f} MB, then {large:.1f} MB (target: no more)")


if __name__ == "__main__":
    main()
