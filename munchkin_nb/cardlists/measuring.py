"""What a set does to the game: exactly at the door, and by paired games for length and deaths."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..classic.cards import CardSet
from ..classic.odds.door import kick_the_door
from ..core.answer import Answer, Row
from ..core.charts import Curves, Series
from ..core.words import percent, plural
from ..lab.analysis.values import MAX_TURNS
from ..lab.experiments.comparison import comparison
from ..lab.experiments.study import Arm, Study, sampled

DOOR_MEASURES = {"win": "Kill", "flee": "Flee", "caught": "Caught", "death": "Death", "curse": "Curse"}
_LUCK = ", which may be luck"
GAME_MEASURES = {"turns": "Turns a game", "deaths": "Deaths a game"}


def _dealt(cards: CardSet, alone: bool) -> CardSet:
    cards = CardSet.of(cards)
    return CardSet(cards.own) if alone else cards.with_practice()


def door_change(cards: CardSet, strength: int = 7, *, alone: bool = False) -> Answer:
    """A kick of the door with the practice deck, and with these cards mixed in, or `alone`."""
    before, after = kick_the_door(strength), kick_the_door(strength, cards=_dealt(cards, alone))
    was, now = (next(row for row in odds.rows if row["strength"] == strength) for odds in (before, after))
    rows = [
        {"outcome": label, "before": was[name], "after": now[name], "change": now[name] - was[name]}
        for name, label in DOOR_MEASURES.items()
    ]
    lines = [
        Series(label, [row["win"] for row in odds.rows], colour)
        for label, odds, colour in (("Practice deck", before, "blue"), ("With your cards", after, "orange"))
    ]
    return Answer(
        f"At strength {strength}, a kick ends in a kill {percent(now['win'])} of the time, against "
        f"{percent(was['win'])} with the practice deck, and in death {percent(now['death'])}, against "
        f"{percent(was['death'])}.",
        f"These chances are exact, so they need no interval. {after.assumes}",
        rows,
        [Curves("The chance of a kill", "Strength", [row["strength"] for row in after.rows], lines, mark=strength)],
        after.rules,
    )


def _length_and_deaths(answer: Answer, arms: str, games: Sequence[Sequence[Row]]) -> Answer:
    """The part of a comparison that a designer asks about."""
    rows = [row for row in answer.rows if row["measure"] in GAME_MEASURES]
    sentences = (
        f"{GAME_MEASURES[row['measure']]}: {row['before']:.1f} before and {row['after']:.1f} after, a change of "
        f"{row['change']:+.2f} ({row['low']:+.2f} to {row['high']:+.2f}){_LUCK * (not row['clear'])}."
        for row in rows
    )
    basis = sampled([game for arm in games for game in arm], f"{plural(len(games[0]), 'pair')} of games")
    return Answer(" ".join(sentences), f"{arms} {basis}", rows, answer.charts[:2])


def playtest_study(cards: CardSet, alone: bool = False, players: int = 4, ruleset: str = "classic") -> Study:
    shared = {"ruleset": ruleset, "players": players, "max_turns": MAX_TURNS}
    study = comparison(Arm.of(shared), Arm.of(shared, {"cards": _dealt(cards, alone)}))
    arms = f"Before (A) is the practice deck, and after (B) is your cards {'alone' if alone else 'mixed into it'}."
    if ruleset == "classic" and CardSet.of(cards).of_kind("boss"):
        arms += " These games have no Bosses, so your Boss cards play no part."
    if shortage := _dealt(cards, alone).decks.shortage:
        arms += f" {shortage}"
    return replace(study, analyse=lambda *games: _length_and_deaths(study.analyse(*games), arms, games))


def playtest(
    cards: CardSet,
    games: int = 200,
    seed: int = 1,
    *,
    alone: bool = False,
    players: int = 4,
    ruleset: str = "classic",
    executor: Any = None,
    progress: bool | None = None,
) -> Answer:
    """Game length and deaths with the practice deck, and with these cards mixed in, or `alone`, with 95% intervals."""
    return playtest_study(cards, alone, players, ruleset).run(games, seed, executor, progress)
