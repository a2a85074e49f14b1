"""The odds of Mighty Monsters, for `lab` to export."""

from ..mighty.odds import game_length, hardest_cards, seat_risk

__all__ = ["game_length", "hardest_cards", "seat_risk"]
