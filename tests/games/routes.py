"""The two ways in for a ruleset of one's own."""

import os
import sys
from pathlib import Path
from types import ModuleType

from munchkin_nb.core import registry

SOURCE = Path(__file__).with_name("torchlight.py").read_text("utf-8")


def install(folder, monkeypatch, entry_points, **modules):
    """A package, as pip leaves it, for this process and those that it starts."""
    (folder / "own_games-1.dist-info").mkdir()
    (folder / "own_games-1.dist-info" / "METADATA").write_text("Name: own-games\nVersion: 1\n", "utf-8")
    listing = f"[munchkin_nb.rulesets]\n{entry_points}\n"
    (folder / "own_games-1.dist-info" / "entry_points.txt").write_text(listing, "utf-8")
    for name, source in modules.items():
        (folder / f"{name}.py").write_text(source, "utf-8")
        sys.modules.pop(name, None)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    monkeypatch.setattr(registry, "_installed", None)


def run_cell(monkeypatch):
    """In a `__main__` with no file, as a kernel has."""
    cell = ModuleType("__main__")
    monkeypatch.setitem(sys.modules, "__main__", cell)
    exec(SOURCE, vars(cell))
    return cell


def bring(route, folder, monkeypatch):
    if route == "cell":
        run_cell(monkeypatch)
    else:
        install(folder, monkeypatch, "torchlight = torchlight_game", torchlight_game=SOURCE)
    return "torchlight"
