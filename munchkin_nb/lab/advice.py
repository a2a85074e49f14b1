"""What to do with the cards at hand. Nothing here loads pandas until a `table` is asked for."""

from ..classic.advice.fight import Advice, Plan, cheapest_stop, cheapest_win
from ..classic.advice.gear import equip_or_sell

__all__ = ["Advice", "Plan", "cheapest_stop", "cheapest_win", "equip_or_sell"]
