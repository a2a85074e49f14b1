"""What the importer and the workshop share: a user's own set, with undo, downloads and the browser's copy."""

from collections.abc import Sequence
from typing import Any, ClassVar

from munchkin_nb.cardlists import export_cards, template
from munchkin_nb.cardlists.export import MEDIA_TYPES
from munchkin_nb.classic.cards import CardSet, Design
from munchkin_nb.classic.drawing import card_set
from munchkin_nb.core.drawing import (
    Picture,
)

from ..kit.document import Undoable
from ..kit.files import Files
from ..kit.keeping import BROWSER
from ..kit.traits import Checked, alias
from ..kit.widget import action
from ..my_cards import KEY, kept_cards


def _own(given: Any) -> CardSet:
    cards = CardSet.of(given)
    """Your own cards, as a `CardSet`."""
    # The practice deck's cards become the user's own, to be edited like any other.
    return CardSet(cards.designs) if cards.practice else cards


class CardShelf(Undoable, Files):
    """With no `cards`, it opens on the visitor's stored set or else an example, and stores each change."""

    cards = Checked(lambda _, cards: _own(cards))
    """Your own cards, as a `CardSet`."""
    value = alias("cards")
    """The same as `cards`."""

    _undone: ClassVar[tuple[str, ...]] = ("cards",)
    _undo_depth = 50
    _as_data: tuple[CardSet | None, dict[str, Any]] = (None, {})

    def __init__(self, cards: object = None, **traits: Any) -> None:
        self._example = template() if cards is None else None
        super().__init__(**traits)
        self.cards = self._example or cards
        if cards is None:
            self._keep_in((BROWSER, KEY), shared=True)

    def _pack(self) -> dict[str, Any]:
        if self._as_data[0] is not self.cards:
            self._as_data = self.cards, (CardSet() if self.cards is self._example else self.cards).to_dict()
        return self._as_data[1]

    def _take_up(self, kept: dict[str, Any], first: bool, elsewhere: bool) -> None:
        if not first or (self.cards is self._example and kept.get("cards")):
            super()._take_up(kept, first, elsewhere)
        elif kept.get("cards"):
            self._places = []  # A notebook has put its own cards here, and they must not replace the stored ones.

    def _unpack(self, kept: dict[str, Any]) -> None:
        self.cards = kept_cards(kept) if kept.get("cards") else CardSet()

    @action
    def clear(self) -> None:
        """Remove every card. `undo` brings them back."""
        self._say("Your cards are removed.", undo=True)
        self.cards = CardSet()

    @action
    def _export(self, form: str, blank: bool = False) -> None:
        data = export_cards(template() if blank else self.cards, form)
        self._download(f"{'card-template' if blank else 'my-cards'}.{form}", data, MEDIA_TYPES[form], reopens=True)

    def _shelf(self, designs: Sequence[Design]) -> dict[str, Any]:
        return {
            "count": len(self.cards),
            "example": self.cards is self._example,
            "faces": [
                design.first(self.cards.home_made).face().to_dict() | {"copies": design.copies} for design in designs
            ],
        }

    def _picture(self) -> Picture:
        return card_set(self.cards)
