"""Proves that a change of one to any rule's number shows in its ruleset's walkthrough, under that rule's id.

    python -m tests.app.mutations [RULESET ...]

A number is an UPPER_CASE integer of a `rules` module, whose line ends in a comment that gives its rules' ids. A table
with such a comment has a number for each keyword and each dict value in it. Every change gets a process of its own,
which imports the altered module and runs the cells with no kernel.
"""

import ast
import multiprocessing
import os
import re
import sys
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import NamedTuple

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from nbformat.v4 import new_output
from traitlets.config import Config

import munchkin_nb
from munchkin_nb.app import unseen
from munchkin_nb.app.checking import compared, diff
from munchkin_nb.app.notebooks import bundled, read_notebook

PACKAGE = Path(munchkin_nb.__file__).parent
# Slow imports that load no ruleset's rules, so every process can start with them.
_PRELOADED = [
    "munchkin_nb.app.checking",
    "pandas",
    "matplotlib.figure",
    "munchkin_widgets.teaching.lesson",
]


class Change(NamedTuple):
    ruleset: str
    file: Path
    name: str
    rules: tuple[str, ...]
    literal: ast.Constant
    by: int

    def source(self) -> str:
        """The altered module."""
        lines, node = self.file.read_bytes().splitlines(keepends=True), self.literal
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = line[: node.col_offset] + b"%d" % (node.value + self.by) + line[node.end_col_offset :]
        return b"".join(lines).decode()

    def __str__(self) -> str:
        where = f"{self.file.relative_to(PACKAGE).as_posix()}:{self.literal.lineno}"
        return f"{where} {self.name} {self.literal.value} to {self.literal.value + self.by}"


def _integers(nodes: list[ast.AST]) -> list[ast.Constant]:
    unsigned = [node.operand if isinstance(node, ast.UnaryOp) else node for node in nodes]
    return [node for node in unsigned if isinstance(node, ast.Constant) and type(node.value) is int]


def changes(ruleset: str) -> Iterator[Change]:
    for file in sorted([*(PACKAGE / ruleset).glob("rules.py"), *(PACKAGE / ruleset).glob("rules/**/*.py")]):
        source = file.read_text("utf-8")
        for statement in ast.parse(source).body:
            if not isinstance(statement, ast.Assign | ast.AnnAssign) or not statement.value:
                continue
            target, value = getattr(statement, "target", None) or statement.targets[0], statement.value
            name, comment = ast.unparse(target), source.splitlines()[statement.lineno - 1].partition("  # ")[2]
            rules = tuple(re.findall(rf"{ruleset}\.[\w.]*\w", comment))
            nodes = list(value.elts) if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple) else [value]
            for node in ast.walk(value) if rules else ():
                if isinstance(node, ast.keyword | ast.Dict):
                    nodes += node.values if isinstance(node, ast.Dict) else [node.value]
            if name.isupper() and not name.startswith("_"):
                yield from (Change(ruleset, file, name, rules, each, by) for each in _integers(nodes) for by in (1, -1))


def differences(ruleset: str) -> Iterator[list[str]]:
    """Cell by cell, the changed lines of `munchkin-nb test`'s diff, less those of a cell or an exercise that broke."""
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    unseen.load_ipython_extension(shell)
    for cell in read_notebook(bundled() / "learn" / f"{ruleset}.ipynb").cells:
        if cell.cell_type == "code":
            with shell.display_trap, capture_output() as got:
                ran = shell.run_cell(cell.source).success
            outputs = [new_output("stream", text=got.stdout)]
            outputs += [new_output("display_data", each.data, metadata=each.metadata or {}) for each in got.outputs]
            lines = [line for line in diff(compared(cell.outputs), compared(outputs)) if line[0] in "+-"]
            broken = tuple(f"- {line.split()[1]}:" for line in lines if " has no answer: " in line)
            if ran:
                yield [line for line in lines if " has no answer: " not in line and not line.startswith(broken)]


def _proof(change: Change) -> str | None:
    assert all(getattr(each, "__file__", "") != str(change.file) for each in list(sys.modules.values()))
    plain = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda loader, name: (
        compile(change.source(), loader.path, "exec") if Path(loader.path) == change.file else plain(loader, name)
    )
    changed = (line for lines in differences(change.ruleset) for line in reversed(lines))
    return next((line for line in changed if set(change.rules) & set(re.findall(r"[\w.]*\w", line))), None)


def _unaltered(ruleset: str) -> list[str]:
    return [line for lines in differences(ruleset) for line in lines][:4]


def proofs(wanted: list[Change]) -> Iterator[tuple[Change, str | None]]:
    """Each change, with a changed line that names one of its rules, or None."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    context.set_forkserver_preload(_PRELOADED)
    with context.Pool(min(4, os.cpu_count() or 1), maxtasksperchild=1) as pool:
        # Outputs that differ already would prove anything.
        stale = pool.map(_unaltered, {change.ruleset for change in wanted}, chunksize=1)
        assert not any(stale), f"A walkthrough differs with no change made. Refresh it. {stale}"
        yield from zip(wanted, pool.imap(_proof, wanted), strict=True)


def main(rulesets: list[str]) -> int:
    wanted, missed = [change for ruleset in rulesets for change in changes(ruleset)], 0
    for change, line in proofs(wanted):
        print(f"{change}: {line or 'MISSED'}", flush=True)
        missed += not line
    print(f"{len(wanted) // 2} numbers, {len(wanted)} changes, {missed} missed.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(munchkin_nb.RULESETS)))
