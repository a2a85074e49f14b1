from fractions import Fraction
from itertools import count

import numpy as np
import pytest

import munchkin_nb as mk
from munchkin_nb.classic import Combat

FIGHT = {"kind": "classic.combat", "fighter": {"level": 4}, "monsters": [{"level": 4}]}


@pytest.mark.parametrize("fight", [FIGHT, Combat.from_dict(FIGHT)], ids=["dict", "typed"])
def test_there_is_a_row_for_each_combination(fight):
    axes = {"fighter.level": np.arange(1, 10), "monsters.0.level": [2, 8], "rulings.ties": ["monsters", "munchkins"]}
    grid = mk.sweep(fight, axes)
    tried = [(level, foe, ties) for level in range(1, 10) for foe in (2, 8) for ties in axes["rulings.ties"]]
    assert list(grid[list(axes)].itertuples(index=False)) == tried
    assert list(grid.outcome == "win") == [level + (ties == "munchkins") > foe for level, foe, ties in tried]
    assert list(grid.margin) == [level - foe for level, foe, _ in tried]
    assert grid.fighter_escape.dtype == float
    assert FIGHT["monsters"] == [{"level": 4}]


def test_fractions_are_there_for_the_asking_and_an_axis_may_fill_a_gap():
    grid = mk.sweep({"kind": "quest.search"}, {"sign": [0, 1, None]}, exact=True)
    assert list(grid.monster) == [0, Fraction(1, 6), None]
    assert mk.sweep({"kind": "quest.search"}, {"sign": [0, None]}).expected_gold.dtype == float


def test_an_answer_does_not_overwrite_an_axis_of_its_name():
    grid = mk.sweep({"kind": "classic.sale", "items": [1000]}, {"level": [1, 2]})
    assert (list(grid["level"]), list(grid["verdict.level"])) == ([1, 2], [2, 3])


def test_a_whole_part_can_be_an_axis_and_be_grouped_by():
    grid = mk.sweep(FIGHT, {"helper.level": [1], "helper": [{"level": 9}], "fighter.races": [[], ["elf"]]})
    assert grid.groupby("fighter.races").fighter_escape.max().to_dict() == {(): 1 / 3, ("elf",): 1 / 2}
    assert list(grid.munchkin_strength) == [5, 5]


@pytest.mark.parametrize(
    ("axes", "message"),
    [
        ({"fighter.levl": [1]}, 'fighter.levl: there is no such field.*"level"'),
        ({"fighter.level": [1, 0], "doubles": [1]}, "with fighter.level = 0, doubles = 1: fighter.level"),
        ({"monsters.1.level": [1]}, 'monsters.1.level: a list of 1 entry has no entry "1"'),
        ({"monsters.level": [1]}, 'monsters.level: .* no entry "level"'),
        ({"fighter.items.0.bonus": [1]}, "a list of 0 entries"),
        ({"fighter.level.x": [1]}, 'fighter.level.x: 4 has no field "x"'),
        ({"rulings.ties": "monsters"}, "rulings.ties: .* not a list"),
        ({"doubles": 3}, "doubles: 3 is not a list"),
        ({"doubles": []}, "doubles: there are no values"),
        ({"fighter..level": [1]}, "not a path"),
        ({0: [1]}, "not a path"),
        (["doubles"], "not a set of axes"),
        ({"doubles": [0], "fighter.level": count()}, "up to 100,000 combinations.*fighter.level"),
    ],
)
def test_a_fault_is_named(axes, message):
    with pytest.raises(mk.ScenarioError, match=message):
        mk.sweep(FIGHT, axes)
