"""A released address of `CombatCalculator`."""

from .munchkin.combat import CombatCalculator

__all__ = ["CombatCalculator"]
