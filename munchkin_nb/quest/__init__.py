"""Munchkin Quest: searches, fights and routes to judge, and a dungeon to play in."""

from .parts import Enhancer, Item, Junction, Monster, Munchkin, Sign
from .scenarios import Combat, CombatVerdict, Place, Route, RouteVerdict, Search, SearchVerdict

__all__ = [
    "Combat",
    "CombatVerdict",
    "Enhancer",
    "Item",
    "Junction",
    "Monster",
    "Munchkin",
    "Place",
    "Route",
    "RouteVerdict",
    "Search",
    "SearchVerdict",
    "Sign",
]
