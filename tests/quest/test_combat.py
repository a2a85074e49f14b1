from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import munchkin_nb as mk
from munchkin_nb.quest import odds, tables


def fight(fighter=None, monster=None, **more):
    scenario = {"fighter": {"level": 3} | (fighter or {}), "monsters": [{"level": 4} | (monster or {})]}
    return mk.judge({"kind": "quest.combat"} | scenario | more)


def counted(gap, ours, theirs, tie):
    results = Counter()
    for roll in product(*(range(1, sides + 1) for sides in ours + theirs)):
        margin = gap + sum(roll[: len(ours)]) - sum(roll[len(ours) :])
        results["munchkins" if margin > 0 else "monsters" if margin < 0 else tie] += 1
    return tuple(Fraction(results[name], results.total()) for name in ("munchkins", "draw", "monsters"))


MONSTERS = st.fixed_dictionaries({"level": st.integers(0, 9), "dice": st.integers(0, 1), "rolled": st.booleans()})


@pytest.mark.rule("quest.combat.dice", "quest.combat.rolled", "quest.combat.ties", "quest.combat.several")
@settings(max_examples=60)
@given(
    st.lists(st.integers(1, 10), min_size=1, max_size=2),
    st.lists(MONSTERS, min_size=1, max_size=2),
    st.sampled_from(["none", "monster_d10", "munchkin_d10", "opposed_d6"]),
    st.sampled_from(["draw", "munchkins", "monsters"]),
)
def test_the_odds_match_a_count_of_every_roll(levels, monsters, dice, tie):
    side = dict(zip(("fighter", "helper"), ({"level": level} for level in levels), strict=False))
    rulings = {"quest_dice": dice, "quest_tie": tie}
    verdict = mk.judge({"kind": "quest.combat", "monsters": monsters, "rulings": rulings} | side)
    ours = {"munchkin_d10": [10], "opposed_d6": [6] * len(levels)}.get(dice, [])
    theirs = [10 for monster in monsters if monster["rolled"] or dice == "monster_d10"]
    theirs += [6] * sum(monster["dice"] for monster in monsters if dice == "opposed_d6")
    gap = sum(levels) - sum(monster["level"] for monster in monsters)
    assert (verdict.win, verdict.draw, verdict.lose) == counted(gap, ours, theirs, tie)
    if len(ours + theirs) < 4:
        assert counted(gap + verdict.needed, ours, theirs, tie)[0] == 1
        assert not verdict.needed or counted(gap + verdict.needed - 1, ours, theirs, tie)[0] < 1


@pytest.mark.parametrize("tie", ["draw", "munchkins", "monsters"])
def test_the_grid_matches_a_count_of_every_roll(tie):
    grid = odds.fight_grid(range(-13, 14), 2, tie)
    assert len(grid) == 27 * 9
    for (gap, ours, theirs), chances in grid.items():
        assert chances == counted(gap, [6] * ours, [6] * theirs, tie)


def test_a_possible_tie_is_always_flagged():
    for tie, outcome in (("draw", "draw"), ("munchkins", "win"), ("monsters", "lose")):
        verdict = fight({"level": 4}, rulings={"quest_tie": tie})
        assert verdict.outcome == outcome
        assert "tie" in verdict.notes[0]
    assert not any("quest_tie" in note for note in fight().notes)


@pytest.mark.rule("quest.combat.strength", "quest.text.examples")
def test_the_rulebooks_fights_count_levels():
    assert fight({"level": 1, "bonus": 2, "items": [{"bonus": 4}]}).munchkin_strength == 1 + 2 + 4
    igor, gilda = {"level": 10, "bonus": 20}, {"level": 1, "items": [{"bonus": 4}]}
    verdict = fight(igor, {"level": 20, "boss": True}, helper=gilda)
    assert (verdict.munchkin_strengths, verdict.outcome, verdict.wins_game) == ([30, 5], "win", True)


@pytest.mark.rule("quest.text.edition")
def test_the_published_games_reading_is_two_switches_away():
    verdict = fight({"level": 4}, rulings={"quest_dice": "opposed_d6", "quest_tie": "monsters"})
    assert (verdict.win, verdict.draw) == (Fraction(15, 36), 0)
    table = tables.dice_switches({"fighter": {"level": 8}, "monsters": [{"level": 6}]})
    assert list(table["win"]) == ["100%", "1/10 (10%)", "100%", "13/18 (72.2%)"]
    assert tables.fight_signs({"fighter": {"level": 6}, "monsters": [{"level": 6}]})["+1"].iloc[-1] == "7/12"


@pytest.mark.rule("quest.combat.signs")
def test_signs_count_for_each_munchkin_who_matches():
    signs = [{"who": "all", "bonus": 1}, {"who": "Elf", "bonus": 3}, {"who": "thief", "bonus": -2}]
    verdict = fight({"races": ["elf"]}, helper={"level": 2, "classes": ["Thief"]}, signs=signs)
    assert verdict.munchkin_strengths == [3 + 1 + 3, 2 + 1 - 2]


@pytest.mark.rule("quest.combat.squeamish")
@pytest.mark.parametrize(("kind", "lost"), [("items", 6), ("metallic", 4), ("boosts", 8), ("signs", 16), ("bonus", 1)])
def test_one_squeamish_monster_spoils_the_bonus_for_the_whole_fight(kind, lost):
    fighter = {"bonus": 1, "items": [{"bonus": 2}, {"bonus": 4, "metallic": True}]}
    monsters = [{"level": 1}, {"level": 1, "squeamish": [kind]}]
    verdict = fight(fighter, monsters=monsters, munchkin_boosts=[8, -1], signs=[{"who": "all", "bonus": 16}])
    assert verdict.munchkin_strength == 3 + 31 - 1 - lost


@pytest.mark.rule("quest.combat.banes")
def test_a_bane_counts_once():
    elf, bane = {"level": 1, "races": ["elf"]}, {"against": {"Elf": 4}}
    assert [fight(f, bane, helper=h).monster_strength for f, h in ((None, None), (None, elf), (elf, elf))] == [4, 8, 8]


@pytest.mark.rule("quest.boss.level")
def test_no_card_changes_the_boss():
    boss = {"level": 20, "boss": True, "enhancers": [{"bonus": -5}]}
    verdict = fight({"level": 10}, boss, monster_boosts=[3], munchkin_boosts=[2])
    assert (verdict.munchkin_strength, verdict.monster_strength, verdict.fighter_escape) == (12, 20, 0)


def test_a_fight_that_cant_be_won_pays_nothing():
    verdict = fight()
    assert (verdict.treasures, verdict.levels, verdict.fighter_level) == (0, 0, 3)
    assert not fight({"level": 10}, {"level": 20, "boss": True}).wins_game
    assert fight(rulings={"quest_dice": "opposed_d6"}).fighter_level == 4


def test_rewards_and_escape():
    monsters = [{"level": 1, "levels": 2, "enhancers": [{"bonus": 5, "treasures": 2}]}, {"level": 1, "flee": 3}]
    verdict = fight({"level": 8, "escape_bonus": 1}, monsters=monsters, helper={"level": 1})
    assert (verdict.monster_strengths, verdict.treasures, verdict.levels, verdict.fighter_level) == ([6, 1], 4, 2, 10)
    assert (verdict.fighter_escape, verdict.helper_escape) == (Fraction(3 * 5, 36), Fraction(2 * 4, 36))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"fighter": {"level": 0}}, r"fighter\.level: 0 .* 1 to 10"),
        ({"helper": {"level": 11}}, r"helper\.level: 11 .* 1 to 10"),
        ({"fighter": {"classes": ["wizard", "thief", "cleric"]}}, r"fighter\.classes: .*one Class"),
        ({"fighter": {"classes": ["halfling"]}}, "not a known Class"),
        ({"monster": {"boss": True}}, "only a Level 10"),
        ({"monster": {"levl": 3}}, 'Did you mean "level'),
        ({"monsters": [{"level": 1}] * 1_000_000}, "monsters: 1,000,000 entries"),
        ({"monsters": []}, "monsters: too few"),
    ],
)
def test_bad_input_names_the_field(changes, message):
    with pytest.raises(mk.ScenarioError, match=message):
        fight(**changes)
