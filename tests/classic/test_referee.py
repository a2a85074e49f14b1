"""The four kinds of scenario, against sums on paper and brute force."""

from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import munchkin_nb as mk
from munchkin_nb.classic import Combat, Monster, Munchkin
from munchkin_nb.classic.rules import escape_with_discards

rule = pytest.mark.rule


def combat(fighter, *monsters, **more):
    return mk.judge({"kind": "classic.combat", "fighter": fighter, "monsters": list(monsters), **more})


def score(verdict):
    return verdict.munchkin_strength, verdict.monster_strength


@rule("classic.combat.strength", "classic.combat.monster", "classic.combat.compare")
def test_a_verdict_carries_what_a_calculator_shows():
    verdict = mk.judge(
        Combat(
            fighter=Munchkin(level=3, name="Ann", items=[{"bonus": 2, "name": "Lid"}]),
            helper=Munchkin(level=2),
            monsters=[Monster(level=4, mates=1, escape_bonus=1), Monster(level=1)],
        )
    )
    assert (verdict.margin, verdict.needed, verdict.spare) == (-2, 3, 0)
    assert (verdict.munchkin_strengths, verdict.monster_strengths) == ([5, 2], [8, 1])
    assert [(part.amount, part.label) for part in verdict.munchkin_modifiers][:2] == [(3, "Ann, Level 3"), (2, "Lid")]
    assert [each.fighter_escape for each in verdict.monsters] == [Fraction(1, 2), Fraction(1, 2), Fraction(1, 3)]
    assert verdict.fighter_escape == Fraction(1, 12)


@rule("classic.monster.against", "classic.class.two", "classic.class.super_munchkin")
def test_bonuses_against_traits():
    giant = {"level": 12, "against": {"Dwarf or Halfling": 3, "wizard": 5, "cleric": -2}}
    assert (
        combat({"level": 1, "races": ["dwarf"]}, giant, helper={"level": 1, "races": ["halfling"]}).monster_strength
        == 15
    )
    assert combat({"level": 1, "races": ["dwarf"], "classes": ["wizard"]}, giant).monster_strength == 20
    assert combat({"level": 1, "classes": ["wizard"], "super_munchkin": True}, giant).monster_strength == 12
    assert combat({"level": 1, "classes": ["cleric"], "super_munchkin": True}, giant).monster_strength == 10
    assert combat({"level": 1, "classes": ["wizard", "cleric"], "super_munchkin": True}, giant).monster_strength == 15


@rule("classic.race.half_breed", "classic.race.half_human")
def test_a_half_breed_is_human_only_for_the_worse():
    half = {"level": 1, "races": ["elf"], "half_breed": True, "items": [{"bonus": 3, "only": "human"}]}
    slime = {"level": 1, "against": {"elf": 4, "human": 2}}
    assert score(combat(half, slime)) == (1, 3)
    assert combat(half, slime, helper={"level": 1, "races": ["elf"]}).monster_strength == 7
    assert combat({"level": 1, "items": half["items"]}, slime).munchkin_strength == 4


@rule("classic.combat.level_only", "classic.combat.bonuses_only")
def test_level_only_and_bonuses_only():
    fighter = {"level": 5, "items": [{"bonus": 3}], "classes": ["warrior"], "berserk": 2}
    troll, sphinx = {"level": 1, "level_only": True}, {"level": 1, "bonuses_only": True}
    assert combat(fighter, troll, munchkin_boosts=[4, -2], doubles=1).munchkin_strength == 3
    assert combat(fighter, sphinx, munchkin_boosts=[4, -2]).munchkin_strength == 7
    assert combat(fighter, troll, sphinx, munchkin_boosts=[4, -2]).munchkin_strength == -2
    assert combat(fighter, troll | {"removed": "without_treasure"}, {"level": 1}).munchkin_strength == 10


@rule("classic.monster.floor", "classic.reward.treasure_floor")
def test_floors_and_their_notes():
    weak = {"level": 1, "against": {"human": 2}, "enhancers": [{"bonus": -5, "treasures": -1}]}
    verdict = combat({"level": 5}, weak)
    assert (verdict.monster_strength, verdict.treasures, len(verdict.notes)) == (-2, 1, 2)
    assert combat({"level": 5}, weak, rulings={"monster_floor": 1}).monster_strength == 3
    assert combat({"level": 5}, weak | {"treasures": 0}).treasures == 0


@rule("classic.monster.powers", "classic.reward.levels")
def test_special_rewards():
    knight = {"level": 2, "fire_levels": 1, "extra_treasures": {"elf": 1}}
    assert combat({"level": 3}, knight).fighter_level == 4
    assert (
        combat({"level": 3, "races": ["elf"]}, knight, fire_boosts=[3]).answers().items()
        >= {"fighter_level": 5, "treasures": 2}.items()
    )
    ogre = {"level": 6, "unaided_levels": 1}
    assert combat({"level": 7, "items": [{"bonus": 1}]}, ogre).fighter_level == 9
    assert combat({"level": 6, "items": [{"bonus": 1}]}, ogre).fighter_level == 7
    coven = combat({"level": 1, "sex": "female"}, {"level": 8, "treasures": 2, "refuses": ["female"], "gift": 1})
    assert (coven.outcome, coven.treasures, coven.fighter_level) == ("win", 1, 1)


@rule("classic.win.shared", "classic.win.forced_help", "classic.house.winning_level")
@pytest.mark.parametrize("goal", [6, 10, 20])
def test_every_limit_moves_with_the_winning_level(goal):
    rulings, near = {"winning_level": goal}, {"level": goal - 1}
    both = combat(near, {"level": 1, "levels": 2}, helper=near | {"races": ["elf"]}, rulings=rulings)
    assert (both.winners, both.fighter_level, both.helper_level) == (["fighter", "helper"], goal, goal)
    forced = combat(near, {"level": 1}, helper=near, forced_help=True, rulings=rulings)
    assert (forced.winners, forced.munchkin_strength) == (["fighter"], goal - 1)
    sale = mk.judge({"kind": "classic.sale", "level": goal - 2, "items": [2000], "rulings": rulings})
    assert (sale.level, sale.wasted, len(sale.notes)) == (goal - 1, 1000, 1)
    with pytest.raises(mk.ScenarioError, match=f"fighter.level: .* 1 to {goal}"):
        combat({"level": goal + 1}, {"level": 1}, rulings=rulings)


def test_a_mate_outlasts_its_monster():
    verdict = combat({"level": 7}, {"level": 6, "treasures": 2, "mates": 1, "removed": "with_treasure"})
    assert (verdict.monster_strength, verdict.fighter_level, verdict.treasures) == (6, 8, 4)


@rule("classic.help.barred")
def test_a_barred_helper_takes_no_part():
    verdict = combat({"level": 8}, {"level": 8, "no_helper": True}, helper={"level": 5, "classes": ["warrior"]})
    assert (verdict.munchkin_strength, verdict.outcome, verdict.helper_escape) == (8, "lose", 1)


@rule("classic.run.impossible", "classic.run.automatic")
def test_no_escape_beats_an_automatic_one():
    assert combat({"level": 1, "escapes": True}, {"level": 9}).fighter_escape == 1
    assert combat({"level": 1, "escapes": True}, {"level": 9, "escape": "impossible"}).fighter_escape == 0
    assert (
        combat({"level": 1, "races": ["elf"]}, {"level": 9, "spares_up_to": 4, "chases": ["elf"]}).fighter_escape == 0.5
    )


MONSTERS = st.fixed_dictionaries(
    {
        "level": st.just(50),
        "escape_bonus": st.integers(-3, 3),
        "spares_up_to": st.integers(0, 6),
        "toll": st.integers(0, 2),
        "escape": st.sampled_from(["roll", "roll", "roll", "automatic", "impossible"]),
    }
)


@rule("classic.run.roll", "classic.run.each", "classic.run.spared", "classic.elf.escape")
@given(st.integers(1, 9), st.booleans(), st.integers(-2, 2), st.lists(MONSTERS, min_size=1, max_size=3))
@example(
    5,
    False,
    0,
    [
        {"level": 50, "toll": toll, "spares_up_to": spares, "escape_bonus": bonus, "escape": "roll"}
        for toll, spares, bonus in [(2, 3, 2), (1, 2, 0), (1, 3, 1)]
    ],
)
def test_escape_is_the_best_order_over_every_roll(level, elf, bonus, monsters):
    def gets_away(order, faces):
        now = level
        for monster, face in zip(order, faces, strict=True):
            if now > monster["spares_up_to"]:
                now = max(1, now - monster["toll"])
                rolled = face + elf + bonus + monster["escape_bonus"] >= 5
                if not {"roll": rolled, "automatic": True, "impossible": False}[monster["escape"]]:
                    return False
        return True

    rolls = list(product(range(1, 7), repeat=len(monsters)))
    best = max(sum(gets_away(order, faces) for faces in rolls) for order in permutations(monsters))
    fighter = {"level": level, "races": ["elf"] * elf, "escape_bonus": bonus}
    assert combat(fighter, *monsters).fighter_escape == Fraction(best, len(rolls))


def test_a_cheap_toll_is_paid_before_a_certain_one():
    rows = [(3, 0, 0), (2, 5, -2), (2, 6, 2), (1, 6, 2)]
    monsters = [
        {"level": 50, "toll": toll, "spares_up_to": spares, "escape_bonus": bonus} for toll, spares, bonus in rows
    ]
    # One of the easy pair (2/3), then the first (1/3), and the rest spare Level 5.
    assert combat({"level": 9}, *monsters).fighter_escape == Fraction(2, 9)


def test_escape_with_discards():
    foe = Monster(level=9).foe()
    assert escape_with_discards(Munchkin(level=1, races=["halfling"]).hero(), foe, 1) == Fraction(5, 9)
    assert escape_with_discards(Munchkin(level=1, classes=["wizard"]).hero(), foe, 9) == Fraction(5, 6)


@given(
    st.integers(-2, 25),
    st.booleans(),
    st.lists(st.tuples(st.integers(0, 10), st.integers(0, 3)), max_size=4),
    st.data(),
)
def test_a_lead_holds_as_counting_every_hand_says(margin, warrior, unseen, data):
    cards = [swing for swing, copies in unseen for _ in range(copies)]
    held = data.draw(st.integers(0, len(cards)))
    wins = [margin - sum(hand) >= (not warrior) for hand in combinations(cards, held)]
    entries = [{"swing": swing, "copies": copies} for swing, copies in unseen]
    scenario = {"kind": "classic.interference", "margin": margin, "warrior": warrior, "unseen": entries, "held": held}
    assert mk.judge(scenario).holds == Fraction(sum(wins), len(wins))


def test_a_large_lead_is_hypergeometric():
    unseen = [{"swing": 0, "copies": 138}, {"swing": 3, "copies": 30}]
    verdict = mk.judge({"kind": "classic.interference", "margin": 16, "unseen": unseen, "held": 30})
    assert verdict.holds == Fraction(sum(comb(30, n) * comb(138, 30 - n) for n in range(6)), comb(168, 30))


@rule("classic.charity.dead")
@given(
    st.lists(st.integers(1, 4), min_size=2, max_size=6), st.integers(0, 14), st.booleans(), st.sets(st.integers(1, 5))
)
def test_charity_is_even_and_goes_to_the_lowest_living(levels, hand, dwarf, dead):
    dead = [seat for seat in dead if seat < len(levels)]
    verdict = mk.judge(
        {"kind": "classic.charity", "levels": levels, "seat": 0, "hand": hand, "dwarf": dwarf, "dead": dead}
    )
    lowest = min(level for seat, level in enumerate(levels) if seat not in dead)
    poor = [seat for seat, level in enumerate(levels) if level == lowest and seat not in dead]
    assert verdict.excess == max(0, hand - 5 - dwarf) == sum(verdict.shares) + verdict.discarded
    assert verdict.recipients == (poor if verdict.excess and 0 not in poor else [])
    assert not verdict.shares or (verdict.discarded == 0 and verdict.shares[0] - verdict.shares[-1] in (0, 1))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"fighter": {"levle": 3}}, r'fighter.levle: .*"level"'),
        ({"fighter": {"level": 0}}, "fighter.level: .*1 to 10"),
        ({"fighter": {"level": 11}}, "fighter.level: .*1 to 10"),
        (
            {"fighter": {"level": 1, "classes": ["warrior", "thief", "cleric"]}},
            "fighter.classes: .*two with super_munchkin",
        ),
        ({"fighter": {"level": 1, "classes": ["warrior", "thief"]}}, "fighter.classes: .*super_munchkin"),
        ({"fighter": {"level": 1, "classes": ["thief", " Thief"], "super_munchkin": True}}, "twice"),
        ({"fighter": {"level": 1, "half_breed": True}}, "fighter.half_breed: .*Race"),
        ({"fighter": {"level": 1, "berserk": 4}}, "fighter.berserk: .*0 to 3"),
        ({"monsters": []}, "monsters: .*at least 1"),
        ({"monsters": [{"level": 1}] * 1_000_000}, "monsters: .*at most 50"),
        ({"monsters": [{"level": 1, "mates": 10**6}]}, r"monsters\[0\].mates"),
        ({"monsters": [{"level": 1, "against": {"elv": 4}}]}, r'monsters\[0\].against: .*"elf"'),
        ({"helper": {"level": 1}, "doubles": 1}, "doubles: .*Remove the helper"),
    ],
)
def test_bad_fights_name_the_field_and_the_mend(change, message):
    with pytest.raises(mk.ScenarioError, match=message):
        mk.judge({"kind": "classic.combat", "fighter": {"level": 1}, "monsters": [{"level": 1}]} | change)


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ({"kind": "classic.charity", "levels": [1, 2], "seat": 2, "hand": 6}, "seat: .*0 to 1"),
        ({"kind": "classic.charity", "levels": [1, 2], "seat": 0, "hand": 6, "dead": [0]}, "dead: "),
        ({"kind": "classic.sale", "level": 1, "items": [-100]}, r"items\[0\]"),
        (
            {"kind": "classic.interference", "margin": 1, "held": 3, "unseen": [{"swing": 1, "copies": 2}]},
            "held: .*0 to 2",
        ),
    ],
)
def test_other_bad_scenarios(scenario, message):
    with pytest.raises(mk.ScenarioError, match=message):
        mk.judge(scenario)


def test_a_name_stays_text():
    assert "&lt;b&gt;x&lt;/b&gt;" in combat({"level": 1}, {"level": 1, "name": "<b>x</b>"})._repr_html_()
