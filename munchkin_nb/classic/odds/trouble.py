"""Look for Trouble or Loot the Room?"""

from fractions import Fraction

from ...core.answer import Answer, Row
from ...core.charts import Bar, Bars
from ...core.errors import MunchkinError
from ...core.words import percent
from ..cards import Card, CardSet
from ..rules import Battle, tally
from .character import Asked, Names, Switches, asked
from .deck import Seen, Unseen, need, shelf, size, unseen
from .fates import HARM_ASSUMES
from .lead import rivals
from .meeting import WHOLE, Prospect, meeting, monster_of

MAX_CHOICES = 10

_COLUMNS = ("win", "avoid", "flee", "caught", "death", "levels", "treasures")


def _trouble(question: Asked, card: Card, left: Unseen, held: int) -> Row:
    who, strength, discards, rulings = question
    met = meeting(who, card, discards, rulings)
    holds = Fraction(0)
    if met.at(strength).win:
        foes = (monster_of(card)[1],)
        counts = [
            tally(Battle(hero, None, foes), rulings) for hero in who.ways_to_fight(strength - who.level, discards)
        ]
        holds = rivals(left, held, card.level).survives(max(count.spare for count in counts))[-1]
    mixed = Prospect(*((holds * won + (1 - holds) * lost) / WHOLE for won, lost in zip(met.won, met.lost, strict=True)))
    return {"choice": f"Fight {card.name}"} | {name: getattr(mixed, name) for name in _COLUMNS} | {"doors": -1}


def _loot_bars(question: Asked, left: Unseen) -> list[Bar]:
    who, strength, discards, rulings = question
    monsters = left.of_kind("monster")
    beaten = sum(copies for card, copies in monsters.items() if meeting(who, card, discards, rulings).at(strength).win)
    counts = [
        ("A monster you can beat", beaten, "green"),
        ("A monster you can't", size(monsters) - beaten, "red"),
        ("A Curse to play", size(left.of_kind("curse")), "purple"),
        ("A Class or Race", size(left.of_kind("class", "race")), "blue"),
        ("Another card", size(left.of_kind("enhancer", "door")), "grey"),
    ]
    return [Bar(label, Fraction(count, size(left.doors)), colour) for label, count, colour in counts]


def trouble_or_loot(
    monsters: Seen,
    strength: int = 7,
    level: int | None = None,
    classes: Names = (),
    races: Names = (),
    *,
    held: int = 0,
    sex: str | None = None,
    discards: int = 0,
    escape_bonus: int = 0,
    cards: object = None,
    seen: Seen = (),
    rulings: Switches = None,
) -> Answer:
    """Fighting each of the `monsters` in your hand, while rivals hold `held` cards, against drawing a Door."""
    question = asked(strength, level, classes, races, sex, discards, escape_bonus, rulings, CardSet.of(cards).traits)
    hand = shelf(cards).pick(monsters, "monsters", MAX_CHOICES, "monster")
    if not hand:
        raise MunchkinError("monsters: with no monster in your hand you can only Loot the Room. Name one.")
    left = unseen(cards, seen, hand)
    need(left.doors, 1, "Door")
    assumes = rivals(left, held, mate="your monster's Level").assumes
    fights = [_trouble(question, card, left, held) for card in dict.fromkeys(hand)]
    loot = {"choice": "Loot the Room"} | dict.fromkeys(_COLUMNS, Fraction(0)) | {"doors": 1}
    best = max(fights, key=lambda row: (row["levels"], row["treasures"]))
    facts = (
        f"{best['choice'].removeprefix('Fight ')} is a kill {percent(best['win'])} of the time, for "
        f"{float(best['levels']):+.2f} levels and {float(best['treasures']):.2f} Treasures on average"
        + (f", with a {percent(best['death'])} risk of death" if best["death"] else "")
    )
    worth_it = (best["levels"], best["treasures"]) > (0, 0) and best["levels"] >= best["death"]
    return Answer(
        f"{'Look for Trouble' if worth_it else 'Loot the Room'}: {facts}.",
        f"Trouble is advised when it gains on average, with a death costing one level. {assumes}. You fight alone, "
        f"and run from that one monster if you lose. {HARM_ASSUMES}.{left.note}",
        [*fights, loot],
        [
            Bars(
                "Levels gained, on average",
                [Bar(row["choice"], row["levels"], "green" if row["levels"] > 0 else "red") for row in (*fights, loot)],
                0,
                unit="number",
            ),
            Bars("What looting would draw", _loot_bars(question, left)),
        ],
        ("classic.turn.trouble", "classic.turn.loot"),
    )
