import base64

import pytest

import munchkin_nb as mk
from munchkin_nb.quest import Board, load_board, row_of_rooms
from munchkin_widgets import DungeonMap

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
