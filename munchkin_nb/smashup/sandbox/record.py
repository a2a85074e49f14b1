"""A sandbox's history, its files, and all that can be read off it."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Self

from ...core.chance import Chance
from ...core.drawing import Picture, drawn
from ...core.errors import IllegalMove, MunchkinError
from ...core.files import FilePath, decode, parse_json, read_bytes, write_atomically
from ...core.names import refuse_namesakes
from ...core.registry import drawn_by
from ...core.verdict import Step
from ...core.words import plural
from .. import rules
from ..rules import Base
from ..scenarios import BaseScenario
from ..verdict import BaseVerdict, judge_base
from .moment import BaseRef, MinionRef, Moment
from .position import Position, base_data

UNDO_DEPTH = 200

AnyPosition = Position | BaseScenario | Mapping[str, Any]
"""All that a sandbox can start from."""


def read_position(data: object) -> Position:
    """A position, from its data or from a `smashup.base` scenario."""
    if isinstance(data, Mapping) and data.get("kind") == BaseScenario.model_fields["kind"].default:
        data = BaseScenario.from_dict(data)
    if isinstance(data, BaseScenario):
        players = [""] * max(len(data.minions), rules.FEWEST_PLAYERS)
        base = data.in_play()
        minions = tuple(minion._replace(printed=max(0, minion.printed)) for minion in base.minions)
        data = {"players": players, "current": data.current, "bases": [base_data(base._replace(minions=minions))]}
    return Position.from_dict(data)


def parse_position(data: bytes) -> Position:
    """A position from a file's bytes."""
    return read_position(parse_json(decode(data)))


@drawn
class Record:
    """What a sandbox remembers and shows. The moves are in `Sandbox`."""

    def __init__(self, position: AnyPosition | None = None, *, seed: int | None = None) -> None:
        self._moments = [Moment.of(read_position({} if position is None else position), Chance(seed))]
        self._watchers: list[Callable[[], object]] = []
        self.moves = 0
        """Moves made, less those undone."""

    @property
    def _now(self) -> Moment:
        return self._moments[-1]

    @contextmanager
    def _move(self) -> Iterator[Moment]:
        """A move works on a copy, which is kept only if all goes well."""
        moment = self._now.next()
        yield moment
        moment.position()
        refuse_namesakes(moment.names, self._now.names)
        self._keep(moment)

    def _keep(self, moment: Moment) -> None:
        self._moments = [*self._moments[-UNDO_DEPTH:], moment]
        self.moves += 1
        self._changed()

    def _changed(self) -> None:
        for watcher in self._watchers:
            watcher()

    def watch(self, callback: Callable[[], object]) -> None:
        """Call this after each move and undo."""
        self._watchers.append(callback)

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to take back."""
        return len(self._moments) > 1

    def undo(self) -> Self:
        """Take back the last move. The monster deck goes back too, but a die is rolled afresh."""
        if not self.can_undo:
            raise IllegalMove("There is no move to undo.")
        self._moments.pop()
        self.moves -= 1
        self._changed()
        return self

    def restore(self, position: AnyPosition) -> Self:
        """Lay out another position. This can be undone."""
        self._keep(Moment.of(read_position(position), self._now.chance))
        return self

    def forget(self) -> Self:
        """Make the present position the first: nothing before it can be undone."""
        del self._moments[:-1]
        self._changed()
        return self

    def to_dict(self) -> dict[str, Any]:
        """The position, with the order of the monster deck."""
        return self._now.position().to_dict()

    def to_json(self) -> str:
        """The position, as the text of its file."""
        return json.dumps(self.to_dict(), indent=2, ensure_ascii=False) + "\n"

    def save(self, path: FilePath) -> None:
        """Write the position to a file, for `load`."""
        write_atomically(path, self.to_json().encode())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Open a saved position, or a `smashup.base` scenario in JSON."""
        try:
            return cls(parse_position(read_bytes(path)))
        except MunchkinError as error:
            raise type(error)(f"{path}: {error}") from None

    @property
    def names(self) -> Sequence[str]:
        """The players, by seat."""
        return tuple(self._now.names)

    @property
    def current(self) -> int:
        """The seat whose turn it is."""
        return self._now.board.current

    @property
    def bases(self) -> list[Base]:
        """Those on the table, each with its minions."""
        return self._now.board.bases[:]

    @property
    def deck(self) -> list[str]:
        """The monster deck, top card first."""
        return self._now.board.deck[:]

    @property
    def discard_pile(self) -> list[str]:
        """The discarded monsters, the latest last."""
        return self._now.board.discard[:]

    @property
    def vp(self) -> list[int]:
        """Each seat's victory points."""
        return self._now.board.vp[:]

    @property
    def treasures(self) -> list[int]:
        """By seat, the treasures gained."""
        return self._now.treasures[:]

    @property
    def hands(self) -> list[int | None]:
        """By seat, the cards held, where they are being counted."""
        return self._now.hands[:]

    @property
    def steps(self) -> list[Step]:
        """What happened in the last move."""
        return self._now.steps[:]

    @property
    def credits(self) -> list[int]:
        """By seat, how many minions it got credit for playing in the last move."""
        return self._now.credits[:]

    @property
    def dice(self) -> list[tuple[int, int]]:
        """The face and the sides of each die rolled in the last move."""
        return self._now.dice[:]

    @property
    def log(self) -> list[Step]:
        """What happened in all the moves that can be undone."""
        return [step for moment in self._moments for step in moment.steps]

    def monsters(self, base: BaseRef = None) -> list[str]:
        """The names of those at a base."""
        return [each.name for each in self.bases[self._now.base(base)].monsters]

    def power(self, minion: MinionRef) -> int:
        """A minion's power as things stand."""
        at, found = self._now.board.find(self._now.minion(minion).id)
        return rules.power(self.bases[at], found)

    def verdict(self, base: BaseRef = None) -> BaseVerdict:
        """The referee's ruling on a base as it stands."""
        return judge_base(self.bases[self._now.base(base)], self.names, self.current)

    def summary(self) -> list[str]:
        """The position in words: a line for each base, and one for the players."""
        lines = []
        for base in self.bases:
            minions = ", ".join(f"{self._now.called(each)} {rules.power(base, each)}" for each in base.minions)
            power = f"{sum(rules.powers(base).values())} of {rules.true_breakpoint(base)}"
            lines.append(f"{base.name}, {power}: {minions or 'empty'}")
        players = (
            f"{name} {vp} VP, {plural(treasures, 'treasure')}" + ("" if hand is None else f", {hand} in hand")
            for name, vp, treasures, hand in zip(self.names, self.vp, self.treasures, self.hands, strict=True)
        )
        return [*lines, "; ".join(players)]

    def __repr__(self) -> str:
        return "\n".join([*(f"{step.text} [{step.rule}]" for step in self.steps), *self.summary()])

    def _picture(self) -> Picture:
        return drawn_by("smashup", "sandbox", self)
