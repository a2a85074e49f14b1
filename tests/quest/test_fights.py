"""Fights in the running game. Toll Troll is level 5, with 1 Treasure; it takes 500 gold and 1 Health."""

import pytest

import munchkin_nb as mk
from munchkin_nb.quest import row_of_rooms
from munchkin_nb.quest.positions import arrange, choose

LOOT = ["Stout Wellies", "Gran's Cardigan", "Tea Cosy of Calm", "Battle Colander"]


def bout(fighter=None, other=None, monsters=("Toll Troll",), board=None, draws=(), **more):
    """Ada has begun her turn in the Den, between the Entrance and the Loft. Bo is in the Entrance."""
    players = [{"name": "Ada", "room": "Den"} | (fighter or {}), {"name": "Bo"} | (other or {})]
    monsters = monsters if isinstance(monsters, dict) else {"Den": monsters}
    return arrange(board or row_of_rooms("Den", "Loft"), players, monsters=monsters, draws=[*draws, *LOOT], **more)


def seat(game, number=0):
    return game.view().seats[number]


def verbs(game):
    return {option.verb for option in game.decision.options}


@pytest.mark.rule("quest.combat.start")
def test_a_fight_starts_on_entering_or_beginning_a_turn_with_a_monster():
    assert bout().decision.topic == "fight"
    game = bout({"room": "Entrance"})
    assert [option.target for option in game.decision.options if option.verb == "go"] == [1]
    choose(game, "go to Den")
    assert game.decision.topic == "fight"


@pytest.mark.rule("quest.combat.victory")
def test_a_kill_pays_levels_treasures_and_its_own_reward():
    game = bout({"level": 7}, monsters=["Toll Troll", "Dust Bunny"])
    choose(game, "finish it off")
    assert (seat(game).level, seat(game).gold, game.view(0).hand) == (9, 600, ("wellies", "cardigan"))
    assert game.view().monsters == ()


def test_after_a_draw_the_monster_stays_and_the_turn_goes_on():
    game = bout({"level": 5})
    choose(game, "settle for a draw")
    assert (seat(game).level, seat(game).health, len(game.view().monsters), game.decision.topic) == (5, 4, 1, "turn")
    choose(game, "go to Loft", "go to Den")
    assert game.decision.topic == "fight"


def test_the_dice_are_rolled_munchkins_first():
    game = bout({"level": 3}, rulings={"quest_dice": "opposed_d6"}, rolls=[6, 3])
    assert "Ada wins, 9 against 8." in choose(game, "roll the dice")
    game = bout({"level": 6}, monsters=["Maybe-Mimic"], rolls=[4])
    assert "Ada draws, 6 against 6." in choose(game, "roll the dice")


@pytest.mark.rule("quest.combat.cards", "quest.combat.settled")
def test_a_rivals_card_reopens_the_fight_until_all_pass():
    game = bout({"level": 6, "hand": ["Jar of Angry Bees"]}, {"hand": ["Over-Caffeinated", "Itching Powder"]})
    choose(game, "finish it off", "Over-Caffeinated")
    assert (game.decision.seat, game.view().combat.margin()) == (0, 6 - 10)
    lines = choose(game, "Bees for the munchkins", "finish it off", "pass")
    assert "Ada kills Toll Troll, and draws 2 Treasures." in lines
    assert not any("pass" in line for line in lines)
    assert (game.view().fight, game._state.discards["dxm"]) == (None, ("caffeinated",))
    game = bout({"hand": ["Jar of Angry Bees"]})
    choose(game, "give up")
    assert "play" not in verbs(game)


def test_class_and_race_perks():
    assert bout({"worn": ["Warrior"]}).view().combat.margin() == 1 + 2 - 5
    assert bout({"worn": ["Cleric"]}).view().combat.margin() == 1 - 5
    assert bout({"worn": ["Cleric"]}, monsters=["Spare Ribs"]).view().combat.margin() == 1 + 4 - 3
    game = bout({"worn": ["Wizard", "Halfling"], "hand": ["Itching Powder", "Bag of Marbles"]})
    choose(game, "Powder for the munchkins", "Marbles")
    assert (game.view().combat.margin(), game.view().combat.fighter.escape_bonus) == (1 + 2 + 2 - 5, 1 + 3)


@pytest.mark.rule("quest.combat.owner")
def test_only_the_owner_plays_a_your_monster_card_and_the_winner_is_paid():
    assert "play" in verbs(bout({"hand": ["Who's a Good Monster?"]}))
    game = bout({"level": 3}, {"hand": ["Who's a Good Monster?", "Dinner Bell"]}, ["Dust Bunny"], draws=["Sock Gnawer"])
    choose(game, "finish it off")
    with pytest.raises(mk.IllegalMove, match="None of these monsters is yours"):
        game.play(mk.Option("play", "good-boy", 1))
    choose(game, "Dinner Bell", "finish it off")
    assert [option.target for option in game.decision.options if option.card] == [2]
    choose(game, "pass")
    assert (seat(game).level, seat(game, 1).level) == (5, 1)


@pytest.mark.rule("quest.combat.summoners")
def test_a_summoner_summons_once():
    game = bout({"level": 7}, monsters=["Kobold Town Crier"], draws=["Toll Troll"])
    assert [monster.level for monster in game.view().combat.monsters] == [2, 5]
    choose(game, "settle for a draw", "go to Loft", "go to Den")
    assert len(game.view().combat.monsters) == 2


@pytest.mark.rule("quest.combat.friendly")
def test_friendly_monsters_stay_out_of_your_fights_only():
    assert bout({"worn": ["Dwarf"]}, monsters=["Feral Garden Gnome"]).decision.topic == "turn"
    game = bout({"hand": ["Old School Friends"]})
    choose(game, "Old School Friends")
    assert (game.decision.topic, seat(game).level) == ("turn", 1)
    assert (len(game.view().foes(0)), len(game.view().foes(1))) == (0, 1)


@pytest.mark.rule("quest.combat.automatic")
def test_a_card_can_win_outright():
    game = bout({"hand": ["Falling Piano"]}, monsters=["Dragon, Just Woken"], draws=["Clogs of Thunder"])
    choose(game, "Piano")
    assert (seat(game).level, seat(game).cards) == (3, 5)


@pytest.mark.rule("quest.combat.free_bout")
def test_a_free_bout_costs_no_steps():
    game = bout({"level": 5, "room": "Loft", "steps": 0, "hand": ["Care to Step Outside?"] * 2})
    choose(game, "Outside? in Den", "settle for a draw", "Outside? in Den")
    assert (game.decision.topic, seat(game).room) == ("fight", 1)


@pytest.mark.rule("quest.flee.roll", "quest.combat.bad_stuff")
@pytest.mark.parametrize(
    ("roll", "special", "after"), [(5, None, (2, 4, 300)), (4, None, (1, 3, 0)), (5, "slippery", (1, 3, 0))]
)
def test_five_escapes_and_less_brings_bad_stuff(roll, special, after):
    game = bout(board=row_of_rooms({"name": "Den", "special": special}, "Loft"), rolls=[roll])
    choose(game, "give up", "run to Loft")
    assert (seat(game).room, seat(game).health, seat(game).gold) == after
    assert (seat(game).steps, game.decision.topic) == (3, "turn")


def test_a_bane_hurts_its_match_more():
    for worn, health in ((["Dwarf"], 3), (["Elf"], 2)):
        game = bout({"worn": worn}, monsters=["Haunted Hedge Trimmer"])
        choose(game, "give up", "stay")
        assert seat(game).health == health


@pytest.mark.rule("quest.flee.each")
def test_each_munchkin_rolls_for_each_monster():
    game = bout(monsters=["Toll Troll", "Damp Goblin"], rolls=[6, 1, 5, 5])
    choose(game, "ask Bo", "offer nothing", "help", "give up", "run to Loft", "run to Loft")
    assert [(each.room, each.health, each.gold) for each in game.view().seats] == [(1, 3, 300), (2, 4, 300)]


@pytest.mark.rule("quest.flee.nowhere")
def test_locks_and_other_monsters_leave_nowhere_to_run():
    board = row_of_rooms("Den", "Loft", junctions=["locked"])
    game = bout(monsters={"Den": ["Toll Troll"], "Loft": ["Dust Bunny"]}, board=board)
    choose(game, "give up")
    assert verbs(game) == {"suffer", "die"}
    assert "nowhere to run" in game.prompt


@pytest.mark.rule("quest.help.ask", "quest.help.rewards")
def test_a_helper_adds_their_strength_and_gets_the_deal():
    game = bout({"level": 2}, {"level": 7}, ["Creeping Custard"])
    choose(game, "ask Bo", "offer 1 Treasure and 100 gold", "help")
    assert "ask" not in verbs(game)
    choose(game, "finish it off")
    assert [(each.level, each.gold, each.cards) for each in game.view().seats] == [(3, 200, 1), (7, 400, 1)]
    game = bout({"level": 8}, {"level": 7}, ["Lost Minotaur"])
    choose(game, "ask Bo", "offer nothing", "help", "finish it off")
    assert [each.level for each in game.view().seats] == [9, 8]


@pytest.mark.rule("quest.help.rush")
def test_a_helper_must_be_near_and_pay_the_way():
    board = row_of_rooms("Den", "Loft", "Roof", junctions=["secret"])
    for other, reason in (({"steps": 2}, "too few Steps"), ({"room": "Roof"}, "not in this room or the next")):
        with pytest.raises(mk.IllegalMove, match=reason):
            bout(other=other, board=board).play(mk.Option("ask", None, 1))
    game = bout(board=board)
    choose(game, "ask Bo", "offer nothing", "help")
    assert (seat(game, 1).room, seat(game, 1).steps) == (1, 0)


@pytest.mark.rule("quest.death.loss", "quest.death.return", "quest.hero.health")
def test_death_and_return():
    ada = {"level": 2, "health": 1, "gold": 2000, "worn": ["Elf", "Heroic Bin Lid"], "hand": ["Ambush Rake", "Thief"]}
    game = bout(ada, draws=["Wizard", "Cleric"], rolls=[1, 1])
    choose(game, "give up", "stay")
    assert seat(game)[1:8] == (2, None, 0, 0, 0, ("elf",), 0)
    assert game.view().pile == ("garden-rake", "bin-lid")
    choose(game, "end my turn")
    assert seat(game)[1:8] == (2, 0, 4, 300, 4, ("elf",), 1)


@pytest.mark.rule("quest.death.choice")
def test_dying_on_purpose():
    game = bout()
    choose(game, "give up", "die")
    assert seat(game).room is None
    game = bout(monsters=[], draws=["Wizard"])
    choose(game, "die on purpose", "never mind", "die on purpose", "die")
    assert (seat(game).room, game.view().active) == (None, 1)


@pytest.mark.rule("quest.boss.arrives")
def test_the_boss_comes_at_level_ten_and_ignores_the_rest():
    game = bout({"level": 9}, draws=["Wizard", "Cleric"])
    choose(game, "finish it off")
    assert [(each.card, each.room) for each in game.view().monsters] == [("doorman", 0)]
    assert (game.winners, len(game.view().foes(0)), game.view().foes(1)) == ([], 1, [])


@pytest.mark.rule("quest.boss.victory")
def test_the_fighter_wins_the_game_and_the_helper_does_not():
    game = bout({"level": 10, "room": "Entrance", "worn": ["Warrior"], "hand": ["Falling Piano"]}, {"level": 10}, [])
    assert "play" not in verbs(game)
    choose(game, "ask Bo", "offer nothing", "help", "finish it off")
    assert game.winners == [0]


@pytest.mark.rule("quest.boss.defeat")
def test_a_draw_with_the_boss_brings_its_penalty_to_both():
    game = bout({"level": 10, "room": "Entrance"}, {"level": 10}, [], draws=["Wizard", "Cleric"])
    choose(game, "ask Bo", "offer nothing", "help", "settle for a draw", "end my turn", "pass")
    assert [each.level for each in game.view().seats] == [9, 9]
    assert (game.view().active, seat(game, 1).steps) == (1, 0)


@pytest.mark.rule("quest.win.exit")
def test_with_no_boss_level_ten_must_still_walk_out():
    game = bout({"level": 10}, monsters=[], boss=False)
    with pytest.raises(mk.IllegalMove, match="Level 10 and in the Entrance"):
        game.play(mk.Option("leave"))
    choose(game, "go to Entrance", "leave")
    assert game.winners == [0]
    assert "leave" not in verbs(bout({"level": 9, "room": "Entrance"}, boss=False))
