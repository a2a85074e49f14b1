"""`--cards`, for the commands that play games."""

import pytest

import munchkin_nb as mk
from munchkin_nb.cardlists import read_cards
from munchkin_nb.cli import main

LIST = "name;kind;Stufe;treasures;bonus;copies\nImp;monster;1;1;;30\nStick;item;;;2;30\n"


@pytest.fixture
def cards(tmp_path):
    (tmp_path / "mine.csv").write_text(LIST, "utf-8")
    return str(tmp_path / "mine.csv")


@pytest.mark.parametrize("mixed", [False, True])
def test_simulate_deals_the_list_on_any_worker(cards, capsys, mixed):
    words = ["simulate", "classic", "--games=3", "--seed=1", "--workers=2", "--cards", cards, "--column=Stufe=level"]
    assert main(words + ["--with-practice"] * mixed) == 0
    own = read_cards(cards, {"Stufe": "level"}).cards
    expected = mk.simulate("classic", 3, seed=1, cards=own.with_practice() if mixed else own)
    rows, told = capsys.readouterr()
    assert [int(row.split(",")[2]) for row in rows.splitlines()[1:]] == list(expected.turns)
    assert told.startswith("Read 60 cards (2 different)")


def test_soak_reports_on_the_list(cards, capsys):
    assert main(["soak", "classic", "--games=2", "--cards", cards, "--column=Stufe=level"]) == 0
    assert "Cards used: 2 of 2" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["simulate", "soak"])
def test_errors_are_the_deck_commands(command, cards, capsys):
    assert main(["deck", "check", f"{cards}.gone"]) == 2
    told = capsys.readouterr().err
    for words, message in (
        (["classic", "--cards", f"{cards}.gone"], told),
        (["mighty", "--cards", cards], "Mighty Monsters has only its own cards"),
        (["classic", "--with-practice"], "Name its file"),
    ):
        assert main([command, *words]) == 2
        assert message in capsys.readouterr().err
