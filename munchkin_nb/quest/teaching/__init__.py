"""How Munchkin Quest is taught. `core.teaching` says what each name is for.

`DRILLS`, `LAYOUTS` and `MISTAKES` are its drills by topic, and its pictures and usual slips by kind of scenario.
"""

from .drills import DRILLS
from .layouts import LAYOUTS
from .mistakes import MISTAKES
from .positions import arrange, facts, idle, numbered, scene

__all__ = ["DRILLS", "LAYOUTS", "MISTAKES", "arrange", "facts", "idle", "numbered", "scene"]
