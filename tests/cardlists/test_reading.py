import datetime
import io
import json
import re
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import munchkin_nb as mk
from munchkin_nb.cardlists import read_cards

LISTS = Path(__file__).parents[1] / "data" / "cardlists"
CLEAN = read_cards(LISTS / "clean.csv")
ROWS = [line.split(",") for line in (LISTS / "clean.csv").read_text("utf-8").splitlines()]


def read(text, **mappings):
    return read_cards(text.encode(), **mappings)


def brief(found, *fields):
    return [tuple(getattr(design, field) for field in fields) for design in found.cards.own]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def test_the_clean_list():
    assert brief(CLEAN, "name", "kind", "copies", "level", "treasures", "levels", "bonus", "gold") == [
        ("Damp Sock Golem", "monster", 2, 2, 1, 1, None, None),
        ("Overdue Librarian", "monster", 1, 8, 2, 1, None, None),
        ("Crème Brûlée Elemental", "monster", 1, 16, 4, 2, None, None),
        ("Colander of Command", "item", 1, None, None, None, 2, 400),
        ("Grandfather Clock", "item", 1, None, None, None, 4, 1100),
        ("Suspicious Soup", "one-shot", 3, None, None, None, 3, 100),
        ("Caffeinated", "enhancer", 1, None, 1, None, 5, None),
    ]
    clock, elemental = CLEAN.cards["Grandfather Clock"], CLEAN.cards["Crème Brûlée Elemental"]
    assert (clock.big, clock.hands, CLEAN.cards["Overdue Librarian"].undead) == (True, 2, True)
    assert [(effect.who, effect.amount) for effect in elemental.against] == [(("elf",), 3), (("dwarf",), -2)]
    assert CLEAN.problems == ()


def test_the_list_as_typed_gives_the_same():
    assert read_cards(LISTS / "as-typed.csv").to_dict() == CLEAN.to_dict()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ":", "~"])
def test_any_separator_and_encoding(separator, encoding):
    text = "My set\r\n\r\n" + "\r\n".join(
        separator.join(f' "{cell}" '.replace('"', '"' * (";" in cell)) for cell in row) for row in ROWS
    )
    assert read_cards(text.encode(encoding)).to_dict() == CLEAN.to_dict()


def test_frames_workbooks_and_json_give_the_same():
    frame = pd.read_csv(LISTS / "clean.csv")
    records = json.loads(frame.to_json(orient="records"))
    sources = [
        frame,
        frame.set_index("name"),
        frame.convert_dtypes(),
        pd.read_csv(LISTS / "as-typed.csv", sep=";", encoding="cp1252"),
        {"Doors": frame[:3], "Treasures": frame[3:]},
        records,
        workbook(Doors=[["Ours"], [], *ROWS[:4]], Treasures=[ROWS[0], *ROWS[4:]]),
        io.StringIO(frame.to_csv()),
        json.dumps({"name": "Ours", "doors": records[:3], "treasures": records[3:]}).encode(),
        json.dumps({"name": "Ours", "decks": {"all": records}}).encode(),
        json.dumps({card["name"]: {k: v for k, v in card.items() if k != "name"} for card in records}).encode(),
        json.dumps(CLEAN.to_dict()).encode(),
        f"```json\n// ours\n{json.dumps(records, indent=1)}\n```".encode(),
        frame.to_json().encode(),
        frame.to_json(orient="records", lines=True).encode(),
        frame.to_dict("list"),
    ]
    assert [at for at, source in enumerate(sources) if read_cards(source).cards != CLEAN.cards] == []


@pytest.mark.parametrize(
    ("header", "cell", "number"),
    [
        *(("Bonus", cell, 3) for cell in ("+3", "03", "3.0", "3,0", "<b>+3</b>", "&#43;3", "+3 Bonus", "'+3")),
        *(("Bonus", cell, -5) for cell in ("-5", "–5", "—5", "− 5")),
        *(("Value", cell, 1000) for cell in ("1,000", "1.000", "1 000", "1,000.00", "1.000,00", "1000 Gold Pieces")),
        ("Value", "1.100", 1100),
        ("Value", "800 gold", 800),
        ("Value", "No Value", 0),
        *(("Lvl", cell, 20) for cell in ("Level 20", "lvl. 20", "20.000")),
        ("Power", "08", 8),
    ],
)
def test_numbers_as_people_type_them(header, cell, number):
    kind, field = {"Bonus": ("item", "bonus"), "Value": ("item", "gold")}.get(header, ("monster", "level"))
    assert brief(read(f"Name\tType\t{header}\nX\t{kind}\t{cell}"), field) == [(number,)]


@pytest.mark.parametrize(
    "cell", ["2.5", "3-4", "3 or 4", "1d6", "lots", "-100", "400.000", "1,00,0", "Level 3", "9" * 70]
)
def test_an_unclear_number_stays_unknown_and_is_located(cell):
    found = read_cards(workbook(Loot=[["Name", "Type", "Bonus", "Value"], [], ["Axe", "item", 1, cell]]))
    assert brief(found, "gold") == [(None,)]
    (problem,) = found.problems
    assert (problem.severity, problem.where) == ("unclear", 'sheet "Loot", row 3, column D (Value), "Axe"')


def test_level_is_never_confused_with_levels_gained():
    assert brief(read("Name,Type,Levels,Lvl\nRat,monster,2,16"), "level", "levels") == [(16, 2)]
    assert brief(read("Name,Type,Levels\nRat,monster,2"), "level", "levels") == [(None, 2)]
    found = read("Name,Type,Level,Power,Treasures\nRat,monster,2,16,1")
    assert brief(found, "level") == [(None,)]
    assert "columns C and D disagree" in str(found.problems[0])


def test_missing_is_unknown_except_copies_levels_and_flags():
    found = read("name,kind,level\nRat,monster,\nAxe,item,")
    assert brief(found, "copies", "levels", "undead", "level", "treasures", "gold") == [
        (1, 1, False, None, None, None),
        (1, None, False, None, None, None),
    ]
    assert [problem.severity for problem in found.problems] == ["unknown"] * 4


def test_copies_as_a_column_repeated_rows_or_a_suffix():
    found = read("name,kind,qty\nA,level,3\nB,level,\nB,level,\nC (6),level,\nD (2),level,2\nE (2),level,5\nF,level,0")
    assert brief(found, "name", "copies") == [("A", 3), ("B", 2), ("C", 6), ("D", 2), ("E (2)", 5)]
    assert [(problem.severity, problem.row) for problem in found.problems] == [("left out", 8), ("unclear", 7)]


def test_kinds_from_sheets_headings_and_headers():
    data = workbook(
        Monsters=[
            ["Name", "Level", "Treasure"],
            ["Rat", 1, 1],
            ["CURSES"],
            ["Itch"],
            [],
            ["Item", "Bonus", "Gold"],
            ["Axe", 2, 400],
        ],
        Bosses=[["Card", "Bonus", "Min Level"], ["Big Cheese", "+10", 20]],
    )
    found = read_cards(data)
    assert brief(found, "name", "kind") == [
        ("Rat", "monster"),
        ("Itch", "curse"),
        ("Axe", "item"),
        ("Big Cheese", "boss"),
    ]
    assert brief(found, "modifier", "minimum", "bonus")[3] == (10, 20, None)


def test_cards_that_look_like_headers_are_cards():
    found = read("name,kind,undead,big\nMonster,monster,undead,\nBig Item,item,,big\nCurse,curse,,")
    assert [name for (name,) in brief(found, "name")] == ["Monster", "Big Item", "Curse"]


def test_what_a_printed_card_says_goes_to_its_fields():
    found = read(
        "Name;Type;Hands;Usable by;Text\n"
        'Axe;Weapon;2;Not usable by Wizards;"<p>+1 to Run Away</p><p>Big</p>"\n'
        "Hat;Headgear;0;Elves;\nFizz;Item;;;Usable once only\nGhoul;Undead Monster;;;Bad Stuff: lose a level"
    )
    assert brief(found, "kind", "slot", "only", "never", "big", "undead", "effects", "bad_stuff") == [
        ("item", "2 hands", "", "wizard", True, False, "+1 to Run Away", ""),
        ("item", "headgear", "elf", "", False, False, "", ""),
        ("one-shot", "", "", "", False, False, "", ""),
        ("monster", "", "", "", False, True, "", "lose 1 level"),
    ]


def test_nothing_is_dropped_silently():
    found = read(
        "name,kind,level,treasures,gold,undead,artist,bad stuff\n"
        "Rat,monster,1,1,300,maybe,Bo,sing a song\nPony,steed,,,,,,\n,monster,3,1,,,,\nAxe,item,,,1,000,,,x"
    )
    assert brief(found, "name", "bad_stuff") == [("Rat", "sing a song")]
    assert [(p.severity, p.row, p.column) for p in found.problems] == [
        *(("left out", 3, "B"), ("left out", 4, "A"), ("left out", 5, "I")),
        *(("unclear", 2, "F"), ("not modelled", 2, "H"), ("note", 1, "G"), ("note", 2, "E")),
    ]


def test_a_date_or_an_uncalculated_formula_is_not_a_number():
    rows = [["name", "kind", "level", "treasures"], ["=Rat", "monster", "=1+1", datetime.date(2024, 1, 2)]]
    found = read_cards(workbook(Cards=rows))
    assert brief(found, "name", "level", "treasures") == [("=Rat", None, None)]
    assert [(p.severity, p.column) for p in found.problems] == [("unclear", "C"), ("unclear", "D")]


def test_a_formula_gives_its_saved_result():
    rows = [
        ["name", "kind", "level", "treasures"],
        ["Bat", "monster", 1, 1],
        [],
        ["Rat", "monster", "=2*4", 2],
        ["=T(0)"],
    ]
    with zipfile.ZipFile(io.BytesIO(workbook(Cards=rows))) as book, zipfile.ZipFile(saved := io.BytesIO(), "w") as out:
        for part in book.namelist():
            xml = re.sub(rb"2\*4</f><v ?/>", b"2*4</f><v>8</v>", book.read(part).replace(b"<v></v>", b"<v/>"))
            out.writestr(part, xml.replace(b'<c r="A5"', b'<c r="A5" t="str"'))
    found = read_cards(saved.getvalue())
    assert (brief(found, "name", "level"), found.problems) == ([("Bat", 1), ("Rat", 8)], ())


def test_another_language_needs_a_mapping():
    text = "Karte;Art;Stufe;Schätze\nRatte;Ungeheuer;3;1"
    with pytest.raises(mk.FileError, match=r'"Karte", "Art".*map your own'):
        read(text)
    columns = {"Karte": "name", "art ": "kind", "level": "Stufe", "Schätze": "Treasures"}
    found = read(text, columns=columns, kinds={"Ungeheuer": "monster"})
    assert (brief(found, "name", "kind", "level", "treasures"), found.problems) == ([("Ratte", "monster", 3, 1)], ())
    with pytest.raises(mk.MunchkinError, match='Did you mean "level"'):
        read(text, columns={"Stufe": "levl"})


def zipped(name, data):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, data)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "no cards"),
        (lambda: b"name,kind\n", "no cards"),
        (lambda: b"name: Rat\nkind: monster\nlevel: 2", "no card could be read"),
        (lambda: b'name,kind\n"Rat,monster\nAxe,item\n', "row 2: a quotation mark"),
        (lambda: b"\x89PNG\0\0", "not a text file"),
        (lambda: b"\xd0\xcf\x11\xe0", "old XLS"),
        (lambda: b"PK\x03\x04 and no more", "damaged"),
        (lambda: b'[{"name": "Rat",]', "broken JSON"),
        (lambda: b"[" * 100_000, "nested too deeply"),
        (lambda: b'{"a":' * 50 + b"[]" + b"}" * 50, "nested too deeply"),
        (lambda: b"x" * 10_000_001, "10 MB"),
        (lambda: b"name,kind\n" + b"Rat,monster\n" * 30_000, "20,000 cards"),
        (lambda: b"name,kind,qty\n" + b"Rat,monster,1000\n" * 21, "20,000 cards"),
        (lambda: b"name,kind" + b",x" * 300, "200 columns"),
        (lambda: zipped("xl/sharedStrings.xml", b" " * 41_000_000), "unpacks to over"),
        (lambda: zipped("xl/worksheets/sheet1.xml", b"<row><c><v>1</v></c></row>" * 30_000), "20,000 cards"),
        (lambda: 7, "not a list of cards"),
    ],
)
def test_refusals_name_the_file_and_the_cause(make, message):
    with pytest.raises(mk.MunchkinError, match=f"^mine: .*{message}"):
        read_cards(make(), name="mine")


def test_ten_thousand_cards():
    found = read("name,kind,level,treasures\n" + "".join(f"Rat {n},monster,{n % 20 + 1},1\n" for n in range(10_000)))
    assert (len(found.cards), found.cards.own[-1].level, found.problems) == (10_000, 20, ())
