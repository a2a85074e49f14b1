"""These now live in `odds.tables`."""

from .odds.tables import dice_switches, fight_signs, search_signs, searching_out

__all__ = ["dice_switches", "fight_signs", "search_signs", "searching_out"]
