"""Simulation, exact odds, advice, experiments and figures."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..bosses.odds.calling import call_a_boss
    from ..classic.odds.door import door_heat_map, kick_the_door, one_more_point
    from ..classic.odds.lead import lead_safety
    from ..classic.odds.opening import opening_hand
    from ..classic.odds.running import run_order
    from ..classic.odds.trouble import trouble_or_loot
    from ..core.answer import Answer
    from ..core.figures import Chart
    from ..mighty.odds import game_length, hardest_cards, seat_risk
    from ..quest.odds.questions import quest_fight, search_out
    from ..smashup.odds.charts import opening_chart, opening_table, openings_chart
    from .advice import Advice, Plan, cheapest_stop, cheapest_win, equip_or_sell
    from .convergence import converge
    from .experiments import compare, going_first, who_wins
    from .simulation import rows, simulate

__all__ = [
    "Advice",
    "Answer",
    "Chart",
    "Plan",
    "call_a_boss",
    "cheapest_stop",
    "cheapest_win",
    "compare",
    "converge",
    "door_heat_map",
    "equip_or_sell",
    "game_length",
    "going_first",
    "hardest_cards",
    "kick_the_door",
    "lead_safety",
    "one_more_point",
    "opening_chart",
    "opening_hand",
    "opening_table",
    "openings_chart",
    "quest_fight",
    "rows",
    "run_order",
    "search_out",
    "seat_risk",
    "simulate",
    "trouble_or_loot",
    "who_wins",
]

# Loaded on first use, as several of these bring in NumPy or matplotlib.
_MODULES = {
    ".advice": ("Advice", "Plan", "cheapest_stop", "cheapest_win", "equip_or_sell"),
    "..core.answer": ("Answer",),
    "..bosses.odds.calling": ("call_a_boss",),
    ".convergence": ("converge",),
    "..classic.odds.door": ("door_heat_map", "kick_the_door", "one_more_point"),
    "..classic.odds.lead": ("lead_safety",),
    "..classic.odds.opening": ("opening_hand",),
    "..quest.odds.questions": ("quest_fight", "search_out"),
    "..classic.odds.running": ("run_order",),
    "..classic.odds.trouble": ("trouble_or_loot",),
    ".experiments": ("compare", "going_first", "who_wins"),
    ".figures": ("Chart",),
    "..mighty.odds": ("game_length", "hardest_cards", "seat_risk"),
    "..smashup.odds.charts": ("opening_chart", "opening_table", "openings_chart"),
    ".simulation": ("rows", "simulate"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
