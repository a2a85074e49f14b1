"""The three situations that Quest's referee rules on.

`SCENARIOS` lists the classes that `judge` knows.
"""

from .combat import Combat, CombatVerdict
from .route import Place, Route, RouteVerdict
from .search import Search, SearchVerdict

SCENARIOS = (Search, Combat, Route)
"""The kinds of scenario that Quest adds to `judge`."""

__all__ = ["SCENARIOS", "Combat", "CombatVerdict", "Place", "Route", "RouteVerdict", "Search", "SearchVerdict"]
