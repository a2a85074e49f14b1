"""For teachers: real draws and rolls, closing in on a fraction that was counted."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Annotated, NamedTuple

from ..classic.odds.character import Asked, Character, Switches, asked
from ..classic.odds.deck import Seen, unseen
from ..classic.odds.door import door_rows
from ..classic.odds.meeting import monster_of
from ..classic.odds.opening import opening_hand
from ..classic.rules import Battle, Foe, escape, tally
from ..classic.rules.combat import refuses
from ..classic.rules.escape import escape_rule, gets_away
from ..classic.rules.levels import OPENING_CARDS
from ..core.answer import Answer, Row
from ..core.chance import Chance
from ..core.charts import Curves, Series
from ..core.model import Model, one_of, whole
from ..core.odds import rate_interval
from ..core.words import chance_text, percent, plural
from ..quest.odds import fight_odds
from ..quest.rules import Dice, outcome_of

MAX_TRIALS = 100_000
STRENGTH = 7

EVENTS = {
    "escape": "Running away with one roll",
    "door": f"A kill behind the door, at strength {STRENGTH}",
    "class": "A Class in the opening hand",
    "quest": "Winning an even Quest fight, two dice a side",
}


class _Asked(Model):
    event: Annotated[str, one_of("event", EVENTS)]
    trials: Annotated[int, whole(10, MAX_TRIALS)]
    seed: Annotated[int, whole(0, 2**64 - 1)]


class _Experiment(NamedTuple):
    exact: Fraction
    trial: Callable[[], bool]
    rule: str


def _door(dice: Chance, cards: object, seen: Seen, question: Asked) -> _Experiment:
    doors = unseen(cards, seen).doors
    hero, deck = question.who.hero(STRENGTH - question.who.level), list(Counter(doors).elements())

    @cache
    def kills(place: int) -> bool:
        if deck[place].kind != "monster":
            return False
        monster, foe = monster_of(deck[place])
        return not refuses(monster.refuses, hero.traits) and tally(Battle(hero, None, (foe,)), question.rulings).wins

    exact = door_rows(question, doors, [STRENGTH])[0]["win"]
    return _Experiment(exact, lambda: kills(dice.below(len(deck))), "classic.turn.kick")


def _opening(dice: Chance, cards: object, seen: Seen) -> _Experiment:
    deck = list(Counter(unseen(cards, seen).doors).elements())

    def deal() -> bool:
        hand: set[int] = set()
        while len(hand) < OPENING_CARDS:
            hand.add(dice.below(len(deck)))
        return any(deck[place].kind == "class" for place in hand)

    return _Experiment(opening_hand(cards=cards, seen=seen).rows[0]["chance"], deal, "classic.setup.deal")


def _experiment(event: str, dice: Chance, cards: object, seen: Seen, rulings: Switches) -> _Experiment:
    question = asked(STRENGTH, None, (), (), rulings=rulings)
    if event == "escape":
        need = question.rulings.escape_roll
        exact = escape(Character(1).hero(), Foe("Monster", 1), need).chance
        return _Experiment(exact, lambda: gets_away(dice.roll(), need), escape_rule(need))
    if event == "quest":
        return _Experiment(
            fight_odds(0, Dice((6, 6), (6, 6))).win,
            lambda: outcome_of(dice.roll() + dice.roll() - dice.roll() - dice.roll(), "draw") == "win",
            "quest.combat.dice",
        )
    return _door(dice, cards, seen, question) if event == "door" else _opening(dice, cards, seen)


def converge(
    event: str = "door",
    trials: int = 1000,
    seed: int = 1,
    *,
    cards: object = None,
    seen: Seen = (),
    rulings: Switches = None,
) -> Answer:
    """Try an `event` (escape, door, class or quest) again and again, beside its exact chance."""
    question = _Asked(event=event, trials=trials, seed=seed)
    exact, trial, rule = _experiment(question.event, Chance(question.seed), cards, seen, rulings)
    trials = question.trials
    stops = {count for step in range(101) if (count := round(10 ** (step / 20))) < trials} | {trials}
    rows: list[Row] = []
    hits = 0
    for count in range(1, trials + 1):
        hits += trial()
        if count in stops:
            low, high = rate_interval(hits, count)
            rows.append(
                {"trials": count, "hits": hits, "share": hits / count, "low": low, "high": high, "exact": exact}
            )
    x, share, lows, highs = ([row[name] for row in rows] for name in ("trials", "share", "low", "high"))
    lines = [Series("Share so far", share, "blue"), Series("Exact", [exact] * len(x), "red")]
    return Answer(
        f"{hits:,} of {plural(trials, 'try', 'tries')} is {percent(hits / trials)}. The exact chance is "
        f"{chance_text(exact)}.",
        "Each try draws real cards or rolls real dice. The grey band is the 95% interval: it takes a hundred times "
        "the tries to make it ten times narrower.",
        rows,
        [Curves(EVENTS[question.event], "Tries", x, lines, mark=trials, band=(lows, highs), log_x=True)],
        (rule,),
    )
