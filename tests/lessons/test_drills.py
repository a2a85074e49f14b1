import json
from collections import Counter
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_nb.lessons import DRILL_TOPICS, Progress, drill, load_course, reference_sheet, worksheets
from munchkin_nb.lessons.drills import DIFFICULTIES
from munchkin_nb.lessons.handouts import worksheet_tasks

FORMATS = Path(__file__).parents[1] / "data" / "formats"


@pytest.mark.parametrize("topic", DRILL_TOPICS)
def test_every_topic_gives_varied_questions_that_can_be_marked(topic):
    for difficulty in DIFFICULTIES:
        tasks = [drill(topic, difficulty, seed) for seed in range(25)]
        assert all(task.mark(task.solution).correct and task.worked() for task in tasks)
        assert len({str(task.solution) for task in tasks}) > 1
        assert len({str(task.exercise.scenario) for task in tasks}) > 12


def test_a_missed_topic_comes_back_more_often_until_it_is_made_up_for():
    def share(progress):
        topics = Counter(drill(["Selling", "Charity"], "easy", n, progress).exercise.topic for n in range(400))
        return topics["Selling"] / 400

    missed = Progress().after_drill("Selling", False)
    assert share(missed) == pytest.approx(3 / 4, abs=0.06)
    assert share(missed.after_drill("Selling", True).after_drill("Selling", True)) == pytest.approx(1 / 2, abs=0.06)


def test_merging_progress_keeps_the_fuller_tally():
    here = Progress().after_drill("Selling", True).after_exercise("classic/tie", True)
    there = Progress().after_drill("Selling", False).after_drill("Selling", True)
    merged = here.merged(there)
    assert (merged.topic("Selling").wrong, merged.exercise("classic/tie").right) == (1, 1)


def test_the_frozen_progress_and_course_open_whole():
    saved = json.loads((FORMATS / "progress-1.json").read_text("utf-8"))
    assert Progress.from_dict(saved).to_dict() == saved
    answers = [task.form.words(task.solution) for task in load_course(FORMATS / "course-1.toml").tasks()]
    assert answers == ["The monsters win", "Strong Tea", "5", "Kick", "Fly"]


def test_each_student_gets_the_same_topics_with_other_numbers():
    sheets = worksheet_tasks(30, 6, "classic", "medium", 1)
    assert len({tuple(task.exercise.topic for task in sheet) for sheet in sheets}) == 1
    assert len({str(task.exercise.scenario) for sheet in sheets for task in sheet}) == 180


def test_a_seed_repeats_a_set_and_a_name_stays_text():
    first, again, other = (worksheets(["<b>x</b>", "Bo"], seed=seed).html for seed in (1, 1, 2))
    assert first == again != other
    assert "&lt;b&gt;x&lt;/b&gt;" in first
    assert first.count("Answer: ___") == 12


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"students": 10**6}, "students: .*1 to 60"),
        ({"questions": 0}, "questions: "),
        ({"topics": ["Seling"]}, 'Did you mean "Selling"'),
        ({"difficulty": "evil"}, "difficulty: "),
    ],
)
def test_a_bad_order_is_explained(arguments, message):
    with pytest.raises(mk.MunchkinError, match=message):
        worksheets(**arguments)


@pytest.mark.parametrize("ruleset", mk.RULESETS)
def test_a_reference_sheet_carries_the_notice(ruleset):
    assert "unofficial game aid" in reference_sheet(ruleset).html
