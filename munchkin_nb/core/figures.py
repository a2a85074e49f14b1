"""The one style of figure: a `Chart` shows in a notebook, in a widget, and as text that holds what it plots."""

import base64
import io
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any, Self

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from PIL import Image

from .described import described
from .drawing import HUES
from .errors import FileError, MunchkinError
from .files import FilePath, write_atomically
from .words import quoted

PAPER, INK, SOFT, LINE = "#fffaf0", "#2e2114", "#6a573d", "#d9c7a1"
COLOURS = HUES

HEAT = LinearSegmentedColormap.from_list("munchkin", ["#fdf6e3", "#f0b92d", "#ab500f", "#3d1608"])

_DASHES = ("-", "--", "-.", ":")
_MARKERS = "os^Dv<>PX*"
_WIDTH = 5.8
"""Inches. At this size, 12-point text can still be read on a phone."""

Interval = Sequence[float]


def _lightened(colour: str) -> str:
    return "#" + "".join(f"{round(part * 0.6 + 102):02x}" for part in bytes.fromhex(colour[1:]))


_IN_THE_DARK = {PAPER: "#262019", INK: "#f3e8d3", SOFT: "#bfae90", LINE: "#4d4130"} | {
    colour: _lightened(colour) for colour in COLOURS.values()
}


def _plain(text: object) -> str:
    """Matplotlib would read a user's "$5 or $6" as mathematics."""
    return str(text).replace("$", r"\$")


def _as_percent(value: float, _place: object) -> str:
    return f"{round(value * 100, 6):g}%"


def _numbers(values: Iterable[Any]) -> str:
    return " ".join(f"{float(value):.4g}" for value in values)


@described
class Chart:
    """One plot. Draw with `bars`, `line`, `heat_map` and `level`, which can be chained, or on `axes`.

    `alt` says in a sentence what the plot shows. With `percent`, values are chances from 0 to 1. With `ax`, it is
    drawn on those matplotlib axes, and showing their figure is left to you.
    """

    def __init__(
        self,
        title: str,
        alt: str = "",
        *,
        x: str = "",
        y: str = "",
        percent: bool = False,
        height: float = 3.6,
        ax: Axes | None = None,
    ) -> None:
        self.title, self.alt, self.percent = title, alt or title, percent
        self._guest = ax is not None
        if ax is None:
            ax = Figure((_WIDTH, height), facecolor=PAPER, layout="constrained").add_subplot(facecolor=PAPER)
        elif not isinstance(ax, Axes):
            raise MunchkinError(f"ax: {quoted(ax)} is not matplotlib axes. Give one of those from plt.subplots().")
        self.figure = ax.figure.figure  # The whole figure, even from within a subfigure.
        """The matplotlib figure."""
        heading, font = _plain(textwrap.fill(title, 46)), {"color": INK, "weight": "bold", "family": "serif"}
        if self._guest:
            ax.set_title(heading, font, size=12)
        else:
            self.figure.suptitle(heading, x=0.015, ha="left", size=14, **font)
        self.axes = axes = ax
        """The matplotlib axes, for anything that the chart's own methods don't draw."""
        axes.set_axisbelow(True)
        axes.set_xlabel(_plain(x), color=SOFT, size=12)
        axes.set_ylabel(_plain(y), color=SOFT, size=12)
        axes.set_prop_cycle(color=list(COLOURS.values()))
        axes.tick_params(colors=SOFT, labelsize=11.5, length=0)
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.spines["bottom"].set_color(SOFT)
        axes.grid(axis="y", color=LINE, linewidth=0.7)
        if percent:
            axes.yaxis.set_major_formatter(_as_percent)
        self._plotted: list[str] = []
        self._lines = 0

    def bars(
        self,
        values: Mapping[Any, Any],
        intervals: Sequence[Interval] = (),
        colours: str | Sequence[str] = "teal",
        sideways: bool = False,
    ) -> Self:
        """A bar for each label of a dict or Series, with a whisker for each (low, high) of `intervals`."""
        axes, labels = self.axes, [_plain(label) for label, _ in values.items()]
        sizes, places = [float(size) for _, size in values.items()], range(len(labels))
        hues = [COLOURS.get(name, name) for name in ([colours] if isinstance(colours, str) else colours)]
        reach = np.abs(np.array(intervals, dtype=float).T - sizes) if len(intervals) else None
        if sideways:
            axes.barh(places, sizes, xerr=reach, color=hues, ecolor=INK, capsize=3)
            axes.set_yticks(places, labels)
            axes.set_ylim(len(labels) - 0.4, -0.6)
            axes.grid(False, axis="y")
            axes.grid(axis="x", color=LINE, linewidth=0.7)
            if self.percent:
                axes.xaxis.set_major_formatter(_as_percent)
        else:
            axes.bar(places, sizes, yerr=reach, color=hues, ecolor=INK, capsize=3)
            axes.set_xticks(places, labels)
        for n, (label, size) in enumerate(values.items()):
            self._plotted.append(
                f"{label}: {_numbers([size])}" + (f" ({_numbers(intervals[n])})" if len(intervals) else "")
            )
        return self

    def line(
        self, x: Iterable[Any], y: Iterable[Any], label: str = "", intervals: Sequence[Interval] = (), colour: str = ""
    ) -> Self:
        """A curve, with a band for `intervals`. Each has its own dashes and marker as well as its own colour."""
        xs, ys, n = [float(each) for each in x], [float(each) for each in y], self._lines
        hue = COLOURS.get(colour, colour) or list(COLOURS.values())[n % len(COLOURS)]
        marker = _MARKERS[n % len(_MARKERS)] if len(xs) <= 25 else ""
        self.axes.plot(xs, ys, color=hue, label=_plain(label), ls=_DASHES[n % len(_DASHES)], marker=marker, ms=5, lw=2)
        if len(intervals):
            low, high = np.array(intervals, dtype=float).T
            self.axes.fill_between(xs, low, high, color=hue, alpha=0.18, linewidth=0)
        if self.axes.get_xscale() == "linear" and all(each.is_integer() for each in xs):
            self.axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        self._lines += 1
        points = (f"{_numbers([a])}: {_numbers([b])}" for a, b in zip(xs, ys, strict=True))
        self._plotted.append(f"{label or 'curve'}: {', '.join(points)}")
        return self.legend()

    def level(self, value: Any, label: str = "", upright: bool = False) -> Self:
        """A dotted line to compare with, such as an exact answer."""
        draw = self.axes.axvline if upright else self.axes.axhline
        draw(float(value), color=INK, linestyle=":", linewidth=1.5, label=_plain(label))
        self._plotted.append(f"{label or 'level'}: {_numbers([value])}")
        return self.legend()

    def heat_map(self, grid: Any, rows: Sequence[object], columns: Sequence[object], label: str = "") -> Self:
        """A cell for each of `grid[row][column]`, blank for NaN. Cells show their number when there is room."""
        axes, cells = self.axes, np.array(grid, dtype=float)
        image = axes.imshow(cells, cmap=HEAT, aspect="auto", interpolation="nearest")
        axes.grid(False)
        for set_ticks, names in ((axes.set_xticks, columns), (axes.set_yticks, rows)):
            every = -(-len(names) // 14)
            set_ticks(range(0, len(names), every), [_plain(name) for name in list(names)[::every]])
        scale = axes.figure.colorbar(image, ax=axes, format=PercentFormatter(1) if self.percent else None, pad=0.02)
        scale.set_label(_plain(label), color=SOFT, size=12)
        scale.ax.tick_params(colors=SOFT, labelsize=11)
        scale.ax.spines[:].set_visible(False)
        if max(cells.shape) <= 12:
            dark_above = np.interp(0.6, (0, 1), image.get_clim())
            for (row, column), value in np.ndenumerate(cells):
                if not np.isnan(value):
                    text = f"{value * 100:.0f}" if self.percent else f"{value:.3g}"
                    ink = "white" if value > dark_above else "black"
                    axes.text(column, row, text, ha="center", va="center", size=10.5, color=ink, in_layout=False)
        self._plotted.append(f"columns: {', '.join(map(str, columns))}")
        self._plotted += [f"{name}: {_numbers(row)}" for name, row in zip(rows, cells, strict=True)]
        return self

    def legend(self) -> Self:
        """Name what has been drawn on borrowed axes so far. A figure of its own gets its legend as it is shown."""
        if self._guest and self.axes.get_legend_handles_labels()[1]:
            self.axes.legend(labelcolor=INK, fontsize=9)
        return self

    def _render(self, kind: str, **options: Any) -> bytes:
        handles, labels = self.axes.get_legend_handles_labels()
        if labels and not (self.figure.legends or self._guest):
            columns = max(1, min(4, 52 // (max(map(len, labels)) + 7)))
            self.figure.legend(
                handles, labels, loc="outside lower center", ncols=columns, frameon=False, labelcolor=INK, fontsize=11
            )
        stream = io.BytesIO()
        self.figure.savefig(stream, format=kind, **options)
        return stream.getvalue()

    def png(self) -> bytes:
        """The picture, as a PNG file's bytes."""
        return self._render("png", dpi=160)

    def svg(self) -> str:
        """Its colours follow the light or dark theme of the page that shows it."""
        drawing = self._render("svg", metadata={"Date": None}).decode()
        # The plain colour stays, for a browser that doesn't know the function, such as Safari 16.
        colours = rf"([\w-]+): ({'|'.join(_IN_THE_DARK)})"
        drawing = re.sub(
            colours, lambda hit: f"{hit[0]}; {hit[1]}: light-dark({hit[2]}, {_IN_THE_DARK[hit[2]]})", drawing
        )
        return drawing.replace("<svg ", '<svg style="color-scheme: light dark" ', 1)

    def to_dict(self) -> dict[str, str]:
        """The attributes of an `img`, for a widget's script."""
        return {"src": "data:image/svg+xml;base64," + base64.b64encode(self.svg().encode()).decode(), "alt": self.alt}

    def save(self, path: FilePath) -> None:
        """Write a .png, .svg or .pdf file."""
        kind = Path(path).suffix.lower().removeprefix(".")
        if kind not in ("png", "svg", "pdf"):
            raise FileError(f"{path}: a chart can't be saved as this type. End the name in .png, .svg or .pdf.")
        write_atomically(path, self._render(kind, dpi=160))

    def _drawn_on_axes(self) -> Iterator[str]:
        for line in self.axes.lines:
            yield f"line: {_numbers(np.ravel(line.get_ydata()))}"
        for bars in self.axes.containers:
            yield f"bars: {_numbers(getattr(bars, 'datavalues', ()))}"

    def __repr__(self) -> str:
        # Notebook tests compare this, and pass over the picture.
        return "\n  ".join([f"Chart: {self.title}", *(self._plotted or self._drawn_on_axes())])

    def _ipython_display_(self) -> None:
        from IPython.display import publish_display_data

        if self._guest:  # pyplot shows the figure, and it would come twice.
            return
        # With a palette it takes a third of the room in a stored notebook.
        Image.open(io.BytesIO(self.png())).quantize().save(small := io.BytesIO(), "png")
        picture = {"image/png": base64.b64encode(small.getvalue()).decode(), "text/plain": repr(self)}
        publish_display_data(picture, {"image/png": {"width": round(_WIDTH * 100), "alt": self.alt}})  # type: ignore[no-untyped-call]
        if self.alt != self.title:
            # Not every notebook viewer passes alt text on, so it is a caption too.
            caption = escape(self.alt).replace("$", "<span>$</span>")
            publish_display_data({"text/html": f"<p><i>{caption}</i></p>", "text/plain": self.alt})  # type: ignore[no-untyped-call]
