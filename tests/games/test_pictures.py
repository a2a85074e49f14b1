"""Everything draws itself, and no picture shows a hidden card."""

import copy
import json
import pickle
import re
from fractions import Fraction
from html import escape

import pytest
from IPython.core.formatters import DisplayFormatter

import munchkin_nb as mk
import munchkin_widgets as kit
from munchkin_nb import classic, quest, smashup
from munchkin_nb.classic.cards import CardSet, practice_set
from munchkin_nb.core.odds import dice
from munchkin_nb.mighty.printed import CARDS
from munchkin_nb.quest.cards import find_card
from munchkin_nb.quest.odds import fight_odds, search_out_gold
from munchkin_widgets.kit import host
from tests.games.routes import run_cell

BUILT_IN = ["classic", "bosses", "quest", "mighty", "smashup"]
MARKUP = "<u>$5 & $6</u>"
FORMATTER = DisplayFormatter()


def shown(thing):
    """The HTML and the text that a notebook would store."""
    data, _ = FORMATTER.format(thing)
    assert not re.search(r"<(style|script|svg)\b", data["text/html"]), "An untrusted notebook would lose it."
    return data["text/html"], data["text/plain"]


@pytest.mark.parametrize("ruleset", BUILT_IN)
def test_a_whole_game_draws_as_any_game_that_it_might_be(ruleset):
    game, bot = mk.new_game(ruleset, 3, seed=2, max_turns=60), mk.make_bot(ruleset, seed=1)
    pictures = set()
    while decision := game.decision:
        if (move := len(game.moves)) % 5 == 0:
            pictures.add(picture := shown(game))
            assert picture == shown(game.sample(None, seed=move))
            assert shown(game.view(move % 3)) == shown(game.sample(move % 3, seed=move).view(move % 3))
        game.play(bot(game.view(decision.seat), decision.options))
    assert len(pictures) > 10
    assert game.prompt in shown(game)[1]


@pytest.mark.parametrize("ruleset", BUILT_IN)
def test_a_view_shows_its_own_hand(ruleset):
    game = mk.new_game(ruleset, 3, seed=2)
    assert "Your hand" in shown(game.view(0))[1]
    assert "Your hand" not in shown(game.view())[1] + shown(game)[1]


def test_a_ruleset_of_ones_own_is_drawn(monkeypatch):
    run_cell(monkeypatch)
    game = mk.new_game("torchlight", 2, seed=1)
    assert shown(game)[1].startswith("Torchlight, turn 1")
    assert shown(game) == shown(game.sample(None))
    assert "top" in shown(mk.read_scenario({"kind": "torchlight.play", "top": 9, "card": 4}))[0]
    assert "Torchlight" in shown(kit.PlainTable("torchlight"))[0]


@pytest.mark.parametrize(
    ("make", "drawn", "said"),
    [
        (lambda: mk.Face(1, "Rat", "Monster", corner="7", right="2 Treasures"), "Rat", "Rat 7 (Monster; 2 Treasures)"),
        (lambda: practice_set()["drooling-slime"], "Drooling Slime", "Drooling Slime 1"),
        (practice_set, "168 cards", "Drooling Slime 1"),
        (CardSet, "0 cards", "0 cards"),
        (lambda: find_card("clogs"), "Clogs", "Footwear"),
        (lambda: CARDS["Elf 3"], "Elf", "Elf 3"),
        (lambda: smashup.MONSTERS["Bigfoot"], "Bigfoot", "Bigfoot"),
        (lambda: smashup.BASES["The Mines"], "The Mines", "The Mines 18"),
        (lambda: smashup.Sandbox({"bases": [{"name": "The Mines"}]}), "Power 0 of 18", "0 of 18"),
        (lambda: smashup.Sandbox({"bases": [{"name": "The Mines"}]}).bases[0], "The Mines", "Power 0 of 18"),
        (lambda: mk.rule("classic.combat.ties"), "Monsters win ties", "classic.combat.ties"),
        (lambda: mk.rules("mighty"), "mighty.opening", "mighty.opening"),
        (lambda: mk.find_rules("classic.combat.ties"), "Monsters win ties", "Monsters win ties"),
        (lambda: quest.random_board(seed=1, rooms=8), "Entrance", "8 rooms"),
        (lambda: classic.Combat(fighter={"level": 4}, monsters=[{"level": 7}]), "Monsters", "'level': 7"),
        (lambda: dice(2), "1/6 (16.7%)", "7: 6"),
        (lambda: fight_odds(1), "100%", "win: 1"),
        (lambda: search_out_gold(0), " to ", "10000: "),
        (lambda: smashup.opening_odds("The Mines"), "opening breakpoint", "printed 18"),
    ],
)
def test_it_draws_itself(make, drawn, said):
    html, text = shown(make())
    assert drawn in html
    assert said in text


def test_odds_and_rules_are_still_plain_data():
    assert dice(1, 2) == {1: 1, 2: 1} == pickle.loads(pickle.dumps(dice(1, 2))) == copy.deepcopy(dice(1, 2))
    assert json.dumps(dice(1, 2)) == '{"1": 1, "2": 1}'
    with pytest.raises(TypeError):
        dice(1, 2)[1] = 5
    assert sum(pickle.loads(pickle.dumps(search_out_gold(0))).values()) == Fraction(1)
    assert FORMATTER.format([CARDS["Elf 3"]])[0] == {"text/plain": "[Card(suit='Elf', number=3)]"}
    assert mk.find_rules("classic.combat.ties") == [mk.rule("classic.combat.ties")]


def test_users_text_stays_text():
    board = quest.Board(
        rooms=[{"name": MARKUP, "entrance": True, "icon": '"><u>'}, {"name": "Hall", "x": 1}],
        junctions=[{"rooms": [MARKUP, "Hall"], "type": "door"}],
    )
    for thing in (
        *(mk.new_game(ruleset, 3, 1, names=[MARKUP, "Bo", "Cy"]) for ruleset in BUILT_IN),
        mk.Face(1, MARKUP, MARKUP, '"><u>', '"><u>', MARKUP, MARKUP, MARKUP, why_not=MARKUP),
        CardSet([{"name": MARKUP, "kind": "monster", "level": 1}]),
        classic.Combat(fighter={"level": 4, "name": MARKUP}, monsters=[{"level": 7}]),
        board,
    ):
        html, text = shown(thing)
        assert "<u>" not in html
        assert "$" not in html.replace("<span>$</span>", "")
        assert MARKUP in text


@pytest.mark.parametrize("name", kit.__all__)
def test_every_widget_has_a_picture_of_its_own_but_not_when_served(name, monkeypatch):
    widget = getattr(kit, name)()
    html, text = shown(widget)
    assert text == repr(widget)
    assert f">{name}<" not in html
    assert "comes alive" in html
    assert len(html) < 45_000
    monkeypatch.setattr(host, "_host", host.Host(pictures=False))
    assert set(FORMATTER.format(widget)[0]) == {"text/plain", "application/vnd.jupyter.widget-view+json"}


def test_a_widgets_picture_follows_its_state():
    calculator = kit.CombatCalculator()
    calculator.scenario = {"fighter": {"level": 9}, "monsters": [{"level": 2, "name": "Gnat"}]}
    assert "Gnat" in shown(calculator)[0]
    assert escape(calculator.verdict.headline) in shown(calculator)[0]
    for page in ("glossary", "rulings", "differences", "all"):
        assert shown(kit.RuleLookup(page=page, ruleset="mighty"))[0] != shown(kit.RuleLookup())[0]
    assert "Set number" in shown(kit.Handouts(None))[0]


@pytest.mark.parametrize(("seats", "in_sight"), [(["person", "bot", "bot"], True), (["person"] * 3, False)])
def test_a_table_draws_only_the_hand_that_it_shows(seats, in_sight):
    table = kit.MunchkinTable(seats, seed=1)
    html, _ = shown(table)
    hands = [{escape(view.card(id).name) for id in view.hand} for view in map(table.game.view, range(3))]
    assert {name for hand in hands for name in hand if re.search(f"[>\n]{name}<", html)} == (
        hands[0] if in_sight else set()
    )


def test_a_question_keeps_its_answer_until_it_is_marked():
    drill = kit.Drill(seed=1)
    assert "The answer" not in shown(drill)[0]
    drill.answer(drill.task.solution)
    assert "Right. The answer" in shown(drill)[0]
