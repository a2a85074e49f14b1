"""Quest's rules as functions. The referee and the running game both call these.

`HEALTH` is what a munchkin starts with, and `MONSTER_DIE` that die's sides. `TABLE` is the Search table, and `FACES`
what its die can show.
"""

from .combat import MONSTER_DIE, Dice, outcome_of
from .gear import HEALTH, items_among
from .movement import crossing_cost
from .search import FACES, TABLE, search_row, search_total

__all__ = [
    "FACES",
    "HEALTH",
    "MONSTER_DIE",
    "TABLE",
    "Dice",
    "crossing_cost",
    "items_among",
    "outcome_of",
    "search_row",
    "search_total",
]
