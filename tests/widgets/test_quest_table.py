import json

from munchkin_nb.quest import row_of_rooms
from munchkin_nb.quest.positions import arrange, choose
from munchkin_widgets import QuestTable


def test_a_whole_game_by_hints_shows_no_hidden_card_or_room():
    table = QuestTable(["person", "bot"], seed=2)
    table.run_bots()
    while table.game.decision:
        drawn, state = table.shown["board"], table.game._state
        assert [face["card"] for face in drawn["hand"]] == list(state.players[0].hand)
        hidden = [room.name for room, up in zip(table.game._engine.rooms, state.opened, strict=True) if not up]
        assert not any(f'"{name}"' in json.dumps(drawn) for name in hidden)
        table._ask_hint()
        table._choose(table._hint["option"], table.shown["serial"])
        table.run_bots()
    assert table.game.winners


def test_the_calculator_and_roller_follow_the_table():
    game = arrange(row_of_rooms({"name": "A", "search": -1}), [{"level": 4}], monsters={"A": ["Toll Troll"]})
    table = QuestTable(game=game)
    calculator, roller = table.combat_calculator(), table.search_roller()
    table.play(game.decision.options[table.shown["board"]["map"]["rooms"][1]["option"]])
    assert (calculator.verdict.munchkin_strength, calculator.verdict.monster_strength) == (4, 5)
    assert roller.scenario["sign"] == -1


def test_the_editor_deals_a_game_on_its_map():
    table = QuestTable(seed=1)
    editor = table.map_editor()
    editor.board = row_of_rooms("A", "B")
    editor._play()
    assert len(table.shown["board"]["map"]["rooms"]) == 3


def test_people_are_asked_between_turns_only_if_they_wish():
    game = arrange(row_of_rooms("A"), draws=["Wizard"])
    choose(game, "end my turn")
    table = QuestTable(["bot", "person"], game=game)
    assert table.shown["waiting"]
    table.ask_between_turns = True
    assert table.shown["topic"] == "pause"
