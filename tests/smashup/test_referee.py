from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import munchkin_nb as mk
from munchkin_nb.smashup import BASES, MONSTERS, BaseScenario, Monster
from munchkin_nb.smashup.cards import sample_hand
from tests.smashup.tables import DRAGON, KNIGHT, TROLL, TUT, cited

# Copies, power, treasures and undead, from the rules' card list.
CARDS = {
    DRAGON: (1, 5, 3, False),
    "Bigfoot": (2, 4, 2, False),
    "Hippogriff": (3, 3, 1, False),
    TROLL: (4, 1, 0, False),
    KNIGHT: (1, 5, 2, True),
    TUT: (2, 4, 2, True),
    "Ghoul": (3, 3, 1, True),
    "Poultrygeist": (4, 2, 1, True),
}
DECK = [name for name, card in CARDS.items() for _ in range(card[0])]


def judged(monsters=(), minions=([], []), **more):
    data = {"kind": "smashup.base", "breakpoint": 18, "vp": [4, 2, 1], "monsters": monsters, "minions": minions}
    return mk.judge(data | more)


@pytest.mark.rule("smashup.monsters.deck", "smashup.monsters.undead", "smashup.bases.list")
def test_the_cards_are_the_games():
    assert {name: card[1:5] for name, card in MONSTERS.items()} == CARDS
    assert sum(CARDS[name][3] for name in DECK) == 10
    assert len(BASES) == 16
    assert BASES["Subterranean Lair"][2:5] == (23, (5, 3, 2), 1)
    assert set(Counter(card.faction for card in BASES.values()).values()) == {2}


@pytest.mark.parametrize(
    ("monsters", "powers"),
    [
        pytest.param(["Bigfoot"], [7], marks=pytest.mark.rule("smashup.bigfoot.power")),
        (["Bigfoot", "Bigfoot"], [4, 4]),
        pytest.param([KNIGHT, TROLL, "Ghoul"], [7, 1, 3], marks=pytest.mark.rule("smashup.knight.power")),
        pytest.param(
            ["Poultrygeist", "Poultrygeist", TROLL], [3, 3, 1], marks=pytest.mark.rule("smashup.poultrygeist.power")
        ),
        pytest.param(
            [{"name": KNIGHT, "cancelled": True}, "Poultrygeist"],
            [5, 3],
            marks=pytest.mark.rule("smashup.monsters.cancelled"),
        ),
        pytest.param([{"name": "Bigfoot", "boost": -9}], [0], marks=pytest.mark.rule("smashup.power.floor")),
    ],
)
def test_monster_powers(monsters, powers):
    assert judged(monsters).monster_powers == powers


@pytest.mark.rule("smashup.control.uncontrolled", "smashup.control.controlled", "smashup.scoring.ready")
def test_control_moves_a_monsters_power_from_the_breakpoint_to_its_controller():
    guarded, tamed = judged([TUT], [[14], []]), judged([{"name": TUT, "controller": 1}], [[14], []])
    assert (guarded.breakpoint, guarded.powers, guarded.ready, guarded.missing) == (22, [14, 0], False, 8)
    assert (tamed.breakpoint, tamed.powers, tamed.ready, tamed.missing) == (18, [14, 4], True, 0)
    assert "smashup.control.controlled" in cited(tamed.steps)


@pytest.mark.rule("smashup.breakpoint.order")
def test_a_lowered_breakpoint_stops_at_0_before_monsters_are_added():
    assert [judged([TUT], breakpoint_modifier=change).breakpoint for change in (3, -18, -30)] == [25, 4, 4]


@pytest.mark.rule("smashup.scoring.places")
def test_ties_share_the_better_prize_and_a_minion_of_no_power_is_ranked():
    assert judged(minions=[[8], [8], [5], [4]]).expected_vp == [4, 4, 1, 0]
    assert judged(minions=[[9], [0], []]).expected_vp == [4, 2, 0]


@pytest.mark.rule("smashup.treasure.pool", "smashup.treasure.draft", "smashup.treasure.ties")
def test_the_draft_goes_round_from_first_place_and_ties_go_clockwise():
    monsters = [DRAGON, {"name": "Bigfoot", "controller": 3}]
    assert judged(monsters, [[9], [8], [7], []]).expected_treasures == [2, 1, 1, 1]
    shares = [judged(["Ghoul"], [[5], [1], [5]], current=seat).expected_treasures for seat in range(3)]
    assert shares == [[1, 0, 0], [0, 0, 1], [0, 0, 1]]
    assert judged([DRAGON]).expected_treasures == [0, 0]


@pytest.mark.rule("smashup.tut.discard", "smashup.tut.several")
def test_each_tut_hits_each_winner():
    assert judged([TUT, TUT], [[5], [5], [4]]).expected_discards == [2, 2, 0]


@pytest.mark.rule("smashup.hippogriff.strike", "smashup.hippogriff.several")
def test_two_hippogriffs_take_two_of_three():
    # The survivor is any of the three, and wins alone.
    verdict = judged(["Hippogriff", "Hippogriff"], [[1, 2], [3]])
    assert verdict.expected_vp == [Fraction(8, 3), Fraction(4, 3)]
    assert set(verdict.risks.values()) == {Fraction(2, 3)}


def brute_force(monsters, minions, current, vp):
    """By seat the VP, treasures and discards, trying each pick in turn. It shares no code with the referee."""
    seats, names = range(len(minions)), [each["name"] for each in monsters]
    working = [each["name"] for each in monsters if not each["cancelled"]]
    bonus = {
        "Bigfoot": 3 * (len(names) == 1),
        KNIGHT: len(names) - 1,
        "Poultrygeist": sum(CARDS[name][3] for name in names) - 1,
    }
    tamed = [
        (each["controller"], CARDS[each["name"]][1] + (0 if each["cancelled"] else bonus.get(each["name"], 0)))
        for each in monsters
    ]

    def score(standing, strikes):
        prey = [n for n, (_, power) in enumerate(standing) if power <= 3]
        if strikes and prey:
            results = [score(standing[:n] + standing[n + 1 :], strikes - 1) for n in prey]
            return [[Fraction(sum(each[k][seat] for each in results), len(prey)) for seat in seats] for k in range(3)]
        totals = Counter()
        for seat, power in standing + [each for each in tamed if each[0] is not None]:
            totals[seat] += power
        order = sorted(totals, key=lambda seat: (-totals[seat], (seat - current) % len(seats)))
        ahead = {seat: sum(other > totals[seat] for other in totals.values()) for seat in totals}
        picks = (order * 30)[: sum(CARDS[name][2] for name in names)]
        return [
            [[*vp, 0][ahead.get(seat, 3)] for seat in seats],
            [picks.count(seat) for seat in seats],
            [working.count(TUT) * (ahead.get(seat) == 0) for seat in seats],
        ]

    return score([(seat, power) for seat in seats for power in minions[seat]], working.count("Hippogriff"))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.data())
def test_the_odds_match_brute_force(data):
    minions = data.draw(st.lists(st.lists(st.integers(0, 5), max_size=3), min_size=2, max_size=4))
    seats = st.integers(0, len(minions) - 1)
    others = data.draw(st.permutations([name for name in DECK if name != "Hippogriff"]))
    names = ["Hippogriff"] * data.draw(st.integers(0, 3)) + others[: data.draw(st.integers(0, 4))]
    monsters = [
        {"name": name, "controller": data.draw(st.none() | seats), "cancelled": data.draw(st.integers(0, 4)) == 4}
        for name in names
    ]
    current = data.draw(seats)
    verdict = judged(monsters, minions, current=current, vp=[5, 3, 2])
    answers = [verdict.expected_vp, verdict.expected_treasures, verdict.expected_discards]
    assert answers == brute_force(monsters, minions, current, [5, 3, 2])


def test_the_largest_base_is_exact():
    verdict = judged(DECK, [[0, 1, 2, 3] * 10] * 4)
    assert set(verdict.risks.values()) == {Fraction(3, 160)}
    assert sum(verdict.expected_treasures) == 23
    assert len(set(verdict.expected_vp)) == 1


def test_typed_scenarios_and_untidy_names():
    scenario = BaseScenario(
        name=" the  MINES", breakpoint=18, vp=(4, 2, 1), monsters=[Monster(name="ghoul ")], minions=[[], []]
    )
    verdict = mk.judge(scenario)
    assert verdict.breakpoint == 21
    assert "The Mines is not modelled" in verdict.notes[0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"monsters": [DRAGON, DRAGON]}, "monsters: the monster deck has only 1 copy of Plutonium Dragon, not 2"),
        ({"monsters": [{"name": TUT, "controller": 2}]}, r"monsters\[0\].controller: there is no seat 2 .* Use 0 to 1"),
        ({"monsters": ["Bigfot"]}, 'Did you mean "Bigfoot"'),
        ({"monsters": [TUT] * 1_000_000}, "1,000,000 entries are too many"),
        ({"current": 3}, "current: there is no seat 3"),
        ({"vp": [4, 2]}, "vp: give three numbers"),
        ({"minions": [[]] * 5}, "up to 4 players"),
        ({"minions": []}, "minions: too few"),
        ({"minions": [5, 3]}, r"minions\[0\]: 5 is not a list"),
        ({"minions": [[1] * 41, []]}, "at most 40"),
        ({"brakepoint": 3}, 'Did you mean "breakpoint"'),
    ],
)
def test_an_impossible_base_is_refused(fields, message):
    with pytest.raises(mk.ScenarioError, match=message):
        judged(**fields)


def test_the_sample_hand_says_why_some_cards_cannot_be_played():
    barred = {face.name: face.rule for face in sample_hand() if face.why_not}
    assert barred == {
        "Clobber": "smashup.power.changes",
        "Ambush": "smashup.targeting.players",
        "Curfew": "smashup.targeting.owner",
    }
