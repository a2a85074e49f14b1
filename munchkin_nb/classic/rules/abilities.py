"""Classes and Races as data: each is a name and its abilities. The printed seven are no different."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...core.described import described
from ...core.words import listed
from ..limits import ALL
from .effects import Effect

BERSERK_BONUS = 1  # classic.warrior.berserk
TURNING_BONUS = 3  # classic.cleric.turning
FLIGHT_BONUS = 1  # classic.wizard.flight
MOST_DISCARDS = 3  # classic.warrior.berserk, classic.cleric.turning, classic.wizard.flight
CHARM_CARDS = 3  # classic.wizard.charm
BACKSTAB = -2  # classic.thief.backstab
THEFT_ROLL = 4  # classic.thief.theft
THEFT_LEVELS = 1  # classic.thief.theft
"""What a Thief loses when caught."""
ELF_ESCAPE = 1  # classic.elf.escape
ELF_HELPER_LEVELS = 1  # classic.elf.helper
DWARF_EXTRA_CARDS = 1  # classic.dwarf.hand
HALFLING_TIMES = 2  # classic.halfling.sale


@described
class Trait(NamedTuple):
    """A Class or a Race."""

    name: str
    """In lower case, as other cards name it."""
    kind: str
    """"class" or "race"."""
    abilities: tuple[Effect, ...] = ()
    """What it lets a munchkin do."""


def _printed(kind: str, **abilities: tuple[Effect, ...]) -> dict[str, Trait]:
    return {name: Trait(name, kind, own) for name, own in abilities.items()}


PRINTED = _printed(
    "class",
    warrior=(Effect("wins_ties"), Effect("berserk", BERSERK_BONUS, most=MOST_DISCARDS)),
    wizard=(Effect("flight", FLIGHT_BONUS, most=MOST_DISCARDS), Effect("charm", CHARM_CARDS)),
    thief=(Effect("backstab", BACKSTAB), Effect("theft", THEFT_ROLL)),
    cleric=(Effect("turning", TURNING_BONUS, most=MOST_DISCARDS), Effect("resurrection")),
) | _printed(
    "race",
    elf=(Effect("escape_bonus", ELF_ESCAPE), Effect("helper_levels", ELF_HELPER_LEVELS)),
    dwarf=(Effect("big_items", ALL), Effect("hand_size", DWARF_EXTRA_CARDS)),
    halfling=(Effect("double_sale"), Effect("retry")),
)

HOME_MADE = "classic.class.home_made"
RULES = {
    "wins_ties": "classic.warrior.ties",
    "berserk": "classic.warrior.berserk",
    "flight": "classic.wizard.flight",
    "charm": "classic.wizard.charm",
    "backstab": "classic.thief.backstab",
    "theft": "classic.thief.theft",
    "turning": "classic.cleric.turning",
    "resurrection": "classic.cleric.resurrection",
    "escape_bonus": "classic.elf.escape",
    "helper_levels": "classic.elf.helper",
    "big_items": "classic.dwarf.big",
    "hand_size": "classic.dwarf.hand",
    "double_sale": "classic.halfling.sale",
    "retry": "classic.halfling.reroll",
}
"""The rule behind each printed ability, whoever has it."""

_BETTER_LOW = ("charm", "backstab", "theft")
_NOT_ADDED = (*_BETTER_LOW, "berserk", "turning", "flight", "big_items")
_PLURALS = {"thief": "thieves", "elf": "elves", "dwarf": "dwarves", "wolf": "wolves", "woman": "women"}


class Ability(NamedTuple):
    """An ability as one munchkin has it."""

    traits: tuple[str, ...]
    """The Classes and Races that give it."""
    amount: int
    most: int

    @property
    def source(self) -> str:
        """Such as "Elf"."""
        return listed(map(titled, self.traits))


def abilities_of(traits: Iterable[Trait]) -> dict[str, Ability]:
    """By name. Where two give the same one, bonuses add up, and of two ways to use a power the better stands."""
    found: dict[str, Ability] = {}
    for trait in traits:
        for effect in trait.abilities:
            name, new = effect.name, Ability((trait.name,), effect.amount, effect.most)
            if (old := found.get(name)) and name in _NOT_ADDED:
                sign = -1 if name in _BETTER_LOW else 1
                new = max(old, new, key=lambda each: (sign * each.amount * (each.most or 1), each.amount))
            elif old:
                new = Ability(tuple(dict.fromkeys(old.traits + new.traits)), old.amount + new.amount, 0)
            found[name] = new
    return found


PRINTED_ABILITIES = abilities_of(PRINTED.values())


def trait_with(name: str, kind: str, effects: Iterable[Effect]) -> Trait:
    """A Class or Race with these effects. A printed one keeps those of its own that they don't restate."""
    given = tuple(effect for effect in effects if effect.name != "unmodelled")
    printed = PRINTED[name].abilities if name in PRINTED else ()
    return Trait(name, kind, (*(each for each in printed if all(each.name != new.name for new in given)), *given))


@lru_cache(maxsize=256)
def titled(trait: str) -> str:
    """`titled("half-orc")` is "Half-Orc"."""
    return re.sub(r"(?<![\w'])\w", lambda letter: letter[0].upper(), trait)


@lru_cache(maxsize=256)
def one(trait: str) -> str:
    """Such as "an Elf"."""
    return f"{'an' if trait.startswith(tuple('aeiouAEIOU')) else 'a'} {titled(trait)}"


@lru_cache(maxsize=256)
def many(trait: str) -> str:
    """`many("dark elf")` is "dark elves"."""
    for end, plural in _PLURALS.items():
        if trait.endswith(end):
            return trait.removesuffix(end) + plural
    if re.search("[^aeiou]y$", trait):
        return trait[:-1] + "ies"
    return trait + ("es" if trait.endswith(("s", "x", "z", "ch", "sh")) else "s")
