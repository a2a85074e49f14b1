import json
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_nb.quest import Board, load_board, random_board, row_of_rooms

FROZEN = Path(__file__).parents[1] / "data" / "formats" / "quest-map-1.json"


@pytest.mark.parametrize("seed", range(20))
def test_a_seed_makes_a_dungeon_that_needs_no_key(seed):
    board = random_board(seed)
    reached, ways = {"Entrance"}, [set(each.rooms) for each in board.junctions if each.type in ("door", "corridor")]
    for _ in board.rooms:
        reached = reached.union(*(way for way in ways if way & reached))
    assert len(reached) == 24
    assert board == random_board(seed) != random_board(seed + 1)


def test_the_frozen_map_opens_whole_and_is_saved_the_same(tmp_path):
    board = load_board(FROZEN)
    assert board.to_dict() == json.loads(FROZEN.read_text("utf-8"))
    board.save(tmp_path / "map.json")
    assert load_board(tmp_path / "map.json") == board
    assert mk.play_out(mk.new_game("quest", 2, 1, board=board))


def test_a_map_saved_by_windows_or_typed_as_toml(tmp_path):
    (tmp_path / "map.json").write_bytes(FROZEN.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_board(tmp_path / "map.json") == load_board(FROZEN)
    rooms = 'rooms = [{name = "Gate", entrance = true}, {name = "Hall", x = 1}]'
    (tmp_path / "map.toml").write_text(rooms + '\njunctions = [{rooms = ["gate", " HALL"], type = "Door"}]')
    assert load_board(tmp_path / "map.toml").links() == {0: (0, 1)}


def test_a_saved_game_holds_its_board(tmp_path):
    mk.new_game("quest", 2, 1).save(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["setup"]["extras"]["board"] == random_board(1).to_dict()


@pytest.mark.parametrize(
    ("part", "place", "changes", "message"),
    [
        ("rooms", 0, {"entrance": False}, 'No room is the Entrance. Mark one, such as "Entrance"'),
        ("rooms", 2, {"entrance": True}, '"Vault" and "Entrance" are both Entrances'),
        ("rooms", 2, {"x": 1}, '"Vault" is on the same square as "Hall"'),
        ("rooms", 2, {"name": "hall"}, 'Two rooms are called "hall"'),
        ("rooms", 2, {"y": 1}, '"Hall" and "Vault" are not side by side'),
        ("rooms", 1, {"openings": ["east"]}, '"Hall" has an opening to the east, where "Vault" lies'),
        ("rooms", 0, {"special": "nest"}, '"Entrance" is the Entrance, which'),
        ("rooms", 1, {"arow": "east"}, r'rooms\[1\]\.arow: .* Did you mean "arrow"'),
        ("junctions", 1, {"type": "wall"}, '"Vault" is cut off from "Entrance"'),
        ("junctions", 1, {"rooms": ["Hall", "Valt"]}, 'from "Hall" leads nowhere: there is no room "Valt". Did you'),
        ("junctions", 1, {"rooms": ["Hall", "Entrance"]}, '"Hall" and "Entrance" have two junctions'),
    ],
)
def test_a_bad_map_names_the_room(part, place, changes, message, tmp_path):
    data = row_of_rooms("Hall", "Vault").to_dict()
    data[part][place] |= changes
    (tmp_path / "bad.json").write_text(json.dumps(data))
    with pytest.raises(mk.MunchkinError, match=rf"bad\.json: .*{message}"):
        load_board(tmp_path / "bad.json")
    with pytest.raises(mk.MunchkinError, match=message):
        mk.new_game("quest", 2, board=data)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"format": 2, "floors": []}, "reads format 1, not 2"),
        ({"kind": "quest.route"}, "is not a Quest map"),
        ({"rooms": [{"name": "x"}] * 100_000}, "100,000 entries are too many"),
        ({"rooms": [{"name": "Gate", "entrance": True}]}, '"Gate" is the only room'),
        ([], "not a set of fields"),
    ],
)
def test_other_files_are_refused(data, message):
    with pytest.raises(mk.MunchkinError, match=message):
        Board.from_dict(data)
