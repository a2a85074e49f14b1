"""The table for a whole game of Munchkin, with or without Bosses."""

from .table import MunchkinTable

__all__ = ["MunchkinTable"]
