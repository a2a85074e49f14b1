"""Munchkin's scenarios.

`SCENARIOS` lists the classes that `judge` knows.
"""

from .combat import Combat, CombatVerdict
from .parts import Enhancer, Item, Monster, Munchkin
from .sums import Charity, CharityVerdict, Interference, InterferenceVerdict, Sale, SaleVerdict, Unseen
from .working import MonsterReport

SCENARIOS = (Combat, Sale, Charity, Interference)
"""Each kind."""

__all__ = [
    "SCENARIOS",
    "Charity",
    "CharityVerdict",
    "Combat",
    "CombatVerdict",
    "Enhancer",
    "Interference",
    "InterferenceVerdict",
    "Item",
    "Monster",
    "MonsterReport",
    "Munchkin",
    "Sale",
    "SaleVerdict",
    "Unseen",
]
