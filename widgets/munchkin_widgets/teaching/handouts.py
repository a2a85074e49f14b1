"""Reference sheets and worksheets, to preview, print and download."""

from functools import lru_cache
from typing import Any

import traitlets

from munchkin_nb import RULESETS
from munchkin_nb.core.chance import fresh_seed
from munchkin_nb.core.drawing import (
    Picture,
    box,
    chips,
    figures,
    fold,
    panel,
    well,
)
from munchkin_nb.core.registry import ruleset_name
from munchkin_nb.lessons import Handout, reference_sheet, worksheets
from munchkin_nb.lessons.handouts import MAX_QUESTIONS, MAX_STUDENTS, class_list, reference_parts
from munchkin_nb.lessons.material import material

from ..kit.files import Files
from ..kit.form import Count, Form
from ..kit.keeping import BROWSER
from ..kit.traits import Checked, Derived, alias
from ..kit.widget import action
from .topics import ChoosesTopics

_reference, _worksheets = lru_cache(reference_sheet), lru_cache(4)(worksheets)


class Handouts(Form, ChoosesTopics, Files):
    """Opens on a ruleset's one-page reference. With `ruleset` None, it shows worksheets."""

    ruleset = Checked(lambda _, name: None if name is None else ruleset_name(name))
    """The game that the sheets are for, or None for all."""
    names = Checked[list[str]](lambda _, names: class_list(names), [])
    """For the first sheets. Any others have a line to write a name on."""
    students = Count(4, 1, MAX_STUDENTS)
    """How many different worksheets to make."""
    questions = Count(6, 1, MAX_QUESTIONS)
    """How many questions each one has."""
    seed = Count(1)
    """The same seed gives the same worksheets."""
    handout = Derived(lambda self: self._handout())
    """The `Handout` to print."""
    value = alias("handout", writable=False)
    """The same as `handout`."""

    _kept = ("names", "students", "questions", "topics", "difficulty", "seed", "ruleset")

    def __init__(self, ruleset: str | None = "classic", **traits: Any) -> None:
        super().__init__(ruleset=ruleset, **traits)
        self._keep_in((BROWSER, f"handouts:{{page}}:{ruleset}"))

    def _labels(self) -> dict[str, str]:
        return {"seed": "Set number"}

    @traitlets.observe("names")
    def _named(self, _change: object) -> None:
        self.students = len(self.names) or self.students

    def _handout(self) -> Handout:
        if self.ruleset:
            return _reference(self.ruleset)
        sheets = (*self.names, *[""] * self.students)[: self.students]
        return _worksheets(sheets, self.questions, tuple(self.topics), self.difficulty, self.seed)

    @action
    def reference(self, ruleset: str) -> None:
        """Show a ruleset's reference sheet."""
        self.ruleset = ruleset_name(ruleset)

    @action
    def worksheets(self, **changes: Any) -> None:
        """Show worksheets. The arguments are those of `munchkin_nb.lessons.worksheets`; the rest stay as they were."""
        worksheets(**changes)  # Refuses them before any is kept.
        if "students" in changes:
            self.names = [] if isinstance(changes["students"], int) else changes.pop("students")
        for name, value in changes.items():
            setattr(self, name, fresh_seed() % 100_000 if name == "seed" and value is None else value)
        self.ruleset = None

    @action
    def _ready(self) -> None:
        if not self.ruleset:
            super()._ready()

    @action
    def _save_file(self) -> None:
        self._ready()
        name = f"{self.ruleset}-reference.html" if self.ruleset else "worksheets.html"
        self._download(name, self.handout.html, "text/html")

    def _show(self) -> dict[str, Any]:
        games = {name: title for name, title in RULESETS.items() if material(name, "sheet")}
        more: dict[str, Any] = {"games": games, "unused": self.names[self.students :]} | vars(self.handout)
        return super()._show() | self._shown_topics() | more

    def _summary(self) -> str:
        return str(self.handout.title)

    def _picture(self) -> Picture:
        if not self.ruleset:
            counts = {"Sheets": self.students, "Questions": self.questions, "Set number": self.seed}
            return panel(self.handout.title, figures(counts | {"Difficulty": self.difficulty}), chips(*self.topics))
        parts = (
            well(
                fold(
                    f"▸ {heading}",
                    *(box("margin-top:4px", box("", f"{each.title}.", element="b"), each.text) for each in entries),
                )
            )
            for heading, entries in reference_parts(self.ruleset).items()
        )
        return panel(self.handout.title, *parts)
