from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import munchkin_nb as mk
from munchkin_nb.quest import row_of_rooms
from munchkin_nb.quest.positions import arrange, choose

ROOMS = "abcde"
KINDS = [
    ({"type": "corridor"}, 1),
    ({"type": "door"}, 1),
    ({"type": "locked"}, None),
    ({"type": "locked", "unlocked": True}, 1),
    ({"type": "secret"}, 3),
    ({"type": "secret", "cost": 2}, 2),
    ({"type": "wall"}, None),
    ({"type": "wall", "unlocked": True}, None),
]


@pytest.mark.rule("quest.move.corridor", "quest.move.secret", "quest.move.wall")
@given(st.lists(st.sampled_from(KINDS), min_size=10, max_size=10), st.integers(0, 5))
def test_the_route_is_the_cheapest_of_all_paths(kinds, steps):
    pairs = dict(zip(combinations(ROOMS, 2), kinds, strict=True))

    def cost_of(path):
        costs = [pairs[tuple(sorted(pair))][1] for pair in pairwise(path)]
        return None if None in costs else sum(costs)

    paths = [("a", *middle, "e") for length in range(4) for middle in permutations("bcd", length)]
    best = min(filter(None, map(cost_of, paths)), default=None)
    junctions = [{"rooms": pair} | kind for pair, (kind, _) in pairs.items()]
    verdict = mk.judge({"kind": "quest.route", "junctions": junctions, "start": " A", "goal": "e", "steps": steps})
    assert (verdict.cost, verdict.reachable) == (best, best is not None and best <= steps)
    assert (verdict.path[0], verdict.path[-1], cost_of(verdict.path)) == ("a", "e", best) if best else not verdict.path


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"goal": "valt"}, 'goal: .*"valt". Did you mean "vault"'),
        ({"junctions": [{"rooms": ["hall"], "type": "door"}]}, r"junctions\[0\]\.rooms: .*two rooms"),
        ({"junctions": [{"rooms": ["hall", "Hall"], "type": "door"}]}, "to itself"),
        ({"junctions": [{"rooms": ["hall", "vault"], "type": "dor"}]}, 'Did you mean "door"'),
    ],
)
def test_a_bad_route_is_refused(changes, message):
    route = {"junctions": [{"rooms": ["hall", "vault"], "type": "door"}], "start": "hall", "goal": "vault"}
    with pytest.raises(mk.ScenarioError, match=message):
        mk.judge({"kind": "quest.route"} | route | changes)


def walks(game):
    return {option.target: option.amount for option in game.decision.options if option.verb == "go"}


def me(game):
    return game.view().seats[0]


@pytest.mark.rule("quest.move.steps")
def test_three_steps_a_turn_which_come_back():
    game = arrange(row_of_rooms(*"ABCD"), [{"worn": ["Elf"]}], draws=["Wizard", "Cleric", "Thief", "Dwarf"])
    assert walks(game) == {1: 1, 2: 2, 3: 3}
    choose(game, "go to C", "end my turn")
    assert (me(game).room, me(game).steps) == (3, 0)
    choose(game, "end my turn")
    while game.decision.topic == "pause":
        choose(game, "pass")
    assert (game.view().active, me(game).steps) == (0, 3 + 1)


@pytest.mark.rule("quest.move.full_price")
def test_a_secret_door_is_paid_in_full_or_not_at_all():
    game = arrange(row_of_rooms("A", "B", junctions=["door", "secret"]))
    assert walks(game) == {1: 1}
    with pytest.raises(mk.IllegalMove, match="takes 4 Steps, and you have 3"):
        game.play(mk.Option("go", None, 2, 4))


@pytest.mark.rule("quest.move.locked")
def test_a_key_opens_a_locked_door_for_good():
    game = arrange(row_of_rooms("A", junctions=["locked"]), [{"hand": ["A Skeleton's Key"]}])
    with pytest.raises(mk.IllegalMove, match="locked door is in the way"):
        game.play(mk.Option("go", None, 1, 1))
    choose(game, "key on the door to the east", "go to A")
    assert walks(game) == {0: 1}


@pytest.mark.rule("quest.open.reveal")
def test_a_face_down_room_ends_a_walk_and_draws_what_it_says():
    board = row_of_rooms({"name": "A", "opening": "dxm"}, "B", {"name": "C", "opening": "monster"})
    game = arrange(board, face_down=["A", "B", "C"], draws=["Elf", "Toll Troll"])
    assert walks(game) == {1: 1}
    assert "'A'" not in repr(tuple(game.view(0)))
    choose(game, "open", "open")
    assert (game.view(0).hand, game.view().monsters) == (("elf",), ())
    choose(game, "open")
    assert [(each.card, each.room) for each in game.view().monsters] == [("toll-troll", 3)]


@pytest.mark.rule("quest.open.automonster")
def test_an_automonster_appears_once():
    board = row_of_rooms({"name": "A", "automonster": {"name": "Geek: the First", "level": 4}})
    game = arrange(board, [{"level": 5}], face_down=["A"], draws=["Stout Wellies"])
    assert "Player 1 kills Geek: the First, and draws 1 Treasure." in choose(game, "open", "finish it off")
    choose(game, "go to Entrance", "go to A")
    assert (game.decision.topic, game.view().monsters) == ("turn", ())


@pytest.mark.rule("quest.open.special")
@pytest.mark.parametrize(
    ("special", "field", "value"),
    [
        ("spring", "health", 3),
        ("trap", "health", 1),
        ("mud", "steps", 1),
        ("hoard", "gold", 800),
        ("cramped", "hand_limit", 2),
        ("storeroom", "hand_limit", 6),
    ],
)
def test_special_rules(special, field, value):
    game = arrange(row_of_rooms({"name": "A", "special": special}), [{"health": 2}], face_down=["A"])
    choose(game, "open")
    assert getattr(me(game), field) == value


def test_a_nest_or_mud_cuts_a_walk_short():
    game = arrange(row_of_rooms({"name": "A", "special": "nest"}, "B"), draws=["Toll Troll"])
    choose(game, "go to B")
    assert (me(game).room, game.decision.topic) == (1, "fight")
    game = arrange(row_of_rooms({"name": "A", "special": "mud"}, "B", "C"))
    choose(game, "go to C")
    assert (me(game).room, me(game).steps) == (2, 0)
