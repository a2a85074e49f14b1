"""What happens if I kick the door?"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from operator import add

from ...core.answer import Answer, Row
from ...core.charts import Curves, Heat, Series
from ...core.errors import MunchkinError
from ...core.words import chance_text, percent, plural, quoted, suggestion
from ..cards import CardSet
from ..rules.abilities import PRINTED, Trait
from ..rules.combat import tie_rule
from ..rules.escape import escape_rule
from ..sheet import by_field
from .character import Asked, Character, Names, Switches, asked
from .deck import Pile, Seen, Unseen, need, size, unseen
from .fates import HARM_ASSUMES
from .meeting import WHOLE, Meeting, Prospect, Weight, meetings

OUTCOMES = {
    "win": ("Win", "green"),
    "avoid": ("No fight", "teal"),
    "flee": ("Flee", "blue"),
    "caught": ("Caught", "orange"),
    "death": ("Death", "red"),
    "curse": ("Curse", "purple"),
    "other": ("Other card", "grey"),
}
MEASURES = {
    "win": ("The chance of a kill", "green"),
    "flee": ("The chance of fleeing", "blue"),
    "death": ("The chance of death", "red"),
    "levels": ("Levels gained, on average", "green"),
    "treasures": ("Treasures, on average", "yellow"),
}

_fraction = lru_cache(maxsize=4096)(Fraction)


def _rules(question: Asked) -> tuple[str, ...]:
    return "classic.turn.kick", tie_rule(False, question.rulings), escape_rule(question.rulings.escape_roll)


def _by_strength(met: Sequence[Meeting], doors: Pile, strengths: list[int]) -> list[Row]:
    def summed(parts: Iterable[tuple[int, Prospect]]) -> Iterable[Weight]:
        return map(sum, zip(*(each if n == 1 else [n * x for x in each] for n, each in parts), strict=True))

    sums = list(summed(zip(doors.values(), (each.lost for each in met), strict=True)))
    changes: dict[int, list[tuple[int, Prospect]]] = {}
    for copies, (needs, won, lost) in zip(doors.values(), met, strict=True):
        if needs is not None:
            changes.setdefault(max(needs, strengths[0]), []).extend([(copies, won), (-copies, lost)])
    whole, rows = WHOLE * size(doors), []
    odds: Row = {}
    for strength in range(strengths[0], strengths[-1] + 1):
        if strength in changes:
            sums, odds = list(map(add, sums, summed(changes[strength]))), {}
        odds = odds or {name: _fraction(weight, whole) for name, weight in zip(Prospect._fields, sums, strict=True)}
        rows.append({"strength": strength} | odds)
    return rows


def door_tables(question: Asked, doors: Pile, strengths: list[int], everyone: tuple[Character, ...]) -> list[list[Row]]:
    """For each character: each outcome's chance and the expected gains, at each of the rising `strengths`."""
    need(doors, 1, "Door")
    by_card = [meetings(everyone, card, question.discards, question.rulings) for card in doors]
    return [_by_strength(met, doors, strengths) for met in zip(*by_card, strict=True)]


def door_rows(question: Asked, doors: Pile, strengths: list[int]) -> list[Row]:
    return door_tables(question, doors, strengths, (question.who,))[0]


def door_assumes(question: Asked, left: Unseen) -> str:
    spending = (
        f"discard up to {plural(question.discards, 'card')} for abilities" if question.discards else "spend no card"
    )
    return (
        f"Over {plural(size(left.doors), 'unseen Door')}: you stay Level {question.who.level}, fight alone and "
        f"{spending}, and nobody interferes. {HARM_ASSUMES}.{left.note}"
    )


def _lines(rows: list[Row], *lines: tuple[str, str, str]) -> list[Series]:
    return [Series(label, [row[name] for row in rows], colour) for name, label, colour in lines]


_GAINS = (("levels", "Levels", "green"), ("treasures", "Treasures", "yellow"))


def kick_the_door(
    strength: int = 7,
    level: int | None = None,
    classes: Names = (),
    races: Names = (),
    *,
    sex: str | None = None,
    discards: int = 0,
    escape_bonus: int = 0,
    cards: object = None,
    seen: Seen = (),
    rulings: Switches = None,
) -> Answer:
    """The chance of each outcome, and the expected levels and Treasures, by strength.

    `strength` is Level plus gear. `discards` is how many cards you would give up for a Class's or Race's ability.
    """
    question = asked(strength, level, classes, races, sex, discards, escape_bonus, rulings, CardSet.of(cards).traits)
    left, x = unseen(cards, seen), question.strengths()
    rows = door_rows(question, left.doors, x)
    now = rows[x.index(question.strength)]
    shares = _lines(rows, *((name, *style) for name, style in OUTCOMES.items()))
    return Answer(
        f"A {question} kills a monster with chance {chance_text(now['win'])}, flees {percent(now['flee'])}, meets a "
        f"Curse {percent(now['curse'])} and dies {percent(now['death'])}.",
        door_assumes(question, left),
        rows,
        [
            Curves("What is behind the door", "Strength", x, shares, stacked=True, mark=question.strength),
            Curves("What a kick pays", "Strength", x, _lines(rows, *_GAINS), mark=question.strength, unit="number"),
        ],
        _rules(question),
    )


def one_more_point(
    strength: int = 7,
    level: int | None = None,
    classes: Names = (),
    races: Names = (),
    *,
    sex: str | None = None,
    discards: int = 0,
    escape_bonus: int = 0,
    cards: object = None,
    seen: Seen = (),
    rulings: Switches = None,
) -> Answer:
    """What one more point of gear adds to each kick of the door, by the strength that you have now."""
    question = asked(strength, level, classes, races, sex, discards, escape_bonus, rulings, CardSet.of(cards).traits)
    left, x = unseen(cards, seen), question.strengths()
    odds = door_rows(question, left.doors, [*x, x[-1] + 1])
    rows = [
        {"strength": each} | {name: odds[n + 1][name] - odds[n][name] for name in MEASURES} for n, each in enumerate(x)
    ]
    useful = next((row for row in rows[x.index(question.strength) :] if row["win"]), None)
    if useful:
        worth = (
            f"{float(useful['win']) * 100:.1f} points to the chance of a kill, and {float(useful['levels']):.2f} "
            f"levels and {float(useful['treasures']):.2f} Treasures to each kick"
        )
        points = useful["strength"] + 1 - question.strength
        headline = (
            f"One more point adds {worth}." if points == 1 else f"One more point adds nothing. {points} add {worth}."
        )
    else:
        headline = f"One more point adds nothing, and nor do {x[-1] + 1 - question.strength}."
    chances = _lines(rows, ("win", "Kill", "green"), ("death", "Death", "red"))
    return Answer(
        headline,
        door_assumes(question, left),
        rows,
        [
            Curves("Change in the chances", "Strength now", x, chances, mark=question.strength, unit="points"),
            Curves("Extra each kick", "Strength now", x, _lines(rows, *_GAINS), mark=question.strength, unit="number"),
        ],
        _rules(question),
    )


def characters(who: Character, known: Mapping[str, Trait] = PRINTED) -> tuple[Character, ...]:
    """The same munchkin with each Class and Race."""
    names = by_field(known)
    return tuple(
        who._replace(
            classes=classes,
            races=races,
            home_made=tuple(known[name] for name in classes + races if known[name] != PRINTED.get(name)),
        )
        for classes, races in product([(), *zip(names["classes"])], [(), *zip(names["races"])])
    )


def door_heat_map(
    strength: int = 7,
    level: int | None = None,
    measure: str = "win",
    *,
    sex: str | None = None,
    discards: int = 0,
    escape_bonus: int = 0,
    cards: object = None,
    seen: Seen = (),
    rulings: Switches = None,
) -> Answer:
    """`kick_the_door` for every Class and Race. The figure shows `measure`: win, flee, death, levels or treasures."""
    if not isinstance(measure, str) or measure not in MEASURES:
        raise MunchkinError(f"measure: there is no measure {quoted(measure)}. {suggestion(measure, MEASURES)}")
    question = asked(strength, level, (), (), sex, discards, escape_bonus, rulings, CardSet.of(cards).traits)
    left, x = unseen(cards, seen), question.strengths()
    everyone = characters(question.who, CardSet.of(cards).traits)
    tables = dict(zip(everyone, door_tables(question, left.doors, x, everyone), strict=True))
    now = {who.title: rows[x.index(question.strength)][measure] for who, rows in tables.items()}
    (title, colour), is_chance = MEASURES[measure], measure in OUTCOMES

    def extreme(value: Fraction) -> str:
        first, *tied = (name for name, each in now.items() if each == value)
        more = f" and {plural(len(tied), 'other')}" if tied else ""
        return f"{percent(value) if is_chance else f'{float(value):.2f}'} ({first}{more})"

    return Answer(
        f"{title}, at Level {question.who.level} and strength {question.strength}: from "
        f"{extreme(min(now.values()))} to {extreme(max(now.values()))}.",
        door_assumes(question, left),
        [
            {"class": "".join(who.classes) or "none", "race": "".join(who.races) or "human"} | row
            for who, rows in tables.items()
            for row in rows
        ],
        [
            Heat(
                title,
                "Strength",
                x,
                list(now),
                [[row[measure] for row in rows] for rows in tables.values()],
                (question.strength, max(now, key=now.__getitem__)),
                colour,
                unit="chance" if is_chance else "number",
            )
        ],
        (*_rules(question), "classic.monster.against"),
    )
