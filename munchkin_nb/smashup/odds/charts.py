"""Tables and plots of what Smash Up's bases open with."""

from typing import TYPE_CHECKING

from matplotlib.axes import Axes

from ...core.errors import MunchkinError
from ...core.figures import Chart
from ...core.odds import rate_interval
from ...core.words import quoted
from ..printed import BASES
from .openings import Opening, opening_odds, simulate_opening

if TYPE_CHECKING:
    import pandas as pd

_AXES = {"breakpoints": "Opening breakpoint", "treasures": "Treasures on its monsters"}


def _chances(opening: Opening, of: str) -> dict[int, float]:
    if of not in _AXES:
        raise MunchkinError(f'of: {quoted(of)} can\'t be plotted. Use "breakpoints" or "treasures".')
    return {value: float(chance) for value, chance in getattr(opening, of).items()}


def opening_table(deals: int = 0, seed: int | None = None) -> "pd.DataFrame":
    """A row a base, with its exact range and means. With `deals`, the simulated means stand beside them."""
    import pandas as pd

    rows = {}
    for name, card in BASES.items():
        exact = opening_odds(name)
        row: dict[str, float] = {
            "printed": card.breakpoint,
            "monsters": card.monster_number,
            "lowest": min(exact.breakpoints),
            "highest": max(exact.breakpoints),
            "breakpoint": float(exact.mean_breakpoint),
            "treasures": float(exact.mean_treasures),
        }
        if deals:
            dealt = simulate_opening(name, deals, seed)
            row |= {"dealt breakpoint": float(dealt.mean_breakpoint), "dealt treasures": float(dealt.mean_treasures)}
        rows[name] = row
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("base")


def openings_chart(of: str = "breakpoints", *, ax: Axes | None = None) -> Chart:
    """Every base's exact distribution of "breakpoints" or "treasures", a row each."""
    openings = sorted(map(opening_odds, BASES), key=lambda opening: opening.mean_breakpoint)
    rows = [_chances(opening, of) for opening in openings]
    values = range(min(map(min, rows)), max(map(max, rows)) + 1)
    alt = f"{_AXES[of]}, for each of the 16 bases. A darker cell is likelier."
    chart = Chart(f"The {of} that bases open with", alt, x=_AXES[of], percent=True, height=5.2, ax=ax)
    grid = [[row.get(value, float("nan")) for value in values] for row in rows]
    chart.heat_map(grid, [opening.base for opening in openings], values, "Chance")
    chart.axes.set_yticks(range(len(rows)), [opening.base for opening in openings])
    marked = [value for value in values if not value % (5 if len(values) > 15 else 2)]
    chart.axes.set_xticks([values.index(value) for value in marked], [str(value) for value in marked])
    return chart


def opening_chart(
    base: str, of: str = "breakpoints", deals: int = 2000, seed: int | None = None, *, ax: Axes | None = None
) -> Chart:
    """One base's exact distribution, with a simulation and its 95% band."""
    opening = opening_odds(base)
    exact, dealt = _chances(opening, of), _chances(simulate_opening(base, deals, seed), of)
    values = range(min(exact), max(exact) + 1)
    shares = [dealt.get(value, 0) for value in values]
    alt = f"The exact chance of each value, and its share of {deals:,} shuffled deals with a 95% band."
    chart = Chart(f"{opening.base}: opening {of}", alt, x=_AXES[of], percent=True, ax=ax)
    chart.line(values, [exact.get(value, 0) for value in values], "Exact")
    return chart.line(values, shares, f"{deals:,} deals", [rate_interval(share * deals, deals) for share in shares])
