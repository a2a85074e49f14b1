"""Experiments, against their raw rows and against made-up games whose answers are known."""

from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.lab import compare, going_first, who_wins
from munchkin_nb.lab.experiments.comparison import comparison
from munchkin_nb.lab.experiments.recorded import GAMES, SEED, SETTINGS, kept, recorded_answer, recorded_games
from munchkin_nb.lab.experiments.seats import order_study, trait_study
from munchkin_nb.lab.experiments.study import Arm
from munchkin_nb.lab.simulation import rows

QUICK = {"ruleset": "mighty", "bots": "random", "progress": False}


def measures(answer):
    return {row["measure"]: row for row in answer.rows}


def test_a_comparison_reports_the_rows_of_the_same_seeds():
    found = measures(compare({"players": 3}, {"players": 6}, 12, 5, **QUICK))
    three, six = (list(rows("mighty", 12, players, 5, bots="random")) for players in (3, 6))
    assert list(found) == ["turns", "seat_advantage", "win_rate"]
    assert found["turns"]["before"] == pytest.approx(fmean(game["turns"] for game in three))
    assert found["turns"]["change"] == pytest.approx(
        fmean(b["turns"] - a["turns"] for a, b in zip(three, six, strict=True))
    )
    assert found["win_rate"]["after"] == pytest.approx(
        sum(1 / len(g["winners"]) for g in six if 0 in g["winners"]) / 12
    )


def test_the_same_settings_play_the_same_games_whatever_the_executor():
    alone = compare({}, {}, 8, **QUICK)
    assert {row["change"] for row in alone.rows} == {0}
    assert alone.headline.startswith("No clear change")
    with ThreadPoolExecutor(2) as pool:
        assert compare({}, {}, 8, executor=pool, **QUICK).rows == alone.rows


def game(turns=10, winners=(0,), first=0, deaths=0, classes=("", "")):
    more = {"players": 2, "stopped": not winners, "early_races": ("", "elf")}
    return {"turns": turns, "winners": winners, "first": first, "deaths": deaths, "early_classes": classes} | more


def test_each_measure_on_made_up_games():
    before = [game(turns=10 * n, first=n % 2) for n in range(1, 21)]
    after = [game(turns=10 * n - 3, winners=(1,), first=1, deaths=2) for n in range(1, 21)]
    answer = comparison(Arm.of({}), Arm.of({"players": 5})).analyse(before, after)
    changes = {name: (row["change"], row["clear"]) for name, row in measures(answer).items()}
    assert changes == {"turns": (-3, True), "deaths": (2, True), "seat_advantage": (0.5, True), "win_rate": (-1, True)}
    assert answer.headline.startswith("Game length falls by 3.0 turns (3.0 to 3.0), or 3%. Deaths rise by 2.0 a game")
    assert answer.assumes.startswith("A: 4 players. B: 5 players.")


def test_an_unclear_length_is_still_given_with_the_boss_kills():
    before = [game(turns=10)] * 6
    after = [game(turns=turns) | {"boss_win": turns < 10} for turns in (8, 12, 10, 10, 9, 11)]
    headline = comparison(Arm.of({}), Arm.of({"ruleset": "bosses"})).analyse(before, after).headline
    assert headline == "No clear change in game length: +0.0 turns (-1.5 to +1.5). A Boss kill ends 33.3% of B's games."


def test_places_count_from_whoever_went_first():
    games = [game(winners=(1,), first=1)] * 16 + [game(winners=(0, 1)), game(winners=(1,)), game(winners=())]
    answer = order_study(Arm.of({})).analyse(games)
    assert [row["win_rate"] for row in answer.rows] == [16.5 / 19, 1.5 / 19]
    assert answer.headline.startswith("Going first helps")
    assert "1 game hit the limit" in answer.assumes


def test_a_narrow_result_is_only_probable():
    games = [game()] * 61 + [game(winners=(1,))] * 39
    assert order_study(Arm.of({})).analyse(games).headline.startswith("Going first probably helps")


def test_a_player_counts_for_each_of_their_classes():
    games = [game(classes=("thief+wizard", "wizard"))] * 3 + [game(winners=(1,), classes=("thief", ""))] * 2
    found = {row["name"]: (row["players"], row["win_rate"]) for row in trait_study(Arm.of({})).analyse(games).rows}
    assert found == {"No Class": (2, 1), "Thief": (5, 0.6), "Wizard": (6, 0.5), "Human": (5, 0.6), "Elf": (5, 0.4)}


@pytest.mark.parametrize("rule", [{"starting_level": 5}, {"rulings": {"winning_level": 6}}])
def test_a_shorter_climb_shortens_the_game(rule):
    assert measures(compare({"winning_level": 11}, rule, 8, progress=False))["turns"]["change"] < 0


def test_a_deck_of_your_own_and_the_two_other_questions():
    gifts = CardSet(
        [{"name": "Gift", "kind": "monster", "level": 1, "treasures": 3, "levels": 3, "copies": 90}], practice=True
    )
    assert measures(compare({}, {"cards": gifts}, 6, progress=False))["turns"]["high"] < 0
    assert sum(row["win_rate"] for row in going_first(6, cards=gifts, progress=False).rows) == pytest.approx(1)
    assert {row["kind"] for row in who_wins(6, cards=gifts, progress=False).rows} == {"Class", "Race"}


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: compare({}, {"listen_at_dor": True}), '"listen_at_door"'),
        (lambda: compare({}, {"quest_tie": "monsters"}), "plays no part"),
        (lambda: compare({}, {"players": 9}), "can't seat 9"),
        (lambda: compare({}, "bosses"), "not a set of settings"),
        (lambda: compare({}, {}, games=1), "games: 1"),
        (lambda: compare({}, {}, seed=None), "seed"),
        (lambda: who_wins(ruleset="mighty"), "classic or bosses"),
    ],
)
def test_bad_input_names_the_mend(ask, words):
    with pytest.raises(mk.MunchkinError, match=words):
        ask()


@pytest.mark.parametrize("name", SETTINGS)
def test_the_recorded_games_are_not_stale(name):
    stored = recorded_games()[name]
    assert len(stored) == GAMES
    replayed = [kept(game) for game in Arm.of(SETTINGS[name]).play(12, SEED)]
    assert replayed == [kept(game) for game in stored[:12]], "Play has changed. Run `munchkin-nb refresh --record`."


def test_only_recorded_settings_have_an_answer_ready():
    assert recorded_answer(comparison(Arm.of({}), Arm.of({"ruleset": "bosses"}))).rows[0]["games"] == GAMES
    assert recorded_answer(comparison(Arm.of({}), Arm.of({"players": 5}))) is None
