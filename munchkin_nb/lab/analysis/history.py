"""A game's past. Position `n` is the one in which move `n` was made, counted from 0, and the last is the present."""

from itertools import takewhile
from typing import Any

from ...core.engine import Decision, LogLine, Option
from ...core.errors import MunchkinError
from ...core.game import Game
from ...core.words import quoted


class History:
    def __init__(self, game: Game[Any, Any]) -> None:
        self.game, self.moves, self._log = game.copy(), game.moves, game.log
        self.end = len(self.moves)
        self.decisions: list[Decision] = []
        self.played: list[str] = []
        """Each move in words."""
        self.turns: list[int] = []
        self._told: list[int] = []
        for number in range(self.end + 1):
            # A move that calls a card's function is never replayed, and such a game has a checkpoint for each.
            if number % game._engine.moves_a_checkpoint == 0:
                twin = self.position(number)
            else:
                twin.play(self.moves[number - 1][1])
            if twin.decision and number < self.end:
                self.decisions.append(twin.decision)
                self.played.append(twin.describe(self.moves[number][1]))
            self.turns.append(twin.turns)
            self._told.append(len(twin._engine.log))

    def position(self, move: int) -> Game[Any, Any]:
        if move not in range(self.end + 1):
            raise MunchkinError(f"move: there is no move {quoted(move)}. Use 0 to {self.end}.")
        twin = self.game.copy()
        if move < self.end:
            twin.undo(self.end - int(move))
        return twin

    def told(self, start: int, stop: int) -> list[LogLine]:
        """What everyone saw happen between two positions."""
        return self._log[self._told[start] : self._told[stop]]

    def choices(self, seat: int | None) -> list[int]:
        """The moves at which a seat had more than one option."""
        return [number for number, each in enumerate(self.decisions) if each.seat == seat and each.options[1:]]

    def turn_starts(self) -> list[int]:
        return [0, *(n for n in range(1, self.end + 1) if self.turns[n] != self.turns[n - 1])]

    def stops(self, seat: int | None) -> list[int]:
        """The positions that a seat could tell apart. A rival's silent pass would show that they held a card."""
        news = (n for n in range(1, self.end) if self._told[n] > self._told[n - 1])
        return sorted({*self.turn_starts(), *news, *self.choices(seat), self.end})

    def _own_after(self, move: int, turns: int) -> list[int]:
        soon = takewhile(lambda n: self.turns[n] <= self.turns[move] + turns, range(move + 1, self.end))
        return [n for n in soon if self.moves[n][0] == self.moves[move][0]]

    def follow_up(self, move: int) -> list[Option]:
        """What the same player went on to do in that turn."""
        return [self.moves[n][1] for n in self._own_after(move, 0)]

    def still_open(self, move: int) -> tuple[Option, ...]:
        """The same player's options a moment later: when next asked, if that was in this turn or the next."""
        return next((self.decisions[n].options for n in self._own_after(move, 1)), ())
