from collections import Counter
from itertools import permutations

import numpy as np
import pytest

import munchkin_nb as mk
from munchkin_nb.lab.simulation import rows
from munchkin_nb.mighty import batch, bots, coach, search
from munchkin_nb.mighty.state import Play, View
from tests.mighty.tables import DECK, midway, offered


def matches(one, other):
    return not set(one.split()).isdisjoint(other.split())


def possible_deals(view):
    """By brute force: every deal of the unseen cards in which nobody who took a pile could have matched it."""
    holders = [seat for seat, size in enumerate(view.hand_sizes) if seat != view.seat for _ in range(size)]
    takes = [(play.seat, view.plays[n - 1].card) for n, play in enumerate(view.plays) if play.took]
    for seats in sorted(set(permutations(holders))):
        hands = [[c for c, s in zip(view.unseen, seats, strict=True) if s == seat] for seat in range(view.players)]
        if not any(matches(card, top) for seat, top in takes for card in hands[seat]):
            hands[view.seat] = list(view.hand)
            yield hands


def exact_risk(me, hands, piles, seat, top, first=None):
    """With two cards left, the viewer's only choice is `first`. The others play at random."""
    if not hands[seat]:
        return float(piles[me] == max(piles))
    legal = [card for card in hands[seat] if matches(card, top)]
    piles = [count + (n == seat and not legal) for n, count in enumerate(piles)]
    cards = [first] if first else legal or hands[seat]
    after = [[[held for held in hand if held != card] for hand in hands] for card in cards]
    return np.mean([exact_risk(me, h, piles, (seat + 1) % len(hands), c) for h, c in zip(after, cards, strict=True)])


def to_move(game):
    return game.view(game.decision.seat)


@pytest.mark.parametrize("seed", range(4))
def test_samples_are_the_possible_deals_and_equally_likely(seed):
    view = to_move(midway(28, seed=seed))
    possible = {tuple(map(batch.bits, hands)) for hands in possible_deals(view)}
    sampled = Counter(map(tuple, search.sample_hands(view, 400 * len(possible), np.random.default_rng(1)).T.tolist()))
    assert set(sampled) == possible
    assert all(300 < count < 500 for count in sampled.values())


@pytest.mark.parametrize("seed", range(8))
def test_the_coachs_risks_are_the_exact_ones_near_the_end(seed):
    game = midway(28, seed=seed)
    view, found = to_move(game), coach.risks(to_move(game))
    assert sorted(risk.card for risk in found) == sorted(offered(game))
    assert [risk.chance for risk in found] == sorted(risk.chance for risk in found)
    for risk in found:
        exact = [exact_risk(view.seat, h, view.piles, view.seat, view.top, risk.card) for h in possible_deals(view)]
        assert risk.chance == pytest.approx(np.mean(exact), abs=0.03)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_viewers_later_moves_in_a_play_out_do_not_peek(players):
    game = midway(9, players)
    view, deals = to_move(game), 50
    hands = search.sample_hands(view, deals, np.random.default_rng(1))
    barred = np.repeat([[batch.bits(cards)] for cards in search.ruled_out(view)], deals, axis=1)
    chosen = search._least_missed(view.seat, np.arange(36), hands, np.full(deals, batch.bits(offered(game))), barred)
    assert len(set(chosen)) == 1
    assert DECK[chosen[0]] in offered(game)


def test_the_search_knows_that_a_rivals_defeats_bring_safety():
    assert (search._danger(3, (3, 0, 0)), search._danger(2, (3, 0, 0))) == (1, 0)
    assert search._danger(1, (2, 2, 2)) < search._danger(1, (0, 0, 2)) < search._danger(1, (0, 0, 0))


def test_the_rule_of_thumb_keeps_the_hand_wide():
    # Without Elf 4 the other Elf still covers green, but without Spyke 4 nothing covers grey.
    view = View(
        0, ("Spyke 4", "Elf 4", "Elf 5"), 0, "Flower 4", (), (Play(3, "Flower 4", False),), (0,) * 4, (0,) * 4, ()
    )
    assert bots.rule_of_thumb(view, [mk.Option("play", "Spyke 4"), mk.Option("play", "Elf 4")]).card == "Elf 4"


def test_better_bots_lose_less_on_the_same_deals():
    losses = {
        bot: sum(0 not in row["winners"] for row in rows("mighty", 40, seed=1, bots=[bot, *["random"] * 3]))
        for bot in ("random", "thumb", "search")
    }
    # Telling the two good bots apart takes thousands of games: see bench_mighty_bots.py.
    assert max(losses["search"], losses["thumb"]) <= 5 < losses["random"]


def test_the_costliest_move_is_the_worst_of_those_made():
    game, made = midway(0, seed=2), []
    while not game.view().past:
        found = coach.risks(view := to_move(game))
        if view.seat == 0:
            made.append((found[-1].chance - found[0].chance, view, found[-1].card))
        game.play(mk.Option("play", found[-1].card))
    mistake = coach.costliest_move(game.view(0))
    assert (mistake.cost, mistake.view, mistake.played.card) == max(made, key=lambda move: move[0])
    assert mistake.best.card in str(mistake)


def test_following_the_hints_leaves_nothing_to_point_out():
    game = midway(0, players=6)
    while not game.view().past:
        game.play(bots.hint(to_move(game), game.decision.options).option)
    assert coach.costliest_move(game.view(0)) is None


def test_the_coach_needs_a_move_or_a_round_to_look_at():
    game = midway(3)
    with pytest.raises(mk.MunchkinError, match="not this seat's move"):
        coach.risks(game.view())
    with pytest.raises(mk.MunchkinError, match="no round"):
        coach.costliest_move(game.view(0))
