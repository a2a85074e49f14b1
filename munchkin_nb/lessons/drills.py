"""Endless made-up questions. Topics that were missed come back more often."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..core.chance import Chance
from ..core.errors import MunchkinError
from ..core.register import rule
from ..core.registry import RULESETS
from ..core.words import quoted, suggestion, tidy
from . import generators
from .exercise import Exercise
from .progress import Progress
from .tasks import Task, task_for

DIFFICULTIES = ("easy", "medium", "hard")


class _Topic(NamedTuple):
    rule: str
    make: Callable[[generators.Dealer], dict[str, Any]]


_TOPICS = {
    "Who wins": _Topic("classic.combat.compare", generators.who_wins),
    "Monster strength": _Topic("classic.combat.monster", generators.monster_strength),
    "Rewards": _Topic("classic.reward.treasure", generators.rewards),
    "Running away": _Topic("classic.run.roll", generators.running_away),
    "Selling": _Topic("classic.sale.levels", generators.selling),
    "Charity": _Topic("classic.charity.give", generators.charity),
    "Boss strength": _Topic("bosses.strength.minimum", generators.boss_strength),
    "Losing to a Boss": _Topic("bosses.loss.level", generators.losing_to_a_boss),
    "Quest fights": _Topic("quest.combat.strength", generators.quest_fights),
    "Searching": _Topic("quest.search.table", generators.searching),
    "Steps": _Topic("quest.move.steps", generators.steps),
    "Matching": _Topic("mighty.turn.match", generators.matching),
    "Defeats": _Topic("mighty.round.defeat", generators.defeats),
    "Breakpoints": _Topic("smashup.breakpoint.order", generators.breakpoints),
    "Scoring a base": _Topic("smashup.scoring.places", generators.scoring),
}

DRILL_TOPICS = {name: topic.rule.partition(".")[0] for name, topic in _TOPICS.items()}
"""Each topic's ruleset."""

Topics = str | Sequence[str] | None


def topics_named(topics: Topics) -> list[str]:
    """A ruleset's name stands for all of its topics, and nothing for every topic."""
    chosen: set[str] = set()
    wanted = topics or RULESETS
    for given in wanted if isinstance(wanted, Iterable) and not isinstance(wanted, str) else [wanted]:
        found = {name for name, ruleset in DRILL_TOPICS.items() if tidy(str(given)) in (tidy(name), ruleset)}
        if not found:
            raise MunchkinError(
                f"topics: there is no topic {quoted(given)}. {suggestion(given, [*_TOPICS, *RULESETS])}"
            )
        chosen |= found
    return [name for name in _TOPICS if name in chosen]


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
    topic = _TOPICS[name]
    made = topic.make(generators.Dealer(chance, DIFFICULTIES.index(difficulty_named(difficulty)) + 1))
    about = {"id": "drill", "ruleset": DRILL_TOPICS[name], "topic": name, "idea": rule(topic.rule).text}
    return task_for(Exercise.from_dict(about | {"teaches": [topic.rule]} | made))
