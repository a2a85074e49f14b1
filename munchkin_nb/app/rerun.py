"""Runs a notebook in a new kernel, and takes down what a reader would see, widgets included."""

import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode, from_dict, v4
from nbval.plugin import find_comment_markers, find_metadata_tags

from . import unseen
from .kernelspec import ThisPython
from .notebooks import WIDGET_VIEW
from .steady import is_progress, steady

CELL_SECONDS = 600
STOPPED = "Stopped"
"""The name of the error that stands for a lost kernel."""
_WIDGET = "__import__('ipywidgets').widget_serialization['from_json']('IPY_MODEL_{}', None)"

Outputs = list[NotebookNode]


def rerun(sources: list[str], folder: Path) -> list[Outputs]:
    """Each cell's outputs. The run goes on past an error, and ends with a cell that takes the kernel down."""
    reader = _Reader(
        v4.new_notebook(cells=[v4.new_code_cell(source) for source in sources]),
        km=AsyncKernelManager(kernel_spec_manager=ThisPython()),
        extra_arguments=[f"--ext={unseen.__name__}", "--HistoryManager.enabled=False"],
        timeout=CELL_SECONDS,
        startup_timeout=180,
        allow_errors=True,
        record_timing=False,
    )
    # Sets print in one order, and plots are drawn inline whatever the shell's own backend.
    env = {name: value for name, value in os.environ.items() if name != "MPLBACKEND"} | {"PYTHONHASHSEED": "0"}
    cells: list[Outputs] = []
    with reader.setup_kernel(cwd=str(folder), env=env, stderr=subprocess.DEVNULL, cleanup_kc=True):
        for place in range(len(sources)):
            try:
                cells.append(reader.read(place))
            except (CellTimeoutError, DeadKernelError):
                why = f"it ended its kernel or ran for over {CELL_SECONDS} s"
                cells.append([v4.new_output("error", ename=STOPPED, evalue=why)])
                break
    # Last of all, as a later cell may update a display handle.
    return [steady(outputs) for outputs in cells]


def failure(cell: NotebookNode, outputs: Outputs) -> str | None:
    """An error that the cell is not marked as raising. An `Output` swallows errors, so the kernel's reply won't do."""
    meant = dict([*find_metadata_tags(cell.metadata), *find_comment_markers(cell.source)]).get("check_exception")
    errors = (each for each in outputs if each.output_type == "error" and (each.ename == STOPPED or not meant))
    return next((f"{each.ename}: {each.evalue}" for each in errors), None)


@dataclass
class _Area:
    """Where outputs land: a cell, or an `Output` widget."""

    outputs: Outputs = field(default_factory=list)
    clearing: bool = False
    appended: Outputs = field(default_factory=list)
    """What the kernel holds for an `Output`. It knows of `append_stdout` and the like, not of what was captured."""
    taken: Outputs | None = None
    """What an `Output` held when it was last taken down."""


class _Reader(NotebookClient):
    """nbclient's own stand-in for an `Output` loses what is appended to one, and its display handles."""

    def __init__(self, *args: Any, **traits: Any) -> None:
        super().__init__(*args, **traits)
        self._states: dict[str, dict[str, Any]] = {}
        self._areas: dict[str, _Area] = {}
        self._capturing = [_Area()]
        self._handles: dict[str, Outputs] = {}

    def read(self, place: int) -> Outputs:
        self._capturing[0] = cell = _Area()
        self.execute_cell(self.nb.cells[place], place)
        outputs = self._still(cell.outputs)
        # What this cell wrote to an `Output` further up is stored here, where it was made.
        for area in self._areas.values():
            if (taken := area.taken) is not None:
                area.taken = list(area.outputs)
                outputs += self._still([each for each in area.outputs if not any(each is old for old in taken)])
        return outputs

    def process_message(self, msg: dict[str, Any], cell: NotebookNode, cell_index: int) -> NotebookNode | None:
        kind, content, area = msg["msg_type"], msg["content"], self._capturing[-1]
        handle = (content.get("transient") or {}).get("display_id")
        for output in self._handles.get(handle or "", ()):
            output.update(data=content["data"], metadata=content["metadata"])
        if kind == "comm_close":
            self._states.pop(content["comm_id"], None)
        elif kind.startswith("comm"):
            self._update(content["comm_id"], content["data"].get("state", {}))
        elif kind == "clear_output":
            area.clearing = content["wait"]
            area.outputs = area.outputs if area.clearing else []
        elif kind in ("stream", "display_data", "execute_result", "error"):
            if area.clearing:
                area.outputs, area.clearing = [], False
            area.outputs.append(v4.output_from_msg(msg))
            if handle:
                self._handles.setdefault(handle, []).append(area.outputs[-1])
        elif kind == "status":
            super().process_message(msg, cell, cell_index)
        return None

    def _update(self, model: str, change: dict[str, Any]) -> None:
        state = self._states.setdefault(model, {})
        state.update(change)
        if state.get("_model_name") != "OutputModel":
            return
        area = self._areas.setdefault(model, _Area())
        if "msg_id" in change:
            self._capturing = [each for each in self._capturing if each is not area] + [area] * bool(change["msg_id"])
        if "outputs" in change:
            known, area.appended = area.appended, from_dict(change["outputs"])
            grew = area.appended[: len(known)] == known
            area.outputs = area.outputs + area.appended[len(known) :] if grew else list(area.appended)

    def _still(self, outputs: Outputs) -> Outputs:
        """The outputs, with each box and `Output` among them replaced by what it holds."""
        found: Outputs = []
        for output in outputs:
            model = output.get("data", {}).get(WIDGET_VIEW, {}).get("model_id")
            state = self._states.get(model)
            if model and (state is None or is_progress(output.data.get("text/plain", ""))):
                continue
            if area := self._areas.get(model):
                area.taken = list(area.outputs)
                found += self._still(area.outputs)
            elif state and "children" in state and "_esm" not in state:
                titles = dict(enumerate(state.get("titles", ())))
                for place, child in enumerate(state["children"]):
                    if titles.get(place):
                        found.append(v4.new_output("display_data", {"text/plain": f"{titles[place]}:"}))
                    found += self._still([self._displayed(child.removeprefix("IPY_MODEL_"))])
            else:
                found.append(output)
        return found

    def _displayed(self, model: str) -> NotebookNode:
        """A widget as it would be displayed on its own."""
        assert self.kc
        asked = self.kc.execute("", silent=True, user_expressions={"it": _WIDGET.format(model)})
        answer: Any = self.wait_for_reply(asked)
        reply = answer["content"]["user_expressions"]["it"]
        output: NotebookNode = v4.new_output("display_data" if reply.pop("status") == "ok" else "error", **reply)
        return output
