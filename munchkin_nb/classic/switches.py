"""Munchkin's switches."""

from ..core.rulings import Rulings, Switch
from .rules.combat import FEWEST_TREASURES
from .rules.escape import ESCAPE_ROLL
from .rules.levels import HAND_LIMIT, LEVEL_PRICE, STARTING_LEVEL, WINNING_LEVEL


def _no_room_to_climb(rulings: Rulings) -> str | None:
    start = rulings.starting_level
    return f"use a Level above the starting Level, {start}." if rulings.winning_level <= start else None


class Switches:
    treasure_floor = Switch(
        "Fewest Treasures on a weakened monster", {n: "One" if n else "None" for n in (FEWEST_TREASURES, 1, 0)}
    )
    monster_floor = Switch[int | None]("Lowest strength of a weakened monster", {None: "No floor", 1: "At least 1"})
    listen_at_door = Switch("Listening at the Door", {False: "Off", True: "On"}, house_rule=True)
    starting_level = Switch("Starting Level", {n: str(n) for n in (STARTING_LEVEL, *range(1, 6))}, house_rule=True)
    winning_level = Switch(
        "Winning Level",
        {n: str(n) for n in (WINNING_LEVEL, *range(5, 21))},
        house_rule=True,
        conflict=_no_room_to_climb,
    )
    ties = Switch("Who wins a tie", {"monsters": "The monsters", "munchkins": "The munchkins"}, house_rule=True)
    escape_roll = Switch("Roll to run away", {n: f"{n} or more" for n in (ESCAPE_ROLL, *range(2, 7))}, house_rule=True)
    hand_limit = Switch(
        "Hand limit", {n: str(n) for n in (HAND_LIMIT, *range(3, 11))}, house_rule=True, between=(0, 99)
    )
    level_price = Switch(
        "Gold for a level",
        {n: f"{n:,}" for n in (LEVEL_PRICE, 500, 600, 800, 1200, 1500, 2000)},
        house_rule=True,
        between=(1, 100_000),
    )
