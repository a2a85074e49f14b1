"""What came of reading a list."""

from dataclasses import asdict, dataclass
from html import escape
from typing import TYPE_CHECKING, Any

from ..classic.cards import CardSet, Design
from ..core.words import plural, quoted

if TYPE_CHECKING:
    import pandas as pd

SEVERITIES = ("left out", "unclear", "unknown", "not modelled", "note")


@dataclass(frozen=True, slots=True)
class Problem:
    """Something in a list that wasn't simply read."""

    severity: str
    """One of `SEVERITIES`."""
    why: str
    sheet: str = ""
    row: int | None = None
    column: str = ""
    """Its letter, as in a spreadsheet."""
    header: str = ""
    card: str = ""

    @property
    def where(self) -> str:
        parts = [
            self.sheet and f"sheet {quoted(self.sheet)}",
            self.row and f"row {self.row}",
            self.column and f"column {self.column}" + (f" ({self.header})" if self.header else ""),
            self.card and quoted(self.card),
        ]
        return ", ".join(str(part) for part in parts if part)

    def __str__(self) -> str:
        return f"{self.where}: {self.why}" if self.where else self.why

    def to_dict(self) -> dict[str, Any]:
        return {name: value or None for name, value in asdict(self).items()} | {"message": str(self)}


def design_dict(design: Design) -> dict[str, Any]:
    """Every field, with None for what the card lacks."""
    fields = {name: None if value == "" else value for name, value in design if name != "icon"}
    return fields | {"unmodelled": list(design.card.unmodelled)}


@dataclass(frozen=True, repr=False)
class CardList:
    """The `cards` that were read, and the `problems` met on the way."""

    cards: CardSet
    problems: tuple[Problem, ...] = ()
    columns: tuple[tuple[str, str], ...] = ()
    """Each header, and the field that it was read as, or ""."""
    unknown_kinds: tuple[str, ...] = ()

    @property
    def headline(self) -> str:
        problems = plural(len(self.problems), "problem") if self.problems else "no problems"
        return f"{plural(len(self.cards), 'card')} ({len(self.cards.designs):,} different), {problems}"

    def edited_in(self, cards: CardSet) -> set[str]:
        """The names of the cards that a set no longer has as they were read."""

        def printed(design: Design) -> tuple[Any, ...]:
            return tuple(value for name, value in design if name != "id")

        now = set(map(printed, cards.designs))
        return {design.name for design in self.cards.designs if printed(design) not in now}

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": 1,
            "cards": [design_dict(design) for design in self.cards.designs],
            "problems": [problem.to_dict() for problem in self.problems],
        }

    def to_frame(self) -> "pd.DataFrame":
        """A row for each different card."""
        import pandas as pd

        from .export import table

        header, *rows = table(self.cards)
        return pd.DataFrame(rows, columns=header).convert_dtypes()

    def _lines(self) -> list[str]:
        more = len(self.problems) - 20
        return [f"{each.severity}: {each}" for each in self.problems[:20]] + [f"and {more:,} more"] * (more > 0)

    def __repr__(self) -> str:
        return "\n  ".join([f"Read {self.headline}", *self._lines()])

    def _repr_html_(self) -> str:
        # A dollar sign in a span of its own isn't taken for the start of a formula.
        lines = "".join(f"<li>{escape(line).replace('$', '<span>$</span>')}</li>" for line in self._lines())
        return f"<p><b>Read {self.headline}.</b></p><ul>{lines}</ul>"
