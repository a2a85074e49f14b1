"""What the game runs from: the machine's steps, answers and moves, and the uses of cards.

A *use* lists the ways to play one sort of card, or says why there is none.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from ...core.engine import Option
from ...core.machine import F, Steps

option = lru_cache(maxsize=1 << 15)(Option)
"""The same few options come up all game, and a look-up is quicker than making one."""

PASS = Option("pass")
CANCEL = Option("cancel")
ACCEPT_OR_REFUSE = (Option("accept"), Option("refuse"))


class NotAllowed(tuple[Option, ...]):
    """No options, and the reason. So what is offered and why something isn't are written once."""

    text: str
    rule: str

    def __new__(cls, text: str, rule: str) -> Self:
        self = super().__new__(cls)
        self.text, self.rule = text, rule
        return self


class Timing(NamedTuple):
    """The moments at which a card may be played, and what to say at any other."""

    moments: tuple[str, ...]
    otherwise: NotAllowed


ANY_TIME = Timing(
    ("turn", "fresh", "pause", "fight", "chase"),
    NotAllowed("Play this on your turn, in a fight, before a roll to run away, or after a turn.", "classic.turn.pause"),
)
IN_A_FIGHT = Timing(
    ("fight",), NotAllowed("This is played in a fight, before it is settled.", "classic.combat.interference")
)
OUT_OF_A_FIGHT = Timing(
    ("setup", "turn", "fresh"),
    NotAllowed("Play this on your own turn outside a fight, or just after you get it.", "classic.item.play"),
)


class Use(NamedTuple):
    """`sorts` are kinds of card, and names of effects."""

    sorts: tuple[str, ...]
    timing: Timing
    offers: Callable[..., Sequence[Option]]


STEPS = Steps()
step, answer, move = STEPS.step, STEPS.answer, STEPS.move
USES: list[Use] = []


def use(timing: Timing, *sorts: str) -> Callable[[F], F]:
    def add(function: F) -> F:
        USES.append(Use(sorts, timing, function))  # type: ignore[arg-type]
        return function

    return add


def card_of(chosen: Option) -> str:
    return chosen.card  # type: ignore[return-value]


def target_of(chosen: Option) -> int:
    """A seat, or a monster's place."""
    return chosen.target  # type: ignore[return-value]
