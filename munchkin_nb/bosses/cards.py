"""The thirty practice Boss cards. No printed Boss card's numbers are public, so these are invented."""

from collections import Counter
from functools import cache

from ..classic import Monster
from ..classic.cards import Card, CardSet, practice_set
from ..classic.cards.cardset import packaged_designs
from ..classic.cards.convert import against, home_made, playable
from ..core.faces import Face
from .scenarios import Boss

__all__ = ["as_boss", "boss_deck", "practice_bosses", "sample_hand"]

_POWERS = {"level_only": "level_only", "bonuses_only": "bonuses_only", "immune": "fire_immune"}


@cache
def practice_bosses() -> tuple[Card, ...]:
    """The thirty practice Boss cards."""
    return tuple(card for design in packaged_designs("munchkin_nb.bosses") for card in design.cards())


def boss_deck(cards: CardSet | None = None) -> tuple[Card, ...]:
    """A set's Boss cards. The practice ones come with the practice deck, and stand in where a set has none."""
    cards = CardSet.of(cards)
    own = cards.decks.bosses
    return practice_bosses() + own if cards.practice or not own else own


added_deck = boss_deck


def as_boss(card: Card) -> Boss:
    """A Boss card's numbers, for a scenario."""
    card = playable(card, "boss")
    return Boss(name=card.name, modifier=card.modifier or 0, minimum=card.minimum, bonus=card.bonus or 0)


def crowned(monster: Monster, boss: Card, on: bool = True) -> Monster:
    """A monster with the powers that a Boss card lends it, or again without them."""
    grudges = Counter(monster.against)
    (grudges.update if on else grudges.subtract)(against(boss))
    powers = {field: on for effect, field in _POWERS.items() if effect in boss.does}
    named = {"against": {who: bonus for who, bonus in grudges.items() if bonus}}
    return monster.model_copy(update=powers | named | {"home_made": monster.home_made | home_made(boss)})


def sample_hand() -> list[Face]:
    """A hand in the middle of your own Boss fight."""
    cards = practice_set()
    return [
        cards["bottled-tantrum"].face(),
        cards["cardboard-cutout"].face(),
        cards["eviction-notice"].face(
            "Nothing dismisses a Boss, and it is the only monster here.", "bosses.fight.no_dismissal"
        ),
        cards["half-asleep"].face(),
        cards["emergency-trapdoor"].face("Nobody runs from a Boss: losing costs a level.", "bosses.loss.level"),
        cards["found-the-manual"].face(),
    ]
