"""A mapping of odds that draws itself."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING, Any, TypeVar

from .drawing import Picture, bars, drawn, panel, quiet
from .words import chance_text

if TYPE_CHECKING:
    import pandas as pd

T = TypeVar("T")
N = TypeVar("N", bound=int | Fraction)

_MOST_BARS = 26


def odds_picture(title: str, weights: Mapping[Any, int | Fraction]) -> Picture:
    """Many outcomes share bars, but the words have each one's own weight."""
    outcomes, whole = list(weights), Fraction(sum(weights.values())) or Fraction(1)
    mean = None
    if outcomes and all(type(each) is int for each in outcomes):
        outcomes.sort()
        mean = f"Mean {float(sum(each * weights[each] for each in outcomes) / whole):,.2f}"
    size, rows = ceil(len(outcomes) / _MOST_BARS) or 1, []
    for start in range(0, len(outcomes), size):
        first, *rest = group = outcomes[start : start + size]
        chance = Fraction(sum(weights[each] for each in group)) / whole
        rows.append((f"{first} to {rest[-1]}" if rest else str(first), chance, chance_text(chance)))
    said = [title, *(f"  {each}: {weights[each]}" for each in outcomes)]
    return panel(title, bars(rows), quiet(mean)).saying("\n".join(said))


@drawn
class Distribution(dict[T, N]):
    """A dict from each outcome to its weight or its chance. A notebook shows it as bars."""

    def __init__(self, weights: Mapping[T, N] | Iterable[tuple[T, N]] = (), title: str = "Chances") -> None:
        super().__init__(weights)
        self.title = title

    def to_series(self) -> "pd.Series[float]":
        """Each outcome's chance as a float, ready to plot."""
        import pandas as pd

        whole = sum(map(Fraction, self.values()))
        return pd.Series([float(Fraction(each) / whole) for each in self.values()], list(self), name=self.title)

    def _picture(self) -> Picture:
        return odds_picture(self.title, self)
