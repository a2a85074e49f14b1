"""The forms that an answer takes: how it is asked for, read and put into words."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..core.errors import MunchkinError
from ..core.words import chance_text, listed, quoted, suggestion, tidy
from .material import material
from .typed import Rounded, near, read_number


@dataclass(frozen=True, slots=True)
class Form:
    """`kind` is "number", "fraction", "one" or "several". The last two pick from `choices`: labels by value."""

    kind: str
    choices: dict[Any, str] = field(default_factory=dict)
    among: str | None = None
    """The scene's group, or "map", in which the choices lie. Without it they are buttons."""
    is_chance: bool = False

    @classmethod
    def of(cls, right: Any, ruleset: str, is_chance: bool) -> "Form":
        """The form for a fact that is not picked from the scene."""
        if isinstance(right, bool):
            return cls("one", {True: "Yes", False: "No"})
        if isinstance(right, int) or (isinstance(right, Fraction) and not is_chance and right.denominator == 1):
            return cls("number")
        if isinstance(right, Fraction):
            return cls("fraction", is_chance=is_chance and 0 <= right <= 1)
        if isinstance(right, str) and right in (outcomes := material(ruleset, "outcomes")):
            return cls("one", outcomes)
        raise MunchkinError(
            f"predict: {quoted(right)} can't be asked for as it is. Name the cards to pick from, in among."
        )

    def read(self, given: Any) -> Any:
        """A learner's answer as a value. A choice may be given by its value or its label."""
        if self.kind == "several":
            if not isinstance(given, list | tuple | set) or len(given) > 200:
                raise MunchkinError(
                    f"Answer with a list, even an empty one. Choose from {listed(self.choices.values())}."
                )
            picked = {self._choice(each) for each in given}
            return [value for value in self.choices if value in picked]
        if self.kind == "one":
            return self._choice(given)
        if self.kind == "number":
            return int(read_number(given, "whole"))
        return read_number(given, "chance" if self.is_chance else "any")

    def _choice(self, given: Any) -> Any:
        for value, label in self.choices.items():
            if given == value or (isinstance(given, str) and tidy(given) == tidy(label)):
                return value
        raise MunchkinError(f"{quoted(given)} is not one of the choices. {suggestion(given, self.choices.values())}")

    def same(self, answer: Any, fact: Any) -> bool:
        if self.kind == "several":
            return set(answer) == set(fact)
        return near(answer, fact) if self.kind == "fraction" and isinstance(fact, Fraction) else bool(answer == fact)

    def words(self, value: Any) -> str:
        if self.kind == "several":
            return listed(self.choices.get(each, each) for each in value) or "None of them"
        if self.kind == "one":
            return self.choices.get(value, str(value))
        if isinstance(value, Rounded):
            return f"{float(value * 100):g}%" if self.is_chance else f"{float(value):g}"
        return chance_text(value) if isinstance(value, Fraction) and 0 < value < 1 else str(value)

    def to_dict(self) -> dict[str, Any]:
        choices = [{"value": value, "label": label} for value, label in self.choices.items()]
        return {"kind": self.kind, "choices": choices, "among": self.among, "is_chance": self.is_chance}
