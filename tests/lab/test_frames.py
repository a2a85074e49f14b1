"""What we give fits pandas and matplotlib."""

from fractions import Fraction
from functools import partial

import pytest
from matplotlib.figure import Figure

import munchkin_nb as mk
from munchkin_nb import lab
from munchkin_nb.cardlists import appraise
from munchkin_nb.classic.cards import practice_set
from munchkin_nb.quest import Search, tables
from munchkin_nb.smashup import opening_odds

FIGHT = {"fighter": {"level": 6}, "monsters": [{"level": 6}]}
ANSWERS = [
    *(lab.kick_the_door, lab.one_more_point, lab.door_heat_map, lab.lead_safety, lab.opening_hand, lab.call_a_boss),
    *(lab.quest_fight, lab.search_out, lab.converge),
    *(partial(ask, ["Dust Bunny"]) for ask in (lab.run_order, lab.trouble_or_loot)),
]
FRAMES = [
    *(tables.search_signs, tables.searching_out, lab.opening_table),
    *(partial(table, FIGHT) for table in (tables.dice_switches, tables.fight_signs)),
    lambda: mk.judge({"kind": "classic.combat"} | FIGHT).to_frame(),
    lambda: mk.simulate("mighty", 10, seed=1),
    lambda: Search(sign=0).judge().distribution(),
    lambda: opening_odds("Bastion").breakpoints.to_series(),
]
CHARTS = [
    *(partial(chart, 4, 100) for chart in (lab.seat_risk, lab.hardest_cards)),
    partial(lab.game_length, 100),
    partial(lab.opening_chart, "Bastion", deals=10),
    lab.openings_chart,
    *(getattr(appraise(practice_set()), f"{name}_chart") for name in ("treasure", "gold", "mix")),
]


@pytest.fixture
def ax():
    return Figure().add_subplot()


@pytest.mark.parametrize("ask", ANSWERS)
def test_an_answers_table_and_charts_go_on_my_axes(ask, ax):
    answer = ask()
    counted = {name for row in answer.rows for name, cell in row.items() if isinstance(cell, Fraction | float)}
    assert counted <= set(answer.table.select_dtypes("number"))
    assert answer.plot(ax=ax).axes is ax
    assert ax.has_data()
    assert repr(answer.plot(ax=ax)) == repr(answer.figure)


@pytest.mark.parametrize("make", FRAMES)
def test_a_frame_plots_at_once(make, ax):
    assert make().plot(ax=ax).lines


@pytest.mark.parametrize("draw", CHARTS)
def test_a_chart_goes_on_my_axes_and_leaves_the_rest_of_my_figure_alone(draw):
    figure = Figure()
    mine, other = figure.subfigures(1, 2)[0].subplots(1, 2)
    chart = draw(ax=mine)
    assert chart.figure is figure
    assert mine.has_data()
    assert mine.get_title() == chart.title
    assert bool(mine.get_legend()) == bool(mine.get_legend_handles_labels()[1])
    assert (other.has_data(), figure.get_suptitle(), figure.legends) == (False, "", [])


def test_what_is_not_axes_or_a_chart_is_refused():
    with pytest.raises(mk.MunchkinError, match=r"ax: .*plt\.subplots"):
        lab.search_out().plot(ax=Figure())
    with pytest.raises(mk.MunchkinError, match="chart: this answer has 2 charts"):
        lab.search_out().plot(chart=2)


def test_a_search_has_its_whole_distribution():
    # At -2 the die's totals are 0, 0, 1, 2, 3 and 4.
    finds = Search(sign=-2).judge().distribution(exact=True).query("chance > 0")
    sixth = Fraction(1, 6)
    assert list(zip(finds.gold, finds.chance, strict=True)) == [
        (0, 3 * sixth),
        (300, sixth),
        (400, sixth),
        (500, sixth),
    ]
    assert Search(sign=0, roll=5).judge().chances == {5: 1}
    assert Search(sign=None).judge().distribution().chance.sum() == 0


def test_quests_tables_have_fractions_and_floats():
    assert tables.searching_out(exact=True).loc["+2", "searches"] == Fraction(3, 2)
    assert tables.fight_signs(FIGHT)["+1_float"].iloc[-1] == 7 / 12


def test_a_verdicts_steps_have_their_amounts():
    assert list(mk.judge({"kind": "classic.combat"} | FIGHT).to_frame().amount.dropna()) == [6, 6]
