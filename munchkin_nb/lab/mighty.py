"""These now live in `mighty.odds`."""

from ..mighty.odds import game_length, hardest_cards, seat_risk

__all__ = ["game_length", "hardest_cards", "seat_risk"]
