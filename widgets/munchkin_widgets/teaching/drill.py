"""Endless practice questions, by topic and difficulty."""

from typing import Any

import traitlets

from munchkin_nb import RULESETS
from munchkin_nb.lessons import Progress, drill
from munchkin_nb.lessons.drills import Topics

from ..kit.widget import action
from .learner import Learner
from .topics import ChoosesTopics


class Drill(Learner, ChoosesTopics):
    """`topics` are names from `munchkin_nb.lessons.DRILL_TOPICS`, or rulesets. Missed ones come back more often."""

    streak = traitlets.Int(0, read_only=True)
    """Right answers in a row."""

    _kept = ("topics", "difficulty")

    def __init__(
        self, topics: Topics = "classic", difficulty: str = "easy", *, seed: int | None = None, **traits: Any
    ) -> None:
        self._seed = seed
        super().__init__(f"{topics}/{difficulty}", **traits)
        self.choose(topics, difficulty)

    @action
    def choose(self, topics: Topics, difficulty: str) -> None:
        """Change what is asked, and ask it."""
        super().choose(topics, difficulty)
        self.next()

    @action
    def next(self) -> None:
        """Ask a new question."""
        seed = None if self._seed is None else f"{self._seed}/{self._serial}"
        self._ask(drill(self.topics, self.difficulty, seed, self.progress))

    def _record(self, correct: bool) -> Progress:
        self.set_trait("streak", self.streak + 1 if correct else 0)
        progress: Progress = self.progress.after_drill(self.task.exercise.topic, correct)
        return progress

    def _show(self) -> dict[str, Any]:
        exercise, asked = self.task.exercise, super()._show() | self._shown_topics()
        return asked | {
            "tallies": {topic: dict(tally) for topic, tally in self.progress.topics.items()},
            "streak": self.streak,
            "asking": f"{RULESETS[exercise.ruleset]}: {exercise.topic}",
        }

    def _summary(self) -> str:
        return f"{self.difficulty}; topics: {', '.join(self.topics)}; streak: {self.streak}"
