from fractions import Fraction

import pytest

import munchkin_nb as mk
from munchkin_nb.smashup import rules
from tests.smashup.tables import DRAGON, KNIGHT, TROLL, TUT, base, cited, table


@pytest.mark.rule("smashup.monsters.number", "smashup.troll.chain")
def test_a_base_is_dealt_its_number_and_trolls_chain_beyond_it():
    box = table(bases=[], deck=[TROLL, TROLL, "Ghoul", TUT, DRAGON]).add_base("the mines")
    assert box.monsters() == [TROLL, TROLL, "Ghoul", TUT]
    assert box.credits == [0, 0]
    assert box.discard(TUT).end_turn().monsters() == [TROLL, TROLL, "Ghoul"]


@pytest.mark.rule("smashup.monsters.credit", "smashup.troll.credit")
def test_a_card_gives_credit_for_a_monster_but_not_control():
    box = table(deck=[TROLL, "Ghoul"]).play_monster(by="Bob")
    assert box.credits == [0, 2]
    assert (box.verdict().powers, box.verdict().breakpoint) == ([0, 0], 22)


@pytest.mark.rule("smashup.monsters.reshuffle")
def test_discards_are_shuffled_in_only_when_a_draw_needs_them():
    box = table()
    while box.deck:
        box.add_monster(box.deck[0])
    assert len(box.play_monster().monsters()) == 20
    assert "none is drawn" in box.steps[0].text
    assert (box.discard(DRAGON).deck, box.discard_pile) == ([], [DRAGON])
    assert (box.play_monster().monsters()[-1], box.discard_pile) == (DRAGON, [])


@pytest.mark.rule("smashup.bases.gauntlet", "smashup.troll.gauntlet")
def test_the_gauntlet_replaces_only_destroyed_monsters():
    box = table(bases=[], deck=[TROLL, TUT, DRAGON, KNIGHT, TROLL, "Bigfoot"]).add_base("The Gauntlet")
    assert box.monsters() == [TROLL, TUT, DRAGON, KNIGHT]
    assert box.destroy(TUT).monsters() == [TROLL, DRAGON, KNIGHT, TROLL]
    assert box.credits == [0, 0]
    box.discard(DRAGON).add_minion(3, name="Scout").destroy("Scout")
    assert box.monsters() == [TROLL, KNIGHT, TROLL]


@pytest.mark.rule("smashup.bases.whack_a_ghoul")
def test_whack_a_ghoul_buries_undead_that_are_played_but_not_moved():
    box = table(monsters=[KNIGHT], deck=["Ghoul", TROLL, TUT, "Bigfoot"]).add_base("Whack-A-Ghoul")
    assert box.monsters(1) == [TROLL, "Bigfoot"]
    assert box.deck[-2:] == ["Ghoul", TUT]
    assert box.move(KNIGHT, 1).monsters(1) == [TROLL, "Bigfoot", KNIGHT]


@pytest.mark.rule("smashup.bases.bastion")
def test_bastion_pays_a_destroyer_one_more():
    box = table("Bastion", [TUT, TROLL, DRAGON, "Poultrygeist"], [[4], []])
    assert box.destroy(TUT, "Bob").destroy(TROLL, "Ann").destroy("Ann's power-4 minion", "Bob").treasures == [1, 3]
    assert box.end_turn().treasures == [1, 3]
    assert box.undo().take_control(DRAGON).end_turn().treasures == [3, 3]


@pytest.mark.rule("smashup.treasure.destroy", "smashup.treasure.credit", "smashup.monsters.leaving")
def test_only_destroying_pays_and_a_monster_never_reaches_a_hand():
    players = [{"hand": 3}, {"hand": 3}]
    box = table(monsters=[{"monster": DRAGON, "controller": 0}], minions=[[2]], players=players)
    assert (box.destroy(DRAGON, by=1).treasures, box.hands) == ([0, 3], [3, 6])
    for leave in (box.discard, box.return_to_hand):
        box.undo()
        assert (leave(DRAGON).treasures, box.hands, box.discard_pile) == ([0, 0], [3, 3], [DRAGON])
    assert box.return_to_hand(2).hands == [4, 3]


@pytest.mark.rule("smashup.ghoul.return")
def test_only_a_destroyed_ghoul_with_its_ability_returns():
    box = table(monsters=["Ghoul"], minions=[[30], []], deck=[TUT])
    assert (box.destroy("Ghoul").deck[0], box.treasures, box.discard_pile) == ("Ghoul", [1, 0], [])
    assert (box.undo().score().deck[0], box.discard_pile) == (TUT, ["Ghoul"])
    assert (box.undo().cancel("Ghoul").destroy("Ghoul").deck[0], box.discard_pile) == (TUT, ["Ghoul"])


@pytest.mark.rule("smashup.ghoul.gauntlet")
def test_a_ghoul_at_the_gauntlet_is_its_own_replacement():
    box = table("The Gauntlet", [{"monster": "Ghoul", "controller": 1, "boost": 2}], deck=[TUT]).destroy("Ghoul")
    assert (box.monsters(), box.verdict().breakpoint, box.deck[0]) == (["Ghoul"], 17, TUT)


@pytest.mark.rule("smashup.treasure.reactions")
def test_the_order_of_destructions_changes_nothing():
    weak = [{"monster": "Ghoul", "boost": -1}, {"monster": TUT, "boost": -2}]
    for victims in (weak, weak[::-1]):
        box = table("The Gauntlet", [{"monster": DRAGON, "controller": 0}, *victims], deck=["Bigfoot"]).end_turn()
        assert (sorted(box.monsters()), box.treasures) == (["Bigfoot", "Ghoul", DRAGON], [3, 0])


@pytest.mark.rule("smashup.monsters.moving")
def test_a_moved_monster_counts_where_it_now_stands():
    box = table(bases=[base("The Mines", ["Bigfoot", TROLL]), base("Garrison")]).move(TROLL, "Garrison")
    assert [box.verdict(at).breakpoint for at in (0, 1)] == [25, 13]


@pytest.mark.rule("smashup.power.changes")
def test_changes_for_the_turn_outlast_the_dragon_and_then_end():
    box = table(monsters=[DRAGON, TUT, "Bigfoot"])
    box.boost(TUT, -2, for_turn=True).boost("Bigfoot", 1).boost("Bigfoot", 3, for_turn=True)
    box.change_breakpoint(-5, for_turn=True).change_breakpoint(1).take_control(DRAGON, "Bob", for_turn=True)
    assert box.verdict().breakpoint == 18 - 5 + 1 + 2 + 8
    assert (box.end_turn().treasures, box.verdict().breakpoint) == ([0, 2], 18 + 1 + 5 + 5)


@pytest.mark.rule("smashup.dragon.burn", "smashup.dragon.once")
def test_the_dragon_does_not_cascade():
    assert table(monsters=[DRAGON, "Poultrygeist", "Poultrygeist"]).end_turn().discard_pile == []
    box = table(monsters=[DRAGON, "Poultrygeist", {"monster": "Poultrygeist", "cancelled": True}])
    assert box.end_turn().monsters() == [DRAGON, "Poultrygeist"]
    assert box.end_turn().monsters() == [DRAGON]
    assert table(monsters=[DRAGON, TROLL]).cancel(DRAGON).end_turn().monsters() == [DRAGON, TROLL]


@pytest.mark.rule("smashup.scoring.cleanup", "smashup.scoring.several")
def test_a_ready_base_scores_before_the_dragon_acts():
    box = table("Garrison", [DRAGON, "Poultrygeist"], [[17], [2]]).end_turn()
    assert (box.vp, box.treasures, box.bases, box.discard_pile) == ([3, 2], [2, 2], [], [DRAGON, "Poultrygeist"])
    box = table(bases=[base("Garrison", minions=[[12]]), base("Bastion", minions=[[11]])])
    with pytest.raises(mk.IllegalMove, match="Pick which to score first"):
        box.end_turn()
    assert box.score("Bastion").end_turn().vp == [6, 0]


@pytest.mark.rule("smashup.targeting.protected")
def test_a_protected_pick_survives():
    box = table("Garrison", ["Hippogriff"], [[5, {"power": 3, "protected": True}], [5, 2]])
    assert box.verdict().risks == {3: 0, 5: Fraction(1, 2)}
    assert "smashup.targeting.protected" in cited(box.score(rolls=[1]).steps)
    assert box.vp == [3, 2]


@pytest.mark.rule(
    "smashup.targeting.minion",
    "smashup.targeting.players",
    "smashup.targeting.owner",
    "smashup.targeting.faction",
    "smashup.targeting.other_players",
)
def test_which_wordings_reach_whom():
    box = table(monsters=[TUT, {"monster": "Ghoul", "controller": 0}], minions=[[], [3], []])

    def reach(minion, by):
        return {wording for wording in rules.WORDINGS if box.can_target(minion, wording, by)} - {"a minion"}

    assert all(box.can_target(id, "a minion") for id in (1, 2, 3))
    assert reach(TUT, "Ann") == {"a monster"}
    assert reach("Ghoul", "Ann") == {"a monster", "your minion"}
    assert reach("Ghoul", "Bob") == {"a monster", "another player's minion"}
    assert reach(3, "Ann") == {"another player's minion", "its owner", "a faction"}
    assert [rules.other_players(each, 3) for each in box.bases[0].monsters] == [[0, 1, 2], [1, 2]]


@pytest.mark.rule("smashup.scoring.before")
def test_an_optional_ability_may_be_declined():
    box = table("Garrison", minions=[[{"power": 6, "name": "Scout", "ability": "optional"}], [7]])
    assert box.score().vp == [3, 2]
    assert box.undo().score(decline=["Scout"]).vp == [2, 3]
    with pytest.raises(mk.IllegalMove, match="no mandatory ability"):
        box.undo().go_first("Scout")


def average_payout(box, rolls=()):
    """The mean VP and treasures over every way that the dice can fall, by scoring each one."""
    dice, result = box.score(rolls=rolls).dice, box.vp + box.treasures
    box.undo()
    if len(dice) == len(rolls):
        return result
    sides = dice[len(rolls)][1]
    results = [average_payout(box, (*rolls, face)) for face in range(1, sides + 1)]
    return [Fraction(sum(column), sides) for column in zip(*results, strict=True)]


@pytest.mark.parametrize("seed", range(25))
def test_the_odds_shown_are_those_of_scoring(seed):
    chance = mk.Chance(seed)
    minions = [
        {
            "owner": chance.below(3),
            "power": chance.below(5),
            "protected": chance.below(5) == 0,
            "ability": chance.pick([None, "mandatory", "optional"]),
        }
        for _ in range(5)
    ]
    monsters = [{"monster": name, "controller": chance.below(3)} for name in ["Hippogriff"] * chance.roll(3) + [TUT]]
    bases = [{"name": "Garrison", "modifier": -12, "minions": chance.shuffled(minions + monsters)}]
    box = table(minions=[[]] * 3, bases=bases, current=chance.below(3))
    assert box.verdict().expected_vp + box.verdict().expected_treasures == average_payout(box)
