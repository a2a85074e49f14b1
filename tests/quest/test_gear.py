"""Gear, trade, the loot pile and cards outside a fight."""

import pytest

import munchkin_nb as mk
from munchkin_nb.quest import row_of_rooms
from munchkin_nb.quest.positions import arrange, choose

HALL = row_of_rooms("A", "B")
FIVE = ["Stout Wellies", "Gran's Cardigan", "Tea Cosy of Calm", "Battle Colander", "Ambush Rake"]


def table(first=None, second=None, **more):
    return arrange(HALL, [first or {}, second or {}], **more)


def seat(game, number=0):
    return game.view().seats[number]


def refused(game, *option):
    with pytest.raises(mk.IllegalMove) as error:
        game.play(mk.Option(*option))
    return str(error.value)


def drawn(card, player):
    """With no monster in play, ending the turn draws this card."""
    game = table({"room": "A"} | player, {"room": "B"}, draws=[card, "Toll Troll"])
    choose(game, "end my turn")
    return game


@pytest.mark.rule("quest.items.slots", "quest.items.big")
@pytest.mark.parametrize(
    ("worn", "new", "off"),
    [
        (["Heroic Bin Lid"], "Very Stale Baguette", ()),
        (["Soup Ladle of Justice", "Heroic Bin Lid"], "Vorpal Letter Opener", ("soup-ladle",)),
        (["Soup Ladle of Justice", "Heroic Bin Lid"], "Ambush Rake", ("soup-ladle", "bin-lid")),
        (["Ambush Rake"], "Heroic Bin Lid", ("garden-rake",)),
        (["Battle Colander", "Stout Wellies"], "Borrowed Antlers", ("colander",)),
        (["Battle Colander", "Stout Wellies"], "Clogs of Thunder", ("wellies",)),
        (["Garden Hose Girdle"], "Second-Hand Title Belt", ("garden-hose",)),
        (["Gran's Cardigan", "Curtain Cloak"], "Gran's Cardigan", ()),
        (["Full Plate Bathtub"], "Somebody's Barn Door", ("bathtub",)),
    ],
)
def test_what_is_in_the_way_comes_off(worn, new, off):
    game = table({"worn": worn, "hand": [new]})
    choose(game, "put on")
    assert game.view(0).hand == off


@pytest.mark.rule("quest.items.restricted", "quest.hero.class_race")
def test_one_class_and_one_race_and_the_items_that_need_them():
    ada = {"worn": ["Wizard"], "hand": ["Harp with a Grudge", "Elf", "Thief"]}
    game = table(ada, monsters={"A": ["Toll Troll"]})
    assert "Only an Elf" in refused(game, "wear", "harp-bow")
    choose(game, "become Elf", "become Thief", "put on Harp")
    assert seat(game).worn == ("elf", "thief", "harp-bow")
    choose(game, "discard Elf", "go to A")
    assert game.view().combat.margin() == 1 - 5


@pytest.mark.rule("quest.items.equip")
def test_gear_changes_between_turns_but_not_in_a_fight():
    game = table({"room": "A", "hand": ["Ambush Rake"]}, monsters={"A": ["Toll Troll"]})
    assert "during a fight" in refused(game, "wear", "garden-rake")
    game = table(None, {"hand": ["Ambush Rake"]}, draws=["Wizard"])
    choose(game, "end my turn", "put on")
    assert (game.view().active, seat(game, 1).worn) == (0, ("garden-rake",))


@pytest.mark.rule("quest.items.keywords")
def test_sticky_items_stay_on_and_magnets_take_metal():
    game = table({"worn": ["Honey Pot Helm"], "hand": ["Borrowed Antlers"]})
    assert "Sticky" in refused(game, "stow", "honey-pot")
    assert "Sticky" in refused(game, "wear", "antlers")
    assert seat(drawn("Passing Magnet", {"worn": ["Heroic Bin Lid", "Stout Wellies"]})).worn == ("wellies",)


@pytest.mark.rule("quest.items.limit")
def test_only_loose_items_above_four_are_dropped_at_the_end_of_the_turn():
    game = table({"hand": [*FIVE, "Itching Powder"], "worn": ["Heroic Bin Lid"]}, draws=["Wizard"])
    choose(game, "end my turn")
    assert (game.decision.topic, len(game.decision.options)) == ("limit", 5)
    choose(game, "drop Ambush Rake")
    assert (game.decision.topic, game.view().pile) == ("pause", ("garden-rake",))
    game = table({"hand": FIVE, "worn": ["Dwarf"]}, draws=["Wizard"])
    choose(game, "end my turn")
    assert game.decision.topic == "pause"


@pytest.mark.rule("quest.loot.pile")
def test_the_pile_is_open_on_your_own_turn_up_to_your_limit():
    game = table({"hand": FIVE[:3], "room": "A"}, pile=FIVE[3:], draws=["Wizard"])
    choose(game, "take Ambush Rake")
    assert "hand limit" in refused(game, "take", "colander")
    choose(game, "end my turn")
    assert "on your own turn" in refused(game, "take", "colander")


@pytest.mark.rule("quest.trade.nearby")
def test_neighbours_trade_if_both_agree():
    for answer, hands in (("refuse", [("garden-rake",), ()]), ("take the deal", [("wellies",), ("garden-rake",)])):
        game = table({"hand": ["Ambush Rake"]}, {"room": "A", "worn": ["Stout Wellies"]})
        choose(game, "trade with", "offer Ambush Rake")
        assert game.view(1).offer is None
        choose(game, "ask for Stout Wellies", answer)
        assert [game.view(number).hand for number in (0, 1)] == hands


@pytest.mark.rule("quest.hero.gold")
def test_only_gold_goes_to_a_far_room():
    game = table({"hand": ["Ambush Rake"]}, {"room": "B"})
    choose(game, "give gold")
    assert [game.describe(each) for each in game.decision.options] == ["Offer 100 gold", "Offer 300 gold", "Never mind"]
    choose(game, "100 gold")
    assert [each.gold for each in game.view().seats] == [200, 400]


@pytest.mark.rule("quest.turn.fiddling")
def test_a_turn_cant_go_on_for_ever():
    game = table({"worn": ["Ambush Rake"]})
    choose(game, *["take off", "put on"] * 20, *["trade with", "never mind"] * 3)
    assert {option.verb for option in game.decision.options} == {"go", "end"}


@pytest.mark.rule("quest.cards.timing")
def test_each_card_has_its_time():
    hand = ["Itching Powder", "Mail-Order Diploma", "Chicken Soup", "Second Wind", "Trail of Crumbs"]

    def playable(game):
        return {option.card for option in game.decision.options if option.verb == "play"}

    ada = {"room": "A", "hand": hand, "health": 3}
    assert playable(table(ada)) == {"diploma", "chicken-soup", "second-wind"}
    assert playable(table(ada, monsters={"A": ["Toll Troll"]})) == {"itching-powder", "chicken-soup"}
    game = table(None, ada, draws=["Wizard"])
    choose(game, "end my turn")
    assert playable(game) == {"diploma", "chicken-soup"}
    choose(game, "Chicken Soup")
    assert seat(game, 1).health == 4


@pytest.mark.rule("quest.cards.curses")
def test_a_curse_strikes_at_once_or_finds_nothing():
    assert drawn("Low Beam", {"worn": ["Borrowed Antlers", "Elf"]}).view().pile == ("antlers",)
    assert seat(drawn("Low Beam", {"worn": ["Elf"], "hand": ["Borrowed Antlers"]}))[6:8] == (("elf",), 1)
    assert seat(drawn("Error in the Family Tree", {"worn": ["Elf", "Thief"]})).worn == ("thief",)


def test_the_sequel_brings_back_the_strongest_dead_monster():
    monsters = {"A": ["Dust Bunny", "Spare Ribs", "Damp Goblin"]}
    game = table({"room": "A", "level": 7}, monsters=monsters, draws=["The Sequel", *FIVE], boss=False)
    choose(game, "finish it off", "end my turn")
    assert [each.card for each in game.view().monsters] == ["spare-ribs"]


@pytest.mark.rule("quest.cards.discard")
def test_you_choose_what_to_lose():
    game = drawn("Hole in Your Pocket", {"hand": ["Elf", "Thief", "Ambush Rake"]})
    choose(game, "discard Elf", "discard Ambush Rake")
    assert game.view(0).hand == ("thief",)
    game = drawn("Passing Magnet", {"worn": ["Heroic Bin Lid", "Battle Colander", "Stout Wellies"]})
    assert [option.card for option in game.decision.options] == ["bin-lid", "colander"]


@pytest.mark.rule("quest.hero.level")
def test_levels_stay_between_one_and_ten_and_a_card_gives_the_tenth():
    assert [seat(drawn("Experience Audit", {"level": level})).level for level in (1, 4)] == [1, 3]
    game = table({"level": 9, "room": "A", "hand": ["Mail-Order Diploma"] * 2})
    choose(game, "Diploma")
    assert seat(game).level == 10
    assert "above Level 10" in refused(game, "play", "diploma")
