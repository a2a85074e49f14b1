"""The random bot. It looks at neither the table nor its cards, and may make any legal move.

Its die is weighted by verb. With equal weights, as the `uniform` bot has, players shed gear as fast as it comes and
spoil every fight, so that a game can stay near Level 1 for thousands of turns.
"""

from bisect import bisect
from collections.abc import Mapping, Sequence

from ...core.bots import Bot
from ...core.chance import Chance
from ...core.engine import Option

USUAL = 100
_VERBS = {
    1: "curse enhance mate wandering_monster join swap_monster transfer reroll_escape "
    "remove_monster remove_all_monsters end_fight",
    3: "sell unequip drop trade trouble steal berserk backstab turning flight retry",
    5: "boost",
    30: "refuse",
    200: "equip",
    1000: "play level_up offer accept done",
    3000: "ask",
}
WEIGHTS = {verb: weight for weight, verbs in _VERBS.items() for verb in verbs.split()}


def aimless_bot(chance: Chance, weights: Mapping[str, int] = WEIGHTS) -> Bot:
    def choose(view: object, options: Sequence[Option]) -> Option:
        bounds, total = [], 0
        for option in options:
            total += weights.get(option.verb, USUAL)
            bounds.append(total)
        return options[bisect(bounds, chance.below(total))]

    return choose
