"""Munchkin's switches."""

from ..core.rulings import Rulings, Switch


def _no_room_to_climb(rulings: Rulings) -> str | None:
    start = rulings.starting_level
    return f"use a Level above the starting Level, {start}." if rulings.winning_level <= start else None


class Switches:
    treasure_floor = Switch("Fewest Treasures on a weakened monster", {1: "One", 0: "None"})
    monster_floor = Switch[int | None]("Lowest strength of a weakened monster", {None: "No floor", 1: "At least 1"})
    listen_at_door = Switch("Listening at the Door", {False: "Off", True: "On"}, house_rule=True)
    starting_level = Switch("Starting Level", {n: str(n) for n in range(1, 6)}, house_rule=True)
    winning_level = Switch(
        "Winning Level", {n: str(n) for n in (10, *range(5, 21))}, house_rule=True, conflict=_no_room_to_climb
    )
