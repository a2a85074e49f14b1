"""The bots: a rule of thumb, and a search."""

from collections.abc import Sequence

from ..core.bots import Bot, BotMaker
from ..core.chance import Chance
from ..core.engine import Hint, Option
from ..core.words import percent
from .coach import Risk, risks
from .rules import MATCHES
from .state import View

SEARCH_SAMPLES = 600


def rule_of_thumb(view: View, options: Sequence[Option]) -> Option:
    """Keep the hand that can follow the most unseen cards. Between equals, play the card that is hardest to follow."""
    unseen = frozenset(view.unseen)
    follows = {card: MATCHES[card] & unseen for card in view.hand}

    def worth(option: Option) -> tuple[int, int]:
        kept = (cards for card, cards in follows.items() if card != option.card)
        return len(frozenset().union(*kept)), -len(follows[str(option.card)])

    return max(options, key=worth)


def search_bot(chance: Chance) -> Bot:
    """Tries each legal card on many deals of the unseen cards, and plays the safest."""

    def choose(view: View, options: Sequence[Option]) -> Option:
        if len(options) == 1:
            return options[0]
        from .search import safest

        cards = [str(option.card) for option in options]
        return options[cards.index(safest(view, cards, SEARCH_SAMPLES, chance.below(2**48)))]

    return choose


def advice(found: Sequence[Risk], options: Sequence[Option]) -> Hint:
    """The coach's risks as a suggestion."""
    best, worst = found[0], found[-1]
    reason = f"Your risk of this round's Defeat is then about {percent(best.chance)}."
    if len(found) == 1:
        reason = f"It is your only card to play. {reason}"
    elif worst.low > best.high:
        reason += f" With {worst.card} it would be {percent(worst.chance)}."
    else:
        reason += " The other cards are about as good."
    return Hint(next(option for option in options if option.card == best.card), reason)


def hint(view: View, options: Sequence[Option]) -> Hint:
    return advice(risks(view), options)


BOTS: dict[str, BotMaker] = {"thumb": lambda chance: rule_of_thumb, "search": search_bot}
DEFAULT = "thumb"
SIMULATED = "random"
"""Who plays in a simulation that names no bots."""
