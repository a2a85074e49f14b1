import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from munchkin_nb.bosses.cards import practice_bosses
from munchkin_nb.cardlists import export_cards, read_cards, template, vocabulary
from munchkin_nb.classic.cards import CardSet, practice_set
from munchkin_nb.classic.cards.cardset import packaged_designs
from munchkin_nb.cli import main

ROOT = Path(__file__).parents[2]
FORMS = ["csv", "tsv", "xlsx", "json"]
NAMES = [
    "=1+1",
    "+3 Sword",
    "-",
    "@home",
    "'=x",
    "'Tis",
    "<b>x</b>",
    "R&amp;D",
    "Rat (2)",
    "007",
    "NaN",
    "Total",
    'a;=b,"c"',
]


@pytest.mark.parametrize("form", FORMS)
def test_every_practice_card_round_trips(form):
    designs = practice_set().designs + packaged_designs("munchkin_nb.bosses")
    cards = CardSet(designs)
    found = read_cards(export_cards(cards, form))
    assert (found.cards, found.problems, len(cards)) == (cards, (), 168 + len(practice_bosses()))


@pytest.mark.parametrize("form", FORMS)
def test_awkward_words_and_unknown_numbers_round_trip(form):
    cards = CardSet(
        [
            {"name": name, "kind": "monster", "copies": 2, "bad_stuff": name, "effects": name, "note": name}
            for name in NAMES
        ]
        + [{"name": "Sword", "kind": "item", "slot": "-1 hand", "bonus": -2, "gold": 0, "effects": "big; none"}]
        + [{"name": "Cheese", "kind": "boss", "bonus": 3, "effects": "none"}]
    )
    assert read_cards(export_cards(cards, form)).cards.own == cards.own


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("'=+-<>b/&;( 2)\",a\t", min_size=1, max_size=8).filter(str.strip))
def test_any_name_round_trips(name):
    cards = CardSet([{"name": name, "kind": "level", "copies": 2}])
    assert read_cards(export_cards(cards)).cards == cards


def test_a_name_that_starts_like_a_formula_stays_text():
    cards = CardSet([{"name": name, "kind": "level"} for name in NAMES[:2]])
    rows = list(csv.reader(io.StringIO(export_cards(cards).decode("utf-8-sig"))))
    assert [row[0] for row in rows[1:]] == ["'=1+1", "'+3 Sword"]
    cell = openpyxl.load_workbook(io.BytesIO(export_cards(cards, "xlsx")))["Cards"]["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_the_frozen_export_still_opens():
    formats = ROOT / "tests" / "data" / "formats"
    assert read_cards(formats / "cards-1.csv").cards == read_cards(formats / "cards-1.json").cards


def test_the_manual_has_the_whole_vocabulary():
    manual = (ROOT / "docs" / "cards.md").read_text("utf-8").replace("\\|", "|")
    assert [line["write"] for line in vocabulary() if line["write"] not in manual or line["does"] not in manual] == []


def test_deck_check_prints_json(capsys):
    assert main(["deck", "check", str(ROOT / "tests/data/cardlists/as-typed.csv"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    golem = {"name": "Damp Sock Golem", "kind": "monster", "copies": 2, "level": 2, "bonus": None, "gold": None}
    assert golem.items() <= report["cards"][0].items()
    assert (len(report["cards"]), report["problems"]) == (7, [])


def test_deck_check_maps_columns_and_reports(tmp_path, capsys):
    (path := tmp_path / "de.csv").write_text("Karte;Art;Stufe\nRatte;Vieh;drei")
    mappings = ["--column", "Karte=name", "--column", "Art=kind", "--column", "Stufe=level", "--kind", "Vieh=monster"]
    assert main(["deck", "check", str(path), *mappings]) == 0
    assert 'unclear: row 2, column C (Stufe), "Ratte": "drei"' in capsys.readouterr().out
    assert main(["deck", "check", str(path)]) == 2
    assert capsys.readouterr().err.startswith(f"munchkin-nb: {path}: no card could be read")


def test_the_template_is_written_but_never_over_a_file(tmp_path):
    path = tmp_path / "mine.xlsx"
    assert [main(["deck", "template", str(path)]) for _ in range(2)] == [0, 2]
    assert read_cards(path).cards == template()
