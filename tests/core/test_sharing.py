import base64
import json
import zlib
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_nb.core.files import decode

FORMATS = Path(__file__).parents[1] / "data" / "formats"
FIGHT = {"kind": "classic.combat", "fighter": {"level": 3}, "monsters": [{"level": 4, "name": "Crème"}]}
TOML = 'kind = "classic.combat"\n[fighter]\nlevel = 3\n[[monsters]]\nlevel = 4\nname = "Crème"\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["a.json", "a.toml", "toml.txt", "json.txt"])
def test_any_usual_encoding_and_crlf(tmp_path, name, encoding):
    text = TOML if "toml" in name else json.dumps(FIGHT, indent=1, ensure_ascii=False)
    (tmp_path / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert mk.load_scenarios(tmp_path / name) == [mk.read_scenario(FIGHT)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", b'{"kind": \n"x",}', "broken JSON at line 2"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.json", b"", "empty"),
        ("a.json", b"[]", "0 scenarios"),
        ("a.json", b'{"kind": 1, "kind": 2}', '"kind" is given twice'),
        ("a.json", b"9" * 9000, "thousands of digits"),
        ("a.json", json.dumps([FIGHT, {"kind": "x"}]).encode(), "scenario 2: kind"),
        ("a.json", b"PK\3\4\x14\0\6\0\x08\0\0\0!\0b\xee\x9dh^\1\0\0\x90\4\0\0\x13", "not a text file"),
        ("a.toml", b"kind = ", "broken TOML"),
        ("a.toml", b"a = " + b"[" * 100_000, "nested too deeply"),
        ("a.toml", b"a." * 100_000 + b"a = 1", "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(mk.MunchkinError, match=f"{name}: .*{message}"):
        mk.load_scenarios(tmp_path / name)


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("http://localhost/", "not a share link"),
        ("#scenario=2.abc", "newer release"),
        ("#scenario=1." + base64.urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode(), "too much"),
    ],
    ids=["plain", "newer", "huge"],
)
def test_a_bad_link_is_refused(link, message):
    with pytest.raises(mk.FileError, match=message):
        mk.from_link(link)


def test_a_link_that_is_cut_short_is_never_misread():
    link = mk.to_link(FIGHT)
    for length in range(len("#scenario=1."), len(link)):
        with pytest.raises(mk.FileError, match="cut short"):
            mk.from_link(link[:length])


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(mk.FileError, match="can't be written"):
        mk.save_scenario(FIGHT, tmp_path / "taken")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_frozen_scenarios_and_links_open_whole():
    saved = json.loads((FORMATS / "scenarios-1.json").read_text("utf-8"))
    scenarios = mk.load_scenarios(FORMATS / "scenarios-1.json")
    assert [scenario.to_dict() for scenario in scenarios] == saved
    assert [mk.from_link(link) for link in (FORMATS / "links-1.txt").read_text("utf-8").split()] == scenarios
    assert len({scenario.kind for scenario in scenarios}) == 11


@pytest.mark.parametrize("name", ["Боб", "龙", "− 5", "Zoë’s"])
def test_a_little_utf_8_is_not_taken_for_windows_1252(name):
    text = f"name,kind,level\n{name},monster,3\n"
    assert decode(text.encode()) == text
