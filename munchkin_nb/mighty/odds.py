"""Three questions about Mighty Monsters, each answered by random play and drawn as a chart."""

from typing import Annotated

import numpy as np
from matplotlib.axes import Axes

from ..core.figures import Chart
from ..core.game import new_game
from ..core.model import Model, whole
from ..core.odds import rate_interval
from ..core.words import listed, percent, plural
from . import batch, rules
from .printed import CARDS, SUITS

_PLACES = ("Opener", "2nd", "3rd", "4th", "5th", "6th")


class _Size(Model):
    games: Annotated[int, whole(1, 10**9)]


def _checked(players: int, games: int, seed: int) -> tuple[list[int], int]:
    """The size of each block of so many games, and their seed."""
    games = _Size(games=games).games
    sizes = [min(batch.BLOCK, games - start) for start in range(0, games, batch.BLOCK)]
    return sizes, new_game("mighty", players, seed).seed


def _tally(players: int, rounds: int, seed: int) -> tuple[batch.Array, batch.Array, batch.Array]:
    """Defeats by place in the order of play; and by card, how often it had to be followed, and how often it wasn't."""
    sizes, seed = _checked(players, rounds, seed)
    random = np.random.Generator(np.random.PCG64(seed))
    defeats, faced, stuck = np.zeros(players, int), np.zeros(len(CARDS), int), np.zeros(len(CARDS), int)
    for size in sizes:
        played = batch.random_rounds(players, size, random)
        defeats += batch.defeated(played.piles_in_order(players)).sum(axis=1)
        faced += np.bincount(played.cards[:-1].ravel(), minlength=len(CARDS))
        stuck += np.bincount(played.cards[:-1][played.took[1:]], minlength=len(CARDS))
    return defeats, faced, stuck


def seat_risk(players: int = 4, rounds: int = 40_000, seed: int = 1, *, ax: Axes | None = None) -> Chart:
    """The chance of a round's Defeat for the opener, the next player, and so on."""
    defeats = _tally(players, rounds, seed)[0].tolist()
    risk = {place: count / rounds for place, count in zip(_PLACES, defeats, strict=False)}
    safest, worst = min(risk, key=risk.__getitem__), max(risk, key=risk.__getitem__)
    alt = (
        f"In {plural(rounds, 'round')} of random play by {players}, the safest place ({safest}) took a Defeat "
        f"{percent(risk[safest])} of the time, and the worst ({worst}) {percent(risk[worst])}. "
        "Whiskers are 95% intervals."
    )
    chart = Chart("Does the seat matter?", alt, x="Place in the order of play", y="Takes a Defeat", percent=True, ax=ax)
    return chart.bars(risk, [rate_interval(count, rounds) for count in defeats])


def hardest_cards(players: int = 4, rounds: int = 40_000, seed: int = 1, *, ax: Axes | None = None) -> Chart:
    """For each card, how often the next player has to take the pile."""
    _, faced, stuck = _tally(players, rounds, seed)
    rates = dict(zip(CARDS, (stuck / np.maximum(faced, 1)).tolist(), strict=True))
    ranked = [f"{card} ({percent(rates[card])})" for card in sorted(rates, key=rates.__getitem__, reverse=True)]
    intervals = map(rate_interval, stuck.tolist(), faced.tolist())
    alt = (
        f"In {plural(rounds, 'round')} of random play by {players}, the hardest to follow were {listed(ranked[:3])}, "
        f"and the easiest was {ranked[-1]}. "
        f"Each figure's 95% interval is within {max(high - low for low, high in intervals) * 50:.1f} points of it."
    )
    numbers = sorted({card.number for card in CARDS.values()})
    grid = [[rates.get(f"{suit} {number}", np.nan) for number in numbers] for suit in SUITS]
    chart = Chart("Which cards are hardest to follow?", alt, x="Number", percent=True, ax=ax)
    return chart.heat_map(grid, list(SUITS), numbers, "Next player takes the pile")


def game_length(games: int = 4000, seed: int = 1, *, ax: Axes | None = None) -> Chart:
    """How many rounds a game lasts, for each printed player count."""
    chart, means = Chart("How long is a game?", x="Rounds", y="Share of games", percent=True, ax=ax), []
    for players in range(rules.PRINTED_PLAYERS, rules.MOST_PLAYERS + 1):
        sizes, seed = _checked(players, games, seed)
        rounds = np.concatenate([batch.random_block(players, seed, n)["rounds"][:size] for n, size in enumerate(sizes)])
        lengths = range(rounds.min(), rounds.max() + 1)
        counts = np.bincount(rounds)[lengths.start :]
        chart.line(lengths, counts / games, f"{players} players", [rate_interval(n, games) for n in counts.tolist()])
        means.append(f"{rounds.mean():.2f} ± {1.96 * rounds.std() / games**0.5:.2f} for {players} players")
    chart.alt = f"Average rounds in {plural(games, 'game')} of random play, with 95% intervals: {listed(means)}."
    return chart
