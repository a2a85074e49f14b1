"""Exercises as data: a position, a question and a goal. No answer is stored; the rules work it out."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ..core.engine import Option
from ..core.errors import MunchkinError
from ..core.model import Fault, Model, Name, at_most, one_of
from ..core.register import rule
from ..core.registry import RULESETS
from ..core.words import listed, quoted

TASKS = ("predict", "hand", "lowest", "allowed", "choose")


def _known_rule(id: str) -> str:
    try:
        return rule(id).id
    except MunchkinError as error:
        raise Fault(str(error)) from None


def _option(move: Any) -> Option:
    """`["play", "Spyke 3"]`, or just `"pass"`. TOML has no null, so "" leaves a place empty."""
    parts = [move] if isinstance(move, str) else move
    if not isinstance(parts, list | tuple) or not 1 <= len(parts) <= 4:
        raise Fault(
            f"{quoted(move)} is not a move. Write it as [verb, card, target, amount], with as many as it needs."
        )
    return Option._make([None if part == "" else part for part in parts] + [None] * (4 - len(parts)))


Text = Annotated[str, Field(min_length=1, max_length=600), AfterValidator(lambda text: " ".join(text.split()))]
# Asked afresh each time, as a ruleset may be registered after this import.
RulesetName = Annotated[str, BeforeValidator(lambda name: one_of("ruleset", RULESETS).func(name))]
Move = Annotated[Option, BeforeValidator(_option)]
Moves = Annotated[tuple[Move, ...], at_most(60)]


class Candidate(Model):
    """A move that the learner is offered, legal or not, and the words for it."""

    move: Move
    label: Text


Candidates = Annotated[tuple[Candidate, ...], at_most(8)]


class HandCard(Model):
    """A card that the learner may play. It adds its `value` to the scenario's list at `to`, or sets the field there."""

    name: Name
    to: str
    value: Any
    corner: Name = ""
    kind: Name = "One-shot"
    text: Annotated[str, Field(max_length=140)] = ""
    icon: Name = "potion"
    colour: Name = "teal"


class Exercise(Model):
    """One idea, one position and one task. `docs/lessons.md` describes each field."""

    id: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,60}$")]
    """Its key in a learner's progress, and unique in its course."""
    ruleset: RulesetName
    """The game that it is about."""
    topic: Name
    """The heading that it comes under."""
    idea: Text
    """What it teaches, in a sentence or two."""
    question: Text
    """What the learner is asked."""
    teaches: Annotated[tuple[Annotated[str, AfterValidator(_known_rule)], ...], at_most(6)] = ()
    """The ids of its rules, the main one first."""
    short: bool = False
    """Whether it is on the short path to a first game."""

    scenario: dict[str, Any] | None = None
    """The situation, as `judge` takes it. Give this or `position`."""
    position: dict[str, Any] | None = None
    """A game in progress, as the ruleset's `teaching.arrange` takes it."""
    moves: Moves = ()
    """Made in the position before the question is asked."""
    then: Moves = ()
    """Made afterwards, before the facts are read."""

    predict: str | None = None
    """A task: the dotted path of the fact to foretell."""
    among: str | None = None
    """The scene's group, or "map", from which the prediction is picked."""
    hand: Annotated[tuple[HandCard, ...], at_most(7)] = ()
    """A task: reach the goal with as few of these cards as will do."""
    lowest: str | None = None
    """A task: the dotted path of the number to set as low as reaches the goal."""
    allowed: Candidates = ()
    """A task: pick the legal ones of these moves."""
    choose: Candidates = ()
    """A task: pick one of these moves that reaches the goal."""
    goal: dict[str, Any] = Field(default_factory=dict)
    """By dotted path, the facts to bring about."""

    @model_validator(mode="after")
    def _one_position_one_task(self) -> Self:
        if (self.scenario is None) == (self.position is None):
            raise Fault("give either a scenario or a position.", "scenario")
        tasks = [task for task in TASKS if getattr(self, task)]
        if len(tasks) != 1:
            raise Fault(f"give exactly one of {listed(TASKS, 'or')}.", tasks[-1] if tasks else "predict")
        needs_game = [name for name in ("allowed", "choose", "moves", "then") if getattr(self, name)]
        if needs_game and self.position is None:
            raise Fault("this needs a position, not a scenario.", needs_game[0])
        if tasks[0] in ("hand", "lowest") and self.scenario is None:
            raise Fault("this needs a scenario, not a position.", tasks[0])
        if (tasks[0] in ("hand", "lowest", "choose")) != bool(self.goal):
            raise Fault("hand, lowest and choose need a goal, and the other tasks take none.", "goal")
        return self
