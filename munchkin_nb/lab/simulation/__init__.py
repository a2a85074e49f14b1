"""Many games by bots, one row a game. Importing this loads neither pandas nor NumPy."""

from .plan import game_seed
from .running import rows, simulate

__all__ = ["game_seed", "rows", "simulate"]
