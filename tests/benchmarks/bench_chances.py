"""How good the win chances are, on games that they were not fitted to: python bench_chances.py [GAMES] [RULESET]."""

import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

import munchkin_nb as mk
from munchkin_nb import lab
from munchkin_nb.classic.bots.outlook import chances, table_features, weights
from munchkin_nb.core.bots import seat_bots

POSITIONS = 2
"""Turns of each game, picked at random, at whose start the chances are asked for."""
ENOUGH = 500
"""Forecasts in a tenth. With fewer, luck alone may miss by more than 3 points."""


def one_game(ruleset, samples, seed):
    game = mk.new_game(ruleset, 4, seed)
    bots, starts = seat_bots(game, "sensible"), {}
    while decision := game.decision:
        if decision.topic == "turn" and game.turns not in starts:
            starts[game.turns] = game.copy()
        game.play(bots[decision.seat](game.view(decision.seat), decision.options))
    wins = [(seat in game.winners) / len(game.winners) for seat in range(4)]
    rows = []
    for position in random.Random(seed).choices(list(starts.values()), k=POSITIONS) if samples else starts.values():
        view = position.view()
        row = {"wins": wins, "levels": view.levels, "weight": 1 if samples else 1 / len(starts)}
        if samples:
            for who, seat in (("an onlooker", None), ("a seat", seed % 4)):
                row[who] = [each["chance"] for each in lab.win_chances(position, seat, seed, samples=samples).rows]
            seen = table_features(view.referee.catalog, 10, view.levels, [each.strength for each in view.players])
            row["the tracker"] = chances(seen, weights(ruleset)["table"])
        rows.append(row)
    return rows


def by_levels(rows):
    """A score for each Level, which may vary with the leader's Level. Any model of Levels alone is close to this."""
    levels = np.array([row["levels"] for row in rows])
    own = np.eye(10)[levels]
    lead = (levels.max(axis=1) - 5)[:, None, None] / 4
    behind = np.eye(4)[np.minimum(3, levels.max(axis=1, keepdims=True) - levels)]
    return np.concatenate([own, own * lead, behind], axis=2)


def softmax(scores):
    odds = np.exp(scores)
    return odds / odds.sum(axis=1, keepdims=True)


def fitted_to_levels(rows):
    features, wins = by_levels(rows), np.array([row["wins"] for row in rows])
    weight, fitted = np.array([row["weight"] for row in rows])[:, None], np.zeros(features.shape[2])
    for _ in range(8):
        chance = softmax(features @ fitted)
        flat = (features - np.einsum("ps,psf->pf", chance, features)[:, None]).reshape(-1, len(fitted))
        curve = flat.T @ (flat * (weight * chance).reshape(-1, 1)) + np.eye(len(fitted))
        fitted += np.linalg.solve(curve, (weight * wins).ravel() @ flat - fitted)
    return fitted


def main(games=2000, ruleset="classic", samples=20):
    games, samples = int(games), int(samples)
    with ProcessPoolExecutor() as pool:
        tests = [
            row for rows in pool.map(partial(one_game, ruleset, samples), range(games), chunksize=20) for row in rows
        ]
        others = pool.map(partial(one_game, ruleset, 0), range(10**6, 10**6 + games), chunksize=20)
        fitted = fitted_to_levels([row for rows in others for row in rows])
    wins = np.array([row["wins"] for row in tests])

    def loss(forecast):
        return -(wins * np.log(np.maximum(forecast, 1e-3))).sum(axis=1).reshape(games, -1).mean(axis=1)

    baseline = loss(softmax(by_levels(tests) @ fitted))
    print(f"{ruleset}, {games:,} games. Log-loss: a guess {np.log(4):.3f}, Levels alone {baseline.mean():.3f}")
    for who in ("the tracker", "an onlooker", "a seat"):
        forecast = np.array([row[who] for row in tests])
        gain = baseline - loss(forecast)
        spread = 1.96 * gain.std() / games**0.5
        print(f"{who}: {loss(forecast).mean():.3f}, better by {gain.mean():.3f} ± {spread:.3f} (target: 0.035)")
        for tenth in range(10):
            if (inside := (forecast * 10).astype(int) == tenth).sum() >= ENOUGH:
                said, won = forecast[inside].mean(), wins[inside].mean()
                print(f"  said {said:.1%}, won {won:.1%}, of {inside.sum():,} (target: within 3 points)")
    game, began = mk.new_game(ruleset, 4, 1), time.process_time()
    lab.win_chances(game, 0)
    print(f"An answer: {1000 * (time.process_time() - began):.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
