"""An IPython extension that notes, in an output's metadata, what the output's text leaves out.

Only the kernels of `refresh` and `test` load it. Any object can give such lines from a method `_repr_unseen_`.
"""

import base64
import hashlib
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from ..core.chance import repeat_fresh_seeds

UNSEEN = "munchkin_nb_unseen"
"""The key in an output's metadata."""
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]{6,}")
_BLOCKS = 20
_LISTED = 24


def load_ipython_extension(shell: Any) -> None:
    repeat_fresh_seeds()
    plain = shell.display_formatter.format

    def format(thing: Any, *args: Any, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if _is(thing, "matplotlib.figure", "Figure"):
            sys.modules["matplotlib"].rcParams["svg.hashsalt"] = "steady"  # Or an SVG's ids are random.
        data, metadata = plain(thing, *args, **options)
        if data and (lines := [ADDRESS.sub("", line) for line in _unseen(thing, data.get("text/plain", ""))]):
            metadata = metadata | {UNSEEN: lines}
        return data | _still(thing), metadata

    shell.display_formatter.format = format


def _is(thing: Any, module: str, *classes: str) -> bool:
    """Without importing what the notebook hasn't."""
    return module in sys.modules and isinstance(thing, tuple(getattr(sys.modules[module], name) for name in classes))


def _still(thing: Any) -> dict[str, str]:
    """The plain widgets that are content, not controls, are shown as that content."""
    if _is(thing, "ipywidgets", "HTML", "HTMLMath"):
        return {"text/html": thing.value}
    if _is(thing, "ipywidgets", "Label"):
        return {"text/plain": thing.value}
    if _is(thing, "ipywidgets", "Image") and thing.format in ("png", "jpeg", "gif"):
        return {f"image/{thing.format}": base64.b64encode(thing.value).decode()}
    return {}


def _unseen(thing: Any, text: str) -> Iterable[str]:
    if own := getattr(type(thing), "_repr_unseen_", None):
        return map(str, own(thing))
    if _is(thing, "pandas", "DataFrame", "Series") and "..." in text:
        return _rows(thing)
    if _is(thing, "matplotlib.figure", "Figure"):
        return _plotted(thing)
    if _is(thing, "ipywidgets", "ValueWidget") and text.endswith("…"):
        return [repr(thing)]
    return ()


def _digest(text: str) -> str:
    return hashlib.sha256(ADDRESS.sub("", text).encode(errors="replace")).hexdigest()[:10]


def _figure(number: float) -> str:
    """Rounded, so that another machine's last bits are no difference."""
    return f"{round(number, 9) + 0:.9g}"


def _rows(table: Any) -> Iterator[str]:
    size = len(table) // _BLOCKS + 1
    for start in range(0, len(table), size):
        rows = table.iloc[start : start + size]
        text = rows.to_csv(float_format=_figure, lineterminator="\n")
        yield f"rows {start} to {start + len(rows) - 1}: {_digest(text)}"


def _plotted(figure: Any) -> Iterator[str]:
    """A figure's data and words. Its pixels and its numbered ticks change with fonts and versions."""
    yield from (text.get_text() for text in figure.texts)
    for place, axes in enumerate(figure.axes, 1):
        ticks = [label.get_text() for label in (*axes.get_xticklabels(), *axes.get_yticklabels())]
        legend = axes.get_legend().get_texts() if axes.get_legend() else ()
        words = [axes.get_title(), axes.get_xlabel(), axes.get_ylabel()]
        words += [tick for tick in ticks if tick[:1].isalpha()] + [each.get_text() for each in (*legend, *axes.texts)]
        yield f"axes {place}: {', '.join(filter(None, words))}"
        outlines = [each.get_patch_transform().transform(each.get_path().vertices) for each in axes.patches]
        drawn = [("line", getattr(line, "get_data_3d", line.get_xydata)()) for line in axes.lines]
        drawn += [("image", image.get_array()) for image in axes.images]
        for each in axes.collections:
            drawn += [("points", each.get_offsets()), ("colours", each.get_array())]
            drawn += [("arrows", getattr(each, part, None)) for part in "UV"]
            # A mesh is its colours, and its paths would be one for every cell.
            outlines += [] if hasattr(each, "get_coordinates") else [path.vertices for path in each.get_paths()]
        drawn.append(("shapes", [number for outline in outlines for number in outline.flat]))
        for name, numbers in drawn:
            if figures := _figures(numbers):
                listed = " ".join(figures)
                yield f"axes {place}, {name}: {listed if len(figures) <= _LISTED else _digest(listed)}"


def _figures(numbers: Any) -> list[str]:
    import numpy as np

    flat: Any = np.ma.asarray([] if numbers is None else numbers, float).filled(np.nan).ravel()
    return [_figure(number) for number in flat.tolist()]
