"""The thirty practice Boss cards. No printed Boss card's numbers are public, so these are invented."""

from functools import cache

from ..classic.cards import Card, CardSet, practice_set
from ..classic.cards.cardset import practice_designs
from ..core.faces import Face

__all__ = ["boss_deck", "practice_bosses", "sample_hand"]


@cache
def practice_bosses() -> tuple[Card, ...]:
    return tuple(card for design in practice_designs("munchkin_nb.bosses") for card in design.cards())


def boss_deck(cards: CardSet | None = None) -> tuple[Card, ...]:
    """A set's Boss cards. The practice ones come with the practice deck, and stand in where a set has none."""
    cards = CardSet.of(cards)
    own = cards.decks.bosses
    return practice_bosses() + own if cards.practice or not own else own


def sample_hand() -> list[Face]:
    """A hand in the middle of your own Boss fight."""
    cards = practice_set()
    return [
        cards["bottled-tantrum"].face(),
        cards["cardboard-cutout"].face(),
        cards["eviction-notice"].face("Nothing dismisses a Boss, and it is the only monster here."),
        cards["half-asleep"].face(),
        cards["emergency-trapdoor"].face("Nobody runs from a Boss: losing costs a level."),
        cards["found-the-manual"].face(),
    ]
