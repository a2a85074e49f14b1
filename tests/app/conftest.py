import base64

import nbformat
import pytest

from munchkin_nb.app.notebooks import WIDGET_VIEW
from tests.app.running import write_notebook

DOT = base64.b64decode("R0lGODlhAQABAAAAACwAAAAAAQABAAACAkwBADs=")


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """A teacher's own notebooks, among files that are not for visitors."""
    folder = tmp_path_factory.mktemp("teacher") / "class"
    sale = "from munchkin_widgets import SaleCalculator\nhidden_code = SaleCalculator()\nhidden_code"
    write_notebook(folder / "sale.ipynb", "# Selling: a calculator", sale)
    write_notebook(
        folder / "week_one" / "dice & cards.ipynb",
        "# <b>Dice\n\n![A dot](../dot.gif) ![Not ours](../../outside.gif) ![No picture](../marks.csv)",
        "import os, random, munchkin_nb as mk\nprint('seed', mk.new_game('mighty', 3).seed, random.random())",
        "print('in', os.path.basename(os.getcwd()), '<i>', os.environ.get('MUNCHKIN_NB_TOKEN'))",
        "from munchkin_nb.app.limits import visitor_limits\nvisitor_limits()",
    )
    write_notebook(folder / "broken.ipynb", "# Broken", "secret_name = 1 / 0", "print('never run')", "# The end")
    write_notebook(folder / "shown.ipynb", "unseen = 1", "seen = '<b>'", "'unseen';", tags={1: ["show-code"]})
    stored = folder / "stored.ipynb"
    write_notebook(stored, "# $x^2$", "print('Live', 6 * 7)", sale, tags={0: ["show-code", "run-on-request"]})
    notebook = nbformat.read(stored, 4)
    saved_by_jupyterlab = {WIDGET_VIEW: {"model_id": "gone"}, "text/plain": "A sale"}
    notebook.cells[1].outputs = [nbformat.v4.new_output("stream", text="As stored")]
    notebook.cells[2].outputs = [nbformat.v4.new_output("display_data", saved_by_jupyterlab)]
    nbformat.write(notebook, stored)
    interacts = ["import ipywidgets as w\nw.interact(lambda n=[1, 2]: print(n));", "print('next')"]
    write_notebook(folder / "interacts.ipynb", *interacts * 40)
    write_notebook(folder / "prose.ipynb", "# Only prose")
    write_notebook(folder / "slow.ipynb", "# Slow", "import time; time.sleep(600)")
    write_notebook(folder / ".drafts" / "answers.ipynb", "# Top marks")
    write_notebook(folder.parent / "outside.ipynb", "# Top marks")
    (folder / "damaged.ipynb").write_text("{")
    (folder / "marks.csv").write_text("Top marks")
    (folder / "dot.gif").write_bytes(DOT)
    (folder.parent / "outside.gif").write_bytes(DOT)
    return folder
