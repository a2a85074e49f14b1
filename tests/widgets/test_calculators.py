import json
from pathlib import Path

import pytest

import munchkin_nb as mk
from munchkin_widgets import Calculators, CharityCalculator, LeadCalculator, SaleCalculator

CASES = json.loads((Path(__file__).parents[1] / "data" / "cases.json").read_text("utf-8"))
ONE_OF_EACH = {case["scenario"]["kind"]: case["scenario"] for case in CASES}


def test_only_the_fight_is_built_at_first():
    calculators = Calculators()
    assert list(calculators.nested) == ["fight"]
    calculators.tab = "sale"
    assert list(calculators.nested) == ["fight", "sale"]
    assert repr(calculators).startswith("Calculators(sale: SaleCalculator(")


@pytest.mark.parametrize("kind", mk.scenario_kinds())
def test_a_link_opens_its_own_calculator(kind):
    calculators = Calculators()
    calculators.open_link(mk.to_link(ONE_OF_EACH[kind]))
    assert calculators[calculators.tab].scenario == mk.read_scenario(ONE_OF_EACH[kind]).to_dict()


def test_a_fight_turns_the_tabs_there_and_back():
    calculators = Calculators("table")
    calculators["table"].start_fight(0)
    assert calculators.tab == "fight"
    calculators["table"].record()
    assert calculators.tab == "table"


def test_an_unknown_tab_is_refused():
    with pytest.raises(mk.MunchkinError, match='Did you mean "sale"'):
        Calculators("sales")


def test_removing_a_seat_keeps_the_giver_and_the_dead():
    charity = CharityCalculator({"levels": [1, 2, 6, 3], "seat": 2, "hand": 7, "dead": [0, 1]})
    charity._remove_seat(0)
    assert [charity.scenario[field] for field in ("levels", "seat", "dead")] == [[2, 6, 3], 1, [0]]
    with pytest.raises(mk.MunchkinError, match="another giver"):
        charity._remove_seat(1)


@pytest.mark.parametrize(
    ("build", "field", "cleared"),
    [(SaleCalculator, "allowed", False), (CharityCalculator, "excess", 0), (LeadCalculator, "holds", 1)],
)
def test_clear_leaves_nothing_to_decide(build, field, cleared):
    calculator = build()
    assert getattr(calculator.verdict, field) != cleared
    calculator.clear()
    assert getattr(calculator.verdict, field) == cleared
