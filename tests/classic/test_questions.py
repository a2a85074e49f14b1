"""The questions that players ask, each played out in a game."""

import pytest

from tests.classic.tables import PASS, Table, fight, with_cards

rule = pytest.mark.rule


def monster(name, level, **more):
    return {"name": name, "kind": "monster", "level": level, "treasures": 1, "bad_stuff": "nothing", **more}


@rule("classic.monster.mate")
def test_one_of_a_pair_is_removed():
    t = fight("arm-wrestling-ogre", {"hand": ["eviction-notice"]}, {"hand": ["mate"]}).do("mate", "mate", 0)
    assert t.score == (1, 12)
    assert t.do("remove_monster", "eviction-notice", 0).score == (1, 6)


@rule("classic.combat.double", "classic.thief.backstab")
def test_two_doubles_then_a_backstab():
    twin = {"name": "Twin", "kind": "one-shot", "gold": 0, "effects": "double strength"}
    fighter, thief = {"level": 5, "hand": ["cardboard-cutout", "Twin"]}, {"table": ["thief"], "hand": ["mate", "elf"]}
    t = fight("dragon-before-coffee", fighter, thief, cards=with_cards(twin))
    assert t.do("double", "cardboard-cutout").do("double", "my-twin").score[0] == 15
    assert t.refused("ask", target=1) == "classic.combat.double"
    assert t.do("backstab", target=0).do("discard", "mate").score[0] == 9
    assert t.play(PASS).topic == "run", "one backstab a victim, so the Thief is not asked again"


@rule("classic.item.fire", "classic.monster.several")
def test_immunity_is_shared_and_a_penalty_is_not():
    cards = with_cards(
        monster("Four", 4),
        monster("Six", 6, against="-2 against humans", effects="immune to fire"),
        {"name": "Torch", "kind": "item", "bonus": 3, "gold": 0, "tags": "fire"},
    )
    t = fight("Four", {"table": ["Torch"]}, {"hand": ["wandering-monster", "Six"]}, cards=cards)
    assert t.score == (4, 4)
    assert t.do("wandering_monster", "wandering-monster", "my-six").score == (1, 8)


@rule("classic.class.lost_in_combat", "classic.warrior.berserk")
def test_a_warrior_loses_the_class_after_berserking():
    cards = with_cards(monster("Five", 5), {"name": "Axe", "kind": "item", "bonus": 2, "gold": 0, "only": "warrior"})
    fighter = {"level": 3, "table": ["warrior", "Axe"], "hand": ["mate", "elf"]}
    t = fight("Five", fighter, {"hand": ["licence-revoked"]}, cards=cards)
    assert t.do("berserk").do("discard", "mate").do("berserk").do("discard", "elf").score == (7, 5)
    assert t.do("curse", "licence-revoked", 0).score == (5, 5)
    assert "not a Warrior" in t.view.scenario().judge().notes[0]
    assert t.settle().topic == "run"


@rule("classic.monster.wandering", "classic.run.each")
def test_seven_against_three_and_eight():
    cards = with_cards(monster("Three", 3), monster("Eight", 8))
    t = fight("Three", {"level": 7}, {"hand": ["wandering-monster", "Eight"]}, cards=cards, rolls=[5, 6])
    t.do("wandering_monster", "wandering-monster", "my-eight").settle()
    assert len(t.offered("run")) == 2
    t.run(1).run(0)
    assert (t.view.roll.number, t.levels[0], t.hand(), t.view.fight) == (2, 7, [], None)


@rule("classic.wizard.charm", "classic.reward.wait")
@pytest.mark.parametrize(("level", "after", "treasures"), [(2, 3, 4), (1, 1, 0)])
def test_a_charmed_monster_pays_only_if_the_fight_is_won(level, after, treasures):
    wizard = {"level": level, "table": ["wizard"], "hand": ["elf", "dwarf", "thief"]}
    loot = ["dustbin-lid", "park-bench", "banana-peel", "pocket-sand"]
    t = fight("trickle-up-economist", wizard, {"hand": ["wandering-monster", "dust-bunny"]}, rolls=[6], treasures=loot)
    t.do("wandering_monster", "wandering-monster", "dust-bunny").do("charm", target=0)
    assert (t.hand(), t.levels[0]) == ([], level)
    if t.settle().topic == "run":
        t.run(1)
    assert (t.levels[0], len(t.hand())) == (after, treasures)


@rule("classic.combat.last_call", "classic.combat.removed")
def test_nothing_joins_once_the_only_monster_is_removed():
    t = fight("dust-bunny", {"hand": ["fire-drill"]}, {"hand": ["wandering-monster", "barber-bat"]})
    t.do("remove_all_monsters", "fire-drill")
    assert (t.view.fight, t.seat, t.topic, t.levels[0], t.hand()) == (None, 0, "turn", 1, [])


@rule("classic.help.only_losing")
def test_no_help_or_running_while_ahead_but_no_duty_to_win():
    cards = with_cards(monster("Five", 5))
    ahead = fight("Five", {"level": 8}, cards=cards)
    assert ahead.refused("ask", target=1) == ahead.refused("run", target=0) == "classic.help.only_losing"
    assert fight("Five", {"level": 4, "hand": ["triple-espresso"]}, cards=cards).settle().topic == "run"


@rule("classic.run.toll")
@pytest.mark.parametrize("roll", [1, 6])
def test_a_toll_is_charged_once_and_never_on_a_win(roll):
    cards = with_cards(monster("Bones", 7, effects="running costs 2 levels"))
    assert fight("Bones", {"level": 6}, cards=cards, rolls=[roll]).run().levels[0] == 4
    assert fight("Bones", {"level": 8}, cards=cards).settle().levels[0] == 9


@rule("classic.run.automatic", "classic.run.both")
def test_a_helper_cannot_leave_early():
    t = fight("barber-bat", {}, {"hand": ["emergency-trapdoor"], "table": ["elf"]}, rolls=[2, 5]).ask().until(1)
    assert t.refused("play", "emergency-trapdoor") == "classic.run.automatic"
    assert (t.settle().topic, t.seat) == ("run", 1)
    t.do("escape", "emergency-trapdoor", amount=1).run()
    assert (t.view.roll, t.seat, t.topic) == (None, 0, "run")


@rule("classic.death.lose", "classic.death.return")
def test_a_level_5_elf_dies():
    elf = {"level": 5, "table": ["elf", "dustbin-lid", "personal-raincloud"]}
    t = fight("hydra-by-committee", elf, {"level": 2}, doors=["mate", "dwarf", "thief", "wizard"], rolls=[1]).run()
    assert t.view.dead == (0,)
    t.do("take", "dustbin-lid").settle()
    assert (t.view.active, t.view.dead, t.hand(), t.levels[0]) == (1, (), [], 5)
    assert t.kit().cards == ("elf", "personal-raincloud")
    for _ in range(2):
        t.do("kick").do("loot").do("end").settle()
    assert [t.view.card(card).deck for card in t.hand()] == ["door"] * 4 + ["treasure"] * 4


@rule("classic.level.card", "classic.level.card_limit", "classic.run.spared")
def test_go_up_a_level_on_a_rival():
    spared = fight("dragon-before-coffee", {"level": 5}).run()
    assert (spared.view.roll, spared.view.dead) == (None, ())
    t = fight("dragon-before-coffee", {"level": 5}, {"hand": ["found-the-manual"]}, rolls=[1])
    assert t.do("level_up", "found-the-manual", 0).run().cited("classic.death.lose")
    t = Table({"hand": ["found-the-manual"]}, {"level": 9})
    assert t.refused("level_up", "found-the-manual", 1) == "classic.level.card_limit"
