"""Each card's risk of a Defeat, from a view alone: deal the unseen cards many ways, and play each deal out."""

from collections.abc import Sequence

import numpy as np

from . import batch, rules
from .batch import Array
from .cards import PLACE
from .state import View


def ruled_out(view: View) -> list[set[str]]:
    """By seat, the cards that it can't hold: whoever took a pile had nothing to match it."""
    barred: list[set[str]] = [set() for _ in range(view.players)]
    for before, play in zip(view.plays, view.plays[1:], strict=False):
        if play.took:
            barred[play.seat] |= rules.MATCHES[before.card]
    return barred


def sample_hands(view: View, count: int, random: np.random.Generator) -> Array:
    """Hands by seat and sample. Every deal that fits what the viewer has seen is equally likely."""
    rivals = [seat for seat in range(view.players) if seat != view.seat]
    unseen, barred, sizes = view.unseen, ruled_out(view), view.hand_sizes
    allowed = np.array([[card not in barred[seat] for seat in rivals] for card in unseen])
    # A position is the room left in each rival's hand, plus one, as the digits of one number. A digit of 0 is overfull.
    steps = np.cumprod([1] + [sizes[seat] + 2 for seat in rivals])
    steps, positions = steps[:-1], steps[-1]
    ways = np.zeros((len(unseen) + 1, positions))
    ways[-1, steps.sum()] = 1
    for n in reversed(range(len(unseen))):
        for step in steps[allowed[n]]:
            ways[n, step:] += ways[n + 1, :-step]
        for step, seat in zip(steps, rivals, strict=True):
            ways[n].reshape(-1, sizes[seat] + 2, step)[:, 0] = 0
    position = np.full(count, steps @ [sizes[seat] + 1 for seat in rivals])
    hands, samples, seats = np.zeros((view.players, count), np.int64), np.arange(count), np.array(rivals)
    for n, (card, draws) in enumerate(zip(unseen, random.random((len(unseen), count)), strict=True)):
        weights = (ways[n + 1].take(position - steps[:, None]) * allowed[n][:, None]).cumsum(axis=0)
        holder = (weights <= draws * weights[-1]).sum(axis=0)
        position -= steps[holder]
        hands[seats[holder], samples] |= 1 << PLACE[card]
    hands[view.seat] = batch.bits(view.hand)
    return hands


def _rule_of_thumb(places: Array, hand: Array, legal: Array, unseen: Array) -> Array:
    """`bots.rule_of_thumb`, for many hands that are all drawn from the cards at `places`."""
    follows = batch.MATCHES[places, None] & unseen
    covers = follows * (hand >> places[:, None] & 1)
    once, twice = np.zeros_like(hand), np.zeros_like(hand)
    for cover in covers:
        twice |= once & cover
        once |= cover
    cost = np.bitwise_count(covers & ~twice) * 16 + np.bitwise_count(follows)
    cheapest: Array = places[np.where(legal >> places[:, None] & 1, cost, 255).argmin(axis=0)]
    return cheapest


def play_on(view: View, cards: Sequence[str], samples: int, seed: int) -> Array:
    """Piles at the round's end by seat, card and sample, if the viewer now plays each of `cards`.

    The viewer then follows the rule of thumb, and the others play at random. All cards meet the same deals and draws.
    """
    me, players, random = view.seat, view.players, np.random.Generator(np.random.PCG64(seed))
    assert me is not None
    hands = np.tile(sample_hands(view, samples, random), len(cards))
    top = np.repeat([PLACE[card] for card in cards], samples)
    hands[me] ^= 1 << top
    piles = np.repeat(np.array(view.piles, np.int8)[:, None], len(top), axis=1)
    piles[me] += rules.choices(view.top, view.hand)[0]
    mine = np.array([PLACE[card] for card in view.hand])
    for turn in range(1, sum(view.hand_sizes)):
        seat = (me + turn) % players
        took, legal = batch.choices(top, hands[seat])
        if seat == me:
            top = _rule_of_thumb(mine, hands[me], legal, np.bitwise_or.reduce(hands) ^ hands[me])
        else:
            top = batch.pick(legal, np.tile(random.random(samples), len(cards)))
        piles[seat] += took
        hands[seat] ^= 1 << top
    return piles.reshape(players, len(cards), samples)


def safest(view: View, cards: Sequence[str], samples: int, seed: int) -> str:
    """The card with the least risk of a Defeat."""
    piles = play_on(view, cards, samples, seed)
    behind = np.delete(piles, view.seat or 0, axis=0).max(axis=0) - piles[view.seat]
    # A near miss counts as part of a Defeat, which steadies an estimate from few samples.
    return cards[int((1 / (1 + np.exp(2.0 * (behind - 0.5)))).mean(axis=1).argmin())]
