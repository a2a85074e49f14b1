"""The door, Trouble and running, against counts on paper, the referee and icepool."""

from fractions import Fraction as F
from itertools import combinations, product

import icepool
import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import Card, CardSet, practice_set, read_effects
from munchkin_nb.classic.cards.convert import as_monster
from munchkin_nb.classic.game import arrange
from munchkin_nb.classic.odds.character import Character
from munchkin_nb.classic.odds.door import OUTCOMES, characters
from munchkin_nb.classic.odds.fates import harmed
from munchkin_nb.classic.odds.meeting import WHOLE, meeting, meetings
from munchkin_nb.lab import door_heat_map, kick_the_door, one_more_point, run_order, trouble_or_loot


def monster(name, level, bad_stuff="nothing", **more):
    return {"name": name, "kind": "monster", "level": level, "treasures": 1, "bad_stuff": bad_stuff} | more


SMALL = CardSet(
    [
        monster("Rat", 2, "lose 1 level", copies=2),
        monster("Ogre", 6, "lose 2 levels", treasures=3, against="+4 against Elves"),
        monster("Dragon", 20, "death", levels=2, effects="won't chase Level 2 or below"),
        {"name": "Trip", "kind": "curse", "effects": "lose 1 level"},
        {"name": "Warrior", "kind": "class"},
        {"name": "Potion", "kind": "one-shot", "bonus": 3, "gold": 100, "copies": 2},
    ]
)


def at(answer, strength):
    return next(row for row in answer.rows if row["strength"] == strength)


def test_a_small_deck_counted_on_paper():
    # Two Rats die. The Ogre wins the tie and the Dragon wins, and each catches us 2 times in 3.
    assert at(kick_the_door(6, 4, cards=SMALL), 6) == {
        "strength": 6,
        "win": F(2, 6),
        "avoid": 0,
        "flee": F(2, 18),
        "caught": F(2, 18),
        "death": F(2, 18),
        "curse": F(1, 6),
        "other": F(1, 6),
        "levels": (2 - 2 * F(2, 3) - 1) / 6,
        "treasures": F(2, 6),
    }


@pytest.mark.parametrize(
    ("who", "win", "death"),
    [
        ({"classes": "Warrior"}, F(3, 6), F(2, 18)),
        ({"classes": "warrior", "races": "elf"}, F(2, 6), F(1, 12)),
        ({"classes": "warrior", "races": "elf", "discards": 3}, F(2, 6), F(1, 12)),
        ({"classes": "wizard", "discards": 2}, F(2, 6), F(1, 18)),
        ({"races": "halfling", "discards": 1}, F(2, 6), F(4, 54)),
        ({"level": 2}, F(2, 6), 0),
        ({"seen": {"Rat": 2}}, 0, F(1, 6)),
        ({"seen": ["dragon ", "Rat", "Potion"]}, F(1, 4), 0),
    ],
)
def test_class_race_level_and_seen_cards_change_the_odds(who, win, death):
    row = at(kick_the_door(6, **{"level": 4} | who, cards=SMALL), 6)
    assert (row["win"], row["death"]) == (win, death)


@pytest.mark.parametrize("level", [1, 5, 9])
def test_the_heat_map_agrees_with_the_referee_on_every_monster(level):
    monsters = [as_monster(card) for card in practice_set() if card.kind == "monster"]
    rows = door_heat_map(level, level).rows
    assert len({(row["class"], row["race"]) for row in rows}) == 20
    assert {sum(row[outcome] for outcome in OUTCOMES) for row in rows} == {1}
    for row in rows[::23]:
        fighter = {"level": level, "items": [{"bonus": row["strength"] - level}], "races": [row["race"]]}
        fighter["classes"] = [row["class"]] if row["class"] != "none" else []
        verdicts = [mk.judge({"kind": "classic.combat", "fighter": fighter, "monsters": [each]}) for each in monsters]
        assert row["win"] == F(sum(verdict.fighter_level > level for verdict in verdicts), 95)
        if row["class"] != "cleric":  # Who may take a Treasure without a fight, which is no matter for the referee.
            assert row["treasures"] == F(sum(verdict.treasures for verdict in verdicts), 95)


@pytest.mark.parametrize("discards", [0, 2])
def test_sharing_work_between_characters_changes_nothing(discards):
    everyone = (*characters(Character(5)), Character(5, ("thief", "warrior"), ("dwarf", "halfling")))
    picky = CardSet([monster("Bigot", 3, against="+2 against humans")])
    for card in [*practice_set().decks.doors, *picky]:
        alone = [meeting(who, card, discards, mk.Rulings()) for who in everyone]
        assert meetings(everyone, card, discards, mk.Rulings()) == alone


def played_out(card, seat, rolls):
    """The Level afterwards and the deaths, in a real game where the kicker spends no card."""
    game = arrange([seat, {"level": 1}, {"level": 1}], doors=[card.id], rolls=rolls)
    game.play(mk.Option("kick"))
    while game.decision.topic != "turn":
        options = game.decision.options
        plain = (option for verb in ("walk", "pass", "run") for option in options if option.verb == verb)
        game.play(next(plain, options[0]))
    return game.view().levels[0], game._state.deaths


@pytest.mark.parametrize(("level", "classes", "races"), [(6, ("wizard",), ("elf",)), (4, (), ("halfling",))])
def test_levels_and_deaths_match_the_real_game_on_every_roll(level, classes, races):
    seat = {"level": level, "sex": "male", "table": [*classes, *races, "Boots of Butt-Kicking"], "hand": ["Ancient"]}
    for card in practice_set().of_kind("monster", "curse"):
        odds = meeting(Character(level, classes, races, "male"), card, 0, mk.Rulings()).at(level + 2)
        second = range(1, 7) if any(effect.name == "deadly_roll" for effect in card.bad_stuff) else [1]
        rolls = list(product(range(1, 7), second)) if card.kind == "monster" and not odds.win else [()]
        levels, deaths = zip(*(played_out(card, seat, each) for each in rolls), strict=True)
        counted = F(sum(levels), len(rolls)) - level, F(sum(deaths), len(rolls))
        assert (F(odds.levels, WHOLE), F(odds.death, WHOLE)) == counted, card


def test_death_behind_the_practice_door_matches_icepool():
    # From the deck's profile: at strength 8, four monsters always kill and one kills on a 1 or 2. A sixth lets us by.
    caught = icepool.d6 < 5
    doors = icepool.Die([caught, caught & (icepool.d6 <= 2), False], times=[4, 1, 90])
    row = at(kick_the_door(8, 6), 8)
    assert row["death"] == doors.probability(True)
    assert row["curse"] == F(1, 5)


def test_one_more_point_is_the_step_to_the_next_monster():
    assert at(one_more_point(6, 4, cards=SMALL), 6) == {
        "strength": 6,
        "win": F(1, 6),
        "flee": -F(1, 18),
        "death": 0,
        "levels": (1 + 2 * F(2, 3)) / 6,
        "treasures": F(3, 6),
    }
    assert "adds nothing. 3 add 16.7 points" in one_more_point(4, 4, cards=SMALL).headline


@pytest.mark.parametrize(
    ("words", "who", "fates"),
    [
        ("lose 3 levels", Character(2), {Character(1): 1}),
        ("drop to Level 3", Character(2), {Character(2): 1}),
        ("lose d6 levels", Character(3), {Character(2): F(1, 6), Character(1): F(5, 6)}),
        ("lose all Classes, else lose 3 levels", Character(5), {Character(2): 1}),
        ("lose all Classes, else lose 3 levels", Character(5, ("thief",)), {Character(5): 1}),
        ("lose your hand or lose 2 levels", Character(5), {Character(5): 1}),
        ("Wizard: lose a Class, else death", Character(5, ("thief", "wizard")), {Character(5, ("thief",)): 1}),
        ("Wizard: lose a Class, else death", Character(5), {Character(5, dead=True): 1}),
    ],
)
def test_bad_stuff(words, who, fates):
    assert harmed(who, Card("curse", "Curse", "curse", effects=read_effects(words, "harm"))) == fates


def test_trouble_against_every_hand_that_rivals_can_hold():
    # Strength 9 beats the Ogre by 3. A Potion swings 3 and the Curse 1, so only a Potion stops it.
    unseen = [0, 0, 0, 1, 0, 3, 3]
    hands = list(combinations(unseen, 2))
    holds = F(sum(sum(hand) < 3 for hand in hands), len(hands))
    answer = trouble_or_loot(["Ogre", "Dragon"], 9, 4, held=2, cards=SMALL.to_dict())
    alone = trouble_or_loot("Ogre", 9, 4, held=2, cards=SMALL).rows[0]
    assert (alone["win"], alone["levels"]) == (holds, holds - (1 - holds) * F(2, 3) * 2)
    assert [row["choice"] for row in answer.rows] == ["Fight Ogre", "Fight Dragon", "Loot the Room"]
    assert answer.headline.startswith("Loot the Room")
    assert trouble_or_loot("Ogre", 9, 4, cards=SMALL).headline.startswith("Look for Trouble")


def test_running_from_the_ogre_first_can_drop_us_below_the_dragons_notice():
    ogre_first, dragon_first = run_order(["Dragon", "Ogre"], 4, discards=0, cards=SMALL).rows
    assert (ogre_first["first"], ogre_first["death"]) == ("Ogre", F(1, 3) * F(2, 3))
    assert (dragon_first["death"], dragon_first["levels_lost"]) == (F(2, 3), F(1, 3) * F(2, 3) * 2)


def test_a_wizard_saves_the_discard_for_the_monster_that_kills():
    answer = run_order(["Dragon", "Rat"], 9, "wizard", discards=1, cards=SMALL)
    assert [row["death"] for row in answer.rows if row["first"] == "Rat"] == [F(2, 3), F(1, 2)]
    assert "from 66.7% to 50%" in answer.headline
    assert "buys nothing" in run_order(["Dragon", "Rat"], 9, "thief", cards=SMALL).headline


def test_a_halfling_wizard_matches_icepool():
    def roll(cards, again):
        def result(face):
            if face + cards >= 5:
                return True, max(0, 5 - face)
            return roll(cards - 1, False).map(lambda away, spent: (away, spent + 1)) if again else (False, 0)

        return icepool.d6.map(result)

    row, die = run_order("Dragon", 9, "wizard", "halfling", discards=2, cards=SMALL).rows[1], roll(2, True)
    assert (row["death"], row["cards_spent"]) == (die.marginals[0].probability(False), die.marginals[1].mean())


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: kick_the_door(0), "strength: 0"),
        (lambda: kick_the_door(3, 5), "Level plus gear"),
        (lambda: kick_the_door(12, 11), "level: 11"),
        (lambda: kick_the_door(races="dwarff"), '"dwarf"'),
        (lambda: kick_the_door(seen=["Dust Buny"]), '"Dust Bunny"'),
        (lambda: kick_the_door(seen={"Warrior": 4}), "has 3 copies"),
        (lambda: kick_the_door(seen=5), "not a list"),
        (lambda: kick_the_door(seen=iter(lambda: "Elf", None)), "too many"),
        (lambda: kick_the_door(cards=CardSet()), "needs 1 Door"),
        (lambda: door_heat_map(measure="wins"), '"win"'),
        (lambda: trouble_or_loot([]), "Name one"),
        (lambda: trouble_or_loot("Elf"), "kind monster"),
        (lambda: run_order(["Dust Bunny"] * 5), "at most 4"),
    ],
)
def test_bad_input_names_the_mend(ask, words):
    with pytest.raises(mk.MunchkinError, match=words):
        ask()
