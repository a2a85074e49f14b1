"""What every widget gets from the kit."""

import base64
import copy
import json
import pickle

import ipywidgets
import pytest

import munchkin_nb as mk
import munchkin_widgets as kit
from munchkin_nb.core.rulings import all_switches
from munchkin_widgets.kit import assets
from munchkin_widgets.kit.document import Document
from munchkin_widgets.kit.wording import worded
from tests.widgets.taps import serve, tap

EVERY = [getattr(kit, name) for name in kit.__all__]
DOCUMENTS = [build for build in EVERY if issubclass(build, Document)]


@pytest.mark.parametrize("build", EVERY)
def test_it_is_an_ordinary_widget(build):
    widget = build(layout=ipywidgets.Layout(width="400px"), disabled=True)
    assert (widget.layout.width, widget.disabled) == ("400px", True)
    assert all(inner.disabled for inner in getattr(widget, "_inner", {}).values())
    switch = ipywidgets.Checkbox(False)
    ipywidgets.link((switch, "value"), (widget, "disabled"))
    assert not widget.disabled

    given = []
    ipywidgets.interactive(lambda it: given.append(it), it=widget)
    assert given == [widget.value]
    with pytest.raises((TypeError, mk.MunchkinError), match="layot"):
        build(layot=1)


def test_inputs_link_both_ways_and_value_follows():
    slider, sale, twin, seen = ipywidgets.IntSlider(5, min=1), kit.SaleCalculator(), kit.SaleCalculator(), []
    ipywidgets.link((slider, "value"), (sale, "level"))
    ipywidgets.link((sale, "value"), (twin, "value"))
    ipywidgets.interactive(lambda sale: seen.append(sale["level"]), sale=sale)
    slider.value = 6
    tap(sale, "_nudge", path=["level"], by=1)
    assert (slider.value, twin.level) == (7, 7)
    twin.level = 2
    sale.undo()
    assert (slider.value, seen) == (7, [5, 6, 7, 2, 7])


def test_an_input_given_to_the_constructor_is_where_undo_stops():
    fight = kit.CombatCalculator(level=2, gear=3, monster_level=4)
    fight.undo()
    assert (fight.verdict.munchkin_strength, fight.verdict.monster_strength) == (5, 4)


def test_a_whole_state_can_be_given_to_the_constructor():
    tracker = kit.TableTracker(table={"players": [{"name": "Zed", "level": 2}]})
    assert repr(tracker) == "TableTracker(Zed: Level 2, strength 2)"


@pytest.mark.parametrize("data", [b"foo,bar\n1,2\n", b"", b"{"])
def test_a_files_name_is_not_reworded_as_a_field(data):
    error = tap(kit.CardImporter(), "_upload", name="my_cards.csv", content=base64.b64encode(data).decode())
    assert error.startswith("my_cards.csv: ")


def test_value_is_announced_at_every_move_and_from_the_tab_in_sight():
    table, calculators, seen = kit.MightyTable(["person"] * 3, seed=1), kit.Calculators("sale"), []
    table.observe(lambda change: seen.append(len(change.new.moves)), "value")
    calculators.observe(lambda change: seen.append(change.new["level"]), "value")
    table.play(table.game.decision.options[0])
    calculators["sale"].level = 8
    assert seen == [1, 8]


@pytest.mark.parametrize(
    "edit",
    [
        lambda fight: fight.scenario["fighter"].update(level=9),
        lambda fight: fight.scenario["monsters"].append({"level": 3}),
        lambda fight: fight.value.pop("fighter"),
    ],
)
def test_an_edit_in_place_is_refused(edit):
    fight = kit.CombatCalculator()
    with pytest.raises(mk.MunchkinError, match="Assign a changed copy"):
        edit(fight)
    assert fight.scenario == kit.CombatCalculator().scenario


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda data: pickle.loads(pickle.dumps(data))])
def test_a_copy_can_be_edited_and_assigned(clone):
    fight = kit.CombatCalculator()
    edited = clone(fight.scenario)
    edited["monsters"][0]["level"] = 1
    fight.scenario = edited
    assert fight.verdict.outcome == "win"


def test_changes_can_be_merged_in_or_held_together():
    fight = kit.CombatCalculator()
    fight.scenario |= {"monster_boosts": [2]}
    with fight.hold_trait_notifications():
        fight.level, fight.gear, fight.monster_level = 7, 1, 3
    assert (fight.verdict.munchkin_strength, fight.verdict.monster_strength) == (8, 5)


def numbered(widget, monkeypatch):
    """A function that sends a page's message, and gives the receipt."""
    sent = []
    monkeypatch.setattr(widget, "send", sent.append)
    return lambda page="one", **message: (widget._received(widget, {"page": page, **message}, []), sent[-1])[1]


def test_a_repeated_tap_counts_once_and_gets_its_receipt_again(monkeypatch):
    sale = kit.SaleCalculator(level=1)
    send, more = numbered(sale, monkeypatch), {"action": "_nudge", "args": {"path": ["level"], "by": 1}}
    assert send(n=1, asked=1)["n"] == 0
    for page, n in [("one", 1), ("one", 1), ("two", 1), ("one", 2), ("one", 1)]:
        assert send(page, n=n, **more)["done"]
    assert sale.level == 4
    (download,) = send(n=3, action="_save_file")["told"]
    assert send(n=3, asked=2)["told"] == [download]


def test_an_error_outlasts_the_bots_and_a_tap_made_before_it_was_seen(monkeypatch):
    table = kit.MightyTable(["bot"] * 3, seed=1)
    error = tap(table, "undo")
    assert tap(table, "_tick", serial=table.shown["serial"]) == error != ""
    assert table.moves
    send = numbered(table, monkeypatch)
    send(n=1, action="_save_file", seen="")
    assert table.error == error
    send(n=2, action="_save_file", seen=error)
    assert table.error == ""


def test_a_disabled_widget_refuses_taps_but_not_python():
    sale = kit.SaleCalculator(level=1, disabled=True)
    assert "didn't count" in tap(sale, "_nudge", path=["level"], by=1)
    sale.level += 2
    assert sale.level == 3


def test_a_fault_of_ours_names_no_exception(caplog):
    assert "Error" not in tap(kit.SaleCalculator(), "open_link", link=7)
    assert "TypeError" in caplog.text


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("players[1].name: too long.", "Bo's name: too long."),
        ("players[0].level: too high.", "Player 1's Level: too high."),
        ("vp[0]: too low.", "VP 1: too low."),
        ("rulings.winning_level: too low.", "Winning Level: too low."),
        ('level: "a_b" is over your winning_level.', 'Level: "a_b" is over your Winning Level.'),
        ("Kick first. [classic.turn.order]", "Kick first."),
        ("Nothing here: at all.", "Nothing here: at all."),
    ],
)
def test_a_path_is_told_in_a_players_words(message, expected):
    assert worded(mk.ScenarioError(message), {"players": [{}, {"name": "Bo"}]}) == expected


def test_a_note_names_a_switch_by_its_title():
    tie = {"kind": "quest.combat", "fighter": {"level": 3}, "monsters": [{"level": 3}]}
    notes = " ".join(kit.CombatCalculator(tie).shown["verdict"]["notes"])
    assert "with “A tied fight” set to “Munchkins win”" in notes
    assert "also changes at “Monsters win”" in notes
    shown = notes + mk.judge(tie)._repr_html_()
    assert not [
        word for word in ("opposed_d6", *all_switches()) if f" {word} set" in shown or ("_" in word and word in shown)
    ]


@pytest.mark.parametrize("build", DOCUMENTS)
def test_what_is_saved_opens_and_a_bad_file_changes_nothing(build, tmp_path):
    widget, other, path = build(), build(), tmp_path / "saved.json"
    widget.save(path)
    other.load(path)
    assert other._file() == widget._file()
    assert tap(other, "_open_file", name="odd.json", content=base64.b64encode(b"[1").decode()).startswith("odd.json: ")
    assert other._file() == widget._file()


def test_a_save_over_the_upload_limit_comes_back_in_parts(monkeypatch):
    serve(monkeypatch, upload=1000)
    table, other = kit.MightyTable(seed=1), kit.MightyTable(seed=2)
    data = table._file()[1].encode()
    assert len(data) > 1000
    tap(other, "_upload_part", content=base64.b64encode(data[:700]).decode(), first=True)
    assert not tap(other, "_open_file", name="game.json", content=base64.b64encode(data[700:]).decode())
    assert other.game.seed == 1


def test_a_file_that_could_not_be_opened_again_says_so_as_it_is_saved(monkeypatch):
    serve(monkeypatch, upload=50)
    sale = kit.SaleCalculator()
    tap(sale, "_save_file")
    assert "only Python can open it again" in sale._notice["text"]
    big = base64.b64encode(json.dumps(sale.scenario).encode()).decode()
    assert "over the limit" in tap(sale, "_open_file", name="sale.json", content=big)


@pytest.mark.parametrize(
    "line",
    [
        'import other from "./other.js";',
        'import * as other from "./other.js";',
        "import { one } from './other.js';",
        'import { one } from "./other.js"',
        'import { two } from "./other.js";',
        'import { one } from "lodash";',
        'import "./other.js";',
        'import { own } from "./own.js";',
        'const other = await import("./other.js");',
        "export let two = 2;",
        "export class Two {}",
        "export const two = 2, three = 3;",
        "export const { two } = {};",
        "export { own as two };",
        'export * from "./other.js";',
    ],
)
def test_the_bundler_refuses_a_form_that_it_does_not_know(line, tmp_path):
    (tmp_path / "other.js").write_text("export const one = 1;\n", "utf-8")
    (tmp_path / "own.js").write_text(f"{line}\nexport const own = 0;\nexport default {{}};\n", "utf-8")
    with pytest.raises(ValueError, match=r"own\.js: `"):
        assets.script(tmp_path / "own.js")


def test_the_bundler_refuses_an_unknown_import_of_styles(tmp_path):
    (tmp_path / "own.css").write_text("@import url(other.css);\n", "utf-8")
    with pytest.raises(ValueError, match="can't be bundled"):
        assets.stylesheet(tmp_path / "own.css")


@pytest.mark.parametrize(
    "text",
    [
        'Define it first, under @munchkin_nb.classic.cards.register_effect("flood").',
        """The function "flood" of "Pipe" failed (NameError: name 'hand_limit' is not defined). Mend it.""",
    ],
)
def test_a_message_about_the_users_python_keeps_its_names(text):
    assert worded(mk.MunchkinError(text)) == text
