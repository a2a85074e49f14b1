"""`Rulings`, whose switches the rulesets declare."""

import copy
import pickle
import subprocess
import sys

import pytest

import munchkin_nb as mk


def fresh(code, given=b""):
    return subprocess.run([sys.executable, "-c", code], input=given, capture_output=True, check=True).stdout.split()


def test_rulings_are_equal_whichever_defaults_were_spelt_out():
    plain, spelt = mk.Rulings(quest_tie="munchkins"), mk.Rulings(winning_level=10, quest_tie=" Munchkins")
    assert len({plain, spelt, copy.deepcopy(plain), pickle.loads(pickle.dumps(spelt))}) == 1
    assert len({mk.Rulings(), mk.Rulings(winning_level=10), mk.Rulings(treasure_floor=None)}) == 1
    assert plain != mk.Rulings()
    assert spelt.to_dict() == {"quest_tie": "munchkins"}
    assert spelt.replace(quest_tie="draw", monster_floor=1).to_dict() == {"monster_floor": 1}
    assert dict(plain) == plain.model_dump()
    assert repr(plain).startswith("Rulings(treasure_floor=1, monster_floor=None, boss_minimum='after_enhancers', ")
    with pytest.raises(ValueError, match="frozen"):
        plain.winning_level = 6
    assert not hasattr(plain, "winning")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"winning_level": 21}, "winning_level: 21 is not allowed. Use a whole number from 5 to 20."),
        ({"monster_floor": 0}, "monster_floor: 0 is not allowed. Use 1, or leave it out."),
        ({"listen_at_door": 7}, "listen_at_door: 7 is not allowed. Use true or false."),
        ({"quest_tie": "drew"}, 'quest_tie: "drew" is not a known setting. Did you mean "draw"?'),
        ({"wining_level": 6}, 'wining_level: there is no such field. Did you mean "winning_level"?'),
        ({"starting_level": 5, "winning_level": 5}, "winning_level: use a Level above the starting Level, 5."),
    ],
)
def test_a_bad_setting_is_named_with_its_mend(given, message):
    with pytest.raises(mk.ScenarioError) as alone:
        mk.Rulings(**given)
    with pytest.raises(mk.ScenarioError) as nested:
        mk.new_game("mighty", rulings=given)
    assert (str(alone.value), str(nested.value)) == (message, f"rulings.{message}")


def test_rulings_load_no_game_and_unpickle_in_a_fresh_process():
    code = (
        "import pickle, sys; rulings = pickle.load(sys.stdin.buffer); print(rulings.winning_level, rulings.quest_tie);"
        "print(*(name for name in sys.modules if name.endswith(('.game', '.scenarios', '.cards'))))"
    )
    assert fresh(code, pickle.dumps(mk.Rulings(winning_level=6))) == [b"6", b"draw"]


def test_importing_the_package_loads_no_ruleset():
    loaded = fresh("import sys, munchkin_nb; print(*sys.modules)")
    assert not {f"munchkin_nb.{name}".encode() for name in mk.RULESETS} & set(loaded)
