"""Widgets for the Munchkin games. Each works alone in any notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .calculators import Calculators
    from .cards.importer import CardImporter
    from .cards.workshop import CardWorkshop
    from .hand import Hand
    from .lab.experiment import ExperimentRunner
    from .lab.odds_lab import OddsLab
    from .mighty.round import MightyRoundCalculator
    from .mighty.table import MightyTable
    from .mighty.turn import MightyTurnCalculator
    from .munchkin.charity import CharityCalculator
    from .munchkin.combat import CombatCalculator
    from .munchkin.lead import LeadCalculator
    from .munchkin.sale import SaleCalculator
    from .munchkin.table import MunchkinTable
    from .munchkin.tracker import TableTracker
    from .quest.dungeon_map import DungeonMap
    from .quest.route import RouteCalculator
    from .quest.search import SearchRoller
    from .quest.table import QuestTable
    from .smashup.base import BaseCalculator
    from .smashup.sandbox import BaseSandbox
    from .smashup.table import SmashUpTable
    from .teaching.drill import Drill
    from .teaching.handouts import Handouts
    from .teaching.lesson import Lesson
    from .teaching.lookup import RuleLookup

# Loaded on first use, so that a page pays only for the widgets that it shows.
_MODULES = {
    "Hand": "hand",
    "CombatCalculator": "munchkin.combat",
    "TableTracker": "munchkin.tracker",
    "SaleCalculator": "munchkin.sale",
    "CharityCalculator": "munchkin.charity",
    "LeadCalculator": "munchkin.lead",
    "Calculators": "calculators",
    "SearchRoller": "quest.search",
    "RouteCalculator": "quest.route",
    "BaseCalculator": "smashup.base",
    "MightyTurnCalculator": "mighty.turn",
    "MightyRoundCalculator": "mighty.round",
    "MightyTable": "mighty.table",
    "MunchkinTable": "munchkin.table",
    "DungeonMap": "quest.dungeon_map",
    "QuestTable": "quest.table",
    "BaseSandbox": "smashup.sandbox",
    "SmashUpTable": "smashup.table",
    "OddsLab": "lab.odds_lab",
    "ExperimentRunner": "lab.experiment",
    "CardImporter": "cards.importer",
    "CardWorkshop": "cards.workshop",
    "Lesson": "teaching.lesson",
    "Drill": "teaching.drill",
    "RuleLookup": "teaching.lookup",
    "Handouts": "teaching.handouts",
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
