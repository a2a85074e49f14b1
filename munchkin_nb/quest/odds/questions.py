"""Munchkin Quest: fights with dice, and searching a room out."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from typing import Annotated, Any

from ...core.answer import Answer
from ...core.charts import Curves, Heat, Series
from ...core.model import Model, whole
from ...core.rulings import Rulings
from ...core.words import chance_text, percent, plural
from ..rules.dice import fight_grid
from .searching import expected_search_out_gold, expected_searches, search_out_gold

MOST_DICE = 6
WIDEST_GAP = 20


class _Fight(Model):
    gap: Annotated[int, whole(-WIDEST_GAP, WIDEST_GAP)]
    munchkin_dice: Annotated[int, whole(0, MOST_DICE)]
    monster_dice: Annotated[int, whole(0, MOST_DICE)]
    rulings: Rulings


class _Room(Model):
    sign: Annotated[int, whole(-20, 20)]
    bucket: Annotated[int, whole(100, 100_000)]


def quest_fight(
    gap: int = 0, munchkin_dice: int = 1, monster_dice: int = 1, *, rulings: Rulings | Mapping[str, Any] | None = None
) -> Answer:
    """Win, draw and loss for every strength gap (munchkins minus monsters) and number of d6s on each side."""
    asked = _Fight.from_dict(
        {"gap": gap, "munchkin_dice": munchkin_dice, "monster_dice": monster_dice, "rulings": rulings or {}}
    )
    gap, ours, theirs = asked.gap, asked.munchkin_dice, asked.monster_dice
    gaps = list(range(-WIDEST_GAP, WIDEST_GAP + 1))
    grid = fight_grid(gaps, MOST_DICE, asked.rulings.quest_tie)
    win, draw, lose = grid[gap, ours, theirs]
    pools = [plural(count, "die", "dice") for count in range(MOST_DICE + 1)]
    curves = zip(*(grid[each, ours, theirs] for each in gaps), strict=True)
    styles = (("Win", "green"), ("Draw", "yellow"), ("Lose", "red"))
    label = "Munchkins' strength minus monsters'"
    return Answer(
        f"At {gap:+d}, with {pools[ours]} against {theirs}: win {chance_text(win)}, draw {percent(draw)}, "
        f"lose {percent(lose)}.",
        "Each side adds its six-sided dice to its strength, as in the published game, and nobody plays a card. "
        "The rulebook that we follow has no dice: choose none for that.",
        [
            {"gap": each, "munchkin_dice": mine, "monster_dice": other, "win": win, "draw": draw, "lose": lose}
            # The asked-for dice come first.
            for (each, mine, other), (win, draw, lose) in sorted(
                grid.items(), key=lambda cell: (cell[0][1:] != (ours, theirs), cell[0][1:])
            )
        ],
        [
            Curves(
                f"With {pools[ours]} against {theirs}",
                label,
                gaps,
                [Series(name, list(values), colour) for (name, colour), values in zip(styles, curves, strict=True)],
                stacked=True,
                mark=gap,
            ),
            Heat(
                f"The chance of a win against {pools[theirs]}, by your dice",
                label,
                gaps,
                pools,
                [[grid[each, mine, theirs].win for each in gaps] for mine in range(MOST_DICE + 1)],
                (gap, pools[ours]),
            ),
        ],
        ("quest.combat.dice", "quest.combat.ties"),
    )


def search_out(sign: int = 0, *, bucket: int = 10_000) -> Answer:
    """The gold from searching a room until it is Looted or Cleared. `sign` includes any bonus."""
    room = _Room(sign=sign, bucket=bucket)
    chances = dict(sorted(search_out_gold(room.sign, room.bucket).items()))
    below = accumulate(chances.values(), initial=Fraction(0))
    at_least = {gold: 1 - less for gold, less in zip(chances, below, strict=False)}
    median = max(gold for gold, chance in at_least.items() if chance >= Fraction(1, 2))
    last = max(gold for gold, chance in at_least.items() if chance >= Fraction(1, 200))
    golds, label = list(range(0, last + 101, 100)), "Gold found in all"
    tail = [next((chance for gold, chance in at_least.items() if gold >= each), Fraction(0)) for each in golds]
    return Answer(
        f"At {room.sign:+d}, a room pays {float(expected_search_out_gold(room.sign)):,.0f} gold on average, in "
        f"{float(expected_searches(room.sign)):.1f} searches. Half the time it pays {median:,} or more.",
        "You come back and search until a roll leaves a token, and that last Search counts. Treasures are not priced. "
        f"Totals from {room.bucket:,} up are one row.",
        [{"gold": gold, "chance": chance, "at_least": at_least[gold]} for gold, chance in chances.items()],
        [
            Curves("At least this much gold", label, golds, [Series("At least", list(tail), "yellow")]),
            Curves("Exactly this much", label, golds, [Series("Exactly", [chances.get(n, 0) for n in golds])]),
        ],
        ("quest.search.table", "quest.search.once"),
    )
