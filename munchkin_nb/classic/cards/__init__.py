"""Munchkin's cards: the vocabulary of effects, the practice deck, and sets of users' own.

`KINDS` are the kinds of card, with `DOOR_KINDS` and `TREASURE_KINDS` for each deck's, and `SLOTS` the places where an
Item is worn. `EFFECTS` is the vocabulary. As an effect's amount, `ALL` is as many as there are, and `DIE` a roll.
"""

from ...core.faces import Face
from ..limits import ALL, DIE
from ..rules.effects import Effect
from ..rules.functions import Enemy, Matchup, Person, register_strength
from ..vocabulary.meanings import EFFECTS
from ..vocabulary.phrases import read_effects, write_effect, write_effects
from .card import DOOR_KINDS, KINDS, SLOTS, TREASURE_KINDS, Card
from .cardset import CardSet, Decks, practice_set
from .design import Design
from .happening import Happening, register_effect

__all__ = [
    "ALL",
    "DIE",
    "DOOR_KINDS",
    "EFFECTS",
    "KINDS",
    "SLOTS",
    "TREASURE_KINDS",
    "Card",
    "CardSet",
    "Decks",
    "Design",
    "Effect",
    "Enemy",
    "Happening",
    "Matchup",
    "Person",
    "practice_set",
    "read_effects",
    "register_effect",
    "register_strength",
    "sample_hand",
    "write_effect",
    "write_effects",
]


def sample_hand() -> list[Face]:
    """A hand in the middle of your own fight."""
    cards = practice_set()
    return [
        cards["bottled-tantrum"].face(),
        cards["enraged"].face(),
        cards["boots-of-butt-kicking"].face("You can't put an item into play during a fight.", "classic.item.frozen"),
        cards["found-the-manual"].face(),
        cards["drooling-slime"].face("It needs a Wandering Monster card to join a fight.", "classic.monster.wandering"),
        cards["lose-your-armor"].face(),
    ]
