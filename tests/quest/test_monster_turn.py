import pytest

from munchkin_nb.quest import row_of_rooms
from munchkin_nb.quest.positions import arrange, choose


def rooms(*arrows, **more):
    """Rooms A, B, ... east of the Entrance, with these arrows. The last has an opening to the north."""
    row = [{"name": name, "arrow": arrow} for name, arrow in zip("ABCDE", arrows, strict=False)]
    return row_of_rooms(*row[:-1], row[-1] | {"openings": ["north"]}, **more)


def after(board, monsters, roll=1, players=()):
    game = arrange(board, players, monsters=monsters, rolls=[roll], draws=["Wizard"])
    choose(game, "end my turn")
    return game


def places(game):
    return [each.room for each in game.view().monsters]


def cited(game):
    return {line.rule for line in game.log}


@pytest.mark.rule("quest.monsters.turn")
@pytest.mark.parametrize(("roll", "expected"), [(1, [2, 1, 1]), (3, [1, 1, 2]), (5, [1, 2, 1]), (10, [2, 1, 1])])
def test_the_die_picks_one_monster_wrapping_round(roll, expected):
    assert places(after(rooms("east", "east"), {"A": ["Damp Goblin"] * 3}, roll)) == expected


@pytest.mark.rule("quest.monsters.arrows")
@pytest.mark.parametrize(("monster", "room"), [("Maybe-Mimic", 1), ("Toll Troll", 2), ("Lost Minotaur", 4)])
def test_a_monster_follows_the_arrows_as_far_as_its_card_says(monster, room):
    board = rooms(*["east"] * 5, junctions=["corridor", "secret", "door"])
    assert places(after(board, {"A": [monster]})) == [room]


def test_a_lock_or_a_wall_stops_it():
    assert places(after(rooms("east", "east", "east", junctions=["door", "door", "locked"]), {"A": ["Pie Hound"]})) == [
        2
    ]
    assert places(after(rooms("south", "east"), {"A": ["Pie Hound"]})) == [1]


@pytest.mark.rule("quest.monsters.entrance")
def test_no_monster_enters_the_entrance():
    game = after(rooms("west", "west"), {"B": ["Lost Minotaur"]})
    assert places(game) == [1]
    game = arrange(rooms("west"), draws=["Footsteps Behind You", "Wizard"])
    assert "No monster comes into the Entrance." in choose(game, "end my turn")
    assert places(game) == []


@pytest.mark.rule("quest.monsters.no_loop")
def test_a_monster_never_doubles_back():
    game = after(rooms("east", "west"), {"A": ["Pie Hound"]})
    assert places(game) == [2]
    assert "quest.monsters.no_loop" in cited(game)


@pytest.mark.rule("quest.monsters.caught")
def test_a_boxed_in_monster_is_caught():
    board = row_of_rooms({"name": "A", "arrow": "west"}, junctions=["locked"])
    game = after(board, {"A": ["Pie Hound"]})
    assert places(game) == [1]
    assert "quest.monsters.caught" in cited(game)


@pytest.mark.rule("quest.monsters.edge")
def test_a_monster_leaves_by_an_opening_and_its_card_is_discarded():
    game = after(rooms("east", "north"), {"B": ["Orc Interns"]})
    assert (places(game), game._state.discards["monster"]) == ([], ("orc-interns",))


@pytest.mark.rule("quest.monsters.gangs")
def test_a_gang_moves_and_fights_together_on_its_victims_turn():
    game = after(rooms("east", "east"), {"A": ["Orc Interns", "Dust Bunny"]}, 2, [{}, {"room": "B", "level": 7}])
    assert places(game) == [2, 2, 2, 1]
    assert (game.view().active, game.view().combat.margin()) == (1, 7 - 6)
    assert "Player 2 goes up to Level 8." in choose(game, "finish it off")


@pytest.mark.rule("quest.monsters.none")
def test_with_no_monster_you_draw_a_dxm_card():
    assert after(rooms("east"), {}).view(0).hand == ("wizard",)


@pytest.mark.rule("quest.monsters.redirect")
def test_only_a_lure_changes_a_monsters_way():
    players = [{}, {"hand": ["Trail of Crumbs", "Itching Powder"]}]
    game = after(rooms("east", "east", "east"), {"B": ["Toll Troll"]}, players=players)
    assert {option.card for option in game.decision.options} == {None, "crumbs"}
    choose(game, "to the west")
    assert places(game) == [1]
