"""The referee: one turn, and the end of a round."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, model_validator

from ..core.errors import IllegalMove
from ..core.model import Fault, at_most, one_of, whole
from ..core.names import refuse_namesakes
from ..core.scenario import Scenario
from ..core.verdict import Step, Verdict
from ..core.words import listed
from . import rules
from .printed import CARDS

CardName = Annotated[str, one_of("card", CARDS)]
_SEATS = at_most(rules.MOST_PLAYERS, f"The game seats at most {rules.MOST_PLAYERS}.")


@dataclass(frozen=True, kw_only=True)
class TurnVerdict(Verdict):
    """What a hand may play."""

    takes_pile: bool
    """Whether nothing matches, so that the pile is taken first."""
    playable: list[str]
    """The cards that may be put down."""


class Turn(Scenario[TurnVerdict]):
    """Which cards may be played on `top`? With no `top`, any may be led, unless this is the `opening` of a round."""

    kind: str = "mighty.turn"
    """What tells `judge` that a scenario is this one."""
    top: CardName | None = None
    """The card to match, such as "Elf 3"."""
    hand: Annotated[tuple[CardName, ...], at_most(len(CARDS))]
    """The player's cards."""
    opening: bool = False
    """Whether this is a round's first card."""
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

    def _without(self, card: str) -> tuple[str, Self]:
        """A card's own spelling, and this turn with that card nowhere."""
        card = Turn(hand=(card,)).hand[0]
        elsewhere = {place: None for place in ("top", "aside") if getattr(self, place) == card}
        return card, self.replace(hand=[held for held in self.hand if held != card], **elsewhere)

    def holding(self, card: str) -> Self:
        """With this card moved to the hand, or taken out if it is there."""
        card, rest = self._without(card)
        return rest if card in self.hand else rest.replace(hand=(*rest.hand, card))

    def topped_by(self, card: str) -> Self:
        """With this card moved to the top of the pile, or taken off if it is there."""
        card, rest = self._without(card)
        return rest if card == self.top else rest.replace(top=card, opening=False)

    def why_not(self, card: str) -> str:
        """Why a card in the hand can't be played. Empty if it can."""
        verdict = self._rule()
        return (
            "" if card in verdict.playable else (rules.why_barred(card, self.top, self.hand) or verdict.steps[-1]).text
        )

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
    """Who takes a Defeat, and whether that ends the game."""

    defeated: list[int]
    """The seats that take a Defeat for this round."""
    defeats: list[int]
    """By seat, with this round's counted."""
    game_over: bool
    """Whether someone has a third Defeat."""
    winners: list[int]
    """The winning seats. Empty while the game goes on, and if all have lost."""


class Round(Scenario[RoundVerdict]):
    """Who takes a Defeat, and is the game over? `piles` are this round's, and `defeats` are from before it."""

    kind: str = "mighty.round"
    """What tells `judge` that a scenario is this one."""
    piles: Annotated[tuple[Annotated[int, whole(0, len(CARDS))], ...], _SEATS]
    """By seat, the piles of Bad Stuff taken this round."""
    defeats: Annotated[tuple[Annotated[int, whole(0, rules.DEFEATS_TO_LOSE - 1)], ...], _SEATS]
    """By seat, the Defeats from earlier rounds."""
    names: Annotated[tuple[Annotated[str, Field(max_length=30)], ...], _SEATS] = ()
    """By seat, if the players are named."""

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
        """What the verdict calls each player."""
        return [name.strip() or f"Player {n}" for n, name in enumerate(self.names or [""] * len(self.piles), 1)]

    def named(self, names: Sequence[str]) -> Self:
        """With these names, no two of which may come to be the same."""
        after = self.replace(names=names)
        refuse_namesakes(after.seat_names(), self.seat_names())
        return after

    def renamed(self, seat: int, name: str) -> Self:
        """With one player's name changed."""
        return self.named([name if n == seat else old for n, (*_, old) in enumerate(self._seats())])

    def with_seat(self) -> Self:
        """With one more player, who has no piles or Defeats."""
        return self._seated([*self._seats(), (0, 0, "")])

    def without_seat(self, seat: int) -> Self:
        """With this player gone."""
        return self._seated([each for n, each in enumerate(self._seats()) if n != seat])

    def next_round(self) -> Self:
        """With this round's Defeats kept, and no piles."""
        verdict = self._rule()
        if verdict.game_over:
            raise IllegalMove("The game is over. Use Clear to start another.")
        return self.replace(piles=[0] * len(self.piles), defeats=verdict.defeats)

    def _seats(self) -> list[tuple[int, int, str]]:
        return list(zip(self.piles, self.defeats, self.names or [""] * len(self.piles), strict=True))

    def _seated(self, seats: list[tuple[int, int, str]]) -> Self:
        after = self.replace(**dict(zip(("piles", "defeats", "names"), zip(*seats, strict=True), strict=True)))
        # A seat with no name is called by its number, which may be another's name.
        refuse_namesakes(after.seat_names(), self.seat_names())
        return after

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
