"""Every exercise can be worked out, marks its own answer right, and explains every other one."""

from fractions import Fraction

import pytest

import munchkin_nb as mk
from munchkin_nb.lessons import course, example_of

each_ruleset = pytest.mark.parametrize("ruleset", mk.RULESETS)


def other_answers(task):
    form, right = task.form, task.solution
    if form.kind == "one":
        return [value for value in form.choices if value != right]
    if form.kind == "several":
        return [sorted(set(right) ^ {value}, key=str) for value in form.choices]
    return [right + (1 if form.kind == "number" else Fraction(1, 7))]


@each_ruleset
def test_every_rule_that_a_player_needs_is_taught(ruleset):
    assert [rule.id for rule in course(ruleset).untaught()] == []


@each_ruleset
def test_each_exercise_marks_and_explains(ruleset):
    for task in course(ruleset).tasks():
        assert task.mark(task.solution).correct, task
        wrong = [marking for marking in map(task.mark, other_answers(task)) if not marking.correct]
        assert wrong, task
        assert all(marking.why for marking in wrong), task
        assert task.worked().endswith(f"Answer: {wrong[0].solution}."), task


@each_ruleset
def test_an_exercises_reasoning_turns_on_a_rule_that_it_teaches(ruleset):
    def cited(task):
        markings = [task.mark(answer) for answer in other_answers(task)] if task.exercise.choose else []
        return {step.rule for step in task.steps + [step for each in markings for step in each.why]}

    assert [task for task in course(ruleset).tasks() if not cited(task) & set(task.exercise.teaches)] == []


@each_ruleset
def test_the_short_path_fits_in_ten_minutes(ruleset):
    assert 4 <= len(course(ruleset).tasks("short")) <= 12


@each_ruleset
def test_every_rule_has_an_example(ruleset):
    assert [rule.id for rule in mk.rules(ruleset) if example_of(rule.id) is None] == []


def test_there_are_many_exercises_of_every_sort():
    tasks = [task for ruleset in mk.RULESETS for task in course(ruleset).tasks()]
    assert len(tasks) >= 60
    assert len({type(task) for task in tasks}) == 5
    assert {"hand", "map", "seats"} <= {task.form.among for task in tasks}
