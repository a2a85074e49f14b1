"""The whole game of Munchkin. `moves.py` says how its parts fit together.

`ENGINE` is the class that `new_game` runs.
"""

from . import functions  # noqa: F401 (for the steps that it files)
from .arrange import arrange
from .engine import Munchkin
from .view import Player, View, nothing_useful

ENGINE = Munchkin
"""The class that plays the game."""

__all__ = ["ENGINE", "Player", "View", "arrange", "nothing_useful"]
