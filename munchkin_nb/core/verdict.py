"""A ruling on a scenario, with its working."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, fields, is_dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from .described import described
from .drawing import Part, Picture, box, drawn, figures, panel, stack
from .register import citing, rule
from .words import printable

if TYPE_CHECKING:
    import pandas as pd


@described
@dataclass(frozen=True, slots=True)
class Step:
    """One sentence of reasoning, and the id of the rule behind it."""

    text: str
    """The sentence."""
    rule: str
    """The id of the rule."""

    def __post_init__(self) -> None:
        rule(self.rule)

    def to_dict(self) -> dict[str, str]:
        """Both fields, as JSON data."""
        return {"text": self.text, "rule": self.rule}

    def __getitem__(self, key: str) -> str:
        return self.to_dict()[key]


def working(steps: Iterable[Step]) -> Part:
    """Numbered steps, each of which unfolds to its rule."""
    lines = [
        stack(box("", citing(step.text, rule(step.rule)), element="li")).saying(f"{printable(step.text)} [{step.rule}]")
        for step in steps
    ]
    return box("margin:4px 0 0;padding-left:26px", *lines, element="ol")


class Modifier(NamedTuple):
    """One cited part of a strength. A strength is the `total` of its parts, so the two can't differ."""

    amount: int
    label: str
    rule: str

    def step(self) -> Step:
        return Step(f"{self.label}: {self.amount:+d}", self.rule)


def total(modifiers: Iterable[Modifier]) -> int:
    # Every fight is added up many times, and a plain loop is quicker than `sum`.
    amount = 0
    for modifier in modifiers:
        amount += modifier.amount
    return amount


def plain(value: Any) -> Any:
    """As JSON data. A fraction becomes text such as "5/12"."""
    if isinstance(value, Fraction | Note):
        return str(value)
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return plain(value._asdict())
    if is_dataclass(value) and not isinstance(value, type):
        return plain(asdict(value))
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value


def shown(value: Any) -> str:
    """A verdict's field as a person reads it."""
    if isinstance(value, list | tuple):
        return ", ".join(shown(each) for each in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


class Note(str):
    """A note that names a switch as a program sets it."""

    for_players: str
    """The same, with the switch's title and labels."""


def for_players(note: str) -> str:
    return note.for_players if isinstance(note, Note) else note


DETAIL = {"detail": True}
"""`field(metadata=DETAIL)` marks what only backs an answer up, such as a list of modifiers."""


@drawn
@described
@dataclass(frozen=True, kw_only=True)
class Verdict:
    """The answer to a scenario. Each kind adds its own fields."""

    headline: str = field(metadata=DETAIL)
    """The answer in one sentence."""
    steps: list[Step] = field(metadata=DETAIL, repr=False)
    """The working, each step with its rule."""
    notes: list[str] = field(default_factory=list, metadata=DETAIL, repr=False)
    """What else to know, such as a switch that would change the answer."""

    def __init_subclass__(cls) -> None:
        described(cls)

    def answers(self) -> dict[str, Any]:
        """The fields that answer the question, without the working."""
        return {each.name: getattr(self, each.name) for each in fields(self) if not each.metadata.get("detail")}

    def to_dict(self) -> dict[str, Any]:
        """Everything, as JSON data."""
        return {
            name: plain(value)
            for name, value in (self.answers() | {each.name: getattr(self, each.name) for each in fields(self)}).items()
        }

    def to_frame(self) -> "pd.DataFrame":
        """The working as a table, one row a step. `amount` is what a step adds to a total, if anything."""
        import pandas as pd

        rows = [(step.text, step.rule, rule(step.rule).section, rule(step.rule).stands_on) for step in self.steps]
        index = pd.RangeIndex(1, len(rows) + 1, name="step")
        table = pd.DataFrame(rows, index=index, columns=["text", "rule", "section", "stands_on"])
        # As `Modifier.step` writes it.
        return table.assign(amount=table["text"].str.extract(r": ([+-]\d+)$", expand=False).astype(float))

    def __str__(self) -> str:
        lines = [
            self.headline,
            *(f"  {name}: {shown(value)}" for name, value in self.answers().items() if value is not None),
            "Working:",
            *(f"  {n}. {step.text} [{step.rule}]" for n, step in enumerate(self.steps, 1)),
            *(f"Note: {note}" for note in self.notes),
        ]
        return "\n".join(map(printable, lines))

    def _picture(self) -> Picture:
        answers = {name: shown(value) for name, value in self.answers().items() if value not in (None, [])}
        notes = (box("margin-top:6px", box("", "Note.", element="b"), for_players(note)) for note in self.notes)
        return panel(self.headline, figures(answers), working(self.steps), *notes, kind="mk-verdict").saying(str(self))
