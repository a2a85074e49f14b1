"""The sandbox's undo, files and refusals."""

import json
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_nb.smashup import Sandbox
from tests.smashup.tables import DRAGON, KNIGHT, TUT, base, table

FROZEN = Path(__file__).parents[1] / "data" / "formats" / "sandbox-1.json"


def test_a_position_survives_a_file(tmp_path):
    box = table(monsters=[KNIGHT, TUT], minions=[[3], [2]]).add_base("Attic", 9, [3, 1, 0], 1)
    box.take_control(3, "Bob", for_turn=True).take_control(TUT).boost(4, 2, True).cancel(KNIGHT).protect(4)
    box.give_ability(4, "optional").set_player("Ann", vp=4, hand=7).add_player("Zoë").change_breakpoint(-2)
    box.save(tmp_path / "table.json")
    again = Sandbox.load(tmp_path / "table.json")
    assert (again.bases, again.to_dict()) == (box.bases, box.to_dict())
    assert again.end_turn().to_dict() == box.end_turn().to_dict()
    assert again.verdict().powers == [7, 2, 0]


def test_the_frozen_position_opens(tmp_path):
    box = Sandbox.load(FROZEN)
    assert box.to_dict() == json.loads(FROZEN.read_text("utf-8"))
    assert (box.verdict().breakpoint, box.verdict().powers, box.hands) == (22, [7, 6], [7, None])
    (tmp_path / "windows.json").write_bytes(FROZEN.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert Sandbox.load(tmp_path / "windows.json").to_dict() == box.to_dict()


def test_a_scenario_opens_with_the_same_verdict():
    monsters = [{"name": "Hippogriff"}, {"name": TUT, "controller": 1}]
    scenario = {
        "kind": "smashup.base",
        "breakpoint": 9,
        "vp": [4, 2, 1],
        "monsters": monsters,
        "minions": [[3, 2], [1]],
    }
    assert Sandbox(scenario).verdict() == mk.judge(scenario)


def test_undo_restores_everything():
    box = table("The Gauntlet", [DRAGON, TUT], [[2, 20], [3]])
    seen = []
    for move in (
        lambda: box.destroy(TUT),
        box.add_base,
        box.add_player,
        box.remove_player,
        box.remove_base,
        box.end_turn,
    ):
        seen.append(box.to_dict())
        move()
    assert [box.undo().to_dict() for _ in seen] == seen[::-1]
    with pytest.raises(mk.IllegalMove, match="no move to undo"):
        box.undo()


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"bases": [base("Garrison", [DRAGON]), base("Bastion", [DRAGON])]}, "only 1 copy of Plutonium Dragon, not 2"),
        ({"bases": [base("Garrison", [DRAGON])], "discard": [DRAGON]}, "only 1 copy of Plutonium Dragon"),
        ({"bases": [base("Garrison", [{"monster": TUT, "controller": 2}])]}, r"controller: there is no seat 2"),
        ({"bases": [base("Garrison", [{"monster": TUT, "owner": 0}])]}, "a monster has no owner"),
        ({"bases": [base("Garrison", [{"power": 3}])]}, "Give monster, or both power and owner"),
        ({"bases": ["Garison"]}, 'Did you mean "Garrison"'),
        ({"bases": ["Garrison"] * 6}, "at most 5"),
        ({"bases": [base("Garrison", minions=[[{"power": 1, "ability": "optional"}] * 9])]}, "at most 8"),
        ({"players": ["Solo"]}, "players: too few"),
        ({"format": 2, "novelty": 1}, "reads format 1, not 2"),
        ({"kind": "classic.sale", "level": 1}, "not a sandbox position"),
        ([], "not a set of fields"),
    ],
)
def test_an_impossible_position_is_refused(position, message):
    with pytest.raises(mk.ScenarioError, match=message):
        Sandbox(position)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ({"do": "add_monster", "monster": DRAGON}, "only 1 copy of Plutonium Dragon"),
        ({"do": "take_control", "minion": DRAGON, "by": 2}, "by: there is no seat 2 with 2 players"),
        ({"do": "destroy", "minion": "Plutonium Dragin"}, 'Did you mean "Plutonium Dragon"'),
        ({"do": "score", "base": "Garrison"}, "needs 12 more power"),
        ({"do": "score", "rolls": [3]}, "Roll again for 1 to 2"),
        ({"do": "score", "rolls": ["x"]}, r"rolls\[0\]"),
        ({"do": "score", "decline": 99}, "99 is not in play"),
        ({"do": "move", "minion": DRAGON, "to": 0}, "there already"),
        ({"do": "boost", "minion": DRAGON, "amount": "lots"}, "amount: .* Use a whole number"),
        ({"do": "boost", "minion": DRAGON}, "amount is missing"),
        ({"do": "give_ability", "minion": "Hippogriff", "ability": "optional"}, "has a before-scoring ability already"),
        ({"do": "add_minion", "power": 3, "sat": 1}, 'Did you mean "seat"'),
        ({"do": "add_base", "name": "Garrison"}, "on the table already"),
        ({"do": "add_base", "breakpoint": 5}, "give breakpoint and vp"),
        ({"do": "set_player", "seat": 0, "vp": -1}, "vp: -1 is not allowed"),
        ({"do": "remove_player"}, "needs 2 players"),
        ({"do": "save", "path": "x"}, 'no move "save"'),
        ("destroy", "not a move"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move, message):
    box = table(bases=[base("The Mines", [DRAGON, "Hippogriff"], [[25, 3], [2]]), base("Garrison")])
    before = box.to_dict()
    with pytest.raises(mk.MunchkinError, match=message):
        box.do(move)
    assert (box.to_dict(), box.can_undo) == (before, False)
