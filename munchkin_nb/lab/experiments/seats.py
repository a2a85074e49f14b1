"""Who wins: by Class and Race, and by place in the turn order."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from ...classic.rules.abilities import titled
from ...core.answer import Answer, Row
from ...core.charts import Bar, Bars
from ...core.errors import MunchkinError
from ...core.registry import RULESETS
from ...core.words import percent, plural
from ..intervals import Estimate, pooled_rate, rate
from ..simulation.running import Progress
from .study import WITH_TRAITS, Arm, Study, fair_share, sampled, win_share

_GROUPS = (("Class", "early_classes", "No Class", "blue"), ("Race", "early_races", "Human", "green"))


def _ranged(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({percent(estimate.low)} to {percent(estimate.high)})"


def _columns(estimate: Estimate, fair: float) -> Row:
    return {"win_rate": estimate.value, "low": estimate.low, "high": estimate.high, "clear": estimate.excludes(fair)}


def _by_trait(games: Sequence[Row]) -> Answer:
    fair = fmean(fair_share(game) for game in games)
    rows, charts, best = [], [], []
    for kind, column, lacking, colour in _GROUPS:
        found: list[tuple[Estimate, str, int]] = []
        for trait in {trait for game in games for held in game[column] for trait in held.split("+")}:
            seats = [[seat for seat, held in enumerate(game[column]) if trait in held.split("+")] for game in games]
            if players := sum(map(len, seats)):
                wins = [sum(win_share(game, seat) for seat in each) for game, each in zip(games, seats, strict=True)]
                found.append((pooled_rate(wins, [len(each) for each in seats]), titled(trait) or lacking, players))
        found.sort(reverse=True)
        rows += [{"kind": kind, "name": name, "players": n} | _columns(won, fair) for won, name, n in found]
        bars = [Bar(name, won.value, colour, won.interval) for won, name, _ in found]
        charts.append(Bars(f"Win rate by {kind}, against a fair share", bars, fair))
        (top, name, _), *rest = found
        close = rest and rest[0][0].high >= top.low
        doubt = f", too close to {rest[0][1]} to call" if close else ""
        best.append(f"Best {kind}: {name}, {_ranged(top)}{doubt}.")
    assumes = (
        "A player counts for what they are after two rounds, which is mostly the luck of the deal. A fair share is "
        f"{percent(fair)}. "
    )
    return Answer(" ".join(best), assumes + sampled(games, plural(len(games), "game")), rows, charts)


def _by_place(games: Sequence[Row]) -> Answer:
    players, fair = games[0]["players"], fmean(fair_share(game) for game in games)
    places = [rate([win_share(game, (game["first"] + n) % players) for game in games]) for n in range(players)]
    names = [f"{n}{({1: 'st', 2: 'nd', 3: 'rd'}).get(n, 'th')} to play" for n in range(1, players + 1)]
    first = places[0]
    effect = "helps" if first.low > fair else "hurts" if first.high < fair else "makes no clear difference"
    # An interval that barely clears the line is one that another run may not.
    if 0 < max(first.low - fair, fair - first.high) < (first.high - first.low) / 8:
        effect = f"probably {effect}"
    return Answer(
        f"Going first {effect}: it wins {_ranged(first)}, where a fair share is {percent(fair)}.",
        "Places count clockwise from whoever took the first turn. " + sampled(games, plural(len(games), "game")),
        [{"place": n} | _columns(won, fair) | {"games": len(games)} for n, won in enumerate(places, 1)],
        [
            Bars(
                "Win rate by turn order, against a fair share",
                [Bar(name, won.value, "blue", won.interval) for name, won in zip(names, places, strict=True)],
                fair,
            )
        ],
    )


def trait_study(arm: Arm) -> Study:
    if arm.ruleset not in WITH_TRAITS:
        raise MunchkinError(
            f"ruleset: Classes and Races aren't tallied in {RULESETS[arm.ruleset]}. Use classic or bosses."
        )
    return Study((arm,), _by_trait)


def order_study(arm: Arm) -> Study:
    return Study((arm,), _by_place)


def who_wins(
    games: int = 500, seed: int = 1, *, executor: Any = None, progress: Progress = None, **settings: Any
) -> Answer:
    """Which Class and Race win most? `settings` are those of `compare`."""
    return trait_study(Arm.of(settings)).run(games, seed, executor, progress)


def going_first(
    games: int = 500, seed: int = 1, *, executor: Any = None, progress: Progress = None, **settings: Any
) -> Answer:
    """Does going first matter? `settings` are those of `compare`."""
    return order_study(Arm.of(settings)).run(games, seed, executor, progress)
