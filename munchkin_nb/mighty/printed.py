"""The 36 cards. A card's id is its name, such as "Spyke 3"."""

from typing import NamedTuple

from ..core.drawing import Picture, drawn
from ..core.faces import Face


class Suit(NamedTuple):
    """One munchkin's cards."""

    colour: str
    icon: str
    numbers: range


SUITS = {
    "Spyke": Suit("grey", "helmet", range(3, 13)),
    "Flower": Suit("yellow", "flower", range(3, 11)),
    "Wizard": Suit("pink", "hat", range(3, 9)),
    "Elf": Suit("green", "bow", range(1, 7)),
    "Dwarf": Suit("blue", "axe", range(1, 5)),
    "Cleric": Suit("brown", "sun", range(1, 3)),
}


@drawn
class Card(NamedTuple):
    suit: str
    number: int

    @property
    def name(self) -> str:
        return f"{self.suit} {self.number}"

    @property
    def colour(self) -> str:
        return SUITS[self.suit].colour

    def face(self) -> Face:
        icon = SUITS[self.suit].icon
        return Face(self.name, self.name, self.colour, self.colour, icon, str(self.number), value=self.number)

    def _picture(self) -> Picture:
        return self.face()._picture()


CARDS = {card.name: card for card in (Card(name, number) for name, suit in SUITS.items() for number in suit.numbers)}
PLACE = {name: place for place, name in enumerate(CARDS)}
"""Each card's place in the deck's order, which is how a hand is sorted."""
