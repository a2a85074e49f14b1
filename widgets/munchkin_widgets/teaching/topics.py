"""The choice of topics and difficulty, which `topics.js` draws."""

from typing import Any

from munchkin_nb import RULESETS
from munchkin_nb.lessons import DRILL_TOPICS
from munchkin_nb.lessons.drills import DIFFICULTIES, Topics, difficulty_named, topics_named

from ..kit.keeping import Keeper
from ..kit.traits import Derived
from ..kit.widget import action


class ChoosesTopics(Keeper):
    topics = Derived(lambda self: self._topics, lambda self, topics: self.choose(topics, self._difficulty))
    """The topics that questions come from."""
    difficulty = Derived(lambda self: self._difficulty, lambda self, to: self.choose(self._topics, to))
    """How hard they are."""

    _topics, _difficulty = topics_named("classic"), "easy"

    @action
    def choose(self, topics: Topics, difficulty: str) -> None:
        """Change what is asked."""
        self._topics, self._difficulty = topics_named(topics), difficulty_named(difficulty)

    @action
    def _toggle(self, topic: str) -> None:
        self.topics = {topic}.symmetric_difference(self._topics) or topic

    def _shown_topics(self) -> dict[str, Any]:
        topics = [{"name": n, "game": RULESETS[game], "on": n in self._topics} for n, game in DRILL_TOPICS.items()]
        return {"topics": topics, "difficulty": self._difficulty, "difficulties": DIFFICULTIES}
