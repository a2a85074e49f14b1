"""Charts as plain data. `plots.py` makes a figure of one, and the widgets draw the same one as SVG."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, NamedTuple

Number = int | float | Fraction
Unit = Literal["chance", "number", "points"]
"""A chance is shown as a percentage, and a difference of two chances in percentage points."""


class Series(NamedTuple):
    """One named line. `colour` is one of the card colours."""

    name: str
    values: list[Number]
    colour: str = "teal"


class Bar(NamedTuple):
    """One labelled value, with its 95% interval if it was sampled."""

    label: str
    value: Number
    colour: str = "teal"
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Plot:
    title: str
    unit: Unit = field(default="chance", kw_only=True)

    def to_dict(self) -> dict[str, Any]:
        """JSON data, rounded to what a screen can show."""
        return {"type": type(self).__name__.lower()} | {name: _rounded(value) for name, value in vars(self).items()}


@dataclass(frozen=True)
class Curves(Plot):
    """Lines over a number, or with `stacked` the shares of a whole."""

    x_label: str
    x: list[int]
    series: list[Series]
    stacked: bool = False
    mark: int | None = None
    """The x that the reader asked about."""
    target: Number | None = None
    """A dashed level to compare the lines with."""
    band: tuple[list[float], list[float]] | None = None
    log_x: bool = False


@dataclass(frozen=True)
class Heat(Plot):
    """A grid of values, one row a label."""

    x_label: str
    x: list[int]
    rows: list[str]
    values: list[list[Number]]
    mark: tuple[int, str] | None = None
    colour: str = "green"


@dataclass(frozen=True)
class Bars(Plot):
    """Values side by side."""

    bars: list[Bar]
    target: Number | None = None


def _rounded(value: Any) -> Any:
    if isinstance(value, Fraction | float):
        return round(float(value), 6)
    if isinstance(value, Series | Bar):
        return {name: _rounded(each) for name, each in value._asdict().items()}
    if isinstance(value, list | tuple):
        return [_rounded(each) for each in value]
    return value
