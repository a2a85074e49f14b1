"""The docs' examples run, and their links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import munchkin_nb as mk
import munchkin_widgets
from munchkin_nb.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def write_club(folder):
    (folder / "club.toml").write_text(blocks(ROOT / "docs" / "lessons.md", "toml")[0], "utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    write_club(tmp_path)
    (tmp_path / "example.py").write_text("\n".join(blocks(page, "python")), "utf-8")
    done = subprocess.run([sys.executable, "-Xutf8", "example.py"], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def test_the_example_scenario_is_judged(tmp_path):
    (tmp_path / "s.json").write_text(blocks(ROOT / "docs" / "formats.md", "json")[0], "utf-8")
    assert mk.load_scenarios(tmp_path / "s.json")[0].judge().monster_strength == 6


def test_a_teachers_notebook_notices_a_changed_answer(tmp_path):
    write_club(tmp_path)
    code = next(block for block in blocks(ROOT / "docs" / "lessons.md", "python") if "club.toml" in block)
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), tmp_path / "club.ipynb")
    assert main(["refresh", str(tmp_path / "club.ipynb")]) == 0

    def check():
        plain_nbval = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "club.ipynb"]
        return main(["test", str(tmp_path)]), subprocess.run(plain_nbval, cwd=tmp_path, capture_output=True).returncode

    assert check() == (0, 0)
    club = tmp_path / "club.toml"
    club.write_text(club.read_text("utf-8").replace("fighter = { level = 4 }", "fighter = { level = 5 }"), "utf-8")
    assert check() == (1, 1)


@each_page
def test_links_and_pictures_exist(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], anchor


def test_ci_runs_the_readmes_test_command():
    assert blocks(ROOT / "README.md", "sh")[1] in (ROOT / ".ci" / "run").read_text()


def test_every_widget_is_listed():
    listed = (ROOT / "docs" / "widgets.md").read_text("utf-8")
    assert [name for name in munchkin_widgets.__all__ if f"`{name}`" not in listed] == []
