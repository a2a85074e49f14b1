from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import munchkin_nb as mk
from munchkin_nb.quest import Search, odds, row_of_rooms, tables
from munchkin_nb.quest.positions import arrange, choose

# From the rulebook: total -> gold, Treasures, monster, token.
PRINTED = {
    1: (0, 0, 0, None),
    2: (300, 0, 0, None),
    3: (400, 0, 0, None),
    4: (500, 0, 0, None),
    5: (100, 1, 0, "looted"),
    6: (300, 1, 0, "looted"),
    7: (0, 0, 1, "looted"),
    8: (500, 1, 0, "looted"),
    9: (0, 2, 0, "cleared"),
    10: (0, 1, 0, "cleared"),
}


def printed(total):
    return PRINTED[min(10, max(1, total))]


@pytest.mark.rule("quest.search.table", "quest.search.looted")
@given(st.integers(-2, 2), st.booleans(), st.integers(-4, 14), st.integers(0, 10), st.none() | st.integers(1, 6))
def test_the_odds_match_a_count_of_the_faces(sign, looted, bonus, penalty, roll):
    scenario = {"sign": sign, "token": "looted" if looted else None, "bonus": bonus, "roll": roll}
    verdict = mk.judge({"kind": "quest.search", "rulings": {"looted_penalty": penalty}} | scenario)
    rows = [printed(face + sign + bonus - penalty * looted) for face in ([roll] if roll else range(1, 7))]
    counted = [[gold, cards, monster, token == "looted", token == "cleared"] for gold, cards, monster, token in rows]
    figures = [verdict.expected_gold, verdict.expected_treasures, verdict.monster, verdict.looted, verdict.cleared]
    assert figures == [Fraction(sum(column), len(rows)) for column in zip(*counted, strict=True)]


@pytest.mark.rule("quest.search.sign", "quest.search.cleared")
def test_no_sign_or_a_cleared_token_bars_the_search():
    assert [Search(sign=sign).judge().allowed for sign in (None, "None", 0)] == [False, False, True]
    assert not Search(sign=2, token=" Cleared").judge().allowed


@pytest.mark.rule("quest.search.oddities")
def test_the_oddities_are_noted():
    assert "never Looted" in Search(sign=-2).judge().notes[0]
    assert "pays less than a 9" in Search(sign=2, bonus=2).judge().notes[0]
    assert "looted_penalty" in Search(sign=0, token="looted").judge().notes[1]
    assert Search(sign=0).judge().notes == []


@pytest.mark.parametrize("sign", [-1, 0, 1, 2, 5])
def test_searching_out_matches_a_walk_of_every_sequence(sign):
    rows = [printed(face + sign) for face in range(1, 7)]
    rows = [row for row in rows if row[0] or row[3]]
    expected = {}

    def search(gold, chance):
        for found, _, _, token in rows:
            total, share = gold + found, chance / len(rows)
            if token or total >= 2500:
                expected[min(total, 2500)] = expected.get(min(total, 2500), 0) + share
            else:
                search(total, share)

    search(0, Fraction(1))
    assert odds.search_out_gold(sign, bucket=2500) == expected


def test_the_mean_haul_is_that_of_the_distribution():
    # At +0, two searches of 300 gold on average go by (a quarter find nothing), then one of 200.
    assert (odds.expected_searches(0), odds.expected_search_out_gold(0)) == (3, 2 * 300 + 200)
    for sign in range(-1, 3):
        mean = sum(gold * chance for gold, chance in odds.search_out_gold(sign, 100_000).items())
        assert float(mean) == pytest.approx(odds.expected_search_out_gold(sign))


def test_a_minus_two_room_is_never_looted():
    with pytest.raises(mk.MunchkinError, match="never Looted"):
        odds.search_out_gold(-2)
    assert list(tables.searching_out()["searches"]) == ["never Looted", "6", "3", "2", "3/2 (1.50)"]
    assert tables.search_signs().loc["+2", "gold"] == "300"


def searcher(rolls, **more):
    board = row_of_rooms({"name": "Attic", "search": 1})
    player = {"room": "Attic"} | more.pop("player", {})
    return arrange(board, [player], rolls=rolls, **more)


@pytest.mark.rule("quest.search.roll")
def test_a_search_costs_a_step_and_pays_its_row():
    game = searcher([4], player={"worn": ["Thief"]}, draws=["Stout Wellies"])
    choose(game, "search")
    view = game.view(0)
    assert (view.seats[0].steps, view.seats[0].gold, view.hand, view.tokens[1]) == (2, 600, ("wellies",), "looted")
    with pytest.raises(mk.IllegalMove, match="costs a Step"):
        searcher([], player={"steps": 0}).play(mk.Option("search"))


@pytest.mark.rule("quest.search.once")
def test_one_search_a_visit():
    game = searcher([1, 2], player={"steps": 5})
    choose(game, "search")
    with pytest.raises(mk.IllegalMove, match="on this visit"):
        game.play(mk.Option("search"))
    choose(game, "go to Entrance", "go to Attic", "search")
    assert game.view().seats[0].gold == 300 + 300 + 400


def test_a_seven_starts_a_fight_and_tokens_count_in_the_game():
    game = searcher([6], draws=["Toll Troll"])
    choose(game, "search")
    assert (game.decision.topic, game.view().combat.monsters[0].name) == ("fight", "Toll Troll")
    for penalty, gold in ((10, 300), (3, 800)):
        game = searcher([6], tokens={"Attic": "looted"}, rulings={"looted_penalty": penalty})
        choose(game, "search")
        assert game.view().seats[0].gold == gold
    assert mk.Option("search") not in searcher([], tokens={"Attic": "cleared"}).decision.options
