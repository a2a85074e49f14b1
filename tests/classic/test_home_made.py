"""Classes and Races of a user's own, and the printed seven as data."""

import json

import pytest

import munchkin_nb as mk
from munchkin_nb import lab
from munchkin_nb.cardlists import export_cards, read_cards
from munchkin_nb.classic import Monster, Munchkin
from munchkin_nb.classic.bots import hint
from munchkin_nb.classic.cards import CardSet, practice_set
from munchkin_nb.classic.cards.draft import Draft
from munchkin_nb.classic.rules import Battle, Foe, Hero, Traits, charity, hand_limit, tally
from munchkin_nb.core.game import game_json
from munchkin_nb.core.saves import parse_game
from tests.classic.tables import PASS, Table, fight, quiet, with_cards

rule = pytest.mark.rule
PLUMBER = {"name": "Plumber", "kind": "class", "effects": "+2 in combat; wins ties"}
WRENCH = {"name": "Wrench", "kind": "item", "bonus": 3, "gold": 400, "only": "Plumber"}
LEAK = {"name": "Leak", "kind": "monster", "level": 6, "treasures": 2, "against": "+3 against Plumbers"}
LEAK["bad_stuff"] = "Plumber: lose 2 levels"
PLUMBING = with_cards(PLUMBER, WRENCH, LEAK)
JUNK = ["enraged", "ancient", "mate", "understudy", "well-rested"]


def gnomes(effects, kind="race"):
    return with_cards({"name": "Gnome", "kind": kind, "effects": effects})


def gnome(level=1, *table, **more):
    return {"level": level, "table": ["Gnome", *table], **more}


@rule("classic.class.home_made")
def test_a_plumber_fights_with_a_wrench_and_wins_the_tie():
    table = fight("Leak", {"level": 4, "table": ["Plumber", "Wrench"]}, cards=PLUMBING)
    assert table.score == (4 + 2 + 3, 6 + 3)
    assert table.settle().levels[0] == 5
    assert table.cited("classic.warrior.ties")
    assert fight("Leak", {"level": 4, "table": ["Wrench"]}, cards=PLUMBING).score == (4, 6)


@pytest.mark.parametrize(("worn", "level"), [(["Plumber"], 1), (["Warrior"], 3), (["Plumber", "Super Munchkin"], 3)])
def test_bad_stuff_names_a_plumber_unless_super_munchkin_shields(worn, level):
    table = fight("Leak", {"level": 3, "table": worn}, cards=PLUMBING, rolls=[1]).run().settle()
    assert table.levels[0] == level


def test_half_breed_shields_a_home_made_race():
    cards = with_cards({"name": "Dark Elf", "kind": "race"}, LEAK | {"against": "+3 vs dark elves"})
    assert fight("Leak", {"table": ["Dark Elf"]}, cards=cards).score == (1, 9)
    assert fight("Leak", {"table": ["Elf"]}, cards=cards).score == (1, 6)
    shielded = fight("Leak", {"table": ["Dark Elf", "Half-Breed"]}, cards=cards)
    assert (shielded.score, shielded.view.tally().monster_modifiers[-1].rule) == ((1, 6), "classic.race.half_breed")


def test_free_bonuses_count_only_where_they_apply():
    cards = gnomes("+1 in combat; +2 against Undead; +4 when you fight alone; +8 when you help")
    assert fight("Dust Bunny", gnome(), cards=cards).score[0] == 1 + 1 + 4
    assert fight("Repo Mummy", gnome(), cards=cards).score[0] == 1 + 1 + 2 + 4
    assert fight("Hydra by Committee", gnome(), cards=cards).ask().score[0] == 1 + 1 + 1
    assert fight("Hydra by Committee", {}, gnome(), cards=cards).ask().score[0] == 1 + 1 + 1 + 8
    assert fight("Customs Troll", gnome(), cards=cards).score[0] == 1


def test_a_race_goes_berserk_with_its_own_numbers_which_outlast_it():
    table = fight("Hydra by Committee", gnome(hand=JUNK), cards=gnomes("discard up to 4 cards in a fight for +2 each"))
    assert "+2" in table.game.describe(mk.Option("berserk"))
    for card in JUNK[:4]:
        table.do("berserk").do("discard", card)
    assert (table.score[0], table.offered("berserk")) == (9, [])
    assert table.do("drop", "my-gnome").score[0] == 9
    assert parse_game(game_json(table.game).encode()).view().tally().munchkin_strength == 9


def test_of_two_berserks_the_better_stands_and_bonuses_to_run_add_up():
    cards = gnomes("discard up to 2 cards in a fight for +3 each; +2 to Run Away")
    table = fight("Existential Dread", gnome(1, "Elf", "Half-Breed", "Warrior", hand=JUNK), cards=cards)
    assert table.do("berserk").do("discard", "mate").score[0] == 4
    assert str(table.view.scenario().judge().fighter_escape) == "5/6"


def test_turning_charm_and_backstab_take_other_numbers():
    words = "against Undead, discard up to 1 card for +7 each; discard a hand of 1 or more to charm a monster"
    table = fight("Repo Mummy", gnome(hand=JUNK[:2]), cards=gnomes(words)).do("turning").do("discard", "enraged")
    assert (table.score[0], table.offered("turning"), len(table.offered("charm"))) == (8, [], 1)
    cards = gnomes("discard a card to give a rival -5 in a fight")
    table = fight("Dust Bunny", {"level": 8}, gnome(hand=["mate"]), cards=cards).do("backstab", target=0)
    assert table.do("discard", "mate").score[0] == 3


@pytest.mark.parametrize(("face", "level", "stolen"), [(1, 2, False), (2, 3, True)])
def test_theft_on_another_roll(face, level, stolen):
    cards = gnomes("discard a card to steal a small item on 2 or more")
    table = Table(gnome(3, hand=["mate"]), {"table": ["Dustbin Lid"]}, cards=cards, rolls=[face])
    table.do("steal").do("steal", "dustbin-lid", 1).do("discard", "mate")
    assert (table.levels[0], "dustbin-lid" in table.kit().items) == (level, stolen)


def test_flight_and_a_retry():
    cards = gnomes(
        "after rolling to run, discard up to 1 card for +2 each; discard a card to retry a failed escape", "class"
    )
    table = fight("Revolving Door", gnome(4, hand=JUNK), cards=cards, rolls=[2, 3]).run()
    table.do("flight").do("discard", "mate")
    assert table.offered("flight") == []
    assert table.do("retry").do("discard", "ancient").settle().levels[0] == 4
    # A 3 gets away with one card, and a failure leaves one card for a second roll with no Flight.
    answer = lab.run_order("Revolving Door", 4, "gnome", discards=1, cards=cards)
    assert str(answer.rows[-1]["escapes_it"]) == "7/9"


def test_levels_for_helping_big_items_the_hand_and_the_double_sale():
    words = "gain 2 levels for helping; carry 2 Big items; -2 to your hand limit; sell one item a turn for double"
    cards = gnomes(words, "class")
    assert fight("Dust Bunny", {}, gnome(), cards=cards).ask().settle().levels[:2] == [2, 3]
    table = Table(gnome(1, "Park Bench", hand=["Cast-Iron Onesie", "Weaponised Bagpipes"]), cards=cards)
    assert table.do("play", "cast-iron-onesie").refused("play", "weaponised-bagpipes") == "classic.item.big"
    assert table.sell("cast-iron-onesie").levels[0] == 2
    assert quiet(gnome(hand=["enraged"]), cards=cards).do("end").topic != "charity"
    assert quiet(gnome(hand=["enraged", "ancient"]), cards=cards).do("end").topic == "charity"


def test_a_race_raises_the_discards():
    table = Table(gnome(hand=["mate"]), discards=["Dust Bunny"], cards=gnomes("resurrection"))
    assert table.do("resurrect", "dust-bunny").do("discard", "mate").topic == "fight"


def test_the_printed_cards_say_their_abilities_and_a_copy_under_another_name_has_them():
    cards = practice_set()
    assert cards["Warrior"].face().text == "Wins ties. Discard up to 3 cards in a fight for +1 each."
    for name in ("Warrior", "Wizard", "Thief", "Cleric", "Elf", "Dwarf", "Halfling"):
        copy = CardSet(
            [{"name": "Gnome", "kind": cards[name].kind, "effects": cards[name].face().text.replace(".", ";")}]
        )
        assert copy["Gnome"].effects == cards[name].effects
        assert CardSet([{"name": name, "kind": cards[name].kind}])[name].effects == cards[name].effects
    assert CardSet([PLUMBER | {"effects": "wins ties; Berserk"}])["Plumber"].effects == cards["Warrior"].effects


def test_a_printed_name_keeps_the_abilities_that_its_row_does_not_restate():
    cards = CardSet(
        [{"name": "Warrior", "kind": "class", "effects": "discard up to 1 card in a fight for +5 each"}], practice=True
    )
    table = fight("Existential Dread", {"level": 7, "table": ["my-warrior"], "hand": JUNK}, cards=cards)
    assert table.do("berserk").do("discard", "mate").score == (12, 12)
    assert table.view.scenario().judge().outcome == "win"


def test_the_released_signatures():
    warrior = frozenset({"warrior"})
    assert tally(Battle(Hero("A", 3, Traits(warrior, warrior)), None, (Foe("B", 3),)), mk.Rulings()).wins
    assert (hand_limit(True), hand_limit(dwarf=False), charity([2, 1], 0, 8, True).excess) == (6, 5, 2)


@pytest.mark.parametrize("name", ["Human", "Elf", "Males"])
def test_a_name_that_is_taken_is_left_out(name):
    assert "is taken" in with_cards({"name": name, "kind": "class"}).decks.notes[0]


@pytest.mark.parametrize(
    "name", ["Leader", "Hand", "Knight or Knave", "Half-Orc", "Bard/Skald", "<b>", "Witch", "Cook 2"]
)
def test_an_awkward_name_plays(name):
    bad_stuff = "each leader takes an item; lose a Class"
    cards = with_cards(PLUMBER | {"name": name}, WRENCH | {"only": cards_name(name)}, LEAK | {"bad_stuff": bad_stuff})
    table = fight("Leak", {"table": [name, "Wrench"]}, cards=cards)
    assert (table.score, cards["Leak"].bad_stuff[0].name) == ((6, 6), "take_item")
    assert mk.from_link(mk.to_link(table.view.scenario())).judge().outcome == "win"


def cards_name(name):
    return CardSet([PLUMBER | {"name": name}])[name].trait


def test_a_scenario_stands_alone():
    scenario = fight("Leak", {"level": 4, "table": ["Plumber", "Wrench"]}, cards=PLUMBING).view.scenario()
    verdict = mk.judge(json.loads(json.dumps(scenario.to_dict())))
    assert "9 each is a tie, and a Plumber wins ties." in [step.text for step in verdict.steps]
    assert mk.from_link(mk.to_link(scenario)) == scenario
    nobody = fight("Leak", {}, cards=PLUMBING).view.scenario()
    assert mk.judge(nobody.to_dict()).monster_strength == 6


def test_a_boss_card_names_a_plumber():
    boss = {"name": "Landlord", "kind": "boss", "modifier": 5, "minimum": 0, "against": "+4 against Plumbers"}
    for worn, strength in ((["Plumber"], 10), ([], 6)):
        table = Table(
            {"table": worn},
            ruleset="bosses",
            cards=with_cards(PLUMBER, boss),
            bosses=["Landlord"],
            doors=["Dust Bunny"],
        )
        assert mk.judge(table.do("boss").view.scenario().to_dict()).monster_strength == strength


def test_a_misspelt_trait_gets_its_suggestion():
    plumber = {"level": 1, "classes": ["Plumber"], "home_made": {"Plumber": "+2 in combat"}}
    for build, mend in [
        (lambda: Munchkin(level=1, classes=["warior"]), 'Did you mean "warrior"'),
        (lambda: Monster(level=1, against={"plumber": 1}), "not a known Class or Race"),
        (lambda: Munchkin(**plumber | {"items": [{"bonus": 1, "only": "plumbr"}]}), 'Did you mean "plumber"'),
        (lambda: Munchkin(**plumber | {"home_made": {"plumber": "juggles"}}), "is not an ability"),
        (lambda: Munchkin(**plumber | {"berserk": 4}), "berserk: 4 is not allowed"),
        (lambda: CardSet([PLUMBER, WRENCH | {"only": "Plumbr"}]), r'cards\[1\].only: .* Did you mean "plumber"'),
    ]:
        with pytest.raises(mk.ScenarioError, match=mend):
            build()
    (problem,) = read_cards([LEAK | {"against": "+3 against Plumbrs"}, PLUMBER]).problems
    assert 'Did you mean "Plumbers"?' in problem.why


@pytest.mark.parametrize("form", ["csv", "xlsx", "json"])
def test_a_list_may_name_a_class_that_comes_further_down(form):
    found = read_cards([WRENCH, LEAK | {"against": None, "effects": "+3 against Plumbers\nno escape"}, PLUMBER])
    again = read_cards(export_cards(found.cards, form))
    assert (found.problems, again.problems, again.cards) == ((), (), found.cards)
    assert (found.cards["Wrench"].only, found.cards["Leak"].against[0].who) == ("plumber", ("plumber",))


def test_a_restriction_is_edited_and_outlasts_its_class():
    wrench = Draft(PLUMBING.own[1]).edited({"only": "", "never": "plumber"}, ("plumber",)).design
    assert CardSet([PLUMBER, wrench])["Wrench"].face().text == "Not for a Plumber."
    assert CardSet([wrench])["Wrench"].unmodelled == ("not for plumber",)


def test_the_odds_of_a_plumber_are_those_of_a_warrior_two_points_stronger():
    cards = CardSet([PLUMBER, *({"name": f"Rat {n}", "kind": "monster", "level": n} for n in range(1, 10))])
    assert str(lab.kick_the_door(4, 4, "plumber", cards=cards).rows[0]["win"]) == "3/5"
    assert {row["class"] for row in lab.door_heat_map(cards=cards).rows} >= {"plumber", "warrior"}


def test_a_bot_gives_up_a_class_for_a_stronger_one():
    game = Table({"table": ["Thief"], "hand": ["Plumber"]}, cards=PLUMBING).game
    assert hint(game.view(0), game.decision.options).option == mk.Option("play", "my-plumber", "thief")


def test_advice_plays_the_class():
    scenario = {"kind": "classic.combat", "fighter": {"level": 2}, "monsters": [{"level": 4}]}
    assert "Plumber" in lab.cheapest_win(scenario, ["Plumber"], cards=PLUMBING).headline


@pytest.mark.parametrize("ruleset", ["classic", "bosses"])
def test_bots_play_every_ability_and_the_game_saves(ruleset):
    everything = ";".join(
        practice_set()[name].face().text.replace(".", ";") for name in ("Warrior", "Thief", "Halfling")
    )
    rest = ";".join(practice_set()[name].face().text.replace(".", ";") for name in ("Wizard", "Cleric", "Elf", "Dwarf"))
    gnome = {"name": "Gnome", "kind": "race", "copies": 8, "effects": everything}
    cards = with_cards(PLUMBER | {"copies": 8, "effects": rest}, gnome, WRENCH, LEAK)
    for seed, bot in enumerate(["sensible", "random"] * 2):
        game, play = mk.new_game(ruleset, seed=seed, cards=cards, max_turns=40), mk.make_bot(ruleset, bot, seed)
        while decision := game.decision:
            assert game.prompt
            option = play(game.view(decision.seat), decision.options)
            assert game.describe(option)
            game.play(option)
        assert game._engine.faults(game._state) == []
        assert parse_game(game_json(game).encode()).log == game.log


def test_who_wins_counts_a_home_made_class():
    answer = lab.who_wins(5, cards=with_cards(PLUMBER | {"copies": 30}), progress=False)
    assert "Plumber" in [row["name"] for row in answer.rows]


def test_a_released_save_goes_on_without_the_class_that_it_left_out(request):
    game = mk.load_game(request.config.rootpath / "tests/data/formats/left-out-class-1.json")
    view = game.view(0)
    assert (view.card("my-wrench").only, view.card("my-leak").against) == ("", ())
    assert game.moves
    game.play(PASS if PASS in game.decision.options else game.decision.options[0])
    assert parse_game(game_json(game).encode()).log == game.log


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Half-Orc", "Half Orcs"), ("Dark Elf", "dark-elves"), ("Witch or Warlock", "Witch or Warlock")],
)
def test_a_name_is_known_with_a_hyphen_or_a_space(name, typed):
    rows = [
        {"name": name, "kind": "race"},
        {"name": "Axe", "kind": "item", "bonus": 1, "gold": 0, "effects": f"{typed} only"},
        {"name": "Sun", "kind": "monster", "level": 2, "effects": f"+4 vs. {typed}, -2 Vs. Dwarves"},
    ]
    cards = CardSet(rows)
    trait = cards[name].trait
    assert cards["Axe"].only == trait
    assert [(each.amount, each.who) for each in cards["Sun"].against] == [(4, (trait,)), (-2, ("dwarf",))]


@pytest.mark.parametrize("name", ["D’Artagnan", "Rock, Paper", "Witch or Warlock"])
def test_the_odds_know_a_class_by_its_cards_name_and_not_as_a_race(name):
    cards = with_cards({"name": name, "kind": "class", "effects": "+2 in combat"})
    wins = {row["strength"]: row["win"] for row in lab.kick_the_door(7, 4, cards=cards).rows}
    own = {row["strength"]: row["win"] for row in lab.kick_the_door(7, 4, classes=name, cards=cards).rows}
    assert own[7] == wins[9]
    with pytest.raises(mk.ScenarioError, match=r"races: .* is a Class"):
        lab.kick_the_door(7, races=name, cards=cards)


def test_a_card_without_its_set_asks_for_the_set():
    with pytest.raises(mk.MunchkinError, match="as cards="):
        lab.equip_or_sell([PLUMBING["Wrench"]])
