"""Takes out of a cell's outputs whatever varies from one run to the next."""

import hashlib
import re
from typing import Any

from nbformat import NotebookNode, from_dict

from .notebooks import WIDGET_VIEW
from .unseen import ADDRESS

_PROGRESS = re.compile(r"\[[\d:]+(<[\d:?]+)?, +[\d.?]+\w* ?(\w*/s|s/\w+)|^(CPU times|Wall time): .*\d")
"""A line of tqdm's or of `%time`'s."""
_OVERWRITTEN = re.compile(r".*\r(?=[^\n])")
_STYLER_ID = re.compile(r'(?<=<table id=")T_[0-9a-f]{5}(?=")')
_SVG_DATE = re.compile(r"<dc:date>.*?</dc:date>")


def is_progress(text: str) -> bool:
    return bool(_PROGRESS.search(text))


def steady(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Standard error goes whole: it holds warnings, logs and progress bars, with their paths and times."""
    kept: list[NotebookNode] = []
    for output in map(from_dict, outputs):
        if output.output_type != "stream":
            kept.append(output)
        elif output.name == "stdout" and kept and kept[-1].output_type == "stream":
            kept[-1].text += output.text
        elif output.name == "stdout":
            kept.append(output)
    for output in kept:
        if output.output_type == "stream":
            lines = _OVERWRITTEN.sub("", output.text).splitlines(keepends=True)
            output.text = _steady_text("".join(line for line in lines if not is_progress(line)))
        elif output.output_type == "error":
            output.update(evalue=_steady_text(output.evalue), traceback=list(map(_steady_text, output.traceback)))
        else:
            # With no model id to look for, a reader who has no kernel is shown the widget's other forms.
            output.data = {kind: _steady_text(each) for kind, each in output.data.items() if kind != WIDGET_VIEW}
    return [output for output in kept if output.get("text") != ""]


def _steady_text(text: Any) -> Any:
    if not isinstance(text, str):
        return text
    text = _SVG_DATE.sub("", ADDRESS.sub("", text))
    for id in _STYLER_ID.findall(text):
        # The id scopes the table's CSS, so tables that differ must not share one.
        text = text.replace(id, "T_" + hashlib.sha256(text.replace(id, "").encode()).hexdigest()[:8])
    return text
