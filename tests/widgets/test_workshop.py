"""The importer, the workshop and the choice of cards."""

import base64
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_nb.cardlists import read_cards, template
from munchkin_nb.classic.cards import practice_set
from munchkin_widgets import CardImporter, CardWorkshop, Hand
from munchkin_widgets.cards.my_cards import CardChoice
from tests.widgets.taps import Browser, serve, tap

TYPED = Path(__file__).parents[1] / "data" / "cardlists" / "as-typed.csv"


def upload(importer, data, **args):
    return tap(importer, "_upload", name="mine.csv", content=base64.b64encode(data).decode(), **args)


def test_a_failed_import_leaves_the_set_as_it_was():
    importer, other = CardImporter(), CardImporter()
    assert upload(importer, TYPED.read_bytes()) == ""
    assert repr(importer) == "CardImporter(read 10 cards (7 different), no problems)"
    assert upload(importer, b"\x89PNG\0").startswith("mine.csv: this is not a text file")
    assert (importer.cards, other.cards) == (read_cards(TYPED).cards, template())


def test_adding_and_undoing():
    importer = CardImporter(TYPED)
    upload(importer, b"name,kind\nNap,level", add=True)
    assert len(importer.cards) == 11
    importer.undo()
    assert len(importer.cards) == 10


def test_mapping_another_languages_columns_and_kinds():
    importer = CardImporter()
    assert "what its columns hold" in upload(importer, b"Karte;Art;Stufe\nRatte;Vieh;3")
    assert importer.shown["columns"] == [("Karte", ""), ("Art", ""), ("Stufe", "")]
    for theirs, ours in (("Karte", "name"), ("Art", "kind"), ("Stufe", "level")):
        tap(importer, "_map", what="columns", theirs=theirs, ours=ours)
    assert importer.cards == template()
    assert tap(importer, "_map", what="kinds", theirs="Vieh", ours="monster") == ""
    assert [(card.name, card.level) for card in importer.cards] == [("Ratte", 3)]


def test_editing_redraws_the_face_and_flags_the_card():
    workshop = CardWorkshop()
    workshop.edit(level=20, bad_stuff="lose two levels; sing")
    editor = workshop.shown["editor"]
    assert (editor["face"]["corner"], editor["values"]["bad_stuff"]) == ("20", "lose 2 levels; sing")
    assert [remark[:21] for remark in editor["remarks"]] == [
        "2 Treasures is stingy",
        "It gives 1 level: the",
        '"sing" is not modelle',
    ]
    assert tap(workshop, "edit", level=0).startswith("Level: 0 is not allowed")
    workshop.edit(kind="item")
    assert (workshop.design.level, workshop.design.gold) == (None, 400)
    workshop.undo()
    assert workshop.design.level == 20


def test_adding_duplicating_and_removing():
    workshop = CardWorkshop(practice_set())
    workshop.clear()
    assert workshop.shown["editor"] is None
    workshop.add("curse", name="Itch")
    workshop.duplicate()
    workshop.select("Itch")
    workshop.remove()
    assert repr(Hand(workshop.cards)) == "Hand(playable: Itch II)"


def test_a_visitor_is_held_to_the_sites_limits(monkeypatch):
    serve(monkeypatch, upload=50, games=100)
    assert "at most 50 pairs" in tap(CardWorkshop(), "_start", games=51)
    assert "over the limit" in upload(CardImporter(), TYPED.read_bytes())
    assert "too large" in Browser({"my-cards": template().to_dict()}).open(CardWorkshop)._not_kept


def test_a_playtest_runs_in_slices_and_an_edit_ends_it():
    workshop = CardWorkshop(tab="playtest")
    tap(workshop, "_start", games=5)
    while workshop.shown["run"]["running"]:
        assert tap(workshop, "_advance") == ""
    assert [row["measure"] for row in workshop.shown["run"]["rows"]] == ["turns", "deaths"]
    workshop.edit(level=7)
    assert workshop.shown["run"] is None


def test_the_choice_of_cards():
    choice, kept = CardChoice(), template().to_dict()
    assert [len(choice.pick(each, kept)) for each in ("mine", "practice", "both")] == [12, 168, 180]
    with pytest.raises(mk.MunchkinError, match="no cards of your own"):
        choice.pick("mine", None)
    assert choice.to_dict()["choice"] == "both"
    assert len(CardChoice(read_cards(TYPED).cards).pick("both", kept)) == 178
