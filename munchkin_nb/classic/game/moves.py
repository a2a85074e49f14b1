"""The registers that the game runs from.

- A *step* is the work behind one kind of frame. It is called once its frame is off the stack. If it returns options,
  it has changed nothing, the frame goes back, and the seat in the frame's first argument must choose.
- An *answer* carries out the option chosen at a step.
- A *move* carries out a verb that several steps offer.
- A *use* lists the ways to play one sort of card, or says why there is none.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self, TypeVar

from ...core.engine import Option

F = TypeVar("F", bound=Callable[..., object])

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


STEPS: dict[str, Callable[..., Sequence[Option] | None]] = {}
ANSWERS: dict[str, Callable[..., None]] = {}
MOVES: dict[str, Callable[..., None]] = {}
USES: list[Use] = []


def _into(register: dict[str, Any], names: Sequence[str]) -> Callable[[F], F]:
    def add(function: F) -> F:
        register.update(dict.fromkeys(names, function))
        return function

    return add


def step(*names: str) -> Callable[[F], F]:
    return _into(STEPS, names)


def answer(*names: str) -> Callable[[F], F]:
    return _into(ANSWERS, names)


def move(*verbs: str) -> Callable[[F], F]:
    return _into(MOVES, verbs)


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
