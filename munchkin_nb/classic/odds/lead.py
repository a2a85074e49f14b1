"""How safe is my lead against the cards that rivals hold?"""

from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import comb
from numbers import Real
from typing import Annotated, NamedTuple

from pydantic import Field

from ...core.answer import Answer
from ...core.charts import Curves, Series
from ...core.errors import MunchkinError
from ...core.model import Model, whole
from ...core.rulings import Rulings
from ...core.words import chance_text, percent, plural, quoted
from ..cards import Card
from ..rules import swing_ways
from ..rules.combat import tie_rule, winning_margin, wins_ties
from ..scenarios.sums import MAX_MARGIN
from .character import Switches
from .deck import Seen, Unseen, size, unseen

MAX_HELD = 60

SPOILERS = frozenset({"remove_monster", "remove_all_monsters", "transfer", "end_fight"})
"""Effects that take a kill away whatever the lead."""


class _Asked(Model):
    lead: Annotated[int, whole(0, MAX_MARGIN)] = 0
    held: Annotated[int, whole(0, MAX_HELD)]
    monster: Annotated[int, whole(1, 999)] | None = None
    warrior: bool = False
    rulings: Rulings = Field(default_factory=Rulings)


def swing(card: Card, monster: int, usual: int) -> int:
    """How far a rival's card moves a fight against a `monster` of this strength. A newcomer has the `usual` Level."""
    if card.kind in ("one-shot", "enhancer"):
        return max(0, card.bonus or 0)
    if card.kind == "curse":
        return max(0, max(0, card.amount("lose_levels")) - card.amount("next_combat"))
    return monster * ("mate" in card.does) + usual * ("wandering_monster" in card.does) + ("steal_level" in card.does)


class Rivals(NamedTuple):
    """The cards that rivals hold, of which only the number is known."""

    held: int
    swings: Counter[int]
    """The unseen cards, by swing."""
    assumes: str

    def survives(self, spare: int) -> list[Fraction]:
        """The chance that they swing a fight by no more than 0, 1, ... `spare`."""
        hands = comb(self.swings.total(), self.held)
        return [Fraction(ways, hands) for ways in accumulate(swing_ways(self.swings, self.held, spare))]

    @property
    def worst(self) -> int:
        return sum(sorted(self.swings.elements(), reverse=True)[: self.held])


def rivals(left: Unseen, held: int, monster: int | None = None, mate: str = "") -> Rivals:
    """`monster` is what a Mate would copy, and `mate` says so in words."""
    checked, pile = _Asked(held=held, monster=monster), left.doors | left.treasures
    if checked.held > size(pile):
        raise MunchkinError(f"held: only {plural(size(pile), 'card')} unseen. Use 0 to {size(pile)}.")
    levels = sorted(card.level or 0 for card in Counter(left.of_kind("monster")).elements())
    usual = levels[len(levels) // 2] if levels else 0
    monster = checked.monster or usual
    swings: Counter[int] = Counter()
    for card, copies in pile.items():
        swings[swing(card, monster, usual)] += copies
    assumes = (
        f"Rivals hold {checked.held} of the {size(pile)} unseen cards at random, and play all that change a total: "
        f"one-shots, enhancers, cards that take levels or strength, a Wandering Monster as {usual} (the middle "
        f"Level) and a Mate as {mate or monster}"
    )
    return Rivals(checked.held, swings, assumes if checked.held else "Nobody interferes")


def lead_safety(
    lead: int = 5,
    held: int = 8,
    target: float | Fraction = 0.9,
    *,
    warrior: bool = False,
    monster: int | None = None,
    cards: object = None,
    seen: Seen = (),
    rulings: Switches = None,
) -> Answer:
    """The chance that each lead survives the `held` cards in rivals' hands, and the lead that reaches `target`.

    `monster` is the strength that a Mate would copy. `holds_unspoiled` also needs them to hold no card that ends the
    fight or takes it away.
    """
    if not isinstance(target, Real) or isinstance(target, bool) or not 0 < float(target) <= 1:
        raise MunchkinError(f"target: {quoted(target)} is not a chance. Use a number above 0 and up to 1, such as 0.9.")
    wanted = target if isinstance(target, Fraction) else Fraction(str(float(target)))
    question, left = _Asked(lead=lead, held=held, warrior=warrior, rulings=rulings or {}), unseen(cards, seen)
    lead, held = question.lead, question.held
    hands, least = rivals(left, held, monster), winning_margin(wins_ties(question.warrior, question.rulings))
    most = max(lead, 10, min(hands.worst + least, MAX_MARGIN))
    holds = [Fraction(0)] * least + hands.survives(most - least)

    spoilers: Counter[int] = Counter()
    for card, copies in (left.doors | left.treasures).items():
        if card.does & SPOILERS:
            spoilers[swing(card, 0, 0)] += copies
    clean = accumulate(swing_ways(hands.swings - spoilers, held, most - least))
    unspoiled = [Fraction(0)] * least + [Fraction(ways, comb(hands.swings.total(), held)) for ways in clean]

    enough = next((each for each, chance in enumerate(holds) if chance >= wanted), None)
    settled = next((each for each, chance in enumerate(holds) if chance >= 0.995), most)
    x = list(range(min(most, max(lead, enough or 0, settled, 10) + 2) + 1))
    reach = f"No lead up to {most} gives" if enough is None else f"A lead of {enough} gives"
    curves = [Series("Holds", [holds[n] for n in x], "green")]
    if spoilers:
        curves.append(Series("Holds, and nobody can end the fight", [unspoiled[n] for n in x], "orange"))
    return Answer(
        f"A lead of {lead} holds against {plural(held, 'card')} with chance {chance_text(holds[lead])}. "
        f"{reach} {percent(wanted)}.",
        f"{hands.assumes}. Backstabs and lost Items aren't counted.{left.note}",
        [{"lead": each, "holds": holds[each], "holds_unspoiled": unspoiled[each]} for each in x],
        [Curves("How safe each lead is", "Your lead", x, curves, mark=lead, target=wanted)],
        ("classic.combat.interference", tie_rule(question.warrior, question.rulings)),
    )
