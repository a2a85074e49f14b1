"""Asking and marking. Each task finds its own answer by putting its position to the referee or the game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

from ..core.described import described
from ..core.errors import MunchkinError, ScenarioError
from ..core.faces import Face
from ..core.scenario import read_scenario
from ..core.teaching.scene import Group, Scene
from ..core.verdict import Step, Verdict
from ..core.words import plural
from .answers import Form
from .exercise import TASKS, Exercise
from .facts import fact, meets, with_fact
from .material import material, teaching
from .mistakes import recognise
from .staging import StagedGame


@described
@dataclass(frozen=True, slots=True)
class Marking:
    """How an answer did. `why` says what went wrong with it, and `steps` work the right answer out."""

    correct: bool
    """Whether the answer was right."""
    given: str
    """The learner's answer, in words."""
    solution: str
    """A right answer, in words."""
    why: list[Step]
    """What went wrong. Empty for a right answer."""
    steps: list[Step]
    """The working of the right answer."""

    def __str__(self) -> str:
        verdict = "Right" if self.correct else f"Not quite. You said: {self.given}. The answer"
        return "\n".join([f"{verdict}: {self.solution}.", *(f"{step.text} [{step.rule}]" for step in self.why)])

    __repr__ = __str__

    def to_dict(self) -> dict[str, Any]:
        """The same as plain JSON data."""
        steps = {"why": [step.to_dict() for step in self.why], "steps": [step.to_dict() for step in self.steps]}
        return {"correct": self.correct, "given": self.given, "solution": self.solution} | steps


@described
class Task(ABC):
    """An exercise, ready to be asked and marked."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        """What is being asked."""

    @cached_property
    def scenario(self) -> dict[str, Any] | None:
        """The exercise's scenario with every field filled in."""
        given = self.exercise.scenario
        return None if given is None else read_scenario(given).model_dump(mode="json")

    @cached_property
    def scene(self) -> Scene:
        """The position as the learner sees it."""
        if not self.scenario:
            return StagedGame(self.exercise).scene()
        kind = self.scenario["kind"]
        scene: Scene = teaching(kind.partition(".")[0]).LAYOUTS[kind](self.scenario)
        return scene

    @cached_property
    def form(self) -> Form:
        """What kind of answer it takes, and any choices."""
        return self._form()

    @cached_property
    def _solved(self) -> tuple[Any, list[Step]]:
        return self._solve()

    @property
    def solution(self) -> Any:
        """A right answer."""
        return self._solved[0]

    @property
    def steps(self) -> list[Step]:
        """The reasoning behind `solution`."""
        steps = self._solved[1]
        # A fight's verdict ends with the odds of escape, which only distract from any other question.
        if self.scenario and "escape" not in str(self.exercise.predict) + str(self.exercise.goal):
            return [step for step in steps if not _about_escape(step)]
        return steps

    @property
    def headline(self) -> str:
        """The referee's one-line ruling on the exercise's scenario, if it has one."""
        return _judged(self.scenario).headline if self.scenario else ""

    @abstractmethod
    def _form(self) -> Form: ...

    @abstractmethod
    def _solve(self) -> tuple[Any, list[Step]]: ...

    @abstractmethod
    def _faults(self, answer: Any) -> list[Step]:
        """What is wrong with an answer. Nothing, if it is right."""

    def mark(self, answer: Any) -> Marking:
        """Mark a number, a choice's label or value, or a list of those. One that can't be read is refused."""
        value = self.form.read(answer)
        why = self._faults(value)
        # Another right choice is as good as ours, but a rounded chance is answered with the exact one.
        right = self.solution if why or self.form.kind == "fraction" else value
        return Marking(not why, self.form.words(value), self.form.words(right), why, self.steps)

    def worked(self) -> str:
        """The position, question and answer as text."""
        return "\n".join([*self.scene.lines(), self.exercise.question, f"Answer: {self.form.words(self.solution)}."])

    def _fault(self, text: str) -> list[Step]:
        """A fault that cites the rule which the exercise is about."""
        return [Step(text, self.exercise.teaches[0] if self.exercise.teaches else self.steps[-1].rule)]

    def __repr__(self) -> str:
        return f"<{self.exercise.id}: {self.exercise.question}>"


def _about_escape(step: Step) -> bool:
    ruleset, section, *_ = step.rule.split(".")
    return section == material(ruleset, "escape").get("rules")


def _judged(scenario: dict[str, Any] | None) -> Verdict:
    return read_scenario(scenario)._rule()


class Predict(Task):
    """Foretell one fact: a field of the verdict, or how the game stands after the `then` moves."""

    def _form(self) -> Form:
        if among := self.exercise.among:
            return Form("several" if isinstance(self.solution, list) else "one", self.scene.names(among), among)
        return Form.of(self.solution, self.exercise.ruleset, not str(self.exercise.predict).startswith("expected_"))

    def _solve(self) -> tuple[Any, list[Step]]:
        if self.scenario:
            verdict = _judged(self.scenario)
            return fact(vars(verdict), str(self.exercise.predict)), verdict.steps
        staged = StagedGame(self.exercise)
        staged.play(self.exercise.then)
        staged.settle()
        found = fact(staged.facts(), str(self.exercise.predict))
        if isinstance(found, list) and self.exercise.among:
            # What arrives after the question is asked was never there to be picked.
            found = [each for each in found if each in self.scene.names(self.exercise.among)]
        return found, staged.steps()

    def _faults(self, answer: Any) -> list[Step]:
        if self.form.same(answer, self.solution):
            return []
        field = str(self.exercise.predict)
        if self.scenario and (mistake := recognise(self.scenario, field, lambda it: self.form.same(answer, it))):
            return [mistake]
        # No usual mistake leads there, so show the steps that turn on this exercise's rules.
        telling = [step for step in self.steps if step.rule in self.exercise.teaches]
        return telling[-3:] or self.steps[-1:] or self._fault(self.exercise.idea)


class PlayCards(Task):
    """Reach the goal with as few cards from the hand as will do."""

    @cached_property
    def scene(self) -> Scene:
        faces = [
            Face(place, card.name, card.kind, card.colour, card.icon, card.corner, card.text)
            for place, card in enumerate(self.exercise.hand)
        ]
        scene = super().scene
        return Scene([*scene.groups, Group("hand", "Your hand", faces)], scene.map)

    def _form(self) -> Form:
        return Form("several", self.scene.names("hand"), "hand")

    def _after(self, places: Any) -> Verdict:
        scenario = self.scenario or {}
        for place in places:
            card = self.exercise.hand[place]
            there = fact(scenario, card.to)
            scenario = with_fact(scenario, card.to, [*there, card.value] if isinstance(there, list) else card.value)
        return _judged(scenario)

    def _solve(self) -> tuple[Any, list[Step]]:
        places, refusal = range(len(self.exercise.hand)), ""
        for count in range(len(places) + 1):
            for picked in combinations(places, count):
                try:
                    verdict = self._after(picked)
                except ScenarioError as error:
                    refusal = f" Some can't be played: {error}"
                    continue
                if meets(vars(verdict), self.exercise.goal):
                    return list(picked), verdict.steps
        raise ScenarioError(f"goal: no cards from this hand reach it. Change the goal or the cards.{refusal}")

    def _faults(self, answer: Any) -> list[Step]:
        try:
            verdict = self._after(answer)
        except ScenarioError as error:
            return self._fault(f"Those cards can't be played together: {str(error).partition(': ')[2]}")
        if not meets(vars(verdict), self.exercise.goal):
            telling = [step for step in verdict.steps if step.rule in self.exercise.teaches]
            return self._fault(f"With that choice: {verdict.headline}") + telling[-3:]
        if len(answer) > len(self.solution):
            return self._fault(f"That works, but {plural(len(self.solution), 'card')} would do. Keep the rest.")
        return []


class FindLowest(Task):
    """Set one number, in the calculator, to the lowest value that reaches the goal."""

    _TRIED = range(-20, 100)

    def _form(self) -> Form:
        return Form("number")

    def _at(self, value: int) -> Verdict:
        return _judged(with_fact(self.scenario or {}, str(self.exercise.lowest), value))

    def _solve(self) -> tuple[Any, list[Step]]:
        fact(self.scenario, str(self.exercise.lowest))
        for value in self._TRIED:
            try:
                verdict = self._at(value)
            except ScenarioError:
                continue
            if meets(vars(verdict), self.exercise.goal):
                return value, verdict.steps
        raise ScenarioError("goal: no value from -20 to 99 reaches it. Change the goal or the scenario.")

    def answer_in(self, scenario: dict[str, Any]) -> Any:
        """The learner's number in a calculator's scenario, so long as nothing else was changed."""
        path, entered = str(self.exercise.lowest), read_scenario(scenario).model_dump(mode="json")
        try:
            value = fact(entered, path)
            if with_fact(self.scenario or {}, path, value) == entered:
                return value
        except ScenarioError:
            pass
        raise MunchkinError("Change only the number that the question asks about. Undo takes the rest back.")

    def _faults(self, answer: Any) -> list[Step]:
        if answer == self.solution:
            return []
        verdict = self._at(answer)
        if meets(vars(verdict), self.exercise.goal):
            return self._fault(f"{answer} works, but so does a lower number.")
        return self._fault(f"At {answer}: {verdict.headline}")


class WhatIsAllowed(Task):
    """Pick every legal move."""

    @cached_property
    def _refusals(self) -> list[Step | None]:
        staged = StagedGame(self.exercise)
        return [staged.why_not(candidate.move) for candidate in self.exercise.allowed]

    def _form(self) -> Form:
        return Form("several", {place: each.label for place, each in enumerate(self.exercise.allowed)})

    def _ruling(self, place: int) -> Step:
        candidate = self.exercise.allowed[place]
        if refusal := self._refusals[place]:
            return Step(f"{candidate.label}: no. {refusal.text}", refusal.rule)
        staged = StagedGame(self.exercise)
        asked = staged.prompt()
        staged.play([candidate.move])
        result = next(iter(staged.steps()), Step("", asked.rule))
        return Step(f"{candidate.label}: yes. {result.text}".strip(), result.rule)

    def _solve(self) -> tuple[Any, list[Step]]:
        places = range(len(self._refusals))
        return [place for place in places if not self._refusals[place]], [self._ruling(place) for place in places]

    def _faults(self, answer: Any) -> list[Step]:
        return [step for place, step in enumerate(self.steps) if (place in answer) != (place in self.solution)]


class ChooseMove(Task):
    """Make a move that reaches the goal."""

    def _form(self) -> Form:
        return Form("one", {place: each.label for place, each in enumerate(self.exercise.choose)})

    def _tried(self, place: int) -> tuple[bool, list[Step]]:
        staged, move = StagedGame(self.exercise), self.exercise.choose[place].move
        if refusal := staged.why_not(move):
            return False, [refusal]
        staged.play([move, *self.exercise.then])
        staged.settle()
        return meets(staged.facts(), self.exercise.goal), staged.steps()

    def _solve(self) -> tuple[Any, list[Step]]:
        for place in self.form.choices:
            reached, steps = self._tried(place)
            if reached:
                return place, steps
        raise ScenarioError("goal: none of the moves reaches it. Change the goal or the moves.")

    def _faults(self, answer: Any) -> list[Step]:
        reached, steps = self._tried(answer)
        return [] if reached else steps[:5] or self._fault("That move doesn't get you there.")


_KINDS: dict[str, Callable[[Exercise], Task]] = dict(
    zip(TASKS, (Predict, PlayCards, FindLowest, WhatIsAllowed, ChooseMove), strict=True)
)


def task_for(exercise: Exercise) -> Task:
    return next(kind(exercise) for name, kind in _KINDS.items() if getattr(exercise, name))
