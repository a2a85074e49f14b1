"""Exact answers to Quest's standing questions, as pandas tables.

Each column is text to read, and has a twin `..._float` to plot. With `exact`, there are only `Fraction`s.
"""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ...core.rulings import all_switches
from ...core.words import chance_text
from ..rules.dice import fight_odds
from ..rules.search import FACES, search_row
from ..scenarios import Combat, Search
from .searching import expected_search_out_gold, expected_searches

if TYPE_CHECKING:
    import pandas as pd

_SEARCH_SIGNS = range(-2, 3)


def _frame(
    rows: Mapping[str, Mapping[str, Fraction | None]], index: str, exact: bool, words: Callable[[str, Any], str]
) -> "pd.DataFrame":
    import pandas as pd

    table = pd.DataFrame.from_dict(dict(rows), orient="index")
    if not exact:
        text = pd.DataFrame(
            {name: [words(str(name), cell) for cell in table[name]] for name in table}, index=table.index
        )
        table = text.join(table.astype(float).add_suffix("_float"))
    return table.rename_axis(columns=index)


def _average(column: str, value: Fraction | None) -> str:
    if value is None:
        return "never Looted" if column == "searches" else "no end"
    return f"{value}" if value.denominator == 1 or column in ("monster", "Looted") else f"{value} ({float(value):.2f})"


def search_signs(*, exact: bool = False) -> "pd.DataFrame":
    """What one Search is worth under each Search sign."""
    verdicts = {f"{sign:+d}": Search(sign=sign).judge() for sign in _SEARCH_SIGNS}
    rows = {
        sign: {
            "gold": verdict.expected_gold,
            "Treasures": verdict.expected_treasures,
            "monster": verdict.monster,
            "Looted": verdict.looted,
        }
        for sign, verdict in verdicts.items()
    }
    return _frame(rows, "sign", exact, _average)


def searching_out(*, exact: bool = False) -> "pd.DataFrame":
    """The average searches and gold until a room is Looted, that last Search included."""
    rows: dict[str, Mapping[str, Fraction | None]] = {
        f"{sign:+d}": {"searches": expected_searches(sign), "gold": expected_search_out_gold(sign)}
        if any(search_row(face, sign).token for face in FACES)
        else {"searches": None, "gold": None}
        for sign in _SEARCH_SIGNS
    }
    return _frame(rows, "sign", exact, _average)


def _under_each_dice_switch(fight: Combat | Mapping[str, Any]) -> dict[str, Combat]:
    combat = Combat.from_dict(fight)
    settings = all_switches()["quest_dice"].settings
    return {label: combat.replace(rulings=combat.rulings.replace(quest_dice=to)) for to, label in settings.items()}


def dice_switches(fight: Combat | Mapping[str, Any], *, exact: bool = False) -> "pd.DataFrame":
    """One fight's odds under each setting of `quest_dice`."""
    rows = {label: combat.odds()._asdict() for label, combat in _under_each_dice_switch(fight).items()}
    return _frame(rows, "dice", exact, lambda _, chance: chance_text(chance))


def fight_signs(
    fight: Combat | Mapping[str, Any], bonuses: range = range(-2, 4), *, exact: bool = False
) -> "pd.DataFrame":
    """One fight's chance of a win with a matching room sign of each size, under each setting of `quest_dice`."""
    rows = {
        label: {
            f"{bonus:+d}": fight_odds(combat.margin() + bonus, combat.dice(), combat.rulings.quest_tie).win
            for bonus in bonuses
        }
        for label, combat in _under_each_dice_switch(fight).items()
    }
    return _frame(rows, "sign", exact, lambda _, chance: str(chance))
