"""Endless made-up questions. Topics that were missed come back more often."""

from collections.abc import Iterable, Sequence

from ..core.chance import Chance
from ..core.errors import MunchkinError
from ..core.register import rule
from ..core.registry import RULESETS
from ..core.teaching.drills import Setter
from ..core.words import quoted, suggestion, tidy
from .exercise import Exercise
from .material import material, teaching
from .progress import Progress
from .tasks import Task, task_for

DIFFICULTIES = ("easy", "medium", "hard")


DRILL_TOPICS = {topic: ruleset for ruleset in RULESETS for topic in material(ruleset, "drills")}
"""Each topic's ruleset."""

Topics = str | Sequence[str] | None


def topics_named(topics: Topics) -> list[str]:
    """A ruleset's name stands for all of its topics, and nothing for every topic."""
    chosen: set[str] = set()
    wanted = topics or list(DRILL_TOPICS)
    for given in wanted if isinstance(wanted, Iterable) and not isinstance(wanted, str) else [wanted]:
        found = {name for name, ruleset in DRILL_TOPICS.items() if tidy(str(given)) in (tidy(name), ruleset)}
        if not found:
            known = dict.fromkeys([*DRILL_TOPICS, *DRILL_TOPICS.values()])
            raise MunchkinError(f"topics: there is no topic {quoted(given)}. {suggestion(given, known)}")
        chosen |= found
    return [name for name in DRILL_TOPICS if name in chosen]


def difficulty_named(difficulty: str) -> str:
    if difficulty not in DIFFICULTIES:
        raise MunchkinError(f"difficulty: {quoted(difficulty)} is not known. {suggestion(difficulty, DIFFICULTIES)}")
    return difficulty


def drill(
    topics: Topics = None, difficulty: str = "medium", seed: int | str | None = None, progress: Progress | None = None
) -> Task:
    """A new question. With `progress`, a topic is up to seven times as likely for having been missed."""
    chance, record = Chance(seed), progress or Progress()
    name = chance.pick([name for name in topics_named(topics) for _ in range(1 + record.topic(name).owed)])
    ruleset, setter = DRILL_TOPICS[name], Setter(chance, DIFFICULTIES.index(difficulty_named(difficulty)) + 1)
    taught = rule(material(ruleset, "drills")[name])
    about = {"id": "drill", "ruleset": ruleset, "topic": name, "idea": taught.text, "teaches": [taught.id]}
    return task_for(Exercise.from_dict(about | teaching(ruleset).DRILLS[name](setter)))
