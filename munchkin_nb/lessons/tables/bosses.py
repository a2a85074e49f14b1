"""Positions with a Boss deck: as for Munchkin, with `bosses` for the top of that deck."""

from functools import partial

from . import classic
from .classic import facts, idle, scene

__all__ = ["arrange", "facts", "idle", "scene"]

arrange = partial(classic.arrange, ruleset="bosses")
