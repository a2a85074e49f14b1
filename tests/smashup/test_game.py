import pytest

import munchkin_nb as mk
from munchkin_nb import Option
from munchkin_nb.core.engine import Frame
from munchkin_nb.smashup import bots, rules
from munchkin_nb.smashup.cards import ACTIONS, DECK, TREASURE
from munchkin_nb.smashup.game.state import State
from munchkin_nb.smashup.sandbox import Position
from tests.smashup.tables import DRAGON, TROLL, TUT, base, cited

END = Option("end")


def game(*bases, hands=((), ()), vp=(0, 0), deck=(), rolls=()):
    """Seat 0 is to play. Minions have ids from 1, in the order given, and every card drawn is a 2."""
    board = Position(bases=bases or ["Garrison"], deck=deck).board(mk.Chance(0))
    board.vp = list(vp)
    decks = [["minion-2"] * 9 for _ in hands]
    state = State(board, [list(hand) for hand in hands], decks, [[], []], ["Treasure Bath"] * 3, stack=[Frame("play")])
    engine = mk.new_game("smashup", 2, 0)._engine
    engine.log.clear()
    engine.chance = mk.Chance(0, rolls)
    return mk.Game(engine, state)


def play(game, *options):
    for option in options:
        game.play(option if isinstance(option, Option) else Option("play", *option))
    return game.view(0)


@pytest.mark.rule("smashup.game.setup", "smashup.game.practice")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_setup(players):
    view = mk.new_game("smashup", players, 1).view(0)
    assert len(view.bases) == players + 1
    assert (view.hand_sizes, view.deck_sizes) == ((5,) * players, (len(DECK) - 5,) * players)
    assert all(len(each.monsters) >= each.monster_number for each in view.bases if each.name != "Whack-A-Ghoul")


@pytest.mark.rule("smashup.game.turn")
def test_a_turn_is_one_minion_and_one_action_then_two_cards():
    night = game(hands=[["minion-3", "minion-4", "dry-rot", "big-lunch"], []])
    play(night, ("minion-3", 0))
    with pytest.raises(mk.IllegalMove, match="played your minion"):
        play(night, ("minion-4", 0))
    view = play(night, ("big-lunch", 1))
    assert (view.current, view.hand) == (1, ("dry-rot", "minion-2", "minion-2", "minion-4"))


@pytest.mark.rule("smashup.treasure.cards")
def test_treasures_do_nothing_but_count_at_their_holders_own_limit():
    night = game(base("The Mines", [DRAGON]), hands=[["dirty-work"], [TREASURE] * 9])
    assert play(night, ("dirty-work", 1), END).hand_sizes == (2, 12)
    with pytest.raises(mk.IllegalMove, match="Treasures have no effect"):
        play(night, (TREASURE,))
    play(night, END)
    assert night.prompt == "You may keep 10 cards: discard 4 cards."
    assert play(night, *[Option("discard", TREASURE)] * 4).hand_sizes == (2, 10)


def test_the_dragons_treasures_come_after_the_hand_limit():
    night = game(base("The Mines", [{"monster": DRAGON, "controller": 0}, "Poultrygeist"]), hands=[[TREASURE] * 8, []])
    assert play(night, END).hand_sizes == (11, 0)


def test_guest_book_shows_who_gets_credit_for_a_play():
    hands, deck = [["guest-book", "dinner-bell", "clobber", "dry-rot", "minion-5"], []], [TROLL, TUT]

    def cards_drawn(where, *plays):
        night = game(where, hands=hands, deck=deck)
        play(night, ("guest-book",), *plays)
        return sum("Guest Book draws" in line.text for line in night.log)

    assert cards_drawn(base("The Mines"), ("dinner-bell", 0), ("minion-5", 0)) == 3
    assert cards_drawn(base("The Gauntlet", ["Bigfoot", "Ghoul"]), ("clobber", 1)) == 0
    assert cards_drawn(base("Garrison"), ("dry-rot", 0), END) == 0


@pytest.mark.parametrize(
    ("card", "targets"),
    [("clobber", {1, 2, 4}), ("ambush", {2}), ("curfew", {3, 4}), ("leash", {1, 2}), ("tin-hat", {4})],
)
def test_wording_decides_the_targets(card, targets):
    night = game(
        base("The Mines", ["Ghoul", {"monster": TROLL, "controller": 1}], [[], [5]]), hands=[[card, "minion-2"], []]
    )
    play(night, ("minion-2", 0))
    assert {option.target for option in night.decision.options if option.card} == targets
    for other in {1, 2, 3, 4} - targets:
        with pytest.raises(mk.IllegalMove, match=r"\[smashup\.(targeting|power)"):
            play(night, (card, other))


@pytest.mark.parametrize(
    ("move", "breakpoint", "powers", "hands"),
    [
        (("clobber", 1), 18, {0: 2, 1: 3}, (2, 0)),
        (("ambush", 3), 22, {0: 2}, (0, 0)),
        (("dirty-work", 1), 18, {0: 2, 1: 3}, (0, 2)),
        (("trapdoor", 1), 18, {0: 2, 1: 3}, (0, 0)),
        (("curfew", 3), 22, {0: 2}, (0, 1)),
        (("leash", 1), 18, {0: 6, 1: 3}, (0, 0)),
        (("day-hire", 3), 22, {0: 5}, (0, 0)),
        (("big-lunch", 1), 24, {0: 2, 1: 3}, (0, 0)),
        (("head-cold", 2), 22, {0: 0, 1: 3}, (0, 0)),
        (("brass-band", 0), 23, {0: 3, 1: 4}, (0, 0)),
        (("bad-press", 1), 22, {0: 2, 1: 2}, (0, 0)),
        (("wheelbarrow", 1, 1), 18, {0: 2, 1: 3}, (0, 0)),
        (("dry-rot", 0), 10, {0: 2, 1: 3}, (0, 0)),
        (("dinner-bell", 0), 27, {0: 2, 1: 3}, (0, 0)),
    ],
)
def test_what_each_action_does(move, breakpoint, powers, hands):
    night = game(base("The Mines", [TUT], [[2], [3]]), "Garrison", hands=[[move[0]], []], deck=[DRAGON])
    view = play(night, move)
    here = view.bases[0]
    assert (rules.true_breakpoint(here), rules.powers(here), view.hand_sizes) == (breakpoint, powers, hands)


def test_the_current_player_orders_ready_bases_and_new_ones_replace_them():
    night = game(base("Garrison", minions=[[12]]), base("Bastion", minions=[[], [11]]))
    play(night, END)
    assert night.decision.options == (Option("score", target=0), Option("score", target=1))
    view = play(night, Option("score", target=1))
    assert [line.text.split()[0] for line in night.log if line.rule == "smashup.scoring.ready"] == [
        "Bastion",
        "Garrison",
    ]
    assert (view.vp, view.discards[0]) == ((3, 3), ("minion-12",))
    assert all(each.name == "Treasure Bath" and each.monsters for each in view.bases)


@pytest.mark.parametrize(("first", "vp"), [(1, (2, 3)), (3, (3, 2))])
def test_the_current_player_orders_mandatory_abilities(first, vp):
    night = game(base("Garrison", ["Hippogriff"], [[5, 2], [8]]), hands=[["alarm-clock"], []])
    play(night, ("alarm-clock", 3), END)
    assert (night.decision.topic, night.view().scoring) == ("order", 0)
    assert play(night, Option("resolve", target=first)).vp == vp


@pytest.mark.parametrize(("roll", "answers", "vp"), [(1, ["use"], (2, 3)), (1, ["decline"], (3, 3)), (2, [], (3, 2))])
def test_an_optional_ability_waits_for_the_hippogriff(roll, answers, vp):
    night = game(base("Garrison", ["Hippogriff"], [[7, 1], [5, {"power": 2, "ability": "optional"}]]), rolls=[roll])
    play(night, END)
    assert (night.decision.seat, night.decision.topic) == (1, "optional" if answers else "turn")
    assert play(night, *(Option(verb, target=5) for verb in answers)).vp == vp


def test_king_tut_takes_a_card_before_treasures_come_and_spares_an_empty_hand():
    night = game(base("Garrison", [TUT], [[8], [8]]), hands=[[], ["hush"]])
    play(night, END)
    assert night.decision[:2] == (1, (Option("discard", "hush"),))
    play(night, Option("discard", "hush"))
    assert (night.view(0).hand.count(TREASURE), night.view(1).hand) == (1, (TREASURE,))


@pytest.mark.rule("smashup.game.winning")
@pytest.mark.parametrize(("vp", "winners"), [((12, 0), [0]), ((11, 0), []), ((12, 13), []), ((12, 14), [1])])
def test_15_vp_wins_unless_tied(vp, winners):
    night = game(base("Garrison", minions=[[7], [5]]), vp=vp)
    play(night, END)
    assert (night.winners, night.decision is None) == (winners, bool(winners))


def test_the_practice_decks_use_every_action_and_reach_the_monster_rules():
    played, log = set(), []
    for seed in range(40):
        night = mk.new_game("smashup", 2 + seed % 3, seed)
        mk.play_out(night, "random")
        played |= {option.card for _, option in night.moves if option.verb == "play"}
        log += night.log
    assert played >= set(ACTIONS)
    reached = "bases.gauntlet bases.whack_a_ghoul bases.bastion troll.gauntlet ghoul.return dragon.treasure tut.discard"
    assert set(cited(log)) >= {f"smashup.{id}" for id in [*reached.split(), "scoring.continues", "treasure.ties"]}


@pytest.mark.parametrize("rival", ["random", "hasty"])
def test_the_sensible_bot_beats_the_others(rival):
    assert sum(mk.play_out(mk.new_game("smashup", 2, seed), ["sensible", rival]) == [0] for seed in range(10)) >= 8


def test_a_hint_takes_the_win_and_says_why():
    night = game("The Mines", base("Garrison", minions=[[5], [4]]), hands=[["minion-2", "minion-3"], []], vp=(12, 0))
    hint = bots.hint(night.view(0), night.decision.options)
    assert hint == (Option("play", "minion-3", 1), "Garrison will score this turn, with 3 VP for you as things stand.")


def test_every_decision_has_a_hint():
    night = mk.new_game("smashup", 3, 2)
    while decision := night.decision:
        hint = bots.hint(night.view(decision.seat), decision.options)
        assert hint.reason.endswith(".")
        night.play(hint.option)
    assert night.winners
