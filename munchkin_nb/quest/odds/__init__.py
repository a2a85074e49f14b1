"""Exact odds for Quest's fights and searches."""

from ..rules.dice import FightOdds, fight_grid, fight_odds
from .searching import expected_search_out_gold, expected_searches, search_out_gold, search_out_weights

__all__ = [
    "FightOdds",
    "expected_search_out_gold",
    "expected_searches",
    "fight_grid",
    "fight_odds",
    "search_out_gold",
    "search_out_weights",
]
