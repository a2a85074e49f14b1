"""Corners that the publisher has ruled on. Each expected value is the ruling's, worked on paper."""

from fractions import Fraction

import pytest

import munchkin_nb as mk
from munchkin_nb.classic.game import nothing_useful
from munchkin_nb.lab import cheapest_stop, cheapest_win
from tests.classic.tables import PASS, Table, fight, with_cards

rule = pytest.mark.rule

LOOT = ["dustbin-lid", "park-bench", "banana-peel", "pocket-sand", "jar-of-wasps", "itchy-jumper"]
COVEN = {"level": 8, "treasures": 2, "refuses": ["female"], "gift": 1}
CARDS = with_cards(
    {"name": "Six", "kind": "monster", "level": 6, "treasures": 1, "bad_stuff": "lose 1 level"},
    {"name": "Twelve", "kind": "monster", "level": 12, "treasures": 1, "bad_stuff": "lose 1 level"},
    {"name": "Rat", "kind": "monster", "level": 1, "treasures": 2, "bad_stuff": "lose 1 level"},
    {"name": "Trap", "kind": "one-shot", "gold": 100, "effects": 'kills "Rat"'},
)
KNEEPADS, WANDER = "kneepads-of-allure", "wandering-monster"


def scenario(fighter, *monsters, **more):
    return {"kind": "classic.combat", "fighter": fighter, "monsters": list(monsters), **more}


def result(*parts, **more):
    verdict = mk.judge(scenario(*parts, **more))
    return verdict.outcome, verdict.munchkin_strength, verdict.monster_strength, verdict.winners


@rule("classic.win.forced_help")
@pytest.mark.parametrize(
    ("fighter", "helper", "levels", "expected"),
    [
        ({"level": 9}, {"level": 6}, 1, ("lose", 9, 12, [])),
        ({"level": 9, "items": [{"bonus": 5}]}, {"level": 6}, 1, ("win", 14, 12, ["fighter"])),
        ({"level": 8}, {"level": 6}, 1, ("win", 14, 12, [])),
        ({"level": 8}, {"level": 6}, 2, ("lose", 8, 12, [])),
        ({"level": 9}, {"level": 6, "races": ["elf"]}, 1, ("lose", 9, 12, [])),
        ({"level": 9}, {"level": 9, "races": ["elf"]}, 1, ("win", 18, 12, ["fighter", "helper"])),
        ({"level": 5}, {"level": 9, "races": ["elf"]}, 1, ("win", 14, 12, ["helper"])),
    ],
)
def test_the_referee_leaves_a_forced_helper_out_of_a_fight_for_the_win(fighter, helper, levels, expected):
    assert result(fighter, {"level": 12, "levels": levels}, helper=helper, forced_help=True) == expected


def test_a_forced_helper_who_is_left_out_neither_runs_nor_puts_a_monster_off():
    helper = {"level": 6, "sex": "female"}
    verdict = mk.judge(scenario({"level": 9}, {"level": 6}, COVEN, helper=helper, forced_help=True))
    assert (verdict.monster_strength, verdict.fighter_escape, verdict.helper_escape) == (14, Fraction(1, 9), 1)
    assert "classic.win.forced_help" in [step.rule for step in verdict.steps]


@rule("classic.help.compelled")
def test_nobody_is_compelled_into_a_fight_for_the_win():
    t = fight("dragon-before-coffee", {"level": 8, "table": [KNEEPADS]}, {"level": 9})  # Worth two levels.
    assert (t.offered("compel"), len(t.offered("ask"))) == ([], 2)
    assert t.refused("compel", KNEEPADS, 1) == "classic.win.forced_help"


def raised(fighter=(), helper=()):
    """Level 8 compels Level 9 against 12, and a rival then makes it a fight for the win."""
    players = {"level": 8, "table": [KNEEPADS, *fighter]}, {"level": 9, "table": helper}, {"hand": ["rounding-error"]}
    t = fight("Twelve", *players, cards=CARDS)
    return t.do("compel", KNEEPADS, 1).do("level_up", "rounding-error", 0)


def test_a_forced_helper_drops_out_when_the_stakes_rise():
    t = raised()
    assert (t.view.fight.helper, t.score, len(t.offered("ask"))) == (None, (9, 12), 2)
    assert t.cited("classic.win.forced_help")
    assert raised(fighter=["dustbin-lid", "itchy-jumper", "warrior"]).settle().game.winners == [0]


def test_a_forced_elf_who_would_win_stays():
    assert raised(helper=["elf"]).settle().game.winners == [0, 1]


def test_advice_finds_a_willing_helper_for_a_forced_one():
    alone = scenario({"level": 9}, {"level": 12}, helper={"level": 6}, forced_help=True)
    (plan,) = cheapest_win(alone, helpers=[{"level": 4, "name": "Bo"}]).plans
    assert (plan.helper, plan.scenario.judge().winners) == ("Bo", ["fighter"])


@rule("classic.monster.refuses")
def test_the_referee_counts_the_helper_when_a_monster_wont_fight():
    helper = {"level": 4, "sex": "female"}
    verdict = mk.judge(scenario({"level": 3}, {"level": 6}, COVEN, helper=helper))
    assert (verdict.outcome, verdict.munchkin_strength, verdict.monster_strength) == ("win", 7, 6)
    assert (verdict.fighter_level, verdict.treasures) == (4, 2)
    assert result({"level": 3}, {"level": 6, "no_helper": True}, COVEN, helper=helper) == ("lose", 3, 14, [])


@pytest.mark.parametrize("helper_first", [True, False])
def test_a_monster_wont_fight_the_helper_whoever_came_first(helper_first):
    players = {"level": 3, "sex": "male"}, {"level": 4, "sex": "female"}, {"hand": [WANDER, "coven-book-club"]}
    t = fight("Six", *players, cards=CARDS)
    if helper_first:
        t.ask().do("wandering_monster", WANDER, "coven-book-club")
    else:
        t.do("wandering_monster", WANDER, "coven-book-club").do("ask", target=1).do("offer", target=1, amount=0)
        assert "winning 7 to 6" in t.game.prompt
        t.do("accept")
    assert t.score == (7, 6)
    assert t.settle().levels == [4, 4, 1]


def test_a_helping_thief_gets_the_swap():
    t = fight("shady-pawnbroker", {}, {"table": ["thief"], "hand": ["park-bench"]}, treasures=LOOT[:1]).ask()
    assert (t.seat, t.topic) == (1, "swap_treasures")
    assert t.do("discard", "park-bench").play(PASS).hand(1) == ["dustbin-lid"]


def test_a_monster_leaves_a_fighter_who_turns_into_what_it_wont_fight():
    t = fight("shady-pawnbroker", {"hand": ["thief"]}).do("play", "thief").settle()
    assert (t.view.fight, t.levels[0]) == (None, 1)


@pytest.mark.parametrize(("race", "topic"), [("halfling", "fight"), ("dwarf", "meet")])
def test_a_helper_can_stop_the_walk_past(race, topic):
    t = fight("Six", {}, {"table": [race]}, {"hand": [WANDER, "dozing-pie-golem"]}, cards=CARDS).ask()
    assert t.do("wandering_monster", WANDER, "dozing-pie-golem").topic == topic


def handed_over(fighter_level, taker_level, helper=None, **more):
    """The fighter kills the Rat outright, and the third seat takes the Level 6 monster off them."""
    fighter = {"level": fighter_level, "hand": ["Trap"]}
    taker = {"level": taker_level, "hand": [WANDER, "Six", "forwarding-address"]}
    t = fight("Rat", fighter, helper or {}, taker, cards=CARDS, treasures=LOOT, **more)
    t.do("wandering_monster", WANDER, "my-six")
    if helper:
        t.ask(share=1)
    return t.do("kill", "my-trap", 0).do("transfer", "forwarding-address", 2)


@rule("classic.reward.handed_over")
def test_the_killer_is_paid_first_once_a_handed_over_fight_is_won():
    t = handed_over(3, 7)
    assert (t.levels, t.hand(0)) == ([3, 1, 7], [])
    t.settle()
    assert (t.levels, t.hand(0), t.hand(2)) == ([4, 1, 8], LOOT[:2], LOOT[2:3])


def test_the_killer_is_paid_though_the_new_fighter_runs():
    t = handed_over(3, 2, rolls=[6]).run(1)
    assert (t.levels, t.hand(0), t.hand(2)) == ([4, 1, 2], LOOT[:2], [])
    assert handed_over(9, 2, rolls=[6]).run(1).game.winners == [0]


def test_the_killers_helper_keeps_their_part_too():
    t = handed_over(3, 2, helper={"table": ["elf"]}, rolls=[6]).run(1).do("take", LOOT[0])
    assert (t.levels, t.hand(0), t.hand(1)) == ([4, 2, 2], LOOT[:1], LOOT[1:2])


def test_advice_does_not_call_handing_over_a_stop_once_there_is_a_kill():
    assert len(cheapest_stop(scenario({"level": 9}, {"level": 6}), ["Forwarding Address"]).plans) == 1
    killed = scenario({"level": 9}, {"level": 6}, {"level": 1, "removed": "killed"})
    assert cheapest_stop(killed, ["Forwarding Address"]).plans == []


@rule("classic.monster.price")
def test_only_a_monster_that_starts_the_fight_takes_its_price():
    gear = {"table": ["dustbin-lid", "itchy-jumper"]}
    t = fight("cloakroom-demon", gear, {"hand": ["mate"]}).do("discard", "itchy-jumper")
    assert t.do("mate", "mate", 0).kit().items == ("dustbin-lid",)
    t = fight("dust-bunny", gear, {"hand": [WANDER, "cloakroom-demon"]})
    t.do("wandering_monster", WANDER, "cloakroom-demon")
    assert (t.topic, len(t.kit().items), t.cited("classic.monster.price")) == ("fight", 2, True)


@rule("classic.cards.discards")
@pytest.mark.parametrize(("seat", "side", "score"), [(0, "munchkins", (3, 1)), (1, "monsters", (1, 3))])
def test_a_card_is_taken_from_the_discards_in_a_fight(seat, side, score):
    players = [{"hand": ["lost-property-ticket"]} if each == seat else {} for each in range(3)]
    cards = with_cards({"name": "Two", "kind": "one-shot", "bonus": 2, "gold": 100})
    t = fight("dust-bunny", *players, cards=cards, discards=["Two"])
    assert t.do("take_discard", "lost-property-ticket").do("take", "my-two").do("boost", "my-two", side).score == score


@rule("classic.reward.face_up")
def test_a_draw_three_that_is_drawn_face_up_joins_the_haul():
    t = fight("Rat", {}, {}, cards=CARDS, treasures=["false-bottom", *LOOT]).ask(share=2).settle()
    assert (t.topic, list(t.view.spoils)) == ("share", LOOT[:4])
    t.do("take", LOOT[0]).do("take", LOOT[1]).do("take", LOOT[2])
    assert (t.hand(0), t.hand(1), t.view.top_treasure_discard) == (LOOT[0:4:2], LOOT[1:4:2], "false-bottom")


def test_the_borrowing_card_takes_the_item_that_compels_a_winning_helper():
    def borrower(level, rival):
        players = {"level": level, "hand": ["just-borrowing-this"]}, {"level": rival}, {"table": [KNEEPADS]}
        return fight("Twelve", *players, cards=CARDS)

    t = borrower(6, 7).do("take_item_to_win", "just-borrowing-this", KNEEPADS).do("compel", KNEEPADS, 1)
    assert t.settle().levels == [7, 7, 1]
    assert borrower(5, 7).offered("take_item_to_win") == []  # Together they only tie.
    assert borrower(7, 7).offered("take_item_to_win") == []  # Nobody is higher.


@rule("classic.thief.theft")
def test_a_thief_steals_during_a_fight_but_not_from_or_in_it():
    thief = {"table": ["thief"], "hand": ["elf", "dwarf"]}
    players = {"table": ["itchy-jumper"]}, thief, {"table": ["dustbin-lid"]}
    t = fight("Twelve", *players, cards=CARDS, rolls=[4]).do("steal")
    assert [(each.card, each.target) for each in t.offered("steal")] == [("dustbin-lid", 2)]
    assert t.do("steal", "dustbin-lid", 2).do("discard", "elf").kit(1).items == ("dustbin-lid",)
    for helper in (1, 2):
        t = fight("Twelve", *players, cards=CARDS).ask(helper).until(1)
        assert t.refused("steal") == "classic.thief.theft"


@rule("classic.curse.play")
def test_a_curse_comes_between_the_lost_fight_and_the_roll():
    t = fight("Six", {"level": 3}, {"hand": ["personal-raincloud"]}, cards=CARDS, rolls=[5]).play(PASS).play(PASS)
    assert (t.topic, t.seat, t.view.fight.running) == ("chase", 1, True)
    assert nothing_useful(t.game.view(1), t.game.decision) is None
    assert t.do("curse", "personal-raincloud", 0).run().levels[0] == 2  # 5 - 1 is short.


def test_a_curse_comes_before_each_roll_but_not_before_its_result():
    rival = {"hand": ["mate", "personal-raincloud"]}
    t = fight("Six", {"level": 3}, rival, cards=CARDS, rolls=[5, 5]).do("mate", "mate", 0).run(0)
    assert (t.topic, t.levels[0], t.view.roll.face) == ("chase", 3, 5)
    assert t.do("curse", "personal-raincloud", 0).run(1).levels[0] == 2


def test_a_runner_may_curse_too_and_a_curse_on_the_next_fight_waits_for_it():
    t = fight("Six", {"hand": ["butterfingers"]}, cards=CARDS, rolls=[6]).play(PASS)
    assert t.topic == "run"
    t.do("curse", "butterfingers", 0).run()
    assert (t.view.fight, t.kit().curses) == (None, ("butterfingers",))


def test_a_person_is_not_stopped_for_a_curse_that_cannot_change_the_roll():
    t = fight("Six", {}, {"hand": ["butterfingers"]}, cards=CARDS).play(PASS).play(PASS)
    assert (t.topic, nothing_useful(t.game.view(1), t.game.decision)) == ("chase", PASS)


@rule("classic.class.swap")
@pytest.mark.parametrize(("card", "second"), [("warrior", "super-munchkin"), ("elf", "half-breed")])
def test_swapping_a_card_for_the_same_keeps_what_lies_on_it(card, second):
    t = Table({"table": [card, second], "hand": [card]})
    (old, _), (new,) = t.kit().character, t.hand()
    assert t.offered("play") == [mk.Option("play", new, old)]
    assert (t.do("play", new, old).kit().character, t.view.top_door_discard) == ((new, second), old)
