"""Munchkin Quest: searches, fights and routes to judge, and a dungeon to play in."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
