"""What to do with the cards at hand, found by playing them."""

from .stand_ins import STAND_INS as STAND_INS
