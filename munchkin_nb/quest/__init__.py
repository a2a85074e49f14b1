"""Munchkin Quest: searches, fights and routes to judge, and a dungeon to play in."""

from .board import Automonster, Board, Room, load_board, random_board, row_of_rooms
from .parts import Enhancer, Item, Junction, Monster, Munchkin, Sign
from .scenarios import Combat, CombatVerdict, Place, Route, RouteVerdict, Search, SearchVerdict

__all__ = [
    "Automonster",
    "Board",
    "Combat",
    "CombatVerdict",
    "Enhancer",
    "Item",
    "Junction",
    "Monster",
    "Munchkin",
    "Place",
    "Room",
    "Route",
    "RouteVerdict",
    "Search",
    "SearchVerdict",
    "Sign",
    "load_board",
    "random_board",
    "row_of_rooms",
]
