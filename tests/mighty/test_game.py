"""In the unshuffled deck four players hold Spyke 3-11; Spyke 12 and the Flowers; the Wizards and Elf 1-3; the rest."""

import pytest

import munchkin_nb as mk
from tests.mighty.tables import DECK, Stacked, midway, offered, play


def unshuffled(players=4):
    return mk.new_game("mighty", players, chance=mk.Chance(0, shuffles=False))


@pytest.mark.rule("mighty.deal", "mighty.deal.aside")
@pytest.mark.parametrize(("players", "size", "aside"), [(2, 18, 0), (3, 12, 0), (4, 9, 0), (5, 7, 1), (6, 6, 0)])
def test_the_deal(players, size, aside):
    game = mk.new_game("mighty", players, seed=1)
    assert [len(game.view(seat).hand) for seat in range(players)] == game.view().hand_sizes == [size] * players
    assert len(game.view().aside) == aside
    assert ("house rule" in game.log[0].text) == (players == 2)


@pytest.mark.rule("mighty.opening", "mighty.turn.order")
def test_spyke_4_opens_when_spyke_3_is_set_aside():
    game = mk.new_game("mighty", 5, chance=Stacked([DECK[::-1]]))
    assert (game.view().aside, game.decision.seat, offered(game)) == (("Spyke 3",), 4, ["Spyke 4"])
    with pytest.raises(mk.IllegalMove, match="must open with Spyke 4"):
        play(game, "Spyke 5")
    play(game, "Spyke 4")
    assert game.decision.seat == 0


@pytest.mark.rule("mighty.turn.match", "mighty.turn.must_play")
@pytest.mark.parametrize(
    ("option", "why"),
    [
        (mk.Option("take"), "mighty.turn.must_play"),
        (mk.Option("play", "Flower 4"), "doesn't match Spyke 3"),
        (mk.Option("play", "Spyke 4"), "not in your hand"),
        (mk.Option("play", "Orc 4"), "no card"),
    ],
)
def test_a_match_must_be_played(option, why):
    game = unshuffled()
    play(game, "Spyke 3")
    assert offered(game) == ["Spyke 12", "Flower 3"]
    with pytest.raises(mk.IllegalMove, match=why):
        game.play(option)


@pytest.mark.rule("mighty.bad_stuff.take", "mighty.bad_stuff.lead", "mighty.public", "mighty.round.count_piles")
def test_no_match_takes_the_pile_and_leads_anything():
    game = unshuffled()
    play(game, "Spyke 3", "Spyke 12")
    assert offered(game) == DECK[18:27]
    assert game.describe(game.decision.options[0]) == "Take the pile and lead Wizard 3"
    play(game, "Wizard 8", "Cleric 1")
    seen = game.view()
    assert (seen.piles, seen.bad_stuff) == ((0, 0, 1, 1), [[], [], ["Spyke 12"], ["Wizard 8"]])
    assert (seen.pile, seen.hand, seen.hand_sizes) == (["Cleric 1"], (), [8, 8, 8, 8])


@pytest.mark.rule("mighty.bad_stuff.last_card", "mighty.round.end", "mighty.round.next")
def test_the_last_card_can_take_a_pile_and_nobody_takes_the_final_one():
    endings = set()
    for seed in range(12):
        game = midway(35, seed=seed)
        seat, before = game.decision.seat, game.view(game.decision.seat)
        stuck = set(before.top.split()).isdisjoint(before.hand[0].split())
        play(game, before.hand[0])
        after = game.view(seat)
        piles = tuple(count + (stuck and n == seat) for n, count in enumerate(before.piles))
        assert after.past[0].piles == piles
        assert after.defeats == tuple(count == max(piles) for count in piles)
        assert (after.round, after.piles, len(after.hand), offered(game)) == (2, (0,) * 4, 9, ["Spyke 3"])
        assert any(line.rule == "mighty.bad_stuff.last_card" for line in game.log) == stuck
        endings.add(stuck)
    assert endings == {True, False}


@pytest.mark.rule("mighty.turn.empty_hand")
def test_an_empty_hand_is_a_fault_and_is_skipped():
    game = unshuffled()
    state = game._state
    state.hands[2:] = [state.hands[1] + state.hands[2], state.hands[3]]
    state.hands[1] = []
    assert game._engine.faults(state) == ["the hands are uneven"]
    play(game, "Spyke 3")
    assert (game.decision.seat, game.log[-1].rule) == (2, "mighty.turn.empty_hand")


@pytest.mark.rule("mighty.end.three_defeats", "mighty.end.all_lose")
def test_games_end_at_the_first_third_defeat():
    sizes = set()
    for seed in range(60):
        game = mk.new_game("mighty", 2, seed)
        winners, seen = mk.play_out(game, "random"), game.view()
        assert max(seen.defeats) == 3
        assert winners == [seat for seat in (0, 1) if seen.defeats[seat] < 3]
        assert game.turns == 36 * seen.round
        sizes.add(len(winners))
    assert sizes == {0, 1}
