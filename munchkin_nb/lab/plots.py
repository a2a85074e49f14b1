"""Draws an answer's charts with matplotlib. It never touches pyplot, so no figure outlives its answer."""

from collections.abc import Sequence
from itertools import cycle

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from .charts import Bars, Chart, Curves, Heat, Number, Unit

_HUES = {
    "red": "#b0322a",
    "orange": "#d9822b",
    "yellow": "#8a6a00",
    "green": "#2f7537",
    "teal": "#14727a",
    "blue": "#2a5fae",
    "purple": "#6d43a6",
    "pink": "#b0357c",
    "brown": "#77502b",
    "grey": "#5a606a",
}
_PAPER, _INK = "#fffaf0", "#2e2114"
# A card's name may hold dollar signs, which must not be read as mathematics.
_STYLE = {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False, "font.size": 9.5}


def _floats(values: Sequence[Number]) -> list[float]:
    return [float(value) for value in values]


def _ticks(unit: Unit) -> FuncFormatter:
    scale, suffix = {"chance": (100, "%"), "points": (100, " pts"), "number": (1, "")}[unit]
    return FuncFormatter(lambda value, _: f"{round(value * scale, 6):,g}{suffix}")


def _curves(axes: Axes, chart: Curves) -> None:
    if chart.stacked:
        axes.stackplot(
            chart.x,
            *(_floats(series.values) for series in chart.series),
            labels=[series.name for series in chart.series],
            colors=[_HUES[series.colour] for series in chart.series],
            hatch=["", "..", "//", "xx", "\\\\", "oo"],
            edgecolor="#ffffff66",
        )
        axes.margins(0)
    else:
        for series, dashes in zip(chart.series, cycle(["-", "--", "-.", ":"])):
            axes.plot(chart.x, _floats(series.values), dashes, color=_HUES[series.colour], label=series.name)
        axes.grid(alpha=0.25)
    if chart.band:
        axes.fill_between(chart.x, *chart.band, color=_HUES["grey"], alpha=0.18, label="95% interval")
    if chart.target is not None:
        axes.axhline(float(chart.target), color=_INK, linestyle="--", linewidth=1)
    if chart.mark is not None:
        axes.axvline(chart.mark, color=_INK, linewidth=1)
    if chart.log_x:
        axes.set_xscale("log")
        axes.xaxis.set_major_formatter(_ticks("number"))
    else:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(_ticks(chart.unit))
    axes.set_xlabel(chart.x_label)
    axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))


def _heat(axes: Axes, chart: Heat) -> None:
    shades = LinearSegmentedColormap.from_list("shades", [_PAPER, _HUES[chart.colour]])
    image = axes.imshow([_floats(row) for row in chart.values], cmap=shades, aspect="auto")
    every = 1 + len(chart.x) // 26
    axes.set_xticks(range(0, len(chart.x), every), [str(x) for x in chart.x[::every]])
    axes.set_yticks(range(len(chart.rows)), chart.rows)
    axes.set_xlabel(chart.x_label)
    axes.figure.colorbar(image, ax=axes, format=_ticks(chart.unit))


def _bars(axes: Axes, chart: Bars) -> None:
    for place, bar in enumerate(chart.bars):
        axes.barh(place, float(bar.value), 0.6, color=_HUES[bar.colour], alpha=0.45 if bar.interval else 1)
        if bar.interval:
            axes.plot(bar.interval, [place, place], "|-", color=_INK)
    if chart.target is not None:
        axes.axvline(float(chart.target), color=_INK, linestyle="--", linewidth=1)
    axes.set_yticks(range(len(chart.bars)), [bar.label for bar in chart.bars])
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(_ticks(chart.unit))


def _inches(chart: Chart) -> float:
    if isinstance(chart, Heat):
        return 1.1 + 0.2 * len(chart.rows)
    return 0.9 + 0.3 * len(chart.bars) if isinstance(chart, Bars) else 3.2


def draw(charts: Sequence[Chart]) -> Figure:
    """One figure, with the charts one above another."""
    heights = [_inches(chart) for chart in charts]
    with mpl.rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(8, sum(heights)), layout="constrained", facecolor=_PAPER)
        column = figure.subplots(len(charts), squeeze=False, height_ratios=heights)[:, 0]
        for axes, chart in zip(column, charts, strict=True):
            axes.set_facecolor(_PAPER)
            axes.set_title(chart.title, loc="left", fontweight="bold")
            if isinstance(chart, Curves):
                _curves(axes, chart)
            elif isinstance(chart, Heat):
                _heat(axes, chart)
            elif isinstance(chart, Bars):
                _bars(axes, chart)
    return figure
