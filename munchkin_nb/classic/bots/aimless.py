"""The random bot. It looks at neither the table nor its cards, and may make any legal move.

Its die is weighted by verb. With equal weights, as the `uniform` bot has, a player sheds gear as fast as it comes and
calls a Boss on half their turns, so that a game can stay near Level 1 for thousands of turns.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from ...core.bots import Bot
from ...core.chance import Chance
from ...core.engine import Option

_WASTEFUL = (
    "sell",
    "unequip",
    "drop",
    "trade",
    "trouble",
    "steal",
    "berserk",
    "backstab",
    "turning",
    "flight",
    "retry",
)
_BUILDING = ("play", "equip", "ask", "accept", "done")

USUAL = 100
WEIGHTS = {"boss": 1, **dict.fromkeys(_WASTEFUL, 3), **dict.fromkeys(_BUILDING, 1000)}


def aimless_bot(chance: Chance) -> Bot:
    def choose(view: object, options: Sequence[Option]) -> Option:
        bounds = list(accumulate([WEIGHTS.get(option.verb, USUAL) for option in options]))
        return options[bisect(bounds, chance.below(bounds[-1]))]

    return choose
