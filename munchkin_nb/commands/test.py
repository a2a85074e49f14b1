"""`munchkin-nb test`."""

import os
import sys
import textwrap
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from ..app.checking import DIFFERS, FAILS, NEVER_RUN, CellFault, Notebook
from ..app.notebooks import notebooks_at
from ..core.errors import FileError
from ..core.words import plural
from .refresh import add_paths

_PASSED, _UNREADABLE = "passed", "can't be read"
_ENDS = {FAILS: "failed", DIFFERS: "changed", NEVER_RUN: "never run"}
"""What the summary calls a notebook, by its worst cell."""


def configure(parser: ArgumentParser) -> None:
    add_paths(parser)


class _Run:
    """A plugin that takes the place of pytest's loop and its report."""

    def __init__(self, paths: list[Path]) -> None:
        self._paths = paths
        self.ends: Counter[str] = Counter()
        self.stopped_by: BaseException | None = None

    def pytest_configure(self, config: pytest.Config) -> None:
        config.option.color = "no"  # nbval asks for this option of the terminal's.

    def pytest_collection(self) -> bool:
        return True  # pytest would read a `[` in a path as the start of a test's parameters.

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        try:
            for path in self._paths:
                try:
                    self.ends[_check(Notebook.from_parent(session, path=path.absolute()), path)] += 1
                except FileError as error:
                    print(f"munchkin-nb: {error}", file=sys.stderr)
                    self.ends[_UNREADABLE] += 1
        except BaseException as error:  # pytest would swallow a Ctrl-C or a closed pipe.
            self.stopped_by = error
        return True


def _check(notebook: Notebook, path: Path) -> str:
    cells = list(notebook.collect())
    notebook.setup()
    faults, reports, skipped = [], [], 0
    for cell in cells:
        try:
            cell.runtest()
        except pytest.skip.Exception:
            skipped += 1
        except CellFault as fault:
            faults.append(fault.args[0])
            reports.append(cell.repr_failure(pytest.ExceptionInfo.from_current()))
    end = next((word for fault, word in _ENDS.items() if fault in faults), _PASSED)
    print(f"{path}: {end} ({plural(len(cells), 'cell')}{f', {skipped} skipped' * bool(skipped)})")
    if any(cell.partly for cell in cells):
        reports.append("Its hidden rows, plots or answers are not stored, so not compared. Refresh it.")
    for report in reports[: None if notebook.outputs else 1]:
        print(textwrap.indent(report.replace("\n", "\n  "), "  "))
    sys.stdout.flush()
    return end


def run(args: Namespace) -> int:
    paths = notebooks_at(args.paths)
    session = _Run(paths)
    # No setting, conftest or plugin of the user's own takes part.
    with pytest.MonkeyPatch.context() as patch, TemporaryDirectory() as empty:
        for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
            patch.delenv(name, raising=False)
        patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        without = [f"-pno:{name}" for name in ("terminal", "cacheprovider", "faulthandler")]
        options = ["-c", os.devnull, "--rootdir", empty, "--noconftest", "--assert=plain", "-s", "-pnbval.plugin"]
        pytest.main([*options, *without, "--nbval", empty], plugins=[session])
    if session.stopped_by:
        raise session.stopped_by
    ends = session.ends
    print(f"\n{plural(ends.total(), 'notebook')}: {', '.join(f'{count} {end}' for end, count in ends.most_common())}.")
    if ends[_ENDS[DIFFERS]] or ends[_ENDS[NEVER_RUN]]:
        legend = "In a diff, - is stored and + is new. " * bool(ends[_ENDS[DIFFERS]])
        print(f"{legend}To store the new outputs, run: munchkin-nb refresh PATH")
    return 2 if ends[_UNREADABLE] else int(ends[_PASSED] < len(paths))
