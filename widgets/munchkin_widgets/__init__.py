"""Widgets for the Munchkin games. Each works alone in any notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .base import BaseCalculator
    from .calculators import Calculators
    from .charity import CharityCalculator
    from .combat import CombatCalculator
    from .drill import Drill
    from .dungeon_map import DungeonMap
    from .experiment import ExperimentRunner
    from .hand import Hand
    from .handouts import Handouts
    from .importer import CardImporter
    from .lead import LeadCalculator
    from .lesson import Lesson
    from .lookup import RuleLookup
    from .mighty_round import MightyRoundCalculator
    from .mighty_table import MightyTable
    from .mighty_turn import MightyTurnCalculator
    from .munchkin_table import MunchkinTable
    from .odds_lab import OddsLab
    from .quest_table import QuestTable
    from .route import RouteCalculator
    from .sale import SaleCalculator
    from .sandbox import BaseSandbox
    from .search import SearchRoller
    from .smashup_table import SmashUpTable
    from .tracker import TableTracker
    from .workshop import CardWorkshop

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

__all__ = [
    "BaseCalculator",
    "BaseSandbox",
    "Calculators",
    "CardImporter",
    "CardWorkshop",
    "CharityCalculator",
    "CombatCalculator",
    "Drill",
    "DungeonMap",
    "ExperimentRunner",
    "Hand",
    "Handouts",
    "LeadCalculator",
    "Lesson",
    "MightyRoundCalculator",
    "MightyTable",
    "MightyTurnCalculator",
    "MunchkinTable",
    "OddsLab",
    "QuestTable",
    "RouteCalculator",
    "RuleLookup",
    "SaleCalculator",
    "SearchRoller",
    "SmashUpTable",
    "TableTracker",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return list(_MODULES)
