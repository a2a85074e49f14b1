"""quest.search: what a Search finds, or is likely to."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from ...core.frames import frame
from ...core.model import Bonus, whole
from ...core.odds import chance, expectation
from ...core.scenario import Scenario
from ...core.verdict import DETAIL, Step, Verdict, total
from ...core.words import listed, plural
from ..parts import SearchSign, Token
from ..rules.numbers import SEARCH_COST
from ..rules.search import FACES, TABLE, Row, search_barred, search_modifiers, search_row, search_total

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, kw_only=True)
class SearchVerdict(Verdict):
    """What a Search finds. The figures are None where the room can't be searched."""

    allowed: bool
    """Whether the room can be searched."""
    expected_gold: Fraction | None = None
    """The average gold found."""
    expected_treasures: Fraction | None = None
    """The average number of Treasures found."""
    monster: Fraction | None = None
    """The chance that a monster appears."""
    looted: Fraction | None = None
    """The chance that the Search leaves a Looted token."""
    cleared: Fraction | None = None
    """The chance that it leaves a Cleared token."""
    modifier: int | None = field(default=None, metadata=DETAIL)
    """All that is added to the die."""
    chances: dict[int, Fraction] = field(default_factory=dict, metadata=DETAIL, repr=False)
    """The chance of each row of the Search table that can come up, by its total from 1 to 10."""

    def distribution(self, exact: bool = False) -> "pd.DataFrame":
        """A row for each find, by total: `gold`, `treasures`, `monster`, `token` and `chance`.

        With `exact`, chances are `Fraction`s. A total that can't come up has a chance of 0.
        """
        rows = (row._asdict() | {"chance": self.chances.get(row.total, Fraction(0))} for row in TABLE)
        return frame(rows, exact).set_index("total")


class Search(Scenario[SearchVerdict]):
    """One Search of a room. With `roll`, the verdict is about that roll alone."""

    switches = ("looted_penalty",)

    kind: str = "quest.search"
    """What tells `judge` that a scenario is this one."""
    sign: SearchSign
    """The room's Search sign, -2 to +2, or None where it has none."""
    token: Token | None = None
    """"looted" or "cleared", if the room is marked."""
    bonus: Bonus = 0
    """What the searcher's cards add to the roll."""
    roll: Annotated[int, whole(1, 6)] | None = None
    """What the die showed, if it has been rolled."""

    def _rule(self) -> SearchVerdict:
        if barred := search_barred(self.sign, self.token):
            return SearchVerdict(headline=barred.text, steps=[barred], allowed=False)
        modifiers = search_modifiers(self.sign or 0, self.token, self.bonus, self.rulings.looted_penalty)
        modifier = total(modifiers)
        by_face = {face: search_row(face, modifier) for face in ([self.roll] if self.roll else FACES)}
        rows = Counter(by_face.values())
        gold = expectation(rows, lambda row: row.gold)
        steps = [each.step() for each in modifiers]
        if self.roll:
            found = search_total(self.roll, modifier)
            steps.append(Step(f"The die shows {self.roll}, for a total of {found}.", "quest.search.roll"))
            headline = f"A total of {found} finds {by_face[self.roll].text}."
            steps.append(Step(headline, "quest.search.table"))
        else:
            cost = plural(SEARCH_COST, "Step")
            steps.append(Step(f"Spend {cost}, and roll one die at {modifier:+d}.", "quest.search.roll"))
            for row in rows:
                faces = listed((face for face in by_face if by_face[face] == row), "or")
                steps.append(Step(f"A roll of {faces} finds {row.text}.", "quest.search.table"))
            headline = _outlook(gold, rows)
        return SearchVerdict(
            headline=headline,
            steps=steps,
            notes=self._oddities(modifier, rows),
            allowed=True,
            expected_gold=gold,
            expected_treasures=expectation(rows, lambda row: row.treasures),
            monster=chance(rows, lambda row: row.monster),
            looted=chance(rows, lambda row: row.token == "looted"),
            cleared=chance(rows, lambda row: row.token == "cleared"),
            modifier=modifier,
            chances={row.total: Fraction(ways, rows.total()) for row, ways in rows.items()},
        )

    def _oddities(self, modifier: int, rows: Counter[Row]) -> list[str]:
        notes = []
        best = search_row(max(FACES), modifier)
        if self.token == "looted":
            notes.append("The rulebook can also be read as forbidding any Search of a Looted room.")
        elif best.gold and not best.token:
            notes.append("No roll here leaves a token, so this room is never Looted: it pays on every visit.")
        if TABLE[-1] in rows:
            notes.append("A total of 10 or more pays less than a 9. That is how the table is written.")
        return notes


def _outlook(gold: Fraction, rows: Counter[Row]) -> str:
    if len(rows) == 1:
        return f"Every roll finds {next(iter(rows)).text}."
    treasures = sum(ways for row, ways in rows.items() if row.treasures)
    average = f"{'about ' * (gold.denominator > 1)}{round(gold)}"
    return f"A Search averages {average} gold, and finds Treasure on {treasures or 'none'} of the 6 rolls."
