"""`munchkin-nb test`, and `refresh` on what a teacher's notebooks hold."""

import shutil
import subprocess
import sys

import nbformat
import pytest

from munchkin_nb.app.notebooks import bundled, read_notebook
from munchkin_nb.app.unseen import UNSEEN
from munchkin_nb.cli import main
from tests.app.running import write_notebook

# Each cell but the first and the last shows `n` in a way of its own.
CELLS = {
    "setup": """import sys, time, warnings
import ipywidgets as w, matplotlib.pyplot as plt, pandas as pd, tqdm.auto
from IPython.display import clear_output
n = int(open('n.txt').read())""",
    "interact": "@w.interact(x=3)\ndef f(x):\n    print('times', x * n)",
    "interactive": "w.interactive(lambda x: plt.plot([0, x * n]), x=3)",
    "boxes": "w.Tab([w.VBox([w.HBox([w.Label('Level'), w.IntSlider(n)])]), w.HTML('<b>Hi</b>')], titles=['A', 'B'])",
    "long repr": "w.Dropdown(options=[*range(100, 200), n])",
    "output": """out = w.Output()
with out:
    print('gone')
    clear_output(wait=True)
    print('kept', n)
out.append_stdout('appended\\n')
out""",
    "output later": "with out:\n    print('later', n)",
    "handle": "display('waiting', display_id=True).update(n)",
    "long table": "pd.DataFrame({'a': [n if row == 50 else row / 3 for row in range(100)], 'b': object()})",
    "wide table": "pd.DataFrame([[n if column == 25 else 0 for column in range(50)]])",
    "styler": "pd.DataFrame({'a': [1, n]}).style.highlight_max()",
    "bars": "plt.bar(['won', 'lost'], [1, n])",
    "scatter": "plt.scatter(range(50), [n] * 50)",
    "mesh": "plt.colorbar(plt.pcolormesh([[1, n], [9, 0]]))",
    "svg": "%config InlineBackend.figure_formats = ['svg']\nplt.pie([1, n]);",
    "noise": """for bar in (tqdm.tqdm(range(3)), tqdm.tqdm(range(3), file=sys.stdout), tqdm.auto.tqdm(range(3))):
    for _ in bar:
        time.sleep(0.05)
warnings.warn(str(time.time()))
%time print(set('abcdefgh'), object())""",
}


@pytest.fixture(scope="module")
def refreshed(tmp_path_factory):
    path = tmp_path_factory.mktemp("class") / "lesson.ipynb"
    write_notebook(path, *CELLS.values())
    path.with_name("n.txt").write_text("7")
    assert main(["refresh", str(path)]) == 0
    return path


def run(capsys, *paths):
    status = main(["test", *map(str, paths)])
    return status, "".join(capsys.readouterr())


def stored(path, *cells):
    """Writes a notebook as if it had been run. A cell is its source, what it printed, and any tags."""
    v4 = nbformat.v4
    notebook = v4.new_notebook()
    for count, (source, text, *tags) in enumerate(cells, 1):
        outputs = [v4.new_output("stream", text=text)] if text else []
        count = None if text is None else count
        notebook.cells.append(v4.new_code_cell(source, outputs=outputs, execution_count=count, metadata={"tags": tags}))
    path.parent.mkdir(exist_ok=True)
    nbformat.write(notebook, path)
    return path


def test_what_widgets_show_at_first_is_stored_for_a_reader_with_no_kernel(refreshed):
    cells = dict(zip(CELLS, read_notebook(refreshed).cells, strict=False))

    def shown(name):
        return [each.get("text") or each.data.get("text/html", each.data["text/plain"]) for each in cells[name].outputs]

    assert shown("interact") == ["IntSlider(value=3, description='x', max=9, min=-3)", "times 21\n"]
    assert "image/png" in cells["interactive"].outputs[1].data
    assert cells["interactive"].outputs[1].metadata[UNSEEN][-1] == "axes 1, line: 0 0 1 21"
    assert shown("boxes") == ["A:", "Level", "IntSlider(value=7)", "B:", "<b>Hi</b>"]
    assert shown("output") == ["kept 7\nappended\n"]
    assert shown("output later") == ["later 7\n"]
    assert shown("handle") == ["7"]
    assert [text.endswith("} <object object>\n") for text in shown("noise")] == [True]
    assert "model_id" not in refreshed.read_text("utf-8")


def test_a_second_refresh_changes_nothing(refreshed):
    before = refreshed.read_bytes()
    assert main(["refresh", str(refreshed)]) == 0
    assert refreshed.read_bytes() == before


def test_a_change_is_noticed_in_every_cell_that_it_reaches_and_no_other(refreshed, tmp_path, capsys):
    path = shutil.copytree(refreshed.parent, tmp_path / "copy") / refreshed.name
    path.with_name("n.txt").write_text("8")
    status, said = run(capsys, path)
    assert status == 1
    assert [number for number in range(1, len(CELLS) + 1) if f"  cell {number}, " in said] == [*range(2, len(CELLS))]
    assert "`@w.interact(x=3)`, differs:" in said
    assert "- times 21\n    + times 24\n" in said
    assert "    - 7\n    + 8\n" in said.partition("highlight_max()`")[2].partition("  cell ")[0]
    assert "+ rows 48 to 53: " in said
    assert "\n1 notebook: 1 changed.\n" in said


def test_a_folder_passes_whatever_its_name_and_the_pytest_settings_near_it(tmp_path, monkeypatch):
    folder = stored(tmp_path / "class [3b] 50%" / "week one.ipynb", ("print(1)", "1\n"), ("", None)).parent
    (folder / "conftest.py").write_text("raise SystemExit(9)")
    (folder / "pytest.ini").write_text("[pytest]\naddopts = --nonsense")
    (folder / "test_mine.py").write_text("def test_it(): assert False")
    before = sorted(folder.iterdir())
    monkeypatch.setenv("PYTEST_ADDOPTS", "--collect-only")
    command = [sys.executable, "-m", "munchkin_nb", "test", "."]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == "week one.ipynb: passed (1 cell)\n\n1 notebook: 1 passed.\n"
    assert sorted(folder.iterdir()) == before


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([("print(1)", None), ("x = 1", None)], "cell 1, `print(1)`, was never run."),
        ([("print(1)", "1\n"), ("x = 1", None)], "cell 2, `x = 1`, was never run."),
        ([("print(1)", "1\n", "nbval-skip")], "Every cell is marked to be skipped."),
        ([("1 / 0", ""), ("print(2)", "1\n")], "ZeroDivisionError: division by zero\n  cell 2, `print(2)`, differs"),
        ([("import os; os._exit(1)", "", "raises-exception"), ("x = 1", "")], "An earlier cell stopped the kernel."),
    ],
    ids=["no cell run", "one cell not run", "all skipped", "an error", "a lost kernel"],
)
def test_it_never_passes_what_did_not_run(tmp_path, capsys, cells, words):
    status, said = run(capsys, stored(tmp_path / "mine.ipynb", *cells))
    assert status == 1
    assert words in said


def test_nbval_marks_are_kept(tmp_path, capsys):
    cells = [("1 / 0", None, "nbval-skip"), ("print(2)  \n# NBVAL_IGNORE_OUTPUT", "1\n")]
    status, said = run(capsys, stored(tmp_path / "mine.ipynb", *cells))
    assert status == 0
    assert "passed (2 cells, 1 skipped)" in said


def test_an_error_inside_an_interact_is_a_failure(tmp_path, capsys):
    write_notebook(tmp_path / "mine.ipynb", "import ipywidgets\nipywidgets.interact(lambda x: 1 / x, x=0)")
    assert main(["refresh", str(tmp_path)]) == 2
    assert "failed (ZeroDivisionError" in capsys.readouterr().err


def test_a_lesson_stores_its_answers_out_of_sight_and_says_if_they_are_missing(tmp_path, capsys):
    path = tmp_path / "mine.ipynb"
    write_notebook(path, "from munchkin_widgets import Lesson\nLesson('mighty')")
    assert main(["refresh", str(path)]) == 0
    notebook = read_notebook(path)
    (output,) = notebook.cells[0].outputs
    answers = output.metadata.pop(UNSEEN)
    assert "no-match: Yes [mighty.bad_stuff.take]" in answers
    assert "mighty.bad_stuff.take" not in str(output)
    nbformat.write(notebook, path)
    status, said = run(capsys, path)
    assert status == 0
    assert "are not stored, so not compared" in said


def test_an_empty_folder_or_a_broken_file_is_bad_input(tmp_path, capsys):
    assert run(capsys, tmp_path) == (
        2,
        f"munchkin-nb: {tmp_path}: there is no notebook here. Name a notebook, or a folder that holds some.\n",
    )
    (tmp_path / "odd.ipynb").write_text("{")
    status, said = run(capsys, tmp_path)
    assert status == 2
    assert "1 notebook: 1 can't be read." in said


def test_the_page_on_making_a_page_quotes_what_test_really_says(tmp_path, monkeypatch, capsys):
    notebook = read_notebook(bundled() / "maths" / "10-your-own-page.ipynb")
    (quoted,) = (
        cell.source.split("```text\n")[1].split("```")[0] for cell in notebook.cells if "```text" in cell.source
    )
    for cell in notebook.cells:
        cell.source = cell.source.replace("roll=[5, 4, 3]", "roll=[4, 5, 3]")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "our-table").mkdir()
    nbformat.write(notebook, "our-table/index.ipynb")
    assert main(["test", "our-table"]) == 1
    assert set(quoted.splitlines()) <= set(capsys.readouterr().out.replace("\\", "/").splitlines())
