"""A position as the data that `table()` in `question.js` draws."""

from typing import Any

from munchkin_nb.core.teaching.scene import Scene


def _map(dungeon: dict[str, Any]) -> dict[str, Any]:
    from munchkin_nb.quest import Junction

    from ..quest.dungeon import shown_junction

    places = {room["name"]: place for place, room in enumerate(dungeon["rooms"])}
    return {
        "rooms": dungeon["rooms"],
        "junctions": [
            shown_junction(Junction.from_dict(each), [places[room] for room in each["rooms"]])
            for each in dungeon["junctions"]
        ],
        "pieces": [piece | {"key": n, "room": places[piece["room"]]} for n, piece in enumerate(dungeon["pieces"])],
    }


def shown_scene(scene: Scene) -> dict[str, Any]:
    return scene.to_dict() | {"map": scene.map and _map(scene.map)}
