"""Quest's scenarios, laid out as cards and maps."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...core.faces import Face
from ...core.teaching.fights import (
    WORDING,
    Wording,
    monster_cards,
    munchkin_cards,
)
from ...core.teaching.scene import Data, Scene, bonus_face, row
from ...core.words import listed, plural
from ..rules.numbers import FLEE_ROLL
from ..rules.search import TABLE

_WORDING: Wording = {
    **WORDING,
    "metallic": lambda _: "Metallic.",
    "rolled": lambda _: "Add a d10.",
    "squeamish": lambda kinds: f"Squeamish about: {listed(kinds)}.",
    "flee": lambda roll: "" if roll == FLEE_ROLL else f"Flee on {roll} or more.",
    "boss": lambda _: "The Boss.",
}


def _bonuses(who: Data) -> Iterator[Face]:
    if who["bonus"]:
        yield bonus_face("Bonuses", who["bonus"], "Bonus", "star", "yellow")


def _fight(data: Data) -> Scene:
    ours, theirs = [*munchkin_cards(data, _WORDING, _bonuses)], [*monster_cards(data, _WORDING)]
    signs = [bonus_face(sign["who"].title(), sign["bonus"], "Room sign", "door", "brown") for sign in data["signs"]]
    groups = row("munchkins", "Munchkins", ours), row("monsters", "Monsters", theirs), row("signs", "The room", signs)
    return Scene([group for group in groups if group.cards])


def _search(data: Data) -> Scene:
    sign = data["sign"]
    cards = [Face(0, "The room", "No Search sign" if sign is None else "Search sign", "brown", "search",
                  "" if sign is None else f"{sign:+d}")]  # fmt: skip
    if data["token"]:
        cards.append(Face(0, data["token"].title(), "Token", "grey", "coin"))
    if data["bonus"]:
        cards.append(bonus_face("Your bonus", data["bonus"], "To Search", "star", "yellow"))
    if data["roll"]:
        cards.append(Face(0, "Your roll", "Die", "teal", "die", str(data["roll"])))
    table = "; ".join(f"{row.label}: {row.finds}" for row in TABLE)
    return Scene([row("room", "The Search", cards, f"The Search table. {table}.")])


def neighbours(rooms: Sequence[str]) -> list[tuple[str, str]]:
    """The pairs that lie side by side when these rooms are laid out three to a row."""
    return [pair for n, pair in enumerate(pairwise(rooms)) if n % 3 < 2] + list(zip(rooms, rooms[3:], strict=False))


def _route(data: Data) -> Scene:
    names = list(dict.fromkeys(room for junction in data["junctions"] for room in junction["rooms"]))
    places = {name: (place % 3, place // 3) for place, name in enumerate(names)}
    places |= {each["name"]: (each["x"], each["y"]) for each in data["places"]}
    pieces = [
        {"label": "The goal", "room": data["goal"], "colour": "green", "icon": "star"},
        {"label": "You", "room": data["start"], "colour": "blue", "icon": "munchkin"},
    ]
    rooms = [{"name": name, "x": x, "y": y} for name, (x, y) in places.items()]
    story = [f"You have {plural(data['steps'], 'Step')}."]
    return Scene([], {"rooms": rooms, "junctions": data["junctions"], "pieces": pieces}, story)


LAYOUTS = {"quest.combat": _fight, "quest.search": _search, "quest.route": _route}
"""By kind of scenario, what lays it out."""
