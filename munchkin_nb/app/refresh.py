"""Runs a notebook and stores its outputs, leaving out whatever varies from one run to the next."""

import hashlib
from collections import Counter
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from ..core.errors import FileError
from ..core.files import write_atomically
from .kernelspec import KERNELSPEC
from .notebooks import NOTICE, NOTICE_TAG, SKIP_TAG, first_line, is_notice, read_notebook, tags_of
from .rerun import failure, rerun

_VIEW_SETTINGS = ("collapsed", "execution", "scrolled", "trusted")


def refresh(path: Path) -> bool:
    """Whether the file changed. If a cell fails, the file is left as it was."""
    notebook = read_notebook(path)
    notebook.cells = [cell for cell in notebook.cells if cell.source.strip() and not is_notice(cell)]
    _run(notebook, path)
    notebook.cells.append(nbformat.v4.new_markdown_cell(f"---\n\n{NOTICE}", metadata={"tags": [NOTICE_TAG]}))
    _steady(notebook)
    data = (nbformat.writes(notebook) + "\n").encode()
    if data == path.read_bytes():
        return False
    write_atomically(path, data)
    return True


def _run(notebook: NotebookNode, path: Path) -> None:
    code = [cell for cell in notebook.cells if cell.cell_type == "code" and SKIP_TAG not in tags_of(cell)]
    ran = rerun([cell.source for cell in code], path.parent)
    for count, (cell, outputs) in enumerate(zip(code, ran, strict=False), 1):
        if error := failure(cell, outputs):
            raise FileError(f"{path}: the cell `{first_line(cell)}` failed ({error}). Mend it.")
        cell.update(outputs=outputs, execution_count=count)


def _steady(notebook: NotebookNode) -> None:
    notebook.nbformat_minor = 5
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(kernelspec=KERNELSPEC, language_info={"name": "python"})
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]}{cell.source}".encode()).hexdigest()[:8]
        for name in _VIEW_SETTINGS:
            cell.metadata.pop(name, None)
