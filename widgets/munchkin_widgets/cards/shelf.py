"""What the importer and the workshop share: a user's own set, with undo, downloads and the browser's copy."""

from typing import Any

import traitlets

from munchkin_nb.cardlists import export_cards, template
from munchkin_nb.cardlists.export import MEDIA_TYPES
from munchkin_nb.classic.cards import CardSet

from ..kit.widget import Widget, action
from .my_cards import kept_cards

_UNDO_STEPS = 50


class _Cards(traitlets.TraitType[CardSet, Any]):
    def validate(self, shelf: "CardShelf", cards: Any) -> CardSet:
        cards = CardSet.of(cards)
        # The practice deck's cards become the user's own, to be edited like any other.
        return CardSet(cards.designs) if cards.practice else cards


class CardShelf(Widget):
    """With no `cards`, it opens on the visitor's stored set or else an example, and stores each change."""

    cards = _Cards(CardSet())

    def __init__(self, cards: object = None) -> None:
        self._stored = cards is None
        self._example = template() if cards is None else None
        self._past: list[CardSet] = []
        super().__init__(cards=self._example or cards)
        self.observe(self._new_cards, "cards")

    def _new_cards(self, change: object) -> None:
        self._redraw()

    def _store(self) -> None:
        if self._stored:
            self._tell("keep", cards=(CardSet() if self.cards is self._example else self.cards).to_dict())

    def _change(self, cards: CardSet) -> None:
        self._past = [*self._past, self.cards][-_UNDO_STEPS:]
        self.cards = cards
        self._store()

    @action
    def _restore(self, kept: object) -> None:
        """Take up the browser's copy, as the page opens or after another widget has changed it."""
        if self._stored:
            self._past = []
            self.cards = CardSet() if kept is None else kept_cards(kept)

    @action
    def undo(self) -> None:
        """Take back the last change to the set."""
        if self._past:
            self.cards = self._past.pop()
            self._store()

    @action
    def clear(self) -> None:
        """Remove every card. `undo` brings them back."""
        self._change(CardSet())

    @action
    def _export(self, form: str, blank: bool = False) -> None:
        data = export_cards(template() if blank else self.cards, form)
        self._download(f"{'card-template' if blank else 'my-cards'}.{form}", data, MEDIA_TYPES[form])

    def _shelf(self) -> dict[str, Any]:
        return {
            "count": len(self.cards),
            "example": self.cards is self._example,
            "stored": self._stored,
            "can_undo": bool(self._past),
        }
