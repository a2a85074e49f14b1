"""A released address of `TableTracker`."""

from .munchkin.tracker import TableTracker

__all__ = ["TableTracker"]
