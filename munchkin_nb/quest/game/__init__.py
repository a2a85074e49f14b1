"""Munchkin Quest on the game machine."""

from .engine import QuestEngine
from .view import View

ENGINE = QuestEngine
"""What `new_game("quest")` runs."""

__all__ = ["ENGINE", "QuestEngine", "View"]
