"""Munchkin Bosses: Munchkin's game, changed only through its extension points and a copy of its steps."""

from .engine import Bosses

ENGINE = Bosses
