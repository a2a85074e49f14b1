"""The choice of "Practice deck / My cards / Both".

In the served app each page has its own kernel, so an imported set travels between pages in the visitor's browser.
"""

import json
from typing import Any

from munchkin_nb import MunchkinError
from munchkin_nb.app.limits import visitor_limits
from munchkin_nb.classic.cards import CardSet, practice_set
from munchkin_nb.core.words import quoted, suggestion

_CHOICES = ("practice", "mine", "both")


def kept_cards(kept: object) -> CardSet:
    """The set that a browser sent from its storage."""
    if kept is None:
        raise MunchkinError("You have no cards of your own yet. Import or make some on the Cards page.")
    if (limits := visitor_limits()) and len(json.dumps(kept)) > 3 * limits.upload:
        raise MunchkinError("Your set is too large for this site. Import a shorter list on the Cards page.")
    return CardSet(CardSet.from_dict(kept).own)


class CardChoice:
    """Which cards a widget uses. It passes `cards=` here, shows `to_dict()`, and forwards an action to `pick`."""

    def __init__(self, cards: object = None) -> None:
        self.cards = CardSet.of(cards)
        self._given = CardSet(self.cards.own) if self.cards.own else None

    def pick(self, choice: str, kept: object = None) -> CardSet:
        """`kept` is what the browser holds. A set that was given in Python comes before it."""
        if choice not in _CHOICES:
            raise MunchkinError(f"cards: there is no choice {quoted(choice)}. {suggestion(choice, _CHOICES)}")
        if choice == "practice":
            self.cards = practice_set()
        else:
            mine = self._given or kept_cards(kept)
            self.cards = mine.with_practice() if choice == "both" else mine
        return self.cards

    def to_dict(self) -> dict[str, Any]:
        """What `cardChoice()` in `my_cards.js` draws."""
        cards = self.cards
        return {
            "choice": "mine" if not cards.practice else "both" if cards.own else "practice",
            "given": self._given is not None,
            "notes": list(cards.decks.notes) if cards.own else [],
        }
