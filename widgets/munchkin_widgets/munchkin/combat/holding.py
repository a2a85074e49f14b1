"""The cards that a fight's player holds, and playing them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import traitlets

from munchkin_nb import Face, IllegalMove, MunchkinError, ScenarioError
from munchkin_nb.classic.cards import Card, CardSet
from munchkin_nb.core.drawing import (
    Picture,
    stack,
)
from munchkin_nb.core.faces import cards
from munchkin_nb.lab.fights.cards import played

from ...hand import Hand
from ...kit.calculator import Calculator
from ...kit.traits import Checked
from ...kit.widget import action
from ...my_cards import ChoosesCards

_MAX_HAND = 15


class HoldsCards(ChoosesCards, Calculator):
    """With a `Hand` to draw them, the two show the same cards and share one undo."""

    hand = Checked(lambda self, cards: self._ids(cards))
    """The ids of the cards held, which advice may spend. Names, or a `Hand`, can be assigned too."""

    _drawn: Hand | None = None

    @property
    def _cards(self) -> CardSet:
        return self._choices[0].cards

    def _ids(self, cards: Hand | Sequence[str]) -> list[str]:
        if isinstance(cards, Hand):
            self._draw_as(cards)
            return self._ids_in(cards)
        if len(cards) > _MAX_HAND:
            raise ScenarioError(f"hand: {len(cards):,} cards are too many. Give at most {_MAX_HAND}.")
        return [self._cards[card].id for card in cards]

    def _hold(self, ids: Iterable[str | None]) -> None:
        self.hand = [id for id in ids if id in self._cards.by_id][:_MAX_HAND]

    def _id_of(self, face: Face) -> str | None:
        same_name = (card.id for card in self._cards if card.name == face.name)
        return str(face.id) if face.id in self._cards.by_id else next(same_name, None)

    def _ids_in(self, hand: Hand) -> list[str]:
        return list(filter(None, map(self._id_of, hand.cards)))[:_MAX_HAND]

    def _draw_as(self, hand: Hand) -> None:
        if self._drawn:
            self._drawn._fight = None
        self._drawn, hand._fight, self._states = hand, self, ()
        hand.disabled |= self.disabled
        hand.observe(lambda _: self._hold(self._ids_in(self._drawn or hand)), "cards")

    @traitlets.observe("hand")
    def _hand_changed(self, change: Any) -> None:
        """Advice, the card picker and a reload change the cards from this side."""
        if (drawn := self._drawn) and self._ids_in(drawn) != self.hand:
            new = list(self.hand)
            kept: list[Face] = []
            gone: list[Face] = []
            for face in drawn.cards:
                if (id := self._id_of(face)) in new:
                    new.remove(id)
                    kept.append(face)
                else:
                    (gone if id else kept).append(face)
            drawn.set_trait("played", [*drawn.played, *gone])
            drawn.cards = [*kept, *(self._cards[id] for id in new)]

    @traitlets.observe("disabled")
    def _disabled_changed(self, change: Any) -> None:
        if self._drawn:
            self._drawn.disabled = change.new

    def _cards_picked(self, which: int) -> None:
        self._hold(self.hand)

    def _pack(self) -> dict[str, Any]:
        return super()._pack() | {"hand": self.hand}

    def _unpack(self, kept: dict[str, Any]) -> None:
        super()._unpack(kept)
        self._hold(kept.get("hand", self.hand))

    def _state(self) -> tuple[Any, ...]:
        return self.scenario, self._drawn._state() if self._drawn else self.hand

    def _revert(self, state: tuple[Any, ...]) -> None:
        self.scenario = state[0]
        (self._drawn._revert if self._drawn else self._hold)(state[1])

    def _changed(self) -> None:
        super()._changed()
        if self._drawn:
            self._drawn._redraw()  # What can be played depends on the fight.

    def _after(self, id: str | None, on: int | str | None) -> tuple[dict[str, Any], list[Card]]:
        if id is None:
            raise IllegalMove("It is not one of this calculator's cards.")
        fight, escort = played(self._cards[id], self._sound, self._cards, [self._cards[each] for each in self.hand], on)
        return self._judgeable(fight), escort

    def _marked(self, face: Face, on: int | str | None = None) -> Face:
        """With why it can't be played into this fight, if so."""
        try:
            self._after(self._id_of(face), on)
        except MunchkinError as error:
            return replace(face, why_not=str(error), rule=getattr(error, "rule", ""))
        return face

    def _play(self, id: str | None, on: int | str | None) -> None:
        fight, escort = self._after(id, on)
        left = list(self.hand)
        for spent in escort:
            left.remove(spent.id)
        self._enter(fight)
        self.hand = left

    @action
    def play(self, card: str, on: int | str | None = None) -> None:
        """Play a card, by name or id, as the fighter, or be told why not. It leaves the hand if it is there.

        `on` is the monster for an enhancer, by place or name, and otherwise the first. A one-shot goes to the
        munchkins, unless it is `on="monsters"`.
        """
        if self._drawn and any(card in (face.id, face.name) for face in self._drawn.cards):
            self._drawn.play(card, on)
        elif why := (face := self._marked(self._cards[card].face(), on)).why_not:
            raise IllegalMove(f"{face.name} can't be played. {why}")
        else:
            self._play(str(face.id), on)
            place = next((n for n, id in enumerate(self.hand) if self._cards[id].name == face.name), None)
            self._let_go(place)

    @action
    def _let_go(self, place: int | None) -> None:
        self.hand = [id for n, id in enumerate(self.hand) if n != place]

    @action
    def _take_back(self) -> None:
        if len(self._states) < 2 or self._states[-2][1][1] == self._states[-1][1][1]:
            raise IllegalMove("The fight has changed since that card was played. Use its Undo.")
        self._step_back()

    def _picture(self) -> Picture:
        return stack(super()._picture(), cards("Your hand", (self._cards[id].face() for id in self.hand)))
