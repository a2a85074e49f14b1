import base64
import json
import subprocess
import sys

import pytest
from ipywidgets import Text, link

import munchkin_nb as mk
from munchkin_widgets import MightyRoundCalculator, MightyTable, MightyTurnCalculator
from tests.widgets.taps import Browser, serve, tap


def hand(table):
    return [face["id"] for face in table.shown["board"]["hand"]]


def finish_round(table):
    while not table.game.view().past:
        table.play(table.game.decision.options[-1])


def test_cards_move_between_the_hand_and_the_pile():
    turn = MightyTurnCalculator()
    turn.hold("spyke 3")
    assert turn.verdict.playable == ["Elf 6"]
    turn.put_on_top("Elf 6")
    assert (turn.scenario["hand"], turn.verdict.takes_pile) == (["Spyke 11", "Flower 9", "Cleric 1"], True)
    turn.hold("Elf 6")
    assert (turn.shown["top"], len(turn.verdict.playable)) == (None, 4)
    tap(turn, "_toggle_opening")
    assert all("lowest Spyke" in face["why_not"] for face in turn.shown["hand"])
    assert "not a known card" in tap(turn, "hold", card="Orc 1")
    turn.clear()
    assert turn.scenario["hand"] == []


def test_the_round_calculator_keeps_score_to_the_end():
    sheet = MightyRoundCalculator({"piles": [2, 1, 1], "defeats": [1, 0, 0]})
    sheet.next_round()
    assert (sheet.scenario["piles"], sheet.scenario["defeats"]) == ([0, 0, 0], [2, 0, 0])
    tap(sheet, "_add_seat")
    tap(sheet, "_rename", seat=3, name="Di")
    tap(sheet, "_drop_seat", seat=1)
    tap(sheet, "_nudge", path=["piles", 0], by=1)
    assert sheet.verdict.headline == "Player 1 loses with 3 Defeats. Player 2 and Di win."
    assert "game is over" in tap(sheet, "next_round")
    tap(sheet, "_put", path=["piles", 1], value="x", typed=True)
    assert "Player 2's piles" in tap(sheet, "next_round")


@pytest.mark.parametrize("seats", [["person", "bot", "bot", "bot", "bot"], ["person", "bot", "person"], ["bot"] * 3])
def test_what_is_sent_does_not_depend_on_hidden_cards(seats):
    table, chance = MightyTable(seats, seed=123456789), mk.Chance(1)
    game = table.game
    for move in range(45):
        for action in ("_uncover", "_ask_hint" if move % 9 == 0 else "_uncover"):
            sent, real = json.dumps(table.shown), game._state
            for seat in range(len(seats)) if table.shown["viewer"] is None else [table.shown["viewer"]]:
                game._state = game._engine.shuffle_unseen(real, seat, chance)
                table._redraw()
                assert json.dumps(table.shown) == sent
            game._state = real
            assert "123456789" not in sent
            tap(table, action)
        table.play(chance.pick(game.decision.options))


def test_a_cover_hides_each_hand_until_its_owner_asks():
    table = MightyTable(["person"] * 3, seed=1)
    for _ in range(4):
        seat = table.game.decision.seat
        assert (table.shown["cover"], hand(table), table.shown["options"]) == (seat, [], [])
        tap(table, "_uncover")
        assert hand(table) == list(table.game.view(seat).hand)
        tap(table, "_choose", option=0, serial=table.shown["serial"])
    table.undo()
    assert (table.shown["cover"], hand(table), table.moves) == (seat, [], 3)


def test_undo_save_and_resume():
    table, told = MightyTable(["person", "search", "random"], seed=2), []
    table.run_bots()
    before = table.shown["board"]
    table.play(table.game.decision.options[0])
    table.run_bots()
    table.send = told.append
    tap(table, "_save_file")
    other = MightyTable()
    assert not tap(other, "_open_file", name="night.json", content=told[0]["content"])
    assert (other.shown["board"], other.shown["seats"]) == (table.shown["board"], ("person", "search", "random"))
    other.undo()
    assert other.shown["board"] == before
    assert "damaged" in tap(other, "_open_file", name="x.json", content=base64.b64encode(b"{").decode())
    assert other.shown["board"] == before


def test_the_coach_at_the_table():
    table = MightyTable(seed=0)
    assert "No round has ended" in tap(table, "review")
    while table.game.decision.seat:
        table.play(table.game.decision.options[-1])
    tap(table, "_ask_hint")
    assert set(table.shown["hint"]["risks"]) == {option["card"] for option in table.shown["options"]}
    finish_round(table)
    table.review()
    last = table.shown["board"]["last_round"]
    assert [len(seat["bad_stuff"]) for seat in last["cloth"]["seats"]] == list(last["piles"])
    assert {last["review"][mark]["card"] for mark in ("played", "best")} <= {f["id"] for f in last["review"]["hand"]}
    table.deal(seed=5)
    finish_round(table)
    assert table.shown["board"]["last_round"]["review"] is None


@pytest.mark.rule("mighty.end.all_lose")
def test_a_rematch_when_everyone_loses():
    games = (mk.new_game("mighty", 2, seed) for seed in range(200))
    table = MightyTable(["thumb", "thumb"], game=next(game for game in games if not mk.play_out(game)))
    assert table.shown["ending"] == "Nobody wins."
    tap(table, "deal")
    assert (table.moves, table.game.view().defeats, table.game.seats) == (0, (0, 0), ("thumb", "thumb"))


def test_opening_them_loads_no_array_library():
    code = (
        "import sys, munchkin_widgets as w;"
        "w.MightyRoundCalculator(); w.MightyTurnCalculator(); w.MightyTable().run_bots();"
        "sys.exit(len({'numpy', 'pandas', 'matplotlib'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("seats", [["person", "person"], ["person", "bot", "person"]])
def test_a_new_rounds_hand_is_not_sent_until_its_cover_is_lifted(seats, seed):
    table = MightyTable(seats, seed=seed)
    while not table.game.view().past:
        if table.shown["waiting"]:
            table._tick(table.shown["serial"])
        else:
            tap(table, "_uncover")
            tap(table, "_choose", option=0, serial=table.shown["serial"])
    assert (table.shown["viewer"], hand(table), table.shown["options"]) == (None, [], [])
    table.run_bots()
    assert (table.shown["cover"], hand(table)) == (table.game.decision.seat, [])
    tap(table, "_uncover")
    assert len(hand(table)) == 36 // len(seats)


def test_two_players_cant_come_to_share_a_name():
    sheet = MightyRoundCalculator()
    assert tap(sheet, "_rename", seat=1, name=" ann") == 'Two players are called "ann". Tell them apart.'
    with pytest.raises(mk.MunchkinError, match="Two players"):
        sheet.names = ["A", "B", "C", "A"]
    sheet.names = ["Player 5", "", "", ""]
    assert "Two players" in tap(sheet, "_rename", seat=3, name="Player 2")
    assert "Two players" in tap(sheet, "_add_seat")
    assert sheet.names == ["Player 5", "", "", ""]


def test_namesakes_from_the_release_still_open_and_can_be_told_apart(monkeypatch):
    serve(monkeypatch)
    old = {"kind": "mighty.round", "piles": [1, 0, 0], "defeats": [0, 0, 0], "names": ["Al", "Al", "Al"]}
    key = Browser().open(MightyRoundCalculator)._places[0][1]
    sheet = Browser({key: mk.to_link(mk.read_scenario(old))}).open(MightyRoundCalculator)
    assert (tap(sheet, "next_round"), tap(sheet, "_rename", seat=1, name="Bo")) == ("", "")
    assert (sheet.names, sheet.defeats) == (["Al", "Bo", "Al"], [1, 0, 0])


def test_the_main_inputs_are_traits():
    turn, top = MightyTurnCalculator(hand=["Elf 6"]), Text("Spyke 6")
    link((top, "value"), (turn, "top"))
    assert turn.verdict.playable == ["Elf 6"]
    turn.put_on_top("Wizard 8")
    assert (top.value, turn.verdict.takes_pile) == ("Wizard 8", True)
    assert MightyRoundCalculator(piles=[0, 0, 0, 5]).verdict.defeated == [3]
