"""Munchkin Quest on the game machine."""

from .engine import QuestEngine
from .view import View

ENGINE = QuestEngine

__all__ = ["ENGINE", "QuestEngine", "View"]
