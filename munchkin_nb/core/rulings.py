"""The switches: points on which tables differ, and house rules."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import model_validator

from .model import Fault, Model, one_of, whole
from .words import quoted

Setting = str | int | bool | None


@dataclass(frozen=True, slots=True)
class Switch:
    """A switch's title and its settings with their labels, the default first."""

    title: str
    settings: dict[Setting, str]
    house_rule: bool = False


SWITCHES = {
    "treasure_floor": Switch("Fewest Treasures on a weakened monster", {1: "One", 0: "None"}),
    "monster_floor": Switch("Lowest strength of a weakened monster", {None: "No floor", 1: "At least 1"}),
    "boss_minimum": Switch(
        "When the Boss's minimum applies",
        {"after_enhancers": "After enhancers", "before_enhancers": "Before enhancers"},
    ),
    "quest_tie": Switch("A tied fight", {"draw": "Draw", "munchkins": "Munchkins win", "monsters": "Monsters win"}),
    "quest_dice": Switch(
        "Dice in a fight",
        {
            "none": "No dice",
            "monster_d10": "A d10 for each monster",
            "munchkin_d10": "A d10 for the munchkins",
            "opposed_d6": "Both sides roll d6s",
        },
    ),
    "looted_penalty": Switch("Search penalty in a Looted room", {n: str(-n) for n in range(10, -1, -1)}),
    "listen_at_door": Switch("Listening at the Door", {False: "Off", True: "On"}, house_rule=True),
    "starting_level": Switch("Starting Level", {n: str(n) for n in range(1, 6)}, house_rule=True),
    "winning_level": Switch("Winning Level", {n: str(n) for n in (10, *range(5, 10), *range(11, 21))}, house_rule=True),
}


def switches_by_title(note: str) -> str:
    """A verdict's note for a player, who knows a switch and its settings by their labels."""
    found = re.search(rf"with ({'|'.join(SWITCHES)}) set to ", note)
    if not found:
        return note
    switch = SWITCHES[found[1]]
    labels = {quoted(setting): f"“{label}”" for setting, label in switch.settings.items()}
    effect, also, others = note[found.end() :].partition(" also changes at ")
    first, _, effect = effect.partition(",")
    others = re.sub(r'"\w+"|\w+', lambda word: labels.get(word[0], word[0]), others)
    return f"{note[: found.start()]}with “{switch.title}” set to {labels[first]},{effect}{also}{others}"


def _names(switch: str) -> list[str]:
    return [str(setting) for setting in SWITCHES[switch].settings]


class Rulings(Model):
    """How each switch is set."""

    treasure_floor: Annotated[int, whole(0, 1)] = 1
    monster_floor: Annotated[int, whole(1, 1)] | None = None
    boss_minimum: Annotated[str, one_of("setting", _names("boss_minimum"))] = "after_enhancers"
    quest_tie: Annotated[str, one_of("setting", _names("quest_tie"))] = "draw"
    quest_dice: Annotated[str, one_of("setting", _names("quest_dice"))] = "none"
    looted_penalty: Annotated[int, whole(0, 10)] = 10
    listen_at_door: bool = False
    starting_level: Annotated[int, whole(1, 5)] = 1
    winning_level: Annotated[int, whole(5, 20)] = 10

    @model_validator(mode="after")
    def _room_to_climb(self) -> Self:
        if self.winning_level <= self.starting_level:
            raise Fault(f"use a Level above the starting Level, {self.starting_level}.", "winning_level")
        return self
