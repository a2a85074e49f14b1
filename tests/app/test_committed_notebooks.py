"""Our notebooks are stored by `refresh`, with nothing kept from the comparison."""

import re

import pytest

from munchkin_nb.app.notebooks import NOTICE, WIDGET_VIEW, bundled, read_notebook, visible_files
from munchkin_nb.app.unseen import UNSEEN

MEND = "Run: munchkin-nb refresh"
UNCHECKED = re.compile(r"nbval.(ignore.output|skip)|skip-execution", re.IGNORECASE)


@pytest.fixture(params=visible_files(bundled()), ids=lambda path: path.relative_to(bundled()).as_posix())
def path(request):
    return request.param


def test_it_is_committed_executed(path):
    notebook = read_notebook(path)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1)), MEND
    outputs = [output for cell in code for output in cell.outputs]
    assert outputs, MEND
    assert not any(WIDGET_VIEW in output.get("data", {}) for output in outputs), MEND
    assert "widgets" not in notebook.metadata, MEND


def test_no_cell_is_kept_from_the_comparison(path):
    assert not UNCHECKED.search(path.read_text("utf-8"))


def test_it_opens_with_a_title_and_ends_with_the_notice(path):
    first, *_, last = read_notebook(path).cells
    assert first.cell_type == "markdown"
    assert first.source.startswith("# ")
    assert last.source.endswith(NOTICE), MEND


def test_its_links_lead_to_files(path):
    prose = "\n".join(cell.source for cell in read_notebook(path).cells if cell.cell_type == "markdown")
    targets = re.findall(r"\]\((?!https?:|#|attachment:)([^)#\s]+)", prose)
    assert [target for target in targets if not (path.parent / target).is_file()] == []


def test_each_lesson_is_stored_with_its_answers(path):
    outputs = [output for cell in read_notebook(path).cells for output in cell.get("outputs", ())]
    lessons = [each for each in outputs if each.get("data", {}).get("text/plain", "").startswith("Lesson(")]
    assert all(UNSEEN in lesson.metadata for lesson in lessons), MEND
    assert not any(" has no answer: " in line for lesson in lessons for line in lesson.metadata[UNSEEN])
