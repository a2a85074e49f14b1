"""The tracker for a real game night."""

from .tracker import TableTracker

__all__ = ["TableTracker"]
