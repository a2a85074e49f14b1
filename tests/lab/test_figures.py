import base64
import re
from fractions import Fraction
from importlib.resources import files
from math import comb, nan
from xml.etree import ElementTree

import pytest

import munchkin_nb as mk
from munchkin_nb.core import figures
from munchkin_nb.core.figures import Chart
from munchkin_nb.lab.mighty import game_length, hardest_cards, seat_risk


def test_the_text_form_holds_what_is_plotted():
    chart = Chart("Odds").bars({"win": Fraction(1, 3)}, [(0.3, 0.4)]).line([1, 2], [5, 6], "Elf").level(0.5, "Even")
    assert repr(chart) == "Chart: Odds\n  win: 0.3333 (0.3 0.4)\n  Elf: 1: 5, 2: 6\n  Even: 0.5"
    assert repr(Chart("Map").heat_map([[1, nan]], ["a"], "xy")) == "Chart: Map\n  columns: x, y\n  a: 1 nan"
    (own := Chart("Own")).axes.plot([0, 1], [3, 4])
    assert repr(own) == "Chart: Own\n  line: 3 4"


def test_a_widget_gets_an_image_for_both_themes_and_names_stay_text():
    image = Chart("$\\nonsense$ <b>", "What it shows.").bars({"$\\x$ --> <i>": 1}, sideways=True).to_dict()
    drawing = base64.b64decode(image["src"].partition(",")[2]).decode()
    assert image["alt"] == "What it shows."
    assert ElementTree.fromstring(drawing).tag.endswith("svg")
    assert "fill: #fffaf0; fill: light-dark(#fffaf0, #262019)" in drawing


def test_the_colours_are_the_kits():
    tokens = (files("munchkin_widgets") / "kit" / "tokens.css").read_text("utf-8")
    assert dict(re.findall(r"\.mk-(\w+) \{ --hue: (#\w+);", tokens)) == figures.COLOURS
    for light in (figures.PAPER, figures.INK, figures.SOFT, figures.LINE):
        assert f"var(--light, {light}) var(--dark, {figures._IN_THE_DARK[light]})" in tokens


def test_saving(tmp_path):
    chart = Chart("Odds").bars({"a": 1})
    chart.save(tmp_path / "odds.PNG")
    assert (tmp_path / "odds.PNG").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(mk.FileError, match="End the name in"):
        chart.save(tmp_path / "odds.doc")


def test_the_mighty_monsters_charts():
    risks = [bar.get_height() for bar in seat_risk(rounds=20_000).axes.patches]
    assert len(risks) == 4
    assert risks[0] == min(risks) > 1 / 4
    # Thirteen cards match the opening Spyke 3, and the next player holds 9 of the other 35.
    grid = hardest_cards().axes.images[0].get_array()
    assert grid[0, 2] == pytest.approx(comb(22, 9) / comb(35, 9), abs=0.0015)
    assert grid.argmax() // 12 == 5
    four_players = game_length(5000).axes.lines[1]
    assert four_players.get_xdata() @ four_players.get_ydata() == pytest.approx(4.625, abs=0.06)
