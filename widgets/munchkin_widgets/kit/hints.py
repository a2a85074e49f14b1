"""The chances under a table's hint, which fill in after its words."""

from time import monotonic
from typing import Any

from munchkin_nb import Game, MunchkinError, Option
from munchkin_nb.lab.analysis.effort import Clock
from munchkin_nb.lab.analysis.options import Weighing

from .host import host

_DEALS = 200
_SECONDS = 10


class OptionChances:
    def __init__(self, game: Game[Any, Any], hinted: Option) -> None:
        assert game.decision
        options, self._weighing = game.decision.options, Weighing(game, 1, hinted)
        self._work = Clock().until(min(_SECONDS, host().seconds), self._weighing.work(_DEALS))
        self._rows = [{"option": options.index(each)} for each in self._weighing.options]
        some = f" {len(self._rows)} of {len(options)} moves are tried." * (len(self._rows) < len(options))
        self._note = f"Your chance of winning if bots play on, with its 95% interval. ▾ is clearly behind.{some}"
        self._working = True

    def work_until(self, until: float) -> None:
        try:
            self._working = any(monotonic() >= until for _ in self._work)
        except MunchkinError as error:  # Such as a ruleset that can't deal its hidden cards afresh.
            self._working, self._rows, self._note = False, [], f"There are no chances to show: {error}"
        else:
            if answer := self._weighing.answer():
                self._rows = list(answer.rows)
            elif not self._working:
                self._rows, self._note = [], "This game is too slow to play out in the time that a hint has."

    def to_dict(self, slice: int) -> dict[str, Any]:
        return {"rows": self._rows, "note": self._note, "slice": slice if self._working else None}
