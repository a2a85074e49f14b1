"""The house rules `ties`, `escape_roll`, `hand_limit` and `level_price`, wherever they bear."""

from fractions import Fraction

import pytest

import munchkin_nb as mk
from munchkin_nb import lab
from munchkin_nb.classic.bots import hint
from munchkin_nb.classic.cards import CardSet
from tests.classic.tables import Table, fight, quiet

rule = pytest.mark.rule
TIES = {"ties": "munchkins"}
TIED = {"kind": "classic.combat", "fighter": {"level": 4}, "monsters": [{"level": 4}]}
BOSS = TIED | {"kind": "bosses.fight", "boss": {}, "rival_levels": [1]}
LEAD = {"kind": "classic.interference", "margin": 2, "unseen": [{"swing": 2}, {"swing": 3}], "held": 1}
SALE = {"kind": "classic.sale", "level": 2, "items": [600, 700]}
CHARITY = {"kind": "classic.charity", "levels": [3, 1], "seat": 0, "hand": 6}
RAT = CardSet([{"name": "Rat", "kind": "monster", "level": 4, "treasures": 1, "bad_stuff": "death"}])


def judged(scenario, **rulings):
    return mk.judge(scenario | {"rulings": rulings})


def cites(verdict, rule):
    return any(step.rule == rule for step in verdict.steps)


@pytest.mark.parametrize("scenario", [TIED, BOSS, LEAD, SALE, CHARITY])
def test_a_house_rule_that_is_off_adds_no_note(scenario):
    assert mk.judge(scenario).notes == []


@rule("classic.house.ties")
def test_ties_in_the_referee():
    for scenario in (TIED, BOSS):
        verdict = judged(scenario, **TIES)
        assert (verdict.outcome, verdict.wins_ties, cites(verdict, "classic.house.ties")) == ("win", True, True)
        assert "Warrior" not in str(verdict)
        assert 'with ties set to "monsters"' in verdict.notes[0]
    assert (judged(LEAD).holds, judged(LEAD, **TIES).holds) == (0, Fraction(1, 2))


def test_ties_in_the_game_the_odds_and_advice():
    table = fight("Pocket Ferrets", {"level": 4}, rulings=TIES)
    assert (table.settle().levels[0], table.cited("classic.house.ties")) == (5, True)
    assert lab.kick_the_door(4, 4, cards=RAT, rulings=TIES).rows[0]["win"] == 1
    assert lab.lead_safety(rulings=TIES).rows == lab.lead_safety(warrior=True).rows
    short = TIED | {"monsters": [{"level": 6}], "rulings": TIES}
    assert "Pocket Sand" in lab.cheapest_win(short, ["Pocket Sand"]).headline


@rule("classic.house.escape_roll")
@pytest.mark.parametrize(("need", "faces"), [(2, 5), (3, 4), (4, 3), (5, 2), (6, 1)])
def test_the_escape_roll_everywhere(need, faces):
    chance, rulings = Fraction(faces, 6), {"escape_roll": need}
    verdict = judged(TIED, **rulings)
    assert (verdict.fighter_escape, verdict.monsters[0].fighter_escape) == (chance, chance)
    assert (f"needs {need} or more" in str(verdict), cites(verdict, "classic.house.escape_roll")) == (True, need != 5)
    assert judged(BOSS | {"monsters": [{"level": 4}] * 2}, **rulings).fighter_escape == chance
    assert lab.kick_the_door(1, cards=RAT, rulings=rulings).rows[0]["flee"] == chance
    assert lab.run_order("Rat", cards=RAT, discards=0, rulings=rulings).rows[0]["death"] == 1 - chance
    assert lab.converge("escape", 10, rulings=rulings).rows[0]["exact"] == chance
    for face, level in ((need, 5), (need - 1, 2)):
        table = fight("Revolving Door", {"level": 5}, rulings=rulings, rolls=[face]).settle()
        assert f"on {need} or more" in table.game.prompt
        assert table.run().settle().levels[0] == level


@rule("classic.house.hand_limit")
def test_the_hand_limit():
    verdict = judged(CHARITY, hand_limit=3)
    assert (verdict.excess, cites(verdict, "classic.house.hand_limit")) == (3, True)
    assert judged(CHARITY | {"dwarf": True}, hand_limit=3).excess == 2
    table = quiet({"hand": ["enraged"]}, {"table": ["Dwarf"]}, rulings={"hand_limit": 2})
    assert [player.hand_limit for player in table.view.players] == [2, 3, 2]
    assert "You may keep 2 cards" in table.game.prompt
    assert table.do("end").topic == "charity"


@rule("classic.house.level_price")
def test_the_price_of_a_level():
    verdict = judged(SALE, level_price=400)
    assert (verdict.level, verdict.wasted, verdict.needed) == (5, 100, 300)
    assert cites(verdict, "classic.house.level_price")
    assert judged(SALE, level_price=1500).headline == "No sale: 200 gold short of a level."
    seller = {"carried": ["Plausible Alibi"]}
    table = Table(seller, rulings={"level_price": 300})
    assert hint(table.game.view(0), table.game.decision.options).option.verb == "sell"
    assert table.sell("plausible-alibi").levels[0] == 3
    with pytest.raises(mk.IllegalMove, match="700 gold"):
        Table(seller, rulings={"level_price": 700}).game.play(mk.Option("sell"))
    assert lab.equip_or_sell(["Plausible Alibi"], rulings={"level_price": 300}).rows[-1]["level"] == 3


@pytest.mark.parametrize("rulings", [{"ties": "draw"}, {"escape_roll": 7}, {"hand_limit": -1}, {"level_price": 0}])
def test_a_bad_setting_is_refused(rulings):
    with pytest.raises(mk.ScenarioError, match=next(iter(rulings))):
        judged(TIED, **rulings)


@pytest.mark.parametrize("ruleset", ["classic", "bosses"])
@pytest.mark.parametrize("extreme", [(2, 0, 1), (6, 99, 100_000)])
def test_bots_finish_under_all_four(ruleset, extreme):
    rulings = TIES | dict(zip(("escape_roll", "hand_limit", "level_price"), extreme, strict=True))
    assert not mk.simulate(ruleset, 3, seed=1, rulings=rulings, progress=False)["stopped"].any()
