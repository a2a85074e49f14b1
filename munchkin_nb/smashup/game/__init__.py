"""The practice game, on the game machine."""

from .engine import SmashUp

ENGINE = SmashUp
