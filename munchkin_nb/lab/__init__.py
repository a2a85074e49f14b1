"""Simulation, exact odds, advice, experiments and figures."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .advice import Advice, Plan, cheapest_stop, cheapest_win, equip_or_sell
    from .answer import Answer
    from .exact.boss import call_a_boss
    from .exact.convergence import converge
    from .exact.door import door_heat_map, kick_the_door, one_more_point
    from .exact.lead import lead_safety
    from .exact.opening import opening_hand
    from .exact.quest import quest_fight, search_out
    from .exact.running import run_order
    from .exact.trouble import trouble_or_loot
    from .experiments import compare, going_first, who_wins
    from .figures import Chart
    from .mighty import game_length, hardest_cards, seat_risk
    from .openings import opening_chart, opening_table, openings_chart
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
    "advice": ("Advice", "Plan", "cheapest_stop", "cheapest_win", "equip_or_sell"),
    "answer": ("Answer",),
    "exact.boss": ("call_a_boss",),
    "exact.convergence": ("converge",),
    "exact.door": ("door_heat_map", "kick_the_door", "one_more_point"),
    "exact.lead": ("lead_safety",),
    "exact.opening": ("opening_hand",),
    "exact.quest": ("quest_fight", "search_out"),
    "exact.running": ("run_order",),
    "exact.trouble": ("trouble_or_loot",),
    "experiments": ("compare", "going_first", "who_wins"),
    "figures": ("Chart",),
    "mighty": ("game_length", "hardest_cards", "seat_risk"),
    "openings": ("opening_chart", "opening_table", "openings_chart"),
    "simulation": ("rows", "simulate"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
