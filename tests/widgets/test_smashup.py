import base64

import munchkin_nb as mk
from munchkin_nb.smashup import Sandbox, questions
from munchkin_widgets import BaseCalculator, BaseSandbox, SmashUpTable
from tests.widgets.taps import tap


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
