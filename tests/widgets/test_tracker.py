import base64
import json
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_widgets import CombatCalculator, TableTracker
from tests.widgets.taps import tap

SAMPLE = Path(__file__).parents[1] / "data" / "formats" / "table-1.json"
BLANK = {"fighter": {"level": 1}, "monsters": [{"level": 1}]}


@pytest.fixture
def tracker():
    ann = {"name": "Ann", "level": 4, "items": [{"bonus": 3}]}
    return TableTracker([ann, {"name": "Bob", "level": 2, "races": ["elf"]}, "Cat"])


def levels(tracker):
    return [player["level"] for player in tracker.table["players"]]


def meet(tracker, **monster):
    tracker.calculator.scenario = tracker.calculator.scenario | {"monsters": [monster]}


def test_a_helped_win_carries_back_and_can_be_undone(tracker):
    tracker.start_fight("ann")
    meet(tracker, level=8, levels=2, treasures=3)
    assert [(each["name"], each["strength"]) for each in tracker.calculator.shown["table"]["helpers"]] == [
        ("Bob", 2),
        ("Cat", 1),
    ]
    tracker.call_helper("Bob")
    tracker.record()
    assert levels(tracker) == [6, 3, 1]
    assert tracker.shown["news"] == "Ann is now Level 6. Bob is now Level 3. Ann draws 3 Treasures."
    with pytest.raises(mk.MunchkinError, match="Nobody from this table"):
        tracker.record()
    tracker.undo()
    assert levels(tracker) == [4, 2, 1]


def test_a_loss_changes_nothing(tracker):
    tracker.start_fight("Ann")
    meet(tracker, level=7)
    tracker.record()
    assert levels(tracker) == [4, 2, 1]
    assert "lost" in tracker.shown["news"]


@pytest.mark.parametrize(("player", "after"), [("Ann", [3, 2, 1]), ("Cat", [4, 2, 1])])
def test_a_boss_takes_its_rivals_from_the_table(tracker, player, after):
    tracker.start_fight(player)
    tracker.calculator.switch("bosses.fight")
    tracker.record()
    assert levels(tracker) == after


def test_a_boss_kill_wins_the_game_until_the_next_one(tracker):
    tracker.update("Cat", gear=20)
    tracker.start_fight("Cat")
    tracker.calculator.switch("bosses.fight")
    tracker.record()
    assert tracker.shown["ending"] == "Cat wins the game!"
    tracker.new_game()
    assert (levels(tracker), tracker.table.get("winners")) == ([1, 1, 1], None)


def test_a_change_at_the_table_reaches_the_fight_and_keeps_its_cards(tracker):
    tracker.start_fight("Ann")
    tracker.calculator._put(["fighter", "berserk"], 2)
    tracker.update("Ann", level=3, gear=5, name="Anna", classes=["warrior"])
    assert tracker.calculator.verdict.munchkin_strength == 3 + 5 + 2
    tracker.record()
    assert levels(tracker) == [4, 2, 1]


def test_the_house_rules_reach_the_fight(tracker):
    tracker._rule("winning_level", 5)
    tracker.start_fight(0)
    tracker.record()
    assert tracker.table["winners"] == ["Ann"]


def test_it_can_use_a_calculator_shown_elsewhere():
    calculator = CombatCalculator()
    tracker = TableTracker(["Ann", "Bob"], calculator=calculator)
    tracker.start_fight("Bob")
    assert (calculator.scenario["fighter"]["name"], tracker.nested) == ("Bob", {})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"level": 11}, "1 to 10"),
        ({"name": " bob"}, "two players"),
        ({"name": ""}, "needs a name"),
        ({"lvl": 2}, "level"),
    ],
)
def test_a_bad_change_is_refused(tracker, change, message):
    before = tracker.table
    with pytest.raises(mk.MunchkinError, match=message):
        tracker.update("Ann", **change)
    assert tracker.table == before


def test_save_and_load(tracker, tmp_path):
    tracker.save(tmp_path / "night.json")
    other = TableTracker()
    other.load(tmp_path / "night.json")
    assert (
        repr(other) == "TableTracker(Ann: Level 4, strength 7; Bob elf: Level 2, strength 2; Cat: Level 1, strength 1)"
    )


def test_format_1_opens(tracker):
    tracker.load(SAMPLE)
    assert [(p["name"], p["strength"]) for p in tracker.shown["players"]] == [("Zoë", 18), ("Max", 2)]
    assert tracker.shown["ending"] == "Zoë wins the game!"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "broken JSON"),
        ("[]", "not a saved table"),
        (json.dumps({"kind": "classic.sale", "level": 1, "items": []}), "not a saved table"),
        (json.dumps({"format": 2, "players": [], "moon": 1}), "upgrade"),
        (json.dumps({"players": [{"level": 1}] * 10_000}), "at most 12"),
    ],
    ids=["broken", "list", "scenario", "newer", "crowd"],
)
def test_a_bad_file_leaves_the_table_as_it_was(tracker, content, message):
    with pytest.raises(mk.MunchkinError, match=f"night.json: .*{message}"):
        tracker._open_file("night.json", base64.b64encode(content.encode()).decode())
    assert levels(tracker) == [4, 2, 1]


def test_advice_asks_the_table_for_help(tracker):
    tracker.start_fight("Ann")
    meet(tracker, level=8)
    tracker.calculator.advise("win")
    assert [plan["helper"] for plan in tracker.calculator.shown["advice"]["plans"]] == ["Bob"]


@pytest.mark.parametrize(("monster", "dice", "level"), [(6, "none", 5), (7, "none", 4), (7, "opposed_d6", 5)])
def test_a_quest_fight_carries_back_only_a_win(tracker, monster, dice, level):
    tracker.calculator.scenario = {"kind": "quest.combat", **BLANK, "rulings": {"quest_dice": dice}}
    tracker.start_fight("Ann")
    meet(tracker, level=monster)
    assert {"icon": "level", "text": "Ann: Level 4 → 5"} in tracker.calculator.shown["stakes"]["rewards"]
    tracker.record()
    assert levels(tracker) == [level, 2, 1]


def test_what_is_edited_in_the_fight_reaches_the_table(tracker):
    tracker.start_fight("Ann")
    fight = tracker.calculator
    tap(fight, "_nudge", path=["fighter", "level"], by=1)
    tap(fight, "_gear", role="fighter", by=2)
    tap(fight, "_toggle", role="fighter", trait="warrior")
    tap(fight, "_put", path=["fighter", "berserk"], value=3)
    tap(fight, "_put", path=["fighter", "name"], value="Anna", typed=True)
    tracker.record()
    assert tracker.table["players"][0] == {
        "name": "Anna", "level": 6, "classes": ["warrior"], "items": [{"name": "Gear", "bonus": 5}],
    }  # fmt: skip


def test_undo_after_a_lost_fight_reopens_it_and_leaves_an_earlier_win(tracker):
    tracker.start_fight("Bob")
    tracker.record()
    tracker.start_fight("Ann")
    meet(tracker, level=20)
    tracker.record()
    tracker.undo()
    assert levels(tracker) == [4, 3, 1]
    assert (tracker.calculator.level, tracker.calculator.monster_level) == (4, 20)


@pytest.mark.parametrize("how", ["undo", "assign", "update"])
def test_an_open_fight_follows_the_table_however_that_changes(tracker, how):
    before = tracker.table
    tracker.update("Ann", level=7)
    tracker.start_fight("Ann")
    {"undo": tracker.undo, "assign": lambda: setattr(tracker, "table", before)}.get(
        how, lambda: tracker.update("Ann", level=4)
    )()
    tracker.record()
    assert levels(tracker) == [5, 2, 1]


@pytest.mark.parametrize(("on_table", "level"), [(True, 5), (False, 8)])
def test_a_fight_with_other_numbers_is_not_recorded_until_one_is_chosen(tracker, on_table, level):
    tracker.calculator.scenario = {"fighter": {"name": "Ann", "level": 7}, "monsters": [{"level": 1}]}
    assert "other numbers for Ann" in tap(tracker.calculator, "_record")
    assert levels(tracker) == [4, 2, 1]
    tap(tracker.calculator, "_agree", on_table=on_table)
    tracker.record()
    assert levels(tracker) == [level, 2, 1]


def test_a_winner_stays_until_their_own_level_is_taken_back(tracker):
    tracker.update("Ann", level=9)
    tracker.start_fight("Ann")
    tracker.record()
    tracker.update("Bob", level=3)
    tracker.update("Ann", name="Anna", gear=0)
    tracker.start_fight("Cat")
    meet(tracker, level=20)
    tracker.record()
    assert tracker.table["winners"] == ["Anna"]
    tracker.update("Anna", level=9)
    assert "winners" not in tracker.table


def test_clear_keeps_the_fighter_and_another_fight_says_what_it_replaced(tracker):
    tracker.start_fight("Ann")
    meet(tracker, level=20)
    tracker.calculator.clear()
    assert tracker.calculator.verdict.munchkin_strength == 7
    assert tracker.calculator.shown["table"]["record"] == "Take the win"
    meet(tracker, level=20)
    tracker.start_fight("Bob")
    assert "Ann's fight" in tracker.calculator._notice["text"]
    tracker.calculator.undo()
    assert (levels(tracker), tracker.calculator.monster_level) == ([4, 2, 1], 20)


def test_a_quest_fight_takes_nothing_from_the_table_that_it_cannot_hold(tracker):
    tracker.update("Ann", classes=["warrior", "thief"], super_munchkin=True)
    tracker.start_fight("Ann")
    tracker.calculator.switch("quest.combat")
    tracker.calculator.level = 6
    tracker.update("Ann", gear=1)
    tracker.record()
    assert [tracker.table["players"][0][field] for field in ("level", "classes")] == [7, ["warrior", "thief"]]


def test_a_refusal_names_the_player(tracker):
    assert tap(tracker, "_put", seat=1, field="name", value="").startswith("Bob's name: every player needs")
    assert tap(tracker, "_put", seat=1, field="level", value=11).startswith("Bob's Level: ")


def test_a_link_with_old_numbers_asks_and_rewrites_nobody(tracker):
    tracker.start_fight("Ann")
    link = tracker.calculator.link()
    tracker.update("Ann", level=8)
    tap(tracker.calculator, "_visit", link=link)
    assert levels(tracker) == [8, 2, 1]
    assert "Ann" in tracker.calculator.shown["table"]["disagreement"]
    assert "taken the place" in tracker.calculator._notice["text"]


def test_a_win_is_taken_back_only_at_the_table_and_a_new_game_gives_the_fight_back(tracker):
    tracker.start_fight("Ann")
    tracker.record()
    tracker.calculator.undo()
    assert tracker.calculator.shown["table"] is None
    tracker.start_fight("Bob")
    meet(tracker, level=9)
    tracker.new_game()
    tracker.undo()
    assert (levels(tracker), tracker.calculator.level, tracker.calculator.monster_level) == ([5, 2, 1], 2, 9)


def test_the_table_leaves_alone_what_was_entered_since_a_typing_mistake(tracker):
    tracker.start_fight("Ann")
    tap(tracker.calculator, "_put", path=["monsters", 0, "treasures"], value="", typed=True)
    tap(tracker.calculator, "_put", path=["monsters", 0, "level"], value=14, typed=True)
    tracker.update("Ann", gear=4)
    tap(tracker.calculator, "_put", path=["monsters", 0, "treasures"], value=2, typed=True)
    assert (tracker.calculator.monster_level, tracker.shown["players"][0]["gear"]) == (14, 4)
    assert tracker.calculator.shown["table"]["disagreement"]
