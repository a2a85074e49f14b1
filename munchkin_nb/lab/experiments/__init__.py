"""Questions that only many games can answer. Every figure comes with its 95% interval."""

from .comparison import compare
from .seats import going_first, who_wins

__all__ = ["compare", "going_first", "who_wins"]
