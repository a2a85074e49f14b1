"""Who a munchkin is, and which Items work for them."""

from collections.abc import Container, Iterable, Sequence
from functools import cache
from typing import NamedTuple

CLASSES = ("warrior", "wizard", "thief", "cleric")
RACES = ("elf", "dwarf", "halfling")
SEXES = ("female", "male")
TRAITS = (*CLASSES, *RACES, "human", *SEXES)

SLOTS = {
    "headgear": ("head", 1),
    "armor": ("body", 1),
    "footgear": ("feet", 1),
    "one_hand": ("hands", 1),
    "two_hands": ("hands", 2),
    "extra_hand": ("hands", -1),
}
"""Where each sort of Item is worn, and how much room it takes there."""
ROOM = {"head": 1, "body": 1, "feet": 1, "hands": 2}

_PLURALS = {"thief": "Thieves", "elf": "Elves", "dwarf": "Dwarves", "human": "humans"}


def trait_plural(trait: str) -> str:
    return f"{trait} characters" if trait in SEXES else _PLURALS.get(trait, trait.title() + "s")


class Traits(NamedTuple):
    """The Classes, Races and sex whose advantages a munchkin has, and those whose drawbacks they have."""

    perks: frozenset[str]
    drawbacks: frozenset[str]


@cache
def traits_of(
    classes: tuple[str, ...] = (),
    races: tuple[str, ...] = (),
    super_munchkin: bool = False,
    half_breed: bool = False,
    sex: str | None = None,
) -> Traits:
    perks = {*classes, *(races or ("human",)), *((sex,) if sex else ())}
    drawbacks = set(perks)
    if super_munchkin and len(classes) == 1:
        drawbacks -= {*classes}
    if half_breed and len(races) == 1:
        drawbacks = drawbacks - {*races} | {"human"}
    return Traits(frozenset(perks), frozenset(drawbacks))


class Gear(NamedTuple):
    """An equipped Item, as a fight sees it."""

    name: str
    bonus: int
    only: str | None = None
    never: str | None = None
    slot: str | None = None
    fire: bool = False
    cheat: bool = False
    extra: tuple[tuple[str, int], ...] = ()
    """More bonus for a Class or Race."""
    escape_bonus: int = 0


class Hero(NamedTuple):
    """A munchkin, as a fight sees them."""

    name: str
    level: int
    traits: Traits = traits_of()
    gear: tuple[Gear, ...] = ()
    hireling: int = 0
    """The Hireling's bonus."""
    curse_penalty: int = 0
    armor_only: bool = False
    escape_bonus: int = 0
    berserk: int = 0
    turning: int = 0
    escapes: bool = False
    """Whether a card gives an automatic escape."""


def barred(gear: Gear, traits: Traits) -> str:
    """Why an Item gives this munchkin nothing. Empty when it works."""
    if gear.cheat:
        return ""
    if gear.only and gear.only not in traits.perks:
        return f"only for {trait_plural(gear.only)}"
    if gear.never in traits.drawbacks:
        return f"not for {trait_plural(gear.never)}"
    return ""


def gear_bonus(gear: Gear, traits: Traits) -> int:
    """What an Item that works adds for this munchkin."""
    if not gear.extra:
        return gear.bonus
    return gear.bonus + sum(amount for trait, amount in gear.extra if trait in traits.perks)


def too_many_bigs(count: int, traits: Traits) -> bool:
    return count > 1 and "dwarf" not in traits.perks


def replaceable(own: Sequence[str], new: str) -> Sequence[str]:
    """Which of a munchkin's Classes, or Races, a new card may take the place of: `classic.class.swap`."""
    return (new,) if new in own else own


def may_steal(thief: int, victim: int, fighting: Container[int]) -> bool:
    """A fight shields and hinders only the seats that are in it: `classic.thief.theft`."""
    return thief not in fighting and victim not in fighting


def fits(slots: Iterable[str | None]) -> bool:
    """Whether Items of these sorts can all be equipped at once."""
    room = ROOM.copy()
    for slot in slots:
        if slot:
            place, size = SLOTS[slot]
            room[place] -= size
    return min(room.values()) >= 0
