"""Munchkin, the card game."""

from .scenarios import (
    Charity,
    CharityVerdict,
    Combat,
    CombatVerdict,
    Enhancer,
    Interference,
    InterferenceVerdict,
    Item,
    Monster,
    MonsterReport,
    Munchkin,
    Sale,
    SaleVerdict,
    Unseen,
)

__all__ = [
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
