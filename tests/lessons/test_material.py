import pytest

import munchkin_nb as mk
from munchkin_nb import lessons
from munchkin_nb.core.registry import REGISTERED, Ruleset


@pytest.fixture(autouse=True)
def _a_ruleset_with_no_teaching():
    REGISTERED["snap"] = Ruleset("Snap")
    yield
    del REGISTERED["snap"]


def test_it_is_left_out_of_the_reference_pages_and_drills():
    assert lessons.glossary("snap") == []
    assert "snap" not in lessons.differences()["Ties"]
    assert lessons.drill(seed=1).exercise.ruleset != "snap"


@pytest.mark.parametrize(("ask", "what"), [(lessons.course, "course"), (lessons.reference_sheet, "reference sheet")])
def test_what_it_lacks_is_named(ask, what):
    with pytest.raises(mk.MunchkinError, match=f"Snap comes with no {what}"):
        ask("snap")


def test_an_exercise_may_name_it_but_cannot_lay_its_position_out():
    exercise = {"id": "one", "topic": "Snap", "idea": "Match.", "question": "Who?", "position": {}, "predict": "winner"}
    course = lessons.Course.from_dict({"ruleset": "Snap", "title": "Club", "exercises": [exercise]})
    with pytest.raises(mk.MunchkinError, match="Snap comes with no lessons"):
        course.tasks()[0].worked()
