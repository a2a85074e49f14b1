"""Rows of plain data as a pandas table."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


def decimal(cell: Any) -> Any:
    return float(cell) if isinstance(cell, Fraction) else cell


def frame(rows: Iterable[Mapping[str, Any]], exact: bool = False) -> "pd.DataFrame":
    """pandas can't plot a `Fraction`, so each is a float unless `exact`."""
    import pandas as pd

    return pd.DataFrame([{name: cell if exact else decimal(cell) for name, cell in row.items()} for row in rows])
