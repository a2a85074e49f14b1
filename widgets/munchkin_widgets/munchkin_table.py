"""A released address of `MunchkinTable`."""

from .munchkin.table import MunchkinTable

__all__ = ["MunchkinTable"]
