"""Thousands of random games at once, in NumPy. A card is its place in the deck, and a hand is a bit for each card."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import rules
from .printed import CARDS, PLACE

Array = NDArray[Any]

BLOCK = 4096
"""Games that share a stream of chance. Changing it changes what every seed gives."""

LONGEST_GAME = (rules.MOST_PLAYERS * (rules.DEFEATS_TO_LOSE - 1) + 1) * len(CARDS)
"""Turns. Every round gives out at least one Defeat."""

_HALF = 18
_LOW = (1 << _HALF) - 1


def bits(cards: Iterable[str]) -> int:
    return sum(1 << PLACE[card] for card in cards)


MATCHES = np.array([bits(rules.MATCHES[card]) for card in CARDS])


@cache
def _nth_bit() -> Array:
    """At `mask * _HALF + n`, the place of the mask's nth set bit."""
    table = np.zeros((1 << _HALF, _HALF), np.uint8)
    for bit in range(_HALF):
        below = np.arange(1 << bit)
        table[below + (1 << bit)] = table[below]
        table[below + (1 << bit), np.bitwise_count(below)] = bit
    return table.ravel()


def choices(top: Array, hands: Array) -> tuple[Array, Array]:
    """`rules.choices`, for many hands."""
    matching = MATCHES.take(top) & hands
    takes_pile = matching == 0
    return takes_pile, matching | hands * takes_pile


def pick(cards: Array, draws: Array) -> Array:
    """One card from each set, chosen by a draw from 0 up to 1."""
    nth = (draws * np.bitwise_count(cards)).astype(np.uint8)
    in_low_half = np.bitwise_count(cards & _LOW)
    high = (nth >= in_low_half).view(np.uint8)
    shift = high * _HALF
    places: Array = shift + _nth_bit().take(((cards >> shift) & _LOW) * _HALF + (nth - high * in_low_half))
    return places.astype(np.int64)


def defeated(piles: Array) -> Array:
    """`rules.defeated`, as flags by seat and round."""
    flags: Array = piles == piles.max(axis=0)
    return flags


def shuffled_decks(random: np.random.Generator, count: int) -> Array:
    """A deck in each column. Sorting random keys is several times faster than NumPy's own shuffle."""
    keys = random.bit_generator.random_raw((count, len(CARDS))).view(np.int64) << 6 | np.arange(len(CARDS))
    keys.sort(axis=1)
    return np.ascontiguousarray(keys.T) & 63


class Rounds(NamedTuple):
    """Finished rounds, one a column."""

    openers: Array
    cards: Array
    """By turn."""
    took: Array
    """By turn: whether the pile was taken first."""

    def piles_in_order(self, players: int) -> Array:
        """The piles taken by the opener, by the next player, and so on."""
        piles: Array = self.took.reshape(-1, players, len(self.openers)).sum(axis=0, dtype=np.int8)
        return piles

    def piles(self, players: int) -> Array:
        """By seat."""
        order = (np.arange(players)[:, None] - self.openers) % players
        return np.take_along_axis(self.piles_in_order(players), order, axis=0)


def play_rounds(players: int, decks: Array, draws: Array) -> Rounds:
    """Deal each column of `decks`, and play it out. `draws[turn]` chooses among the legal cards."""
    size, count = rules.hand_size(players), decks.shape[1]
    turns = size * players
    dealt = np.bitwise_or.reduce((1 << decks[:turns]).reshape(players, size, count), axis=1)
    spykes = np.bitwise_or.reduce(dealt, axis=0) & bits(rules.OPENERS)
    lowest = spykes & -spykes
    openers = ((dealt & lowest) != 0).argmax(axis=0)
    # With each opener first, every round has the same row to move.
    hands = np.take_along_axis(dealt, (np.arange(players)[:, None] + openers) % players, axis=0)
    cards, took = np.empty((turns, count), np.int64), np.zeros((turns, count), bool)
    cards[0] = np.bitwise_count(lowest - 1)
    hands[0] ^= lowest
    for turn in range(1, turns):
        hand = hands[turn % players]
        took[turn], legal = choices(cards[turn - 1], hand)
        cards[turn] = pick(legal, draws[turn])
        hand ^= 1 << cards[turn]
    return Rounds(openers, cards, took)


def random_rounds(players: int, count: int, random: np.random.Generator) -> Rounds:
    return play_rounds(players, shuffled_decks(random, count), random.random((len(CARDS), count)))


def play_games(players: int, count: int, next_rounds: Callable[[Array], Rounds]) -> dict[str, Array]:
    """The columns of `count` games. `next_rounds` plays a round for each of the games that it is given."""
    defeats = np.zeros((players, count), np.int8)
    rounds, piles, going = np.zeros(count, np.int64), np.zeros(count, np.int64), np.arange(count)
    first = None
    while len(going):
        played = next_rounds(going)
        first = played.openers if first is None else first
        taken = played.piles(players)
        defeats[:, going] += defeated(taken)
        rounds[going] += 1
        piles[going] += taken.sum(axis=0)
        going = going[defeats[:, going].max(axis=0) < rules.DEFEATS_TO_LOSE]
    # Games with the same winners share one tuple.
    teams = np.fromiter((tuple(s for s in range(players) if n >> s & 1) for n in range(1 << players)), object)
    return {
        "players": np.full(count, players),
        "turns": rounds * rules.hand_size(players) * players,
        "winners": teams[(1 << np.arange(players)) @ (defeats < rules.DEFEATS_TO_LOSE)],
        "stopped": np.zeros(count, bool),
        "rounds": rounds,
        "piles": piles,
        "first": np.asarray(first),
    }


def random_block(players: int, seed: int, block: int) -> dict[str, Array]:
    """A seed's games from `block * BLOCK` on."""
    random = np.random.Generator(np.random.PCG64(np.random.SeedSequence(seed, spawn_key=(block,))))
    return play_games(players, BLOCK, lambda going: random_rounds(players, len(going), random))
