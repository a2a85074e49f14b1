"""The dungeon: rooms on a grid and the junctions between them, as a map file holds them."""

from ..rooms import HEADINGS, SPECIALS, Automonster, Room
from .making import practice_rooms, random_board, row_of_rooms
from .plan import Board, Draft, Problem, load_board

__all__ = [
    "HEADINGS",
    "SPECIALS",
    "Automonster",
    "Board",
    "Draft",
    "Problem",
    "Room",
    "load_board",
    "practice_rooms",
    "random_board",
    "row_of_rooms",
]
