"""The whole game of Munchkin. `moves.py` says how its parts fit together."""

from .arrange import arrange
from .engine import Munchkin
from .view import Player, View, nothing_useful

ENGINE = Munchkin

__all__ = ["ENGINE", "Player", "View", "arrange", "nothing_useful"]
