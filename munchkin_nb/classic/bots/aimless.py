"""The random bot. It looks at neither the table nor its cards, and may make any legal move.

With equal weights it would call a Boss on half its turns and take its gear off as often as it puts it on, and so
could stay near Level 1 for thousands of turns. The moves that undo progress are therefore drawn less often.
"""

from collections.abc import Sequence

from ...core.bots import Bot
from ...core.chance import Chance
from ...core.engine import Option

ONE_IN = {"boss": 25, "unequip": 25, "drop": 25, "trade": 25, "trouble": 5, "steal": 5, "cancel": 5}
"""A drawn option with one of these verbs is kept one time in this many. Otherwise the bot draws again."""


def aimless_bot(chance: Chance) -> Bot:
    below = chance.below

    def choose(view: object, options: Sequence[Option]) -> Option:
        while True:
            option = options[below(len(options))]
            if option.verb not in ONE_IN or not below(ONE_IN[option.verb]):
                return option

    return choose
