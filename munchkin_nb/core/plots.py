"""Turns an answer's charts into figures."""

import textwrap

from matplotlib.axes import Axes

from .charts import Bars, Curves, Heat, Plot
from .figures import COLOURS, Chart


def _curves(plot: Curves, ax: Axes | None) -> Chart:
    chart = Chart(plot.title, x=plot.x_label, percent=plot.unit != "number", ax=ax)
    if plot.log_x:
        chart.axes.set_xscale("log")
    for series in plot.series:
        chart.line(plot.x, series.values, series.name, colour=series.colour)
    if plot.band:
        chart.axes.fill_between(plot.x, *plot.band, color=COLOURS["grey"], alpha=0.18, linewidth=0)
    if plot.target is not None:
        chart.level(plot.target)
    if plot.mark is not None:
        chart.level(plot.mark, upright=True)
    return chart


def figure(plot: Plot, ax: Axes | None = None) -> Chart:
    percent = plot.unit != "number"
    if isinstance(plot, Heat):
        chart = Chart(plot.title, x=plot.x_label, percent=percent, height=1.6 + 0.2 * len(plot.rows), ax=ax)
        chart.heat_map(plot.values, plot.rows, plot.x)
        # Every row is a different question, so none may lose its name.
        chart.axes.set_yticks(range(len(plot.rows)), plot.rows, size=9)
        return chart
    if isinstance(plot, Bars):
        chart = Chart(plot.title, percent=percent, height=1.3 + 0.45 * len(plot.bars), ax=ax)
        values = {textwrap.fill(bar.label, 28): bar.value for bar in plot.bars}
        intervals = [bar.interval for bar in plot.bars if bar.interval]
        chart.bars(values, intervals, [bar.colour for bar in plot.bars], sideways=True)
        return chart if plot.target is None else chart.level(plot.target, upright=True)
    assert isinstance(plot, Curves)
    return _curves(plot, ax)
