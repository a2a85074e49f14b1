"""The bots."""

from collections.abc import Sequence

from ..core.bots import Bot, BotMaker
from ..core.chance import Chance
from ..core.engine import Hint, Option
from .rules import MATCHES
from .state import View


def _cover(view: View, card: str, unseen: frozenset[str]) -> int:
    """How many of the unseen cards the rest of the hand could follow."""
    return len(unseen.intersection(frozenset().union(*(MATCHES[kept] for kept in view.hand if kept != card))))


def rule_of_thumb(view: View, options: Sequence[Option]) -> Option:
    """Keep the hand that can follow the most unseen cards. Between equals, play the card that is hardest to follow."""
    unseen = frozenset(view.unseen)

    def worth(option: Option) -> tuple[int, int]:
        card = str(option.card)
        return _cover(view, card, unseen), -len(MATCHES[card] & unseen)

    return max(options, key=worth)


def hint(view: View, options: Sequence[Option]) -> Hint:
    option = rule_of_thumb(view, options)
    cover = _cover(view, str(option.card), frozenset(view.unseen))
    return Hint(option, f"The rest of your hand can then follow {cover} of the {len(view.unseen)} unseen cards.")


def _thumb(chance: Chance) -> Bot:
    return rule_of_thumb


BOTS: dict[str, BotMaker] = {"thumb": _thumb}
DEFAULT = "thumb"
SIMULATED = "random"
"""Who plays in a simulation that names no bots."""
