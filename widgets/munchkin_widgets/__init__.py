"""Widgets for the Munchkin games. Each works alone in any notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .hand import Hand

# Loaded on first use, so that a page pays only for the widgets that it shows.
_MODULES = {
    "Hand": "hand",
    "CombatCalculator": "combat",
    "TableTracker": "tracker",
    "SaleCalculator": "sale",
    "CharityCalculator": "charity",
    "LeadCalculator": "lead",
    "Calculators": "calculators",
    "SearchRoller": "search",
    "RouteCalculator": "route",
    "BaseCalculator": "base",
    "MightyTurnCalculator": "mighty_turn",
    "MightyRoundCalculator": "mighty_round",
    "MightyTable": "mighty_table",
    "MunchkinTable": "munchkin_table",
    "DungeonMap": "dungeon_map",
    "QuestTable": "quest_table",
    "BaseSandbox": "sandbox",
    "SmashUpTable": "smashup_table",
    "OddsLab": "odds_lab",
    "ExperimentRunner": "experiment",
    "CardImporter": "importer",
    "CardWorkshop": "workshop",
    "Lesson": "lesson",
    "Drill": "drill",
    "RuleLookup": "lookup",
    "Handouts": "handouts",
}

__all__ = ["Hand"]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return list(_MODULES)
