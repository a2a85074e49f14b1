"""`Chart`, under the name that notebooks import it by.

`COLOURS` are its hues by name.
"""

from ..core.figures import COLOURS, Chart

__all__ = ["COLOURS", "Chart"]
