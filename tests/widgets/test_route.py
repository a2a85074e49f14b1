from itertools import combinations

import pytest

import munchkin_nb as mk
from munchkin_widgets import RouteCalculator


def test_the_map_shows_each_rooms_cost_and_the_way():
    drawn = RouteCalculator().shown["map"]
    costs = {room["name"]: room.get("cost") for room in drawn["rooms"]}
    assert costs == {"Entrance": None, "Hall": 1, "Kitchen": 2, "Cellar": 3, "Well": 3, "Vault": 4}
    assert sum(junction["taken"] for junction in drawn["junctions"]) == 3


def test_any_scenario_gets_a_square_for_each_room():
    junctions = [{"rooms": pair, "type": "door"} for pair in combinations("abcdefg", 2)]
    places = [{"name": name, "x": 0, "y": 0} for name in "abz"]
    route = RouteCalculator({"junctions": junctions, "places": places, "start": "a", "goal": "z"})
    assert len({(room["x"], room["y"]) for room in route.shown["map"]["rooms"]}) == 8
    assert route.verdict.cost is None


def test_building_on_the_map():
    route = RouteCalculator()
    route._edit("add_room", x=3, y=1)
    route._edit("rename", room="Room 7", to="Attic")
    assert (route.verdict.cost, route.verdict.path[-2:]) == (4, ["Well", "Attic"])
    route._edit("join", rooms=["Attic", "Entrance"])
    assert route.verdict.cost == 1
    with pytest.raises(mk.ScenarioError, match="already a room"):
        route._edit("rename", room="Attic", to="hall")
    route._edit("remove_goal")
    assert len(route.scenario["junctions"]) == 7


def test_the_main_inputs_are_traits():
    route, heard = RouteCalculator(goal="Vault", steps=4), []
    assert (route.verdict.cost, route.verdict.reachable) == (4, True)
    route.observe(lambda change: heard.append(change.new), "start")
    route._edit("rename", room="Entrance", to="Gate")
    assert heard == ["Gate"]
