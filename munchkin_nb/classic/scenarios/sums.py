"""The referee for a sale, for Charity and for the safety of a lead."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field, model_validator

from ...core.model import Fault, Model, Name, at_most, whole
from ...core.scenario import Scenario
from ...core.verdict import DETAIL, Step, Verdict
from ...core.words import chance_text, listed, plural
from ..rules import charity, hand_limit, lead_holds, sale_gold, sale_levels
from ..rules.combat import tie_rule, winning_margin, wins_ties
from ..rules.levels import limit_rule, price_rule
from .parts import Level, check_level

MAX_SEATS = 12
MAX_UNSEEN = 1000
MAX_HELD = 200
MAX_MARGIN = 200

_Seat = Annotated[int, whole(0, MAX_SEATS - 1)]


@dataclass(frozen=True, kw_only=True)
class SaleVerdict(Verdict):
    """Whether a sale is allowed, and the Level afterwards."""

    allowed: bool
    """Whether it buys any level."""
    level: int
    """The seller's, afterwards."""
    gold: int = field(metadata=DETAIL)
    """What the Items fetch."""
    wasted: int = field(metadata=DETAIL)
    """Gold that buys nothing."""
    needed: int | None = field(metadata=DETAIL)
    """The gold that would buy one more level, or None when no more can be bought."""


class Sale(Scenario[SaleVerdict]):
    """Items sold for levels."""

    switches = ("level_price",)

    kind: str = "classic.sale"
    level: Level
    """The seller's."""
    items: Annotated[tuple[Annotated[int, whole(0, 1_000_000)], ...], at_most(200)]
    """Each Item's price."""
    halfling: bool = False
    """Whether the dearest counts twice, as it does for a Halfling."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        check_level(self.level, self.rulings, "level")
        return self

    def _rule(self) -> SaleVerdict:
        goal, gold = self.rulings.winning_level, sale_gold(self.items, self.halfling)
        price = self.rulings.level_price
        bought = sale_levels(self.level, gold, goal, price)
        level, wasted, notes = self.level + bought, gold - bought * price if bought else 0, []
        steps = [Step(f"{plural(len(self.items), 'Item')}, worth {sum(self.items):,} gold.", "classic.sale.levels")]
        if self.halfling and self.items:
            text = f"A Halfling's dearest Item, {max(self.items):,} gold, counts twice: {gold:,} in all."
            steps.append(Step(text, "classic.halfling.sale"))
        if bought:
            headline = f"Sold: Level {self.level} becomes Level {level}."
            steps.append(Step(f"That buys {plural(bought, 'level')}, at {price:,} each.", price_rule(price)))
            if wasted >= price:
                steps.append(Step(f"Level {goal} can't be bought, so it stops at {level}.", "classic.sale.no_win"))
                notes.append(f"{wasted:,} gold of this sale buys nothing. Keep some of the Items back.")
            if wasted:
                steps.append(Step(f"The other {wasted:,} gold is lost.", "classic.sale.no_change"))
        elif sale_levels(self.level, price, goal, price):
            headline = f"No sale: {price - gold:,} gold short of a level."
            steps.append(Step(f"Under {price:,} gold, nothing can be sold.", "classic.sale.no_change"))
        else:
            headline = f"No sale: Level {goal} can't be bought."
            steps.append(Step(f"At Level {self.level} only a kill gains anything.", "classic.sale.no_win"))
        needed = price - gold % price if sale_levels(level, price, goal, price) else None
        return SaleVerdict(
            headline=headline,
            steps=steps,
            notes=notes,
            allowed=bought > 0,
            level=level,
            gold=gold,
            wasted=wasted,
            needed=needed,
        )


@dataclass(frozen=True, kw_only=True)
class CharityVerdict(Verdict):
    """Who gets a hand's extra cards."""

    excess: int
    """How many cards are over the limit."""
    recipients: list[int]
    """The seats that get them."""
    shares: list[int]
    """How many each gets, largest first."""
    discarded: int
    """How many nobody gets."""


def _players(seats: Iterable[int]) -> str:
    return listed(f"Player {seat + 1}" for seat in seats)


class Charity(Scenario[CharityVerdict]):
    """A hand at the end of its owner's turn."""

    switches = ("hand_limit",)

    kind: str = "classic.charity"
    levels: Annotated[tuple[Level, ...], Field(min_length=2), at_most(MAX_SEATS)]
    """Each player's, by seat."""
    seat: _Seat
    """The giver."""
    hand: Annotated[int, whole(0, 999)]
    """How many cards the giver holds."""
    dwarf: bool = False
    """Whether the giver is a Dwarf, and so keeps more."""
    dead: Annotated[tuple[_Seat, ...], at_most(MAX_SEATS)] = ()
    """The seats that are dead, and get nothing."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        for seat, level in enumerate(self.levels):
            check_level(level, self.rulings, "levels", seat)
        for name, seats in (("seat", (self.seat,)), ("dead", self.dead)):
            for seat in seats:
                if seat >= len(self.levels):
                    raise Fault(f"there is no seat {seat}. Use 0 to {len(self.levels) - 1}.", name)
        if self.seat in self.dead and self.hand:
            raise Fault(f"seat {self.seat} is giving, and the dead hold no cards. Take it off this list.", "dead")
        return self

    def _rule(self) -> CharityVerdict:
        kept = hand_limit(self.dwarf, self.rulings.hand_limit)
        excess, recipients, shares = charity(self.levels, self.seat, self.hand, dead=self.dead, limit=kept)
        over = f"{excess} too many" if excess else "none too many"
        text = f"{plural(self.hand, 'card')} against a limit of {kept}: {over}."
        steps = [Step(text, limit_rule(kept, self.rulings.hand_limit))]
        headline, cards = "No Charity: the hand is within its limit.", plural(excess, "card")
        if excess and self.dead:
            steps.append(Step(f"Left out as dead: {_players(sorted(set(self.dead)))}.", "classic.charity.dead"))
        if recipients:
            who = _players(recipients)
            headline = f"Give {cards} to {who}."
            steps.append(Step(f"The lowest Level is {self.levels[recipients[0]]}: {who}.", "classic.charity.give"))
            if len(recipients) > 1:
                choice = ", and the giver decides who gets more" if shares[0] != shares[-1] else ""
                steps.append(Step(f"The shares are {listed(shares)}{choice}.", "classic.charity.split"))
        elif excess:
            headline = f"Discard {cards}."
            text = f"No living player is below the giver's Level, {self.levels[self.seat]}, so nobody gets them."
            steps.append(Step(text, "classic.charity.discard"))
        return CharityVerdict(
            headline=headline,
            steps=steps,
            excess=excess,
            recipients=list(recipients),
            shares=list(shares),
            discarded=excess - sum(shares),
        )


class Unseen(Model):
    """Cards that a rival might hold, and how far each would swing the fight."""

    swing: Annotated[int, whole(0, 999)]
    """How far one would move the fight against the munchkins."""
    copies: Annotated[int, whole(0, MAX_UNSEEN)] = 1
    """How many there are."""
    name: Name = ""
    """A label of your own."""


@dataclass(frozen=True, kw_only=True)
class InterferenceVerdict(Verdict):
    """The chance that a lead survives."""

    holds: Fraction
    """The chance that the fight is still won."""


class Interference(Scenario[InterferenceVerdict]):
    """A lead in a fight, against the cards that rivals may hold."""

    switches = ("ties",)

    kind: str = "classic.interference"
    margin: Annotated[int, whole(-MAX_MARGIN, MAX_MARGIN)]
    """The munchkins' strength less the monsters'."""
    warrior: bool = False
    """Whether a munchkin in the fight wins ties."""
    unseen: Annotated[tuple[Unseen, ...], at_most(MAX_UNSEEN)]
    """The cards that rivals might hold."""
    held: Annotated[int, whole(0, MAX_HELD)]
    """How many of those they do hold."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        cards = sum(each.copies for each in self.unseen)
        if cards > MAX_UNSEEN:
            raise Fault(f"{cards:,} cards are too many. Give at most {MAX_UNSEEN:,}.", "unseen")
        if self.held > cards:
            raise Fault(f"rivals can't hold {self.held} of {plural(cards, 'unseen card')}. Use 0 to {cards}.", "held")
        return self

    def _rule(self) -> InterferenceVerdict:
        copies: Counter[int] = Counter()
        for each in self.unseen:
            copies[each.swing] += each.copies
        ties, rule = wins_ties(self.warrior, self.rulings), tie_rule(self.warrior, self.rulings)
        holds = lead_holds(self.margin, ties, copies, self.held)
        spare, cards = self.margin - winning_margin(ties), copies.total()
        if spare < 0:
            steps = [Step(f"A margin of {self.margin} is already a loss.", rule)]
            return InterferenceVerdict(headline="There is no lead to hold.", steps=steps, holds=holds)
        steps = [
            Step(f"A lead of {self.margin} survives a swing of up to {spare}.", rule),
            Step(
                f"Rivals hold {self.held} of {plural(cards, 'unseen card')}, of which {cards - copies[0]} can hurt.",
                "classic.combat.interference",
            ),
            Step(
                f"The share of all such hands that swing it by {spare} or less is {chance_text(holds)}.",
                "classic.combat.last_call",
            ),
        ]
        return InterferenceVerdict(headline=f"The lead holds: {chance_text(holds)}.", steps=steps, holds=holds)
