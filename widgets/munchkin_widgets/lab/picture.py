"""An answer as a static picture: its headline, and its first chart as bars."""

from math import ceil

from munchkin_nb.core.answer import Answer
from munchkin_nb.core.charts import Bars, Curves, Heat, Number, Plot
from munchkin_nb.core.drawing import Part, Picture, bars, box, label, panel, quiet, stack
from munchkin_nb.core.words import percent

_MOST_BARS = 14


def _bars(plot: Plot, title: str, values: list[tuple[str, Number]], colour: str = "teal") -> Part:
    def caption(value: Number) -> str:
        if plot.unit == "points":
            return f"{float(value) * 100:+.1f} points"
        return percent(value) if plot.unit == "chance" else f"{float(value):,.2f}"

    shown = values[:: ceil(len(values) / _MOST_BARS) or 1]
    return stack(label(title), bars(((name, abs(float(value)), caption(value)) for name, value in shown), colour))


def _chart(plot: Plot) -> Part:
    if isinstance(plot, Bars):
        return _bars(plot, plot.title, [(bar.label, bar.value) for bar in plot.bars])
    if isinstance(plot, Heat):
        place = plot.rows.index(plot.mark[1]) if plot.mark and plot.mark[1] in plot.rows else 0
        name, values, colour = plot.rows[place], plot.values[place], plot.colour
    else:
        assert isinstance(plot, Curves)
        name, values, colour = plot.series[0]
    return _bars(plot, f"{name}, by {plot.x_label}", list(zip(map(str, plot.x), values, strict=True)), colour)


def answer_picture(question: str, answer: Answer | None, otherwise: str) -> Picture:
    if not answer:
        return panel(question, quiet(otherwise))
    return panel(question, box("", answer.headline), *map(_chart, answer.charts[:1]), quiet(answer.assumes))
