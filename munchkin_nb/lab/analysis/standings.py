"""Chances for a game of Munchkin on a real table, of which only the Levels and gear are known."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

from ...classic.bots.outlook import at_a_table
from ...classic.cards import CardSet
from ...classic.sheet import with_gear
from ...core.answer import Answer
from ...core.charts import Bar, Bars
from ...core.drawing import SEAT_COLOURS
from ...core.errors import MunchkinError
from ...core.rulings import Rulings
from ...core.words import listed, percent
from ..fights.night import Night

ASSUMES = "The chances of winning assume bots' play, and come from Levels and gear alone: they know no hand."


def night_chances(night: Night, cards: CardSet) -> list[float]:
    if night.winners:
        return [(player.name in night.winners) / len(night.winners) for player in night.players]
    levels, strengths = [player.level for player in night.players], [*map(night.strength, night.players)]
    return at_a_table(cards, night.rulings.winning_level, levels, strengths)


def _sheet(player: Any, seat: int) -> Any:
    if not isinstance(player, Mapping):
        return player
    sheet = {"name": f"Player {seat + 1}", "items": []} | {name: player[name] for name in player if name != "gear"}
    return with_gear(sheet, player["gear"]) if "gear" in player else sheet


def table_chances(
    players: Sequence[Mapping[str, Any]] | Mapping[str, Any],
    *,
    rulings: Rulings | Mapping[str, Any] | None = None,
    cards: object = None,
) -> Answer:
    """Each player's chance of winning a game of Munchkin on a real table, from Levels and gear.

    `players` are like `{"name": "Ada", "level": 4, "gear": 5}`, or munchkins as a scenario gives them, or a tracker's
    `table`. `rulings` may set the winning Level, and `cards` give the monsters to beat. The rows have `seat`, `name`,
    `level`, `strength` and `chance`.
    """
    if not isinstance(players, Mapping | list | tuple):
        raise MunchkinError('players: give a list, such as [{"level": 4, "gear": 5}, {"level": 6}].')
    table = players if isinstance(players, Mapping) else {"players": [_sheet(p, n) for n, p in enumerate(players)]}
    night = Night.read({**table, "rulings": rulings} if rulings else table)
    chances = night_chances(night, CardSet.of(cards))
    rows = [
        {"seat": seat, "name": player.name, "level": player.level, "strength": night.strength(player), "chance": chance}
        for seat, (player, chance) in enumerate(zip(night.players, chances, strict=True))
    ]
    leaders = [player.name for player, chance in zip(night.players, chances, strict=True) if chance == max(chances)]
    headline = (
        f"{listed(leaders)} {'are' if leaders[1:] else 'is'} likeliest to win, at {percent(round(max(chances), 2))}."
    )
    bars = [*map(Bar, [player.name for player in night.players], chances, cycle(SEAT_COLOURS))]
    return Answer(headline, ASSUMES, rows, [Bars("The chance of winning", bars, 1 / len(bars))])
