"""A ruleset from a notebook's cell or another package gets all that a built-in one has."""

import json
import multiprocessing
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

import nbformat
import pytest
from nbclient import NotebookClient

import munchkin_nb as mk
import munchkin_widgets as kit
from munchkin_nb import lab, lessons
from munchkin_nb.cli import main
from munchkin_nb.lab.soak import soak
from tests.games.routes import SOURCE, bring, install, run_cell
from tests.widgets.taps import tap

DIM = {"kind": "torchlight.play", "top": 9, "card": 4}
BUILT_IN = ["classic", "bosses", "quest", "mighty", "smashup"]


@pytest.fixture(params=["cell", "installed"])
def torchlight(request, tmp_path, monkeypatch):
    return bring(request.param, tmp_path, monkeypatch)


@pytest.fixture
def cell(monkeypatch):
    return run_cell(monkeypatch)


@pytest.fixture
def spawned():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


def test_it_is_listed_and_judged_under_its_own_switch(torchlight):
    assert mk.Rulings(gloom=3).gloom == 3
    assert list(json.loads(json.dumps(mk.RULESETS)).items())[5:] == [("torchlight", "Torchlight")]
    verdict = mk.judge(DIM)
    assert verdict.least == 0
    assert verdict.notes == ["Tables differ here: with gloom set to 1, least would be 1. The answer also changes at 3."]
    assert "“Points for a dim torch” set to “One”" in verdict._repr_html_()
    assert mk.from_link(mk.to_link(DIM | {"rulings": {"gloom": 3}})).judge().least == 3
    with pytest.raises(mk.ScenarioError, match=r"gloom: 2 is not allowed\. Use 0, 1 or 3"):
        mk.Rulings(gloom=2)


def test_its_rules_are_looked_up(torchlight, capsys):
    assert mk.rule("torchlight.win").title == "Winning"
    assert [rule.id for rule in mk.rules("torchlight")] == ["torchlight.turn", "torchlight.brighter", "torchlight.win"]
    assert mk.find_rules("what does a brighter torch score")[0].id == "torchlight.brighter"
    assert main(["rule", "brighter", "torch"]) == 0
    assert capsys.readouterr().out.startswith("Torchlight: A brighter torch [torchlight.brighter]")
    lookup = kit.RuleLookup("gloom", "torchlight", "rulings")
    assert [switch["name"] for switch in lookup.shown["switches"]] == ["gloom"]


def test_it_has_a_hand_and_a_table(torchlight):
    assert repr(kit.Hand("torchlight")) == "Hand(playable: Torch 3, Torch 17)"
    table = kit.PlainTable("torchlight", seed=1, rulings={"winning_level": 5})
    assert [part["name"] for part in table.shown["board"]["parts"]] == ["last torch", "points", "hand", "cards"]
    assert [switch["name"] for switch in table.shown["setup"]["switches"]] == ["gloom", "winning_level"]
    while table.game.decision:
        tap(table, "_ask_hint")
        tap(table, "_choose", option=table.shown["hint"]["option"], serial=table.shown["serial"])
        table.run_bots()
    assert max(table.game.view().points) in range(50, 56)


@pytest.mark.parametrize("ruleset", BUILT_IN)
def test_the_plain_table_plays_any_ruleset(ruleset):
    table = kit.PlainTable(ruleset, seed=2)
    for _ in range(10):
        table.run_bots()
        assert " object at " not in json.dumps(table.shown["board"])
        tap(table, "_choose", option=0, serial=table.shown["serial"])
        assert not table.error


def test_spawned_workers_play_it_as_this_process_does(torchlight, spawned):
    alone = mk.simulate("torchlight", 12, seed=1, rulings={"gloom": 1})
    assert alone.equals(mk.simulate("torchlight", 12, seed=1, rulings={"gloom": 1}, executor=spawned))
    assert not soak("torchlight", 6, executor=spawned).failures
    change = lab.compare({}, {"gloom": 3}, 30, ruleset="torchlight", executor=spawned).rows[0]
    assert change["after"] < change["before"]


def test_an_experiment_takes_its_switch_by_name(torchlight):
    assert lab.going_first(30, ruleset="torchlight", gloom=1).settings["gloom"] == 1
    assert "torchlight" in kit.ExperimentRunner().shown["games"]


def test_running_the_cell_again_replaces_it_everywhere(cell, spawned):
    before = mk.Rulings()
    assert not mk.find_rules("lantern", "torchlight")
    assert mk.simulate("torchlight", 8, executor=spawned).turns.min() > 16
    cell.Torchlight.winners = lambda self, state: [0] * (state.turn > 2)
    rules = cell.RULES | {"torchlight.lantern": {"title": "It", "text": "A lantern is a torch."}}
    cell.register(rules=rules, switches={"gloom": mk.Switch("Gloom", {2: "Two", 0: "None"})})
    assert mk.find_rules("lantern", "torchlight") == [mk.rule("torchlight.lantern")]
    assert (mk.judge(DIM).least, before.gloom) == (2, 2)
    assert set(mk.simulate("torchlight", 8, executor=spawned).turns) == {3}


def test_a_kernels_ruleset_and_bots_reach_spawned_workers():
    use = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from munchkin_nb import lab

def last(view, options):
    return options[-1]

def nth(n):
    return lambda view, options: options[n % len(options)]

bots = [last, nth(1), lambda view, options: options[0], "random"]
with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
    for name in ("torchlight", "mighty"):
        assert mk.simulate(name, 9, seed=1, bots=bots, executor=pool).equals(mk.simulate(name, 9, seed=1, bots=bots))
    arms = {"bots": last}, {"bots": nth(0)}, 30
    assert lab.compare(*arms, ruleset="mighty", executor=pool).rows == lab.compare(*arms, ruleset="mighty").rows
"""
    cells = [nbformat.v4.new_code_cell(code) for code in (SOURCE, SOURCE, use)]
    NotebookClient(nbformat.v4.new_notebook(cells=cells), timeout=300).execute()


def test_what_cannot_be_sent_is_named(cell, spawned):
    lock = threading.Lock()
    cell.register(hint=lambda view, options: lock)
    with pytest.raises(mk.MunchkinError, match=r'^The ruleset "torchlight" can\'t be sent .*lock'):
        mk.simulate("torchlight", 2, executor=spawned)


def test_saves_need_only_their_own_ruleset(cell, tmp_path):
    for name in ("torchlight", "classic"):
        mk.new_game(name).save(tmp_path / name)
    del mk.core.registry.REGISTERED["torchlight"]
    assert mk.load_game(tmp_path / "classic").ruleset == "classic"
    with pytest.raises(mk.SaveError, match="Install or register"):
        mk.load_game(tmp_path / "torchlight")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rules": {"turn": {"title": "a", "text": "b"}}}, 'Use "torchlight.turn"'),
        ({"rules": {"torchlight.turn": {"title": "a"}}}, "text: this field is missing"),
        ({"rules": {"torchlight.turn": {"title": "a", "text": "b", "related": ["x"]}}}, 'no rule "x"'),
        ({"rules": None}, "Give at least one"),
        ({"rules": ["a"]}, "rules: a list won't do"),
        ({"engine": dict}, "subclass of Engine"),
        ({"engine": mk.Machine}, "Write its start and winners"),
        ({"scenarios": [mk.scenario_kinds()["mighty.turn"]]}, 'kind: str = "torchlight.turn"'),
        ({"switches": None}, 'no switch "gloom"'),
        ({"switches": {"gloom": 3}}, "Give a Switch"),
        ({"switches": {"replace": mk.Switch("a", {0: "b", 1: "c"})}}, '"replace" won\'t do'),
        ({"switches": {"quest_tie": mk.Switch("a", {0: "b", 1: "c"})}}, "another ruleset has quest_tie"),
        ({"shared_switches": ["wining_level"]}, 'Did you mean "winning_level"'),
        ({"bots": {"thrifty": 3}}, "function from a Chance"),
        ({"bots": {"thrifty": lambda view, options: options[0]}}, "lambda chance: bot"),
        ({"default_bot": "thrify"}, 'Did you mean "thrifty"'),
        ({"package": "no_such_package"}, "can't be imported"),
    ],
)
def test_a_faulty_registration_says_why_and_changes_nothing(cell, changes, message):
    with pytest.raises(mk.MunchkinError, match=message):
        cell.register(**changes)
    assert mk.judge(DIM).least == 0
    assert mk.play_out(mk.new_game("torchlight"))


@pytest.mark.parametrize(("name", "message"), [("classic", "built in"), ("My Game", "lower-case"), ([], "lower-case")])
def test_a_name_that_cannot_be_had(name, message):
    with pytest.raises(mk.MunchkinError, match=message):
        mk.register_ruleset(name, "Mine")
    assert (list(mk.RULESETS), mk.RULESETS["classic"]) == (BUILT_IN, "Munchkin")


def test_a_broken_entry_point_takes_no_other_down(tmp_path, monkeypatch):
    listing = "broken = broken_game\nidle = idle_game\ntorchlight = torchlight_game:register"
    install(tmp_path, monkeypatch, listing, broken_game="1 / 0", idle_game="", torchlight_game=SOURCE)
    assert mk.play_out(mk.new_game("mighty"))  # With no warning: a built-in game loads none of them.
    with pytest.warns(UserWarning, match="broken = broken_game"):
        assert list(mk.RULESETS) == [*BUILT_IN, "torchlight"]
    with pytest.raises(mk.MunchkinError, match=r"failed \(ZeroDivisionError: division by zero\)"):
        mk.new_game("broken")
    with pytest.raises(mk.MunchkinError, match="Have it call register_ruleset"):
        mk.new_game("idle")


def test_a_served_kernel_loads_a_ruleset_that_needs_numpy(tmp_path, monkeypatch):
    install(tmp_path, monkeypatch, "torchlight = torchlight_game", torchlight_game=f"import numpy\n{SOURCE}")
    code = "import munchkin_nb.app.preload, munchkin_nb as mk; mk.new_game('torchlight')"
    subprocess.run([sys.executable, "-Werror::UserWarning", "-c", code], check=True)


def test_a_package_laid_out_like_a_built_in_one(tmp_path, monkeypatch):
    (tmp_path / "laid_out" / "data").mkdir(parents=True)
    files = {
        "__init__.py": "import munchkin_nb as mk\nmk.register_ruleset('laid', 'Laid Out', package=__name__)",
        "data/rules.toml": '["laid.turn"]\ntitle = "Turns"\ntext = "Take one."',
        "switches.py": "import munchkin_nb as mk\nclass Switches:\n    fog = mk.Switch('Fog', {0: 'No', 1: 'Yes'})",
        "game.py": "from munchkin_nb.mighty.game import ENGINE",
    }
    for name, text in files.items():
        (tmp_path / "laid_out" / name).write_text(text, "utf-8")
    install(tmp_path, monkeypatch, "laid = laid_out")
    game = mk.new_game("laid", rulings={"fog": 1})
    assert (game.ruleset, game.rulings.fog, mk.rule("laid.turn").text) == ("laid", 1, "Take one.")
    assert mk.new_game("mighty").ruleset == "mighty"


def test_a_partial_ruleset_says_what_it_lacks_and_spoils_no_list(cell):
    cell.register(engine=None, bots=None, sample_hand=None)
    mk.register_ruleset("bare", "Bare")
    assert mk.judge(DIM).least == 0
    for use in (mk.new_game, mk.simulate, soak, kit.PlainTable, lambda name: lab.going_first(ruleset=name)):
        with pytest.raises(mk.MunchkinError, match=r"Torchlight has no engine\. Give engine= to register_ruleset"):
            use("torchlight")
    for use in (kit.Hand, lessons.course, lessons.reference_sheet, kit.Lesson):
        with pytest.raises(mk.MunchkinError, match=r"Torchlight (has|comes with) no"):
            use("torchlight")
    assert lessons.glossary()
    assert lessons.drill(seed=1)
    assert list(kit.ExperimentRunner().shown["games"]) == list(kit.Handouts().shown["games"]) == BUILT_IN
    for page in ("ask", "glossary", "rulings", "differences", "all"):
        for ruleset in (None, "torchlight", "bare"):
            kit.RuleLookup("torch", ruleset, page)


def test_a_game_with_a_view_of_its_own_is_not_sampled_unshuffled(cell):
    del cell.Torchlight.shuffle_unseen
    with pytest.raises(mk.MunchkinError, match=r"Torchlight\.shuffle_unseen"):
        mk.new_game("torchlight").sample(0)


def test_its_scenarios_and_switches_can_be_swept(torchlight):
    assert list(mk.sweep(DIM, {"card": [4, 12], "rulings.gloom": [0, 3]}).least) == [0, 3, 1, 1]
