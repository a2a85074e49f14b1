"""A pytest plugin over nbval, which runs a notebook as `refresh` does and words each difference as a diff.

nbval finds the cells, reads their marks and compares the outputs. Its own runner knows nothing of an `Output`,
`clear_output` or a display handle.
"""

import difflib
import json
import re
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest
from nbformat import NotebookNode
from nbval.plugin import IPyNbCell, IPyNbFile, coalesce_streams

from .notebooks import SKIP_TAG, first_line, read_notebook, tags_of
from .rerun import Outputs, failure, rerun
from .steady import steady
from .unseen import UNSEEN

DIFFERS, FAILS, NEVER_RUN = "differs", "fails", "was never run"
_MOST_LINES = 60


class CellFault(Exception):
    """Why a cell doesn't pass: `DIFFERS`, `FAILS` or `NEVER_RUN`, then the details."""


class Notebook(IPyNbFile):  # type: ignore[misc]
    def collect(self) -> Iterator["Cell"]:
        read_notebook(self.path)  # Its messages say what is wrong with a file.
        found = [each for each in super().collect() if each.cell.source.strip()]
        self.cells = [
            Cell.from_parent(self, name=f"cell {number}", cell_num=number, cell=each.cell, options=each.options)
            for number, each in enumerate(found, 1)
        ]
        yield from self.cells

    def setup(self) -> None:
        self.setup_sanitize_files()
        cells = [each for each in self.cells if not each.skipped]
        stored = any(each.cell.execution_count for each in cells)
        ran = rerun([each.cell.source for each in cells], self.path.parent) if stored else []
        self.outputs = dict(zip(cells, ran, strict=False))


class Cell(IPyNbCell):  # type: ignore[misc]
    partly = False
    """Whether it was saved without its unseen lines, which then can't be compared."""

    @property
    def skipped(self) -> bool:
        return bool(self.options["skip"]) or SKIP_TAG in tags_of(self.cell)

    def runtest(self) -> None:
        if self.skipped and not all(each.skipped for each in self.parent.cells):
            pytest.skip("It is marked to be skipped.")
        if self.skipped or self.cell.execution_count is None:
            raise CellFault(NEVER_RUN, "Every cell is marked to be skipped." * self.skipped)
        if (outputs := self.parent.outputs.get(self)) is None:
            raise CellFault(FAILS, "An earlier cell stopped the kernel.")
        if error := failure(self.cell, outputs):
            raise CellFault(FAILS, error)
        if not self.options["check"]:
            return
        stored = steady(self.cell.outputs)
        self.partly = bool(_unseen(outputs)) and not _unseen(stored)
        old, new = compared(stored), compared(outputs, unseen=not self.partly)
        if not self.compare_outputs(new, old):
            lines = diff(old, new)
            more = [f"and {len(lines) - _MOST_LINES} more lines"] * (len(lines) > _MOST_LINES)
            raise CellFault(DIFFERS, "\n".join(lines[:_MOST_LINES] + more))

    def format_output_compare(self, key: str, left: Any, right: Any) -> None:
        """`diff` shows every difference, where this would show the first."""

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:
        if not isinstance(excinfo.value, CellFault):
            return pytest.Item.repr_failure(self, excinfo)
        fault, details = excinfo.value.args
        return f"{self.name}, `{first_line(self.cell)}`, {fault}" + (f":\n{details}" if details else ".")


def _unseen(outputs: Outputs) -> list[str]:
    return [line for output in outputs for line in output.get("metadata", {}).get(UNSEEN, ())]


def compared(outputs: Outputs, unseen: bool = True) -> Outputs:
    """Steady outputs as nbval is to compare them. It passes over metadata, so the unseen lines become an output."""
    found: Outputs = coalesce_streams(steady(outputs))
    for output in found:
        if "matplotlib.org" in output.get("data", {}).get("image/svg+xml", ""):
            del output.data["image/svg+xml"]  # Like a PNG, it changes with fonts and versions.
    lines = _unseen(outputs) if unseen else []
    return found + [NotebookNode(output_type="display_data", data={UNSEEN: "\n".join(lines)})] * bool(lines)


def diff(old: Outputs, new: Outputs) -> list[str]:
    """The lines that differ, among their neighbours, in the plainest form that shows a difference."""
    for form in ("text", "words", "markup"):
        if lines := list(difflib.unified_diff(_lines(old, form), _lines(new, form), n=1, lineterm=""))[3:]:
            return ["  ..." if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in lines]
    return ["The same text comes in other outputs, or with other line ends."]


def _lines(outputs: Outputs, form: str) -> list[str]:
    """The plain "text" alone, or with the "words" of the other forms, or with their "markup"."""
    texts = []
    for output in outputs:
        texts.append(f"{output.ename}: {output.evalue}" if "ename" in output else output.get("text", ""))
        for kind, content in sorted(output.get("data", {}).items()):
            if kind in ("text/plain", UNSEEN):
                texts.append(content)
            elif form != "text" and kind not in ("image/png", "image/jpeg"):
                text = content if isinstance(content, str) else json.dumps(content, indent=1, sort_keys=True)
                pieces = [text.replace("><", ">\n<")] if form == "markup" else re.split(r"\s*<[^>]*>\s*", text)
                texts += [f"({kind})", *pieces]
    return [line for text in texts for line in text.splitlines()]


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Generator[None, list[Any], list[Any]]:
    found = yield
    return [Notebook.from_parent(parent, path=file_path) if isinstance(each, IPyNbFile) else each for each in found]
