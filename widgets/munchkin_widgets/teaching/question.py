"""A task as the data that `question.js` draws."""

from typing import Any

from munchkin_nb.lessons import Marking, Task
from munchkin_nb.lessons.scene import Scene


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
    return {
        "groups": [
            {
                "key": group.key,
                "title": group.title,
                "caption": group.caption,
                "cards": [c.to_dict() for c in group.cards],
            }
            for group in scene.groups
        ],
        "map": scene.map and _map(scene.map),
        "story": scene.story,
    }


def shown_question(task: Task, marking: Marking | None, serial: int) -> dict[str, Any]:
    """The answer goes to the browser only once it has been marked."""
    exercise = task.exercise
    return {
        "serial": serial,
        "text": exercise.question,
        "scene": shown_scene(task.scene),
        "form": task.form.to_dict(),
        "marking": marking
        and {
            "correct": marking.correct,
            "given": marking.given,
            "solution": marking.solution,
            "right": task.solution if task.form.choices and not marking.correct else None,
            "why": [step.to_dict() for step in marking.why],
            "steps": [step.to_dict() for step in marking.steps],
            "rules": [{"rule": id} for id in exercise.teaches],
        },
    }
