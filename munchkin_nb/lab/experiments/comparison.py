"""Two settings on paired seeds."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from ...core.answer import Answer, Row
from ...core.charts import Bar, Bars
from ...core.errors import MunchkinError
from ...core.registry import RULESETS
from ...core.rulings import all_switches, switches_of
from ...core.words import percent, plural
from ..intervals import Estimate, mean, paired_change, paired_rate_change, rate
from ..simulation.running import Progress
from .study import Arm, Settings, Study, fair_share, sampled, win_share


class _Measure(NamedTuple):
    name: str
    title: str
    of: Callable[[Row], float]
    level: Callable[[Sequence[float]], Estimate] = mean
    noun: str = ""
    """What it counts. Without one it is a share."""
    column: str = "turns"
    """A game that lacks this column lacks the measure."""


_MEASURES = (
    _Measure("turns", "Game length", lambda game: game["turns"], noun="turns"),
    _Measure("deaths", "Deaths", lambda game: game["deaths"], noun="a game", column="deaths"),
    _Measure(
        "seat_advantage",
        "The first player's edge",
        lambda game: win_share(game, game["first"]) - fair_share(game),
        column="first",
    ),
    _Measure("win_rate", "Player 1's win rate", lambda game: win_share(game, 0), rate),
)


def _in_words(measure: _Measure, before: Estimate, change: Estimate) -> str:
    scale, unit = (1, measure.noun) if measure.noun else (100, "points")
    digits = 2 if abs(change.value * scale) < 1 else 1
    size, *ends = (f"{abs(value) * scale:.{digits}f}" for value in (change.value, *sorted(change.interval, key=abs)))
    share = f", or {abs(change.value) / before.value:.0%}" if measure.name == "turns" else ""
    verb = ("rise" if change.value > 0 else "fall") + "s" * (measure.name != "deaths")
    return f"{measure.title} {verb} by {size} {unit} ({' to '.join(ends)}){share}."


def _compared(a: Arm, b: Arm, games_a: Sequence[Row], games_b: Sequence[Row]) -> Answer:
    rows, charts, found = [], [], []
    for measure in _MEASURES:
        if measure.column not in games_a[0] or measure.column not in games_b[0]:
            continue
        values_a, values_b = [measure.of(game) for game in games_a], [measure.of(game) for game in games_b]
        before, after = measure.level(values_a), measure.level(values_b)
        change = (paired_change if measure.noun else paired_rate_change)(values_a, values_b)
        rows.append(
            {"measure": measure.name, "before": before.value, "after": after.value, "change": change.value}
            | {"low": change.low, "high": change.high, "clear": change.excludes(0), "games": len(games_a)}
        )
        bars = [
            Bar(label, estimate.value, colour, estimate.interval)
            for label, estimate, colour in (("A", before, "blue"), ("B", after, "orange"), ("Change", change, "purple"))
        ]
        title = f"{measure.title} ({measure.noun})" if measure.noun else measure.title
        charts.append(Bars(title, bars, 0, unit="number" if measure.noun else "chance"))
        if change.excludes(0):
            found.append(_in_words(measure, before, change))
        elif measure.name == "turns":
            ends = f"{change.low:+.1f} to {change.high:+.1f}"
            found.append(f"No clear change in game length: {change.value:+.1f} turns ({ends}).")
    for letter, games in (("A", games_a), ("B", games_b)):
        if games[0].get("boss_win") is not None:
            found.append(f"A Boss kill ends {percent(fmean(game['boss_win'] for game in games))} of {letter}'s games.")
    assumes = (
        f"A: {a.against(b)}. B: {b.against(a)}. The first player's edge is their share of wins above a fair one. "
        + sampled([*games_a, *games_b], f"{plural(len(games_a), 'seed')}, each dealt under both settings")
    )
    return Answer(" ".join(found), assumes, rows, charts)


def comparison(a: Arm, b: Arm) -> Study:
    for name in all_switches():
        differs = getattr(a.rulings, name) != getattr(b.rulings, name)
        if differs and not any(name in switches_of(arm.ruleset) for arm in (a, b)):
            raise MunchkinError(f"{name}: this switch plays no part in {RULESETS[b.ruleset]}. Compare another.")
    return Study((a, b), partial(_compared, a, b))


def compare(
    before: Settings,
    after: Settings,
    games: int = 200,
    seed: int = 1,
    *,
    executor: Any = None,
    progress: Progress = None,
    **shared: Any,
) -> Answer:
    """What changes from one setting to another: game length, deaths, the first player's edge and seat 0's win rate.

    A setting is a dict of `ruleset`, `players`, `bots`, `cards`, `max_turns` and any switches. Keywords give what the
    two share. Each of `games` seeds is played under both.
    """
    return comparison(Arm.of(shared, before), Arm.of(shared, after)).run(games, seed, executor, progress)
