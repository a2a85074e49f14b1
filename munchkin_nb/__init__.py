"""Learn, referee and analyse the Munchkin games. A free, unofficial game aid."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .core.bots import Bot, make_bot, play_out
from .core.chance import Chance
from .core.engine import Decision, Option
from .core.errors import FileError, IllegalMove, MunchkinError, SaveError, ScenarioError
from .core.faces import Face
from .core.game import Game, new_game
from .core.register import Rule, rule, rules
from .core.registry import RULESETS
from .core.rulings import Rulings
from .core.saves import load_game
from .core.scenario import Scenario, judge, read_scenario, scenario_kinds
from .core.sharing import from_link, load_scenarios, save_scenario, to_link
from .core.verdict import Step, Verdict

if TYPE_CHECKING:
    from .lab.simulation import simulate
    from .lessons.lookup import find_rules

__version__ = "0.1.0"

__all__ = [
    "RULESETS",
    "Bot",
    "Chance",
    "Decision",
    "Face",
    "FileError",
    "Game",
    "IllegalMove",
    "MunchkinError",
    "Option",
    "Rule",
    "Rulings",
    "SaveError",
    "Scenario",
    "ScenarioError",
    "Step",
    "Verdict",
    "find_rules",
    "from_link",
    "judge",
    "load_game",
    "load_scenarios",
    "make_bot",
    "new_game",
    "play_out",
    "read_scenario",
    "rule",
    "rules",
    "save_scenario",
    "scenario_kinds",
    "simulate",
    "to_link",
]

# Loaded on first use, as most kernels never need them.
_LAZY = {"simulate": ".lab.simulation", "find_rules": ".lessons.lookup"}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name], __name__), name)
