"""Setting up, the phases, Charity, and what may be done with cards outside a fight."""

import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from tests.classic.tables import Table, fight, quiet, with_cards

rule = pytest.mark.rule
JUNK = ["dust-bunny", "barber-bat", "pocket-ferrets", "spellcheck-imp", "peer-reviewer", "customs-troll"]


@rule("classic.setup.deal", "classic.setup.players", "classic.setup.first_player", "classic.cards.hand")
def test_the_deal_and_the_first_player():
    game = mk.new_game("classic", 3, chance=mk.Chance(1, rolls=[3, 6, 6, 2, 5], shuffles=False))
    view = game.view(1)
    assert (game.decision.seat, game.decision.topic, view.levels, view.hand_sizes) == (2, "setup", (1, 1, 1), (8, 8, 8))
    assert sorted(view.card(card).deck for card in view.hand) == ["door"] * 4 + ["treasure"] * 4
    assert view.piles[:2] == (95 - 12, 73 - 12)
    assert not any(card in repr(game.view(0)) + repr(game.view()) for card in view.hand)


@rule("classic.setup.two_players", "classic.house.starting_level")
def test_house_rules_at_setup():
    game = mk.new_game("classic", 2, 1, rulings={"starting_level": 4})
    assert game.view().levels == (4, 4)
    assert "classic.setup.two_players" in [line.rule for line in game.log]


@rule("classic.turn.order", "classic.turn.kick", "classic.turn.loot")
def test_a_turn_with_no_monster():
    t = Table(doors=["mate", "understudy"])
    assert (t.refused("loot"), t.refused("end")) == ("classic.turn.no_second_phase", "classic.turn.order")
    t.do("kick").do("loot")
    assert t.hand() == ["mate", "understudy"]
    assert ["Mate" in str(t.game.log), "Understudy" in str(t.game.log)] == [True, False]
    assert (t.do("end").seat, t.game.turns) == (1, 2)


@rule("classic.turn.trouble", "classic.turn.no_second_phase")
def test_looking_for_trouble():
    t = Table({"level": 2, "hand": JUNK[:2]}, doors=["mate"])
    assert t.refused("trouble", "dust-bunny") == "classic.turn.trouble"
    assert t.do("kick").do("trouble", "dust-bunny").settle().levels[0] == 3
    assert t.refused("trouble", "barber-bat") == t.refused("loot") == "classic.turn.no_second_phase"


@rule("classic.house.listen")
def test_listening_at_the_door():
    t = Table(doors=["dust-bunny", "mate"], rulings={"listen_at_door": True})
    assert t.offered("kick") == []
    assert t.do("listen").do("kick").hand() == ["dust-bunny", "mate"]


@rule("classic.charity.limit", "classic.charity.give", "classic.charity.split")
def test_charity_is_shared_evenly():
    t = quiet({"level": 2, "hand": JUNK}).do("end").do("give", "mate", 2)
    assert {option.target for option in t.offered("give")} == {1}
    t.do("give", "dust-bunny", 1).do("give", "barber-bat", 1)
    assert t.view.hand_sizes == (5, 2, 1)
    assert "Dust Bunny" not in str(t.game.log)


@rule("classic.charity.discard", "classic.dwarf.hand", "classic.cards.discards")
def test_the_lowest_dwarf_discards_down_to_six():
    t = quiet({"table": ["dwarf"], "hand": JUNK}).do("end").do("discard", "mate").do("discard", "dust-bunny")
    assert (t.view.hand_sizes, t.view.top_door_discard, t.topic) == ((6, 0, 0), "dust-bunny", "turn")
    assert "'mate'" not in repr(t.view)


@rule("classic.cards.reshuffle")
def test_an_empty_deck_is_reshuffled_and_nothing_is_owed():
    cards = CardSet(
        [
            {"name": "Rat", "kind": "monster", "level": 1, "treasures": 3},
            {"name": "Hat", "kind": "item", "bonus": 1, "gold": 0},
        ]
    )
    t = Table({"level": 2}, discards=["Rat"], cards=cards).do("kick").settle()
    assert (t.levels[0], t.hand()) == (3, ["my-hat"])


@rule("classic.turn.pause", "classic.item.play", "classic.class.timing")
def test_out_of_turn_only_fresh_cards_go_on_the_table():
    t = quiet({"level": 2, "hand": [*JUNK[:3], "elf"]}, {"hand": ["dustbin-lid", "warrior"]}, {"level": 2})
    t.do("end").do("give", "elf", 1)
    assert (t.topic, t.seat) == ("pause", 1)
    assert (t.refused("play", "dustbin-lid"), t.refused("play", "warrior")) == (
        "classic.item.play",
        "classic.class.timing",
    )
    assert t.do("play", "elf").kit(1).races == ("elf",)


@rule("classic.turn.free_moves")
def test_free_moves_run_out():
    t = Table({"table": ["dustbin-lid"]})
    for _ in range(30):
        t.do("unequip", "dustbin-lid").do("equip", "dustbin-lid")
    assert t.game.decision.options == (mk.Option("kick"),)
    assert t.refused("trade") == "classic.turn.free_moves"


@rule("classic.class.one", "classic.race.one", "classic.class.discard", "classic.class.two")
def test_classes_and_races():
    t = Table({"table": ["warrior", "elf"], "hand": ["thief", "warrior", "dwarf", "super-munchkin", "half-breed"]})
    assert [option.target for option in t.offered("play") if option.card == t.hand()[1]] == [*t.kit().classes]
    assert t.do("play", "dwarf", "elf").kit().races == ("dwarf",)
    assert t.offered("play").count(mk.Option("play", "thief")) == 0
    assert t.do("play", "super-munchkin").do("play", "thief").view.player(0).classes == ("warrior", "thief")
    assert t.do("play", "half-breed").do("drop", "dwarf").kit().half_breed is None


@rule("classic.item.equipped", "classic.item.slots", "classic.item.restrictions", "classic.character.sex")
def test_slots_and_restrictions():
    hand = ["dustbin-lid", "duchesss-hatpin", "dukes-moustache-comb", "park-bench", "itchy-jumper", "flaming-armor"]
    t = Table({"sex": "female", "hand": hand})
    for item in hand:
        t.do("play", item)
    assert (t.strength(), t.kit().carried) == (1 + 2 + 3 + 1, ("dukes-moustache-comb", "park-bench", "flaming-armor"))
    assert t.do("equip", "flaming-armor", "itchy-jumper").strength() == 8
    assert t.do("equip", "park-bench").strength() == 1 + 3 + 2


def test_an_extra_hand_goes_with_its_item():
    cards = with_cards({"name": "Arm", "kind": "item", "bonus": 0, "gold": 0, "slot": "-1 hand"})
    t = Table({"table": ["Arm", "park-bench", "dustbin-lid"]}, cards=cards)
    assert t.strength() == 6
    assert t.do("unequip", "my-arm").strength() == 4


@rule("classic.item.big", "classic.dwarf.big", "classic.item.excess_big", "classic.item.no_discard")
def test_big_items():
    t = Table(
        {"table": ["park-bench"], "hand": ["cast-iron-onesie", "dwarf"]}, {"table": ["battle-stilts"]}, {"level": 4}
    )
    assert t.refused("play", "cast-iron-onesie") == "classic.item.big"
    assert t.refused("discard", "park-bench") == "classic.item.no_discard"
    t.do("play", "dwarf").do("play", "cast-iron-onesie").do("drop", "dwarf")
    assert {(option.verb, option.target) for option in t.game.decision.options} == {("give", 2)}
    assert t.do("give", "park-bench", 2).kit(2).items == ("park-bench",)


def test_excess_big_items_may_be_sold_on_your_turn():
    t = Table({"table": ["dwarf", "cast-iron-onesie", "weaponised-bagpipes"]}).do("drop", "dwarf")
    assert (t.sell("cast-iron-onesie", "weaponised-bagpipes").levels[0], t.topic) == (2, "turn")


@rule("classic.item.cheat")
def test_cheat():
    t = Table({"table": ["park-bench"], "hand": ["cheat", "somebodys-front-door", "narrow-staircase"]})
    assert t.do("cheat", "cheat", "somebodys-front-door").strength() == 8
    assert t.do("curse", "narrow-staircase", 0).do("discard", "somebodys-front-door").kit().cards == ("park-bench",)


@rule("classic.item.hireling")
def test_the_hireling_carries_one_more_and_leaves_with_it():
    t = Table({"table": ["park-bench"], "hand": ["hireling", "weaponised-bagpipes"]}, doors=["low-flying-giant"])
    assert t.do("play", "hireling").do("load", "weaponised-bagpipes").strength() == 8
    t.do("kick").do("escape", "hireling", 0)
    assert (t.kit().cards, t.view.roll, t.view.fight) == (("park-bench",), None, None)


@rule("classic.trade.items", "classic.trade.gifts")
def test_trades_and_gifts():
    t = Table({"table": ["park-bench"], "carried": ["banana-peel"]}, {"table": ["cast-iron-onesie"]})
    t.do("trade").do("pick", "park-bench")
    assert [option.target for option in t.offered("offer")] == [2]
    t.do("pick", "cast-iron-onesie").do("offer", target=1).do("accept")
    assert (t.kit(0).equipped, t.kit(1).equipped) == (("cast-iron-onesie",), ("park-bench",))
    t.do("trade").do("pick", "banana-peel").do("offer", target=2).do("refuse")
    assert t.do("trade").do("pick", "banana-peel").do("offer", target=2).do("accept").kit(2).items == ("banana-peel",)


@rule("classic.sale.levels", "classic.sale.no_change", "classic.sale.no_win")
def test_selling():
    t = Table({"table": ["dustbin-lid"], "hand": ["eviction-notice", "lucky-odd-socks"]})
    assert t.sell("eviction-notice", "dustbin-lid").levels[0] == 2
    assert t.refused("sell") == "classic.sale.no_change"
    t = Table({"level": 8, "hand": ["eviction-notice", "lucky-odd-socks", "lost-property-ticket"]})
    assert t.sell("eviction-notice", "lucky-odd-socks").levels[0] == 9
    assert t.refused("sell") == "classic.sale.no_win"


@rule("classic.halfling.sale")
def test_a_halfling_doubles_one_item_a_turn():
    t = Table({"table": ["halfling"], "hand": ["artisanal-sabre", "lucky-odd-socks"]})
    assert t.sell("artisanal-sabre").levels[0] == 2
    assert t.offered("sell") == []


@rule("classic.thief.theft", "classic.ability.discards")
@pytest.mark.parametrize(("roll", "level", "items"), [(4, 3, ("dustbin-lid",)), (3, 2, ())])
def test_theft(roll, level, items):
    thief = {"level": 3, "table": ["thief", "elf", "butterfingers"], "hand": ["mate"]}
    t = Table(thief, {"table": ["dustbin-lid", "cast-iron-onesie"]}, rolls=[roll]).do("steal")
    assert [option.card for option in t.offered("steal")] == ["dustbin-lid"]
    assert [option.card for option in t.do("steal", "dustbin-lid", 1).offered("discard")] == ["mate", "elf"]
    assert (t.do("discard", "mate").levels[0], t.kit().items) == (level, items)


@rule("classic.cleric.resurrection")
def test_a_cleric_kicks_the_discards():
    t = Table({"level": 2, "table": ["cleric"], "hand": ["mate"]}, discards=["dust-bunny"])
    assert t.do("resurrect", "dust-bunny").do("discard", "mate").score == (2, 1)


@rule("classic.win.card", "classic.cards.override")
def test_a_card_that_says_so_can_win():
    t = Table(
        {}, {"level": 9, "table": ["cleric"]}, {"level": 3, "table": ["cleric"]}, doors=["bumper-collection-plate"]
    )
    assert (t.do("kick").game.winners, t.levels) == ([1], [1, 10, 4])


def test_conditional_levels():
    hand = ["take-all-the-credit", "participation-trophy", "downsizing", "copy-their-homework"]
    t = Table({"level": 2, "hand": hand}, {"level": 2, "table": ["hireling"]}, doors=["dust-bunny"])
    assert {option.card for option in t.offered("level_up")} == {"downsizing"}
    assert t.do("level_up", "downsizing", 0, 1).kit(1).hireling is None
    assert t.do("steal_level", "copy-their-homework", 1).levels == [4, 1, 1]
    assert t.do("kick").settle().do("level_up", "take-all-the-credit", 0).levels[0] == 6
    assert Table({"hand": hand}, {"level": 2}).do("level_up", "participation-trophy", 0).levels[0] == 2


def test_cards_that_fetch_cards():
    t = Table({"hand": ["lost-property-ticket"]}, discards=["mate", "ancient"]).do(
        "take_discard", "lost-property-ticket"
    )
    assert t.do("take", "ancient").hand() == ["ancient"]
    loot = ["false-bottom", "dustbin-lid", "park-bench", "banana-peel"]
    assert fight("dust-bunny", {"level": 2}, treasures=loot).settle().hand() == loot[1:]
