"""The referee: one turn, and the end of a round."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, model_validator

from ..core.model import Fault, at_most, one_of, whole
from ..core.scenario import Scenario
from ..core.verdict import Step, Verdict
from ..core.words import listed
from . import rules
from .cards import CARDS

CardName = Annotated[str, one_of("card", CARDS)]
_SEATS = at_most(rules.MOST_PLAYERS, f"The game seats at most {rules.MOST_PLAYERS}.")


@dataclass(frozen=True, kw_only=True)
class TurnVerdict(Verdict):
    takes_pile: bool
    playable: list[str]


class Turn(Scenario[TurnVerdict]):
    """Which cards may be played on `top`? With no `top`, any may be led, unless this is the `opening` of a round."""

    kind: str = "mighty.turn"
    top: CardName | None = None
    hand: Annotated[tuple[CardName, ...], at_most(len(CARDS))]
    opening: bool = False
    aside: CardName | None = None
    """The card left over by a deal to five."""

    @model_validator(mode="after")
    def _one_of_each_card(self) -> Self:
        for place, card in enumerate(self.hand):
            if card in (self.top, self.aside, *self.hand[:place]):
                raise Fault(f"{card} is here twice, and the deck has only one. Remove one.", "hand", place)
        if self.top and self.top == self.aside:
            raise Fault(f"{self.top} is also on the pile, and the deck has only one. Remove one.", "aside")
        if self.top and self.opening:
            raise Fault("a round opens on an empty table. Set top to null, or opening to false.", "opening")
        return self

    def _rule(self) -> TurnVerdict:
        takes_pile, playable = rules.choices(self.top, self.hand)
        if not self.hand:
            headline = "No cards: this player is skipped."
            steps = [Step("The hand is empty, so there is nothing to play or to take.", "mighty.turn.empty_hand")]
        elif self.opening:
            first = rules.opening_card([self.aside] if self.aside else [])
            playable = [card for card in self.hand if card == first]
            headline = f"Open with {first}." if playable else f"Wait: whoever holds {first} opens."
            steps = [Step(f"{self.aside} is set aside, out of play.", "mighty.deal.aside")] if self.aside else []
            steps.append(Step(f"{first} is the lowest Spyke dealt, so it opens the round.", "mighty.opening"))
        elif self.top is None:
            headline = "Lead any card."
            steps = [Step("There is no pile to match, so any card may start one.", "mighty.bad_stuff.lead")]
        else:
            headline = "Take the pile, then lead any card." if takes_pile else f"Play {listed(playable, 'or')}."
            steps = self._following(self.top, [] if takes_pile else list(playable))
        return TurnVerdict(headline=headline, steps=steps, takes_pile=takes_pile, playable=list(playable))

    def _following(self, top: str, matching: list[str]) -> list[Step]:
        steps = [Step(f"{top} calls for {rules.wanted(top)}.", "mighty.turn.match")]
        for card in matching:
            shared = "colour" if CARDS[card].suit == CARDS[top].suit else "number"
            steps.append(Step(f"{card} matches its {shared}.", "mighty.turn.match"))
        if matching:
            return [*steps, Step("With a match in hand, taking the pile is not a choice.", "mighty.turn.must_play")]
        return [
            *steps,
            Step("Nothing in the hand matches, so the pile is taken as Bad Stuff.", "mighty.bad_stuff.take"),
            Step("Any card then starts the new pile, in the same turn.", "mighty.bad_stuff.lead"),
        ]


@dataclass(frozen=True, kw_only=True)
class RoundVerdict(Verdict):
    defeated: list[int]
    """The seats that take a Defeat for this round."""
    defeats: list[int]
    game_over: bool
    winners: list[int]


class Round(Scenario[RoundVerdict]):
    """Who takes a Defeat, and is the game over? `piles` are this round's, and `defeats` are from before it."""

    kind: str = "mighty.round"
    piles: Annotated[tuple[Annotated[int, whole(0, len(CARDS))], ...], _SEATS]
    defeats: Annotated[tuple[Annotated[int, whole(0, rules.DEFEATS_TO_LOSE - 1)], ...], _SEATS]
    names: Annotated[tuple[Annotated[str, Field(max_length=30)], ...], _SEATS] = ()

    @model_validator(mode="after")
    def _one_a_seat(self) -> Self:
        seats = len(self.piles)
        if seats < rules.FEWEST_PLAYERS:
            raise Fault(f"give a count for each of {rules.FEWEST_PLAYERS} to {rules.MOST_PLAYERS} players.", "piles")
        if len(self.defeats) != seats:
            raise Fault(f"piles has {seats} seats. Give one count of Defeats for each.", "defeats")
        if self.names and len(self.names) != seats:
            raise Fault(f"piles has {seats} seats. Give one name for each, or none.", "names")
        return self

    def seat_names(self) -> list[str]:
        return [name.strip() or f"Player {n}" for n, name in enumerate(self.names or [""] * len(self.piles), 1)]

    def _rule(self) -> RoundVerdict:
        names, beaten = self.seat_names(), rules.defeated(self.piles)
        after = rules.defeats_after(self.piles, self.defeats)
        steps = [Step(*line) for line in rules.scoring(self.piles, self.defeats, names)]
        headline = rules.does([names[seat] for seat in beaten], "takes", "each take") + " a Defeat. Deal again."
        if rules.is_over(after):
            headline = steps[-1].text
        if len(names) < rules.PRINTED_PLAYERS:
            steps.insert(0, Step(f"A game for {len(names)} is a house rule.", "mighty.players"))
        return RoundVerdict(
            headline=headline,
            steps=steps,
            defeated=beaten,
            defeats=after,
            game_over=rules.is_over(after),
            winners=rules.winners(after),
        )


SCENARIOS = (Turn, Round)
