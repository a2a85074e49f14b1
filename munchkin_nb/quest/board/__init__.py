"""The dungeon: rooms on a grid and the junctions between them, as a map file holds them.

`EDITS` has the functions that change a draft, `HEADINGS` each direction's step, and `SPECIALS` what a room may do.
"""

from ..rooms import HEADINGS, SPECIALS, Automonster, Room
from .editing import EDITS
from .making import board_of, draft_of, practice_rooms, random_board, row_of_rooms
from .plan import Board, Draft, Problem, load_board

__all__ = [
    "EDITS",
    "HEADINGS",
    "SPECIALS",
    "Automonster",
    "Board",
    "Draft",
    "Problem",
    "Room",
    "board_of",
    "draft_of",
    "load_board",
    "practice_rooms",
    "random_board",
    "row_of_rooms",
]
