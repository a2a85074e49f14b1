"""Munchkin Quest's switches."""

from ..core.rulings import Switch
from .rules.numbers import LOOTED_PENALTY

SHARED = ("starting_level", "winning_level")
"""Munchkin's house rules that serve here too."""


class Switches:
    quest_tie = Switch("A tied fight", {"draw": "Draw", "munchkins": "Munchkins win", "monsters": "Monsters win"})
    quest_dice = Switch(
        "Dice in a fight",
        {
            "none": "No dice",
            "monster_d10": "A d10 for each monster",
            "munchkin_d10": "A d10 for the munchkins",
            "opposed_d6": "Both sides roll d6s",
        },
    )
    looted_penalty = Switch("Search penalty in a Looted room", {n: str(-n) for n in range(LOOTED_PENALTY, -1, -1)})
