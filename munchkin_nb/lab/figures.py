"""`Chart`, under the name that notebooks import it by."""

from ..core.figures import COLOURS, Chart

__all__ = ["COLOURS", "Chart"]
