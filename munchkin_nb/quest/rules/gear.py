"""What a munchkin can wear, and what it gives. `worn` is card ids: items, a Class and a Race."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ..cards import CARDS
from ..parts import Munchkin
from .numbers import HANDS

WEARABLE = ("item", "class", "race")

_HANDS = {"hand": 1, "hands": 2}

Cards = tuple[str, ...]


class Refusal(NamedTuple):
    """Why a move is not allowed."""

    text: str
    rule: str


def without(cards: Cards, card: str) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def items_among(cards: Cards) -> Cards:
    """Those of these cards that are items."""
    return tuple(card for card in cards if CARDS[card].item)


@lru_cache(maxsize=4096)
def perks(worn: Cards) -> Counter[str]:
    """Don't change the result: it is shared."""
    total: Counter[str] = Counter()
    for card in worn:
        total.update(CARDS[card].perks)
    return total


@lru_cache(maxsize=4096)
def as_munchkin(name: str, level: int, worn: Cards, undead: bool = False, escape: int = 0) -> Munchkin:
    """A player as the referee sees them. `undead` says that they face an Undead monster."""
    cards, gives = [CARDS[card] for card in worn], perks(worn)
    return Munchkin.model_construct(
        name=name,
        level=level,
        bonus=gives["bonus"] + gives["undead"] * undead,
        classes=tuple(card.id for card in cards if card.kind == "class"),
        races=tuple(card.id for card in cards if card.kind == "race"),
        items=tuple(card.item for card in cards if card.item),
        escape_bonus=gives["escape"] + escape,
    )


@lru_cache(maxsize=16384)
def in_the_way(worn: Cards, new: str) -> Cards:
    """What must come off for this card to go on. Of two things in your Hands, the weaker goes."""
    card = CARDS[new]
    if not card.item:
        return tuple(old for old in worn if CARDS[old].kind == card.kind)
    single = card.slot not in ("clothing", *_HANDS)
    off = [old for old in worn if (card.big and CARDS[old].big) or (single and CARDS[old].slot == card.slot)]
    held = [old for old in worn if CARDS[old].slot in _HANDS and old not in off]
    held.sort(key=lambda old: (CARDS[old].sticky, usable_bonus(worn, old)), reverse=True)
    while sum(_HANDS.get(CARDS[each].slot, 0) for each in (*held, new)) > HANDS:
        off.append(held.pop())
    return tuple(off)


def usable_bonus(worn: Cards, card: str) -> int:
    item = CARDS[card].item
    return item.bonus if item and (not item.only or item.only in worn) else 0


def stuck(card: str) -> Refusal | None:
    """Why this worn card can't come off."""
    if CARDS[card].sticky:
        return Refusal(f"{CARDS[card].name} is Sticky, and won't come off.", "quest.items.keywords")
    return None


def wear_barred(worn: Cards, card: str) -> Refusal | None:
    item = CARDS[card].item
    if item and item.only and item.only not in worn:
        return Refusal(
            f"Only {'an' if item.only == 'elf' else 'a'} {item.only.title()} can use it.", "quest.items.restricted"
        )
    if not item and card in worn:
        return Refusal("You are that already.", "quest.hero.class_race")
    return next(filter(None, map(stuck, in_the_way(worn, card))), None)


def fits_loss(card: str, loss: str) -> bool:
    """Whether a Curse or Bad Stuff that takes, say, "head" or "metallic" can take this worn card."""
    found = CARDS[card]
    if loss == "metallic":
        return bool(found.item and found.item.metallic)
    return loss in (found.kind, found.slot, found.big and "big", found.slot in _HANDS and "hand")
