import base64

import pytest

import munchkin_nb as mk
from munchkin_nb.quest import Board, load_board, row_of_rooms
from munchkin_widgets import DungeonMap
from tests.widgets.taps import Browser, serve

ROW = row_of_rooms("A", {"name": "B", "arrow": "west"}, "C", junctions=["door", "corridor", "locked"])


def costs(dungeon):
    return [room.get("cost") for room in dungeon.shown["map"]["rooms"]]


def test_walking_keys_and_the_monster_turn():
    dungeon = DungeonMap(ROW, monsters={"B": ["Orc Interns"]})
    assert costs(dungeon) == [None, 1, 2, None]
    dungeon.walk("b")
    with pytest.raises(mk.IllegalMove, match="locked door is in the way"):
        dungeon.walk("C")
    dungeon.unlock("B")
    assert costs(dungeon) == [None, 1, None, 1]
    dungeon.monster_turn(roll=2)
    assert dungeon.shown["map"]["trail"]["points"] == [(2, 0), (1, 0)]
    assert "in B with 3 Steps" in repr(dungeon)
    assert "The gang of Orc Interns moves to A." in repr(dungeon)
    for _ in range(3):
        dungeon.undo()
    assert (costs(dungeon), dungeon._undoable) == ([None, 1, 2, None], False)


def test_the_same_seed_twice_can_still_be_walked():
    dungeon = DungeonMap(1)
    dungeon.generate(1)
    dungeon._redraw()
    assert dungeon.shown["walk"]["steps"] == 3


def test_laying_out_checking_and_saving(tmp_path):
    dungeon = DungeonMap()
    dungeon.clear()
    dungeon._edit("add_room", x=1, y=0)
    dungeon._edit("lay_tile", room=1, tile="Guard Post")
    dungeon._edit("set_junction", junction=0, fields={"type": "wall"})
    assert '"Guard Post" is cut off' in dungeon.problems[0]
    with pytest.raises(mk.MunchkinError, match="cut off"):
        mk.new_game("quest", 2, board=dungeon)
    dungeon.undo()
    dungeon._edit("set_room", room=1, fields={"name": "Porch", "search": 2})
    assert isinstance(dungeon.board, Board)
    dungeon.save(tmp_path / "map.json")
    board = load_board(tmp_path / "map.json")
    assert (board.junctions[0].rooms, board.rooms[1].automonster.level) == (("Entrance", "Porch"), 3)


def test_a_faulty_file_opens_for_mending_and_a_broken_one_loses_nothing():
    dungeon = DungeonMap(ROW)
    faulty = ROW.to_json().replace('["B", "C"]', '["B", "Z"]')
    dungeon._open_file("map.json", base64.b64encode(faulty.encode()).decode())
    assert (dungeon.shown["walk"], len(dungeon.problems)) == (None, 2)
    with pytest.raises(mk.FileError, match=r"map\.json: broken JSON"):
        dungeon._open_file("map.json", base64.b64encode(b"{").decode())
    dungeon._edit("remove_junction", junction=2)
    dungeon._edit("join", rooms=[2, 3])
    assert dungeon.problems == []


@pytest.mark.parametrize(("cost", "ready"), [(3, True), (4, False), (9, False)])
def test_a_door_that_takes_more_than_a_turns_steps_is_a_problem_but_the_map_still_opens(cost, ready, tmp_path):
    row_of_rooms("A", "B", junctions=["door", {"type": "secret", "cost": cost}]).save(tmp_path / "map.json")
    dungeon = DungeonMap(load_board(tmp_path / "map.json"))
    assert [f"takes {cost} Steps, and a turn has 3" in each for each in dungeon.problems] == ([] if ready else [True])
    dungeon.walk("A")
    mk.new_game("quest", 2, board=dungeon).save(tmp_path / "game.json")
    assert mk.load_game(tmp_path / "game.json").players == 2
    dungeon._edit("add_room", x=1, y=1)
    dungeon._edit("add_room", x=2, y=1)
    dungeon._edit("join", rooms=[2, 4])
    assert dungeon.problems == []


def walked(dungeon=None):
    dungeon = dungeon or DungeonMap(ROW)
    dungeon.walk("B")
    dungeon.unlock("B")
    dungeon.set_token("B", "looted")
    dungeon.add_monster("Toll Troll", "C")
    return dungeon


def standing(dungeon):
    now = dungeon.walkabout
    names = [room.name for room in now.board.rooms]
    tokens = {name: token for name, token in zip(names, now.tokens, strict=True) if token}
    return names[now.room], now.steps, [names[room] for room in now.ways()], tokens, now.order


def test_the_walk_is_carried_over_edits_even_through_a_faulty_map():
    dungeon = walked()
    dungeon._edit("remove_room", room=1)
    assert dungeon.walkabout is None
    dungeon._edit("set_room", room=1, fields={"name": "Den"})
    dungeon._edit("set_room", room=2, fields={"name": "Pit"})
    dungeon._edit("add_room", x=1, y=0)
    dungeon._edit("join", rooms=[0, 3])
    assert standing(dungeon) == ("Den", 1, ["Pit", "Room 4"], {"Den": "looted"}, ["Toll Troll in Pit"])


def test_what_no_longer_fits_leaves_the_walk():
    dungeon = walked()
    for level in (4, 5):
        dungeon._edit("set_room", room=1, fields={"automonster": {"name": f"Guard {level}", "level": level}})
    assert dungeon.walkabout.order == ["Toll Troll in C", "Guard 5 in A"]
    dungeon._edit("remove_room", room=3)
    dungeon._edit("remove_room", room=2)
    assert standing(dungeon) == ("Entrance", 1, ["A"], {}, ["Guard 5 in A"])
    dungeon.board = 7
    assert dungeon.walkabout == DungeonMap(7).walkabout


def test_a_reload_keeps_the_walk_and_opens_the_releases_bare_map(monkeypatch):
    serve(monkeypatch)
    browser = Browser()
    dungeon = browser.open(DungeonMap)
    dungeon.board = ROW
    walked(dungeon)
    assert standing(browser.open(DungeonMap)) == ("B", 1, ["A", "C"], {"B": "looted"}, ["Toll Troll in C"])
    assert Browser({dungeon._places[0][1]: ROW.to_json()}).open(DungeonMap).board == ROW


def test_a_gangs_level_is_told_one_way():
    (piece,) = DungeonMap(ROW, monsters={"B": ["Orc Interns"]}).shown["map"]["pieces"][1:]
    game = mk.new_game("quest", 2, board=ROW)
    game._engine.bring_monster(game._state, 1, 0, "quest.monsters.gangs", "orc-interns")
    for text in (piece["label"], piece["face"]["text"], game.log[-1].text):
        assert "gang of 3, level 2 each, 6 in all" in text
    assert piece["text"] == piece["face"]["corner"] == "2×3"
