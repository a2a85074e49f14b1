"""Made-up questions about Munchkin Quest."""

from ...core.teaching.drills import Setter, ask
from ...core.teaching.fights import RACES, some_fight, with_margin
from ...core.teaching.mistakes import ruling
from ...core.teaching.scene import Data
from .layouts import neighbours

_ROOMS = ("Hall", "Kitchen", "Crypt", "Well", "Library", "Vault", "Cellar", "Forge", "Attic")


def quest_fights(setter: Setter) -> Data:
    fight = some_fight(setter, "quest.combat")
    if setter.hard > 1:
        who = setter.pick(["all", setter.pick(RACES), *fight["fighter"]["classes"]])
        fight["signs"] = [{"who": who, "bonus": setter.pick((-2, 1, 2))}]
    return ask("How does this Quest fight end?", with_margin(fight, setter.between(-1, 1)), "outcome")


def searching(setter: Setter) -> Data:
    room = {"kind": "quest.search", "sign": setter.between(-2, 2), "bonus": setter.between(0, setter.hard - 1)}
    if setter.sometimes(3):
        return ask("What is the chance that this Search finds a monster?", room, "monster")
    token = "looted" if setter.sometimes(2) and setter.sometimes() else None
    return ask("How much gold do you find?", room | {"roll": setter.between(1, 6), "token": token}, "expected_gold")


def steps(setter: Setter) -> Data:
    rooms = setter.some(_ROOMS, 9 if setter.hard == 3 else 6)
    types = ("corridor", "door", "door", "wall", "secret", "locked")[: 3 + setter.hard]
    while True:
        junctions: list[Data] = [{"rooms": list(ends), "type": setter.pick(types)} for ends in neighbours(rooms)]
        for junction in junctions:
            if junction["type"] == "secret":
                junction["cost"] = setter.between(2, 4)
        route = {"kind": "quest.route", "junctions": junctions, "start": rooms[0], "goal": setter.pick(rooms[2:])}
        route["places"] = [{"name": name, "x": n % 3, "y": n // 3} for n, name in enumerate(rooms)]
        if ruling(route)["cost"]:
            return ask(f"What is the fewest Steps from {rooms[0]} to {route['goal']}?", route, "cost")


DRILLS = {"Quest fights": quest_fights, "Searching": searching, "Steps": steps}
"""By topic, what makes up a question."""
