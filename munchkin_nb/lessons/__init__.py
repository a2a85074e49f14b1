"""Teaching the rules: look-up, lessons, drills and handouts."""

from .lookup import find_rules
from .reference import Term, differences, glossary, open_points

__all__ = ["Term", "differences", "find_rules", "glossary", "open_points"]
