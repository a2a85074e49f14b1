"""The fight calculator."""

from .calculator import CombatCalculator

__all__ = ["CombatCalculator"]
