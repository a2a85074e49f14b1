"""Playing an exercise's position, by its script."""

from collections.abc import Iterable
from typing import Any

from ..core.engine import Decision, Option
from ..core.errors import IllegalMove
from ..core.game import Game
from ..core.teaching.scene import Scene
from ..core.verdict import Step
from .exercise import Exercise
from .material import teaching

LEARNER = 0
"""The seat whose view is shown."""
_MOST_IDLE_MOVES = 40


class StagedGame:
    """An exercise's game, once its opening `moves` are made."""

    def __init__(self, exercise: Exercise) -> None:
        self._teaching = teaching(exercise.ruleset)
        self.game: Game[Any, Any] = self._teaching.arrange(exercise.position)
        start = len(self.game.log)
        self.play(exercise.moves)
        if candidates := exercise.allowed or exercise.choose:
            # A pass is on offer to everyone, so it doesn't mark the moment that is meant.
            self._idle_until([each.move for each in candidates if each.move.verb != "pass"])
        self._asked_at = len(self.game.log)
        self.story = [line.text for line in self.game.log[start:]]

    def _meant(self, move: Option) -> Option:
        """The offered option that a scripted move stands for: it may leave out what is not in doubt, such as a cost."""
        move = getattr(self._teaching, "numbered", lambda game, move: move)(self.game, move)
        options = self.game.decision.options if self.game.decision else ()
        fitting = [
            option
            for option in options
            if all(part in (None, theirs) for part, theirs in zip(move, option, strict=True))
        ]
        return fitting[0] if len(fitting) == 1 else move

    def _idle_until(self, wanted: list[Option]) -> None:
        for _ in range(_MOST_IDLE_MOVES):
            decision = self.game.decision
            if not decision or any(self._meant(move) in decision.options for move in wanted):
                return
            if (idle := self._teaching.idle(decision)) is None:
                return
            self.game.play(idle)

    def play(self, moves: Iterable[Option]) -> None:
        """Make these moves. Whoever is asked something in between passes, so a script needn't list passes."""
        for move in moves:
            self._idle_until([move])
            try:
                self.game.play(self._meant(move))
            except IllegalMove as error:
                offered = self.game.decision.options[:12] if self.game.decision else ()
                raise IllegalMove(f"{move!r} can't be played: {error} The choices are {list(offered)}.") from None

    def settle(self) -> None:
        """Let everyone pass until there is a real choice."""
        self._idle_until([])

    def _decision(self) -> Decision:
        if self.game.decision is None:
            raise IllegalMove("The game is over before the question is asked. Script fewer moves.")
        return self.game.decision

    def prompt(self) -> Step:
        return self.game._engine.prompt(self.game._state, self._decision())

    def why_not(self, move: Option) -> Step | None:
        decision, move = self._decision(), self._meant(move)
        return None if move in decision.options else self.game._engine.why_not(self.game._state, decision, move)

    def scene(self) -> Scene:
        scene: Scene = self._teaching.scene(self.game.view(LEARNER), self.game.names)
        return Scene(scene.groups, scene.map, self.story)

    def facts(self) -> dict[str, Any]:
        return dict(self._teaching.facts(self.game))

    def steps(self) -> list[Step]:
        """What has happened since the question was asked."""
        return [Step(line.text, line.rule) for line in self.game.log[self._asked_at :]]
