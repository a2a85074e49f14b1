"""Exact answers to Quest's standing questions, as pandas tables."""

from collections.abc import Mapping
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


def _frame(rows: Mapping[str, Mapping[str, str]], index: str) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame.from_dict(dict(rows), orient="index").rename_axis(columns=index)


def _average(value: Fraction | None) -> str:
    return f"{value}" if value is None or value.denominator == 1 else f"{value} ({float(value):.2f})"


def search_signs() -> "pd.DataFrame":
    """What one Search is worth under each Search sign."""
    verdicts = {f"{sign:+d}": Search(sign=sign).judge() for sign in _SEARCH_SIGNS}
    rows = {
        sign: {
            "gold": _average(verdict.expected_gold),
            "Treasures": _average(verdict.expected_treasures),
            "monster": str(verdict.monster),
            "Looted": str(verdict.looted),
        }
        for sign, verdict in verdicts.items()
    }
    return _frame(rows, "sign")


def searching_out() -> "pd.DataFrame":
    """The average searches and gold until a room is Looted, that last Search included."""
    rows = {
        f"{sign:+d}": {"searches": _average(expected_searches(sign)), "gold": _average(expected_search_out_gold(sign))}
        if any(search_row(face, sign).token for face in FACES)
        else {"searches": "never Looted", "gold": "no end"}
        for sign in _SEARCH_SIGNS
    }
    return _frame(rows, "sign")


def _under_each_dice_switch(fight: Combat | Mapping[str, Any]) -> dict[str, Combat]:
    combat = Combat.from_dict(fight)
    settings = all_switches()["quest_dice"].settings
    return {label: combat.replace(rulings=combat.rulings.replace(quest_dice=to)) for to, label in settings.items()}


def dice_switches(fight: Combat | Mapping[str, Any]) -> "pd.DataFrame":
    """One fight's odds under each setting of `quest_dice`."""
    rows = {
        label: {outcome: chance_text(chance) for outcome, chance in combat.odds()._asdict().items()}
        for label, combat in _under_each_dice_switch(fight).items()
    }
    return _frame(rows, "dice")


def fight_signs(fight: Combat | Mapping[str, Any], bonuses: range = range(-2, 4)) -> "pd.DataFrame":
    """One fight's chance of a win with a matching room sign of each size, under each setting of `quest_dice`."""
    rows = {
        label: {
            f"{bonus:+d}": str(fight_odds(combat.margin() + bonus, combat.dice(), combat.rulings.quest_tie).win)
            for bonus in bonuses
        }
        for label, combat in _under_each_dice_switch(fight).items()
    }
    return _frame(rows, "sign")
