"""The card picker: the cards that fit one place in a fight, and a search among them."""

from collections.abc import Sequence
from typing import Any

from munchkin_nb import Face, ScenarioError
from munchkin_nb.bosses.cards import boss_deck
from munchkin_nb.classic.cards import Card, CardSet
from munchkin_nb.core.words import tidy
from munchkin_nb.lab.fights.cards import fits

MOST_SHOWN = 160
"""Enough for the whole practice deck."""

_KINDS_FIRST = ("item", "one-shot", "monster", "enhancer")
_TITLES = {
    "monsters": "A monster, or a card to play on it",
    "boss": "A Boss card",
    "fighter": "A card for the fighter",
    "helper": "A card for the helper",
    "munchkin_boosts": "A one-shot for the munchkins",
    "monster_boosts": "A one-shot for the monsters",
    "hand": "The cards that you hold",
}


def _words(card: Card, face: Face) -> str:
    """What a search looks through. The traits are there so that "elf" finds "Elves"."""
    traits = (trait for effect in card.against + card.effects for trait in effect.who)
    return tidy(" ".join((face.name, face.kind, face.text, face.left, *traits)))


class Picker:
    """The cards that fit one place in a fight, such as `["monsters", 0]`, narrowed by a search."""

    def __init__(self, cards: CardSet, path: Sequence[Any]) -> None:
        if not path or path[0] not in _TITLES:
            raise ScenarioError("No card goes there. Choose a munchkin, a monster or a side.")
        self.path, self.query, self.taken = list(path), "", ""
        listed = (
            {c.name: c for c in boss_deck(cards)}.values()
            if path[0] == "boss"
            else [c for c in cards.of_kind() if fits(c, path[0])]
        )
        order = {kind: n for n, kind in enumerate(_KINDS_FIRST)}
        self._cards = {card.id: card for card in sorted(listed, key=lambda card: order.get(card.kind, len(order)))}
        self._faces = [card.face() for card in self._cards.values()]
        self._words = [_words(card, face) for card, face in zip(self._cards.values(), self._faces, strict=True)]

    def card(self, id: str) -> Card:
        if id not in self._cards:
            raise ScenarioError("That card doesn't go there. Choose one of those shown.")
        return self._cards[id]

    def to_dict(self) -> dict[str, Any]:
        """Each word of the search must be on the card, and a number must be its big one. Names come first."""
        words = tidy(self.query).split()
        found = [
            face
            for face, text in zip(self._faces, self._words, strict=True)
            if all(str(face.value) == w.lstrip("+") if w.lstrip("+-").isdigit() else w in text for w in words)
        ]
        found.sort(key=lambda face: not all(word in tidy(face.name) for word in words))
        return {
            "title": _TITLES[self.path[0]],
            "faces": [face.to_dict() for face in found[:MOST_SHOWN]],
            "unshown": max(0, len(found) - MOST_SHOWN),
            "taken": self.taken,
        }
