"""A position as the learner sees it: rows of cards, and perhaps a map."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ..drawing import SEAT_COLOURS as SEAT_COLOURS
from ..drawing import Part, Picture, Tile, Way, drawn, felt, floor_plan, quiet, stack
from ..errors import ScenarioError
from ..faces import Face, cards, said
from ..words import quoted, suggestion

Data = dict[str, Any]
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@dataclass(frozen=True, slots=True)
class Group:
    """Cards that lie together. An exercise's `among` names a group by its `key`."""

    key: str
    title: str
    cards: list[Face]
    caption: str = ""


@drawn
@dataclass(frozen=True, slots=True)
class Scene:
    groups: list[Group]
    map: dict[str, Any] | None = None
    """A dungeon: `rooms` (`name`, `x`, `y`, and what is printed on the tile), `junctions` as in quest.route, and
    `pieces` (`label`, `room` by name, `colour`, `icon`)."""
    story: list[str] = field(default_factory=list)
    """What has just happened."""

    def names(self, key: str) -> dict[Any, str]:
        """What can be picked from a group, or from "map": each one's name by its id."""
        if key == "map" and self.map:
            return {room["name"]: room["name"] for room in self.map["rooms"]}
        for group in self.groups:
            if group.key == key:
                return {card.id: card.name for card in group.cards}
        known = [group.key for group in self.groups] + ["map"] * bool(self.map)
        raise ScenarioError(f"among: this position has no {quoted(key)}. {suggestion(key, known)}")

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def lines(self) -> list[str]:
        """The same in words, for a terminal or for paper."""

        lines = [
            f"{group.title}: {'. '.join(filter(None, [', '.join(map(said, group.cards)), group.caption]))}"
            for group in self.groups
        ]
        if self.map:
            marked = [f"{piece['label']} in {piece['room']}" for piece in self.map["pieces"]]
            marked += [
                f"{room['name']}'s arrow points {room['arrow']}" for room in self.map["rooms"] if room.get("arrow")
            ]
            ways = [
                f"{' to '.join(each['rooms'])} ({'unlocked' if each.get('unlocked') else each['type']}"
                + (f", {each['cost']})" if each.get("cost") else ")")
                for each in self.map["junctions"]
            ]
            lines += [f"On the map: {'; '.join(marked)}", f"Junctions: {', '.join(ways)}"]
        return lines + self.story

    def _picture(self) -> Picture:
        groups = (cards(group.title, group.cards, group.caption) for group in self.groups)
        return stack(_floor(self.map) if self.map else None, felt(*groups), *map(quiet, self.story))


def _floor(map: Data) -> Part:
    names = [room["name"] for room in map["rooms"]]
    tiles = [
        Tile(
            room["x"],
            room["y"],
            room["name"],
            room.get("icon", "castle"),
            f"Arrow {room['arrow']}" if room.get("arrow") else "",
            [(piece["label"], piece["colour"]) for piece in map["pieces"] if piece["room"] == room["name"]],
        )
        for room in map["rooms"]
    ]
    ways = [
        Way(
            [*(names.index(room) for room in way["rooms"])],
            "unlocked" if way.get("unlocked") else way["type"],
            way.get("cost"),
        )
        for way in map["junctions"]
    ]
    return floor_plan(tiles, ways)


def seat_face(seat: int, name: str = "", corner: object = "", **details: Any) -> Face:
    """A player as a card, so that the learner can pick one."""
    colour = SEAT_COLOURS[seat % len(SEAT_COLOURS)]
    return Face(seat, name or f"Player {seat + 1}", colour=colour, icon="munchkin", corner=str(corner), **details)


def row(key: str, title: str, cards: Sequence[Face], caption: str = "") -> Group:
    """A group whose cards are known by their places in it."""
    return Group(key, title, [replace(card, id=place) for place, card in enumerate(cards)], caption)


def bonus_face(name: str, amount: int, kind: str, icon: str, colour: str, text: str = "") -> Face:
    return Face(0, name, kind, colour, icon, f"{amount:+d}", text)
