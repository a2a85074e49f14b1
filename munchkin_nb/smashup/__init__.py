"""Smash Up: Munchkin's monsters."""

from .scenarios import BaseScenario, Monster
from .verdict import BaseVerdict

__all__ = ["BaseScenario", "BaseVerdict", "Monster"]
