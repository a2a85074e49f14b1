"""A sample's face-down rooms."""

import munchkin_nb as mk
from munchkin_nb.quest.board import Board, random_board
from munchkin_nb.quest.board.making import row_of_rooms


def sampled(board, seed):
    return mk.new_game("quest", 2, seed=1, board=board).sample(0, seed)._engine.board


def test_a_map_of_ones_own_keeps_its_rooms_but_not_their_places():
    crypt = {"name": "Crypt", "arrow": "south", "openings": ["south"]}
    one, other = row_of_rooms("Hall", crypt, "Well"), row_of_rooms(crypt | {"arrow": "east"}, "Well", "Hall")
    boards = [sampled(one, seed) for seed in range(12)]
    assert boards == [sampled(other, seed) for seed in range(12)]
    assert {board.rooms[1].name for board in boards} == {"Hall", "Crypt", "Well"}
    assert all(Board.from_dict(board.to_dict()) == board for board in boards)


def test_a_small_practice_dungeon_does_not_give_away_which_rooms_it_has():
    board = random_board(1, rooms=3)
    assert len({room.name for seed in range(12) for room in sampled(board, seed).rooms}) > 3
