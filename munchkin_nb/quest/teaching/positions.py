"""Quest positions: the arguments of `quest.positions.arrange`, on a small dungeon of six rooms.

    Entrance  Hall     Vault
    Cellar    Kitchen  Well

`rooms` adds to a room's tile, as `{Hall = {search = 1}}`. `junctions` changes a corridor, as `{"Hall Vault" = "wall"}`.
A move may give its target room by name.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from ...core.engine import Decision, Option
from ...core.game import Game
from ...core.model import Model, one_of
from ...core.teaching.scene import NAMES, SEAT_COLOURS, Group, Scene, seat_face
from ...core.words import plural
from .. import positions
from ..cards import CARDS
from ..game import View
from ..game.state import State
from .layouts import neighbours

_ROOMS = {"Entrance": "door", "Hall": "castle", "Vault": "chest", "Cellar": "key", "Kitchen": "pie", "Well": "potion"}
_JUNCTIONS = [" ".join(ends) for ends in neighbours(list(_ROOMS))]


class _Position(Model):
    players: tuple[dict[str, Any], ...]
    rooms: dict[Annotated[str, one_of("room", _ROOMS)], dict[str, Any]] = Field(default_factory=dict)
    junctions: dict[Annotated[str, one_of("junction", _JUNCTIONS)], str] = Field(default_factory=dict)
    monsters: Any = None
    tokens: Any = None
    face_down: Any = ()
    pile: Any = ()
    draws: Any = ()
    rolls: tuple[int, ...] = ()


def arrange(position: Mapping[str, Any]) -> Game[State, View]:
    """The game that an exercise's `position` describes."""
    given = _Position.from_dict(position)
    rooms = [
        {"name": name, "icon": icon, "x": n % 3, "y": n // 3, "entrance": n == 0} | given.rooms.get(name, {})
        for n, (name, icon) in enumerate(_ROOMS.items())
    ]
    junctions = [{"rooms": ends.split(), "type": given.junctions.get(ends, "corridor")} for ends in _JUNCTIONS]
    players = [{"name": name} | player for name, player in zip(NAMES, given.players, strict=False)]
    rest = {name: value for name, value in given if name not in ("players", "rooms", "junctions")}
    return positions.arrange({"rooms": rooms, "junctions": junctions}, players, **rest)


def numbered(game: Game[State, View], move: Option) -> Option:
    """The move, with a room's name turned into its number."""
    return move._replace(target=list(_ROOMS).index(move.target)) if move.target in _ROOMS else move


def _map(view: View) -> dict[str, Any]:
    names = list(_ROOMS)
    rooms = [
        room.model_dump(mode="json") | {"token": token} if room else {"name": name, "x": x, "y": y, "hidden": True}
        for name, room, token, (x, y) in zip(names, view.rooms, view.tokens, view.layout.squares, strict=True)
    ]
    junctions = [
        {"rooms": [names[end] for end in ends], "type": each.type, "unlocked": n in view.unlocked}
        for n, (each, ends) in enumerate(zip(view.layout.junctions, view.layout.ends, strict=True))
    ]
    pawns = [
        {"label": seat.name, "room": names[seat.room], "colour": SEAT_COLOURS[n], "icon": "munchkin"}
        for n, seat in enumerate(view.seats)
        if seat.room is not None
    ]
    monsters = [
        {"label": face.name, "room": names[each.room], "colour": face.colour, "icon": face.icon, "monster": True}
        for each in view.monsters
        if (face := CARDS[each.card].face())
    ]
    return {"rooms": rooms, "junctions": junctions, "pieces": pawns + monsters}


def scene(view: View, names: Sequence[str]) -> Scene:
    """What the learner sees of the game."""
    seats = [
        seat_face(n, seat.name + " (you)" * (n == view.seat), f"L{seat.level}", kind=plural(seat.steps, "Step"),
                  text=f"{seat.health} Health, {seat.gold} gold.")
        for n, seat in enumerate(view.seats)
    ]  # fmt: skip
    piles = {
        ("worn", "You wear"): view.seats[0].worn,
        ("monsters", "Monsters"): dict.fromkeys(each.card for each in view.monsters),
        ("pile", "The loot pile"): view.pile,
        ("hand", "Your hand"): view.hand,
    }
    groups = [Group(*names, [CARDS[card].face() for card in cards]) for names, cards in piles.items() if cards]
    specials = " ".join(f"{room.name}: {room.rule.text}" for room in view.rooms if room and room.special)
    return Scene([Group("seats", "Players", seats, specials), *groups], _map(view))


def facts(game: Game[State, View]) -> dict[str, Any]:
    """By seat: levels, health, gold, steps, hands (sizes), rooms.

    Also seat 0's worn (card ids), monsters (a count), monster_rooms and winners.
    """
    view, names = game.view(), list(_ROOMS)
    return {
        "levels": [seat.level for seat in view.seats],
        "health": [seat.health for seat in view.seats],
        "gold": [seat.gold for seat in view.seats],
        "steps": [seat.steps for seat in view.seats],
        "hands": [seat.cards for seat in view.seats],
        "rooms": [None if seat.room is None else names[seat.room] for seat in view.seats],
        "worn": list(view.seats[0].worn),
        "monsters": len(view.monsters),
        "monster_rooms": [name for n, name in enumerate(names) if any(each.room == n for each in view.monsters)],
        "winners": game.winners,
    }


def idle(decision: Decision) -> Option | None:
    """The move that does nothing, if there is one."""
    if len(decision.options) == 1 and decision.topic != "turn":
        return decision.options[0]
    return next((option for option in decision.options if option.verb in ("pass", "settle")), None)
