"""Runs a notebook and stores its outputs, leaving out whatever varies from one run to the next."""

import hashlib
import subprocess
from collections import Counter
from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from ..core.errors import FileError
from ..core.files import write_atomically
from .kernelspec import KERNELSPEC, ThisPython
from .notebooks import NOTICE, NOTICE_TAG, WIDGET_VIEW, is_notice, read_notebook

CELL_SECONDS = 600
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
    client = NotebookClient(
        notebook,
        km=AsyncKernelManager(kernel_spec_manager=ThisPython()),
        timeout=CELL_SECONDS,
        startup_timeout=180,
        coalesce_streams=True,
        record_timing=False,
        store_widget_state=False,
    )
    try:
        client.execute(cwd=str(path.parent), stderr=subprocess.DEVNULL, cleanup_kc=True)
    except CellExecutionError as error:
        failed = [cell for cell in notebook.cells if cell.cell_type == "code"][client.code_cells_executed - 1]
        line = failed.source.strip().splitlines()[0]
        raise FileError(f"{path}: the cell `{line}` failed ({error.ename}: {error.evalue}). Mend it.") from None
    except (CellTimeoutError, DeadKernelError):
        raise FileError(f"{path}: a cell ended its kernel or ran for over {CELL_SECONDS} s. Mend it.") from None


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
        for output in cell.get("outputs", ()):
            # With no model id to look for, a reader who has no kernel is shown the widget's repr.
            output.get("data", {}).pop(WIDGET_VIEW, None)
