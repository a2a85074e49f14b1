"""A table to set up and change freely, under the same rules as the referee and the game.

`AnyPosition` is all that a sandbox can start from.
"""

from .moves import Sandbox
from .position import Position
from .record import AnyPosition, parse_position

__all__ = ["AnyPosition", "Position", "Sandbox", "parse_position"]
