import base64

import pytest

import munchkin_nb as mk
from munchkin_nb.smashup import Sandbox, questions
from munchkin_widgets import BaseCalculator, BaseSandbox, SmashUpTable
from tests.widgets.taps import Browser, serve, tap


def test_the_calculator_follows_a_picked_base_and_a_player_leaving():
    monsters = [{"name": "Bigfoot", "controller": 2}]
    widget = BaseCalculator(
        {"breakpoint": 5, "vp": [1, 0, 0], "monsters": monsters, "minions": [[3], [], []], "current": 2}
    )
    assert tap(widget, "_pick_base", name="Garrison") == ""
    assert (widget.verdict.breakpoint, widget.verdict.expected_vp) == (12, [2, 0, 3])
    assert tap(widget, "_drop_player") == ""
    assert (widget.verdict.breakpoint, widget.shown["paths"]) == (19, {"1": ["monsters", 0], "2": ["minions", 0, 0]})
    widget.clear()
    assert (widget.verdict.breakpoint, widget.verdict.powers) == (12, [0, 0])


def test_the_sandbox_follows_python_and_reports_its_position():
    box, seen = Sandbox({"bases": ["Garrison"]}), []
    widget = BaseSandbox(box)
    widget.observe(seen.append, "position")
    box.add_monster("Bigfoot")
    (base,) = widget.shown["bases"]
    assert (base["needed"], base["missing"], base["minions"][0]["why"]) == (
        19,
        19,
        "4 printed + 3 (the only monster here)",
    )
    assert [change.new for change in seen] == [box.to_dict()]
    widget.position = {"bases": ["Bastion"]}
    assert "Bastion, 0 of 11" in repr(widget)
    widget.undo()
    assert "Garrison, 0 of 19: Bigfoot 7" in repr(widget)


def test_a_refused_tap_or_file_keeps_the_position():
    widget = BaseSandbox()
    before = widget.position
    assert "only 1 copy" in tap(widget, "do", move={"do": "add_monster", "monster": "Knight of the Living Dead"})
    assert "no move" in tap(widget, "do", move={"do": "save", "path": "x.json"})
    assert "t.json: broken JSON" in tap(widget, "_open_file", name="t.json", content=base64.b64encode(b"{").decode())
    assert widget.position == before


def test_every_question_steps_through_and_leaves_the_users_table_alone():
    widget = BaseSandbox()
    own = widget.position
    for each in questions():
        assert tap(widget, "open_question", id=each.id) == ""
        for step in each.steps:
            assert tap(widget, "step") == ""
            assert widget.shown["tour"]["say"] == step["say"]
        assert widget.position == each.sandbox().to_dict()
    widget.close_question()
    assert widget.position == own


def test_undo_in_a_question_takes_back_the_readers_move_before_a_step():
    widget = BaseSandbox(faq="bigfoot-uncontrolled")
    widget.step()
    widget.do({"do": "boost", "minion": "Bigfoot", "amount": 1})
    assert "Bigfoot 5" in repr(widget)
    widget.undo()
    assert "step 1 | Treehouse, 3 of 19" in repr(widget)
    widget.undo()
    assert "step 0 | Treehouse, 0 of 22" in repr(widget)


def test_a_whole_game_at_the_table_shows_only_the_viewers_hand():
    widget = SmashUpTable(["person", "bot"], seed=3)
    bot = mk.make_bot("smashup")
    widget.run_bots()
    while decision := widget.game.decision:
        hand, view = widget.shown["board"]["hand"], widget.game.view(0)
        assert tuple(face["card"] for face in hand) == view.hand
        assert {face["card"] for face in hand if not face["why_not"]} == {each.card for each in decision.options} - {
            None
        }
        choice = decision.options.index(bot(view, decision.options))
        assert tap(widget, "_choose", option=choice, serial=widget.shown["serial"]) == ""
        widget.run_bots()
    assert widget.shown["ending"].endswith("wins.")


def ready_base(*monsters, **ability):
    """Ann has 3 + 7 and Bob 2 + 9, at a base that pays 4 and 2."""
    minions = [{"owner": 0, "power": 3}, {"owner": 1, "power": 2}, {"owner": 0, "power": 7} | ability]
    minions += [{"owner": 1, "power": 9}, *({"monster": name} for name in monsters)]
    base = {"name": "Den", "breakpoint": 5, "vp": [4, 2, 1], "minions": minions}
    return BaseSandbox({"players": ["Ann", "Bob"], "bases": [base]})


@pytest.mark.parametrize(("die", "vp"), [(1, [2, 4]), (2, [4, 2])])
def test_ending_the_turn_uses_a_real_die(die, vp):
    widget = ready_base("Hippogriff")
    assert tap(widget, "do", move={"do": "end_turn", "rolls": [3]}).startswith("The die: ")
    assert tap(widget, "do", move={"do": "end_turn", "rolls": [die]}) == ""
    assert widget.sandbox.vp == vp


@pytest.mark.parametrize("verb", ["score", "end_turn"])
def test_a_declined_ability_changes_the_forecast_and_the_score(verb):
    widget = ready_base(ability="optional")
    assert widget.sandbox.verdict().expected_vp == [4, 2]
    widget.do({"do": "give_ability", "minion": 3, "ability": "declined"})
    assert widget.sandbox.verdict().expected_vp == [2, 4]
    assert Sandbox(widget.position).do({"do": verb}).vp == [2, 4]
    widget.undo()
    assert widget.sandbox.do({"do": verb, "decline": [3]}).vp == [2, 4]


def test_treasures_can_be_corrected():
    widget = BaseSandbox()
    assert tap(widget, "do", move={"do": "set_player", "seat": 1, "treasures": 3}) == ""
    assert widget.sandbox.treasures == [0, 3, 0]


def test_two_players_cant_come_to_share_a_name_but_old_namesakes_play_on():
    widget = BaseSandbox({"players": ["Al", "Al", "Cy"]})
    assert "Two players" in tap(widget, "do", move={"do": "set_player", "seat": 2, "name": "al "})
    assert "Two players" in tap(widget, "do", move={"do": "add_player", "name": "CY"})
    assert tap(widget, "do", move={"do": "set_player", "seat": 1, "vp": 2}) == ""


def test_after_a_reload_undo_does_not_lead_back_to_the_example(monkeypatch):
    serve(monkeypatch)
    browser = Browser()
    browser.open(BaseSandbox).do({"do": "remove_base"})
    widget = browser.open(BaseSandbox)
    assert (widget.shown["bases"], widget._undoable) == ([], False)


@pytest.mark.parametrize(
    ("path", "label"),
    [
        (["vp", 0], "First VP"),
        (["minions", 1, 2], "The power of Player 2's minion"),
        (["monsters", 1, "boost"], "Hippogriff's boost"),
        (["breakpoint_modifier"], "Changed by cards"),
    ],
)
def test_a_mistake_is_named_in_a_players_words(path, label):
    widget = BaseCalculator()
    tap(widget, "_put", path=path, value="x", typed=True)
    assert widget.shown["mistake"].startswith(f'{label}: "x" is not allowed.')
    assert tap(widget, "_drop_player").startswith("Mend this first.")


def test_the_calculators_main_inputs_are_traits():
    widget = BaseCalculator(breakpoint=9, monsters=[], minions=[[5], [4]])
    assert (widget.verdict.ready, widget.verdict.expected_vp) == (True, [4, 2])
