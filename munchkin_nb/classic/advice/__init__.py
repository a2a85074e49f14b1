"""What to do with the cards at hand, found by playing them."""

from .stand_ins import STAND_INS, StandInGame

__all__ = ["STAND_INS", "StandInGame"]
