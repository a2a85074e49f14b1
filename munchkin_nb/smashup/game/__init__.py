"""The practice game, on the game machine.

`ENGINE` is the class that `new_game` runs.
"""

from .engine import SmashUp
from .state import View

ENGINE = SmashUp
"""What `new_game("smashup")` runs."""

__all__ = ["ENGINE", "View"]
