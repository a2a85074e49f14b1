"""Handouts, drills, lessons and look-up."""

import ipywidgets
import pytest

import munchkin_nb as mk
from munchkin_nb.lessons import worksheets
from munchkin_widgets import Drill, Handouts, Lesson, RuleLookup
from tests.widgets.taps import Browser, serve, tap


def test_the_number_of_students_never_erases_their_names():
    handouts = Handouts(None, questions=1)
    tap(handouts, "_type", name="names", value="Ann\n\n Bo ")
    tap(handouts, "_nudge", name="students", by=1)
    assert handouts.value == worksheets(["Ann", "Bo", ""], 1, "classic", "easy", 1)
    tap(handouts, "_type", name="students", value=1)
    assert (handouts.names, handouts.shown["unused"]) == (["Ann", "Bo"], ["Bo"])


@pytest.mark.parametrize(
    ("name", "typed", "why"),
    [("students", 61, "Students: 61"), ("seed", "x", 'Set number: "x"'), ("names", "Al\n" * 61, "Names: there are 61")],
)
def test_nothing_is_printed_or_saved_while_a_setting_is_refused(name, typed, why):
    handouts = Handouts(None, questions=1)
    tap(handouts, "_type", name=name, value=typed)
    assert why in tap(handouts, "_ready")
    assert why in tap(handouts, "_save_file")
    assert handouts.shown["entry"][name] == typed


def test_worksheets_from_python():
    handouts = Handouts()
    handouts.worksheets(students=["Ann"], topics="bosses", seed=7)
    assert handouts.handout == worksheets(["Ann"], 6, "bosses", "easy", 7)
    with pytest.raises(mk.MunchkinError):
        handouts.worksheets(students=2, questions=99)
    assert handouts.names == ["Ann"]
    handouts.worksheets(students=2, seed=None)
    assert (handouts.names, handouts.students) == ([], 2)


@pytest.mark.parametrize(
    ("build", "changes"),
    [
        (Handouts, {"ruleset": None, "names": ["Ann"], "students": 2, "topics": ["Steps"], "seed": 9}),
        (Drill, {"topics": ["Selling", "Steps"], "difficulty": "hard"}),
        (Lesson, {"path": "full"}),
        (RuleLookup, {"question": "ties", "ruleset": "quest", "page": "glossary"}),
    ],
)
def test_inputs_are_traits_and_outlive_a_reload(monkeypatch, build, changes):
    serve(monkeypatch)
    browser, heard = Browser(), set()
    widget = browser.open(build)
    widget.observe(lambda change: heard.add(change.name), list(changes))
    for name, value in changes.items():
        setattr(widget, name, value)
        with pytest.raises(mk.MunchkinError):
            setattr(widget, name, 3.5)
    again = browser.open(build)
    assert (heard, {name: getattr(again, name) for name in changes}) == (set(changes), changes)


def test_a_drills_topics_are_its_own_and_progress_is_everyones(monkeypatch):
    serve(monkeypatch)
    browser = Browser({"progress": {"kind": "munchkin-nb.progress", "format": 1, "topics": {"Steps": {"right": 2}}}})
    tap(browser.open(Drill), "_toggle", topic="Selling")
    browser.open(lambda: Lesson("classic", "Fighting")).answer(6)
    assert browser.open(lambda: Drill("Selling")).topics == ["Selling"]
    drill = browser.open(Drill)
    assert "Selling" not in drill.topics
    assert (drill.progress.topic("Steps").right, len(drill.progress.exercises)) == (2, 1)


def test_an_ambiguous_answer_is_not_a_miss():
    drill = Drill("Running away", seed=1)
    assert "could be odds or a share" in tap(drill, "_answer", answer="1:3", serial=drill.shown["serial"])
    assert (drill.marking, drill.progress.topics) == (None, {})


def test_a_slider_turns_a_lessons_pages():
    lesson, slider = Lesson(), ipywidgets.IntSlider(2)
    ipywidgets.link((slider, "value"), (lesson, "place"))
    assert lesson.shown["place"] == 2
    tap(lesson, "go", place=4)
    assert slider.value == 4
