"""Munchkin Quest on the game machine.

`ENGINE` is the class that `new_game` runs.
"""

from .engine import QuestEngine
from .monsters import die_order, gang_of
from .state import Standee, Wandered
from .view import View

ENGINE = QuestEngine
"""What `new_game("quest")` runs."""

__all__ = ["ENGINE", "QuestEngine", "Standee", "View", "Wandered", "die_order", "gang_of"]
