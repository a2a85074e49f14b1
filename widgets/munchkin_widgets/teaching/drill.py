"""Endless practice questions, by topic and difficulty."""

from collections.abc import Sequence
from typing import Any

import traitlets

from munchkin_nb import RULESETS
from munchkin_nb.lessons import DRILL_TOPICS, Progress, drill
from munchkin_nb.lessons.drills import DIFFICULTIES, topics_named

from ..kit.widget import action
from .learner import Learner
from .question import shown_question


class Drill(Learner):
    """`topics` are names from `munchkin_nb.lessons.DRILL_TOPICS`, or rulesets. Missed ones come back more often."""

    streak = traitlets.Int(0, read_only=True)
    """Right answers in a row."""

    def __init__(
        self,
        topics: str | Sequence[str] | None = "classic",
        difficulty: str = "easy",
        *,
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        self._seed = seed
        super().__init__(**traits)
        self.choose(topics, difficulty)

    @action
    def choose(self, topics: str | Sequence[str] | None, difficulty: str) -> None:
        """Change what is asked, and ask it."""
        seed = None if self._seed is None else f"{self._seed}/{self._serial}"
        task = drill(topics, difficulty, seed, self.progress)
        self._topics, self._difficulty = topics_named(topics), difficulty
        self._ask(task)

    @action
    def next(self) -> None:
        """Ask a new question."""
        self.choose(self._topics, self._difficulty)

    def _record(self, correct: bool) -> Progress:
        self.set_trait("streak", self.streak + 1 if correct else 0)
        progress: Progress = self.progress.after_drill(self.task.exercise.topic, correct)
        return progress

    def _show(self) -> dict[str, Any]:
        exercise = self.task.exercise
        return {
            "topics": [
                {"name": name, "game": RULESETS[ruleset], "on": name in self._topics} | dict(self.progress.topic(name))
                for name, ruleset in DRILL_TOPICS.items()
            ],
            "difficulty": self._difficulty,
            "difficulties": DIFFICULTIES,
            "streak": self.streak,
            "asking": f"{RULESETS[exercise.ruleset]}: {exercise.topic}",
            "question": shown_question(self.task, self.marking, self._serial),
        }

    def _summary(self) -> str:
        return f"{self._difficulty}; topics: {', '.join(self._topics)}; streak: {self.streak}"
