"""Learn, referee and analyse the Munchkin games. A free, unofficial game aid."""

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
    "to_link",
]
