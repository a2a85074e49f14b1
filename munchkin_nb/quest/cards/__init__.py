"""The practice cards: 200 of our own invention, in three decks.

`CARDS` has every card by id, and `DECKS` names the decks.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files

from ...core.errors import MunchkinError
from ...core.faces import Face
from ...core.words import quoted, suggestion, tidy
from .card import DECKS, Card, card_face, level_text, read_card

__all__ = [
    "CARDS",
    "DECKS",
    "Card",
    "automonster_id",
    "card_face",
    "find_card",
    "level_text",
    "practice_cards",
    "sample_hand",
]


@cache
def practice_cards() -> Mapping[str, Card]:
    """Each different card, by id."""
    data = tomllib.loads((files("munchkin_nb.quest") / "data" / "cards.toml").read_text("utf-8"))
    return {id: read_card(id, deck, fields) for deck in DECKS for id, fields in data[deck].items()}


def automonster_id(name: str, level: int, treasures: int) -> str:
    """An Automonster has no card, so its id says all that there is to know."""
    return f"auto:{level}:{treasures}:{name}"


@lru_cache(maxsize=256)
def _automonster(id: str) -> Card:
    if not id.startswith("auto:"):
        raise KeyError(id)
    _, level, treasures, name = id.split(":", 3)
    fields = {"name": name, "level": int(level), "treasures": int(treasures), "bad": {"health": -1}}
    return read_card(id, "monster", fields)


class _Cards(dict[str, Card]):
    def __missing__(self, id: str) -> Card:
        return _automonster(id)


CARDS: Mapping[str, Card] = _Cards(practice_cards())
"""Every card by id, and any Automonster."""


def find_card(name: object) -> Card:
    """A practice card by its name or id."""
    cards = practice_cards().values()
    for card in cards:
        if isinstance(name, str) and tidy(name) in (card.id, tidy(card.name)):
            return card
    raise MunchkinError(f"There is no Quest card {quoted(name)}. {suggestion(name, (card.name for card in cards))}")


def sample_hand() -> list[Face]:
    """A human's hand in the middle of a fight."""
    barred = {
        "harp-bow": ("Only an Elf can use it.", "quest.items.restricted"),
        "clogs": ("Gear can't be changed during a fight.", "quest.items.equip"),
        "skeleton-key": ("It is played on your own turn, outside a fight.", "quest.cards.timing"),
    }
    hand = []
    for id in ("hot-gravy", "harp-bow", "sniffles", "clogs", "chicken-soup", "skeleton-key", "dinner-bell"):
        why_not, rule = barred.get(id, ("", ""))
        hand.append(replace(card_face(practice_cards()[id]), why_not=why_not, rule=rule))
    return hand
