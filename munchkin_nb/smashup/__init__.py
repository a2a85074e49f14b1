"""Smash Up: Munchkin's monsters: the base referee, the sandbox, the FAQ and the opening odds.

`BASES` and `MONSTERS` have the printed cards by name.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
