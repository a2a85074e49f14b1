"""Munchkin Bosses: a second way to win a game of Munchkin."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
