"""The munchkins and monsters that a scenario is made of."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from ...core.model import Bonus, Fault, Model, Name, at_most, one_of, whole
from ...core.rulings import Rulings
from ...core.words import quoted, suggestion, tidy
from ..rules import CLASSES, RACES, SEXES, SLOTS, TRAITS, Foe, Gear, Hero, traits_of
from ..rules.combat import MOST_DISCARDS, mate_of, refuses, walked_off

MAX_MONSTERS = 50
ESCAPES = ("roll", "automatic", "impossible")
REMOVALS = ("killed", "with_treasure", "without_treasure")


def _by_trait(value: Any) -> Any:
    """Keys such as "Elf" or "dwarf or halfling", tidied."""
    if not isinstance(value, Mapping):
        raise Fault(f'{quoted(value)} is not a set of fields. Write it as {{"elf": 4}}.')
    if len(value) > 30:
        raise Fault(f"{len(value):,} entries are too many. Give at most 30.")
    tidied = {}
    for key, amount in value.items():
        traits = re.split(r" or |[/|,]", tidy(str(key)[:200]))
        for trait in traits:
            if trait.strip() not in TRAITS:
                raise Fault(f"{quoted(trait)} is not a known Class or Race. {suggestion(trait, TRAITS)}")
        name = " or ".join(dict.fromkeys(trait.strip() for trait in traits))
        if name in tidied:
            raise Fault(f"{quoted(name)} is given twice. Keep one.")
        tidied[name] = amount
    return tidied


def _single_traits(value: Any) -> Any:
    tidied = _by_trait(value)
    for name in tidied:
        if name not in TRAITS:
            raise Fault(f"{quoted(name)} names more than one Class or Race. Give each its own entry.")
    return tidied


def _level(value: Any) -> Any:
    try:
        return whole(1, 999).func(value)  # type: ignore[call-arg]
    except Fault as fault:
        raise Fault(str(fault).replace("to 999", "to 10 (or to your winning_level)")) from None


Level = Annotated[int, BeforeValidator(_level)]
"""A munchkin's Level. Its scenario holds it to the winning Level, with `check_level`."""
Count = Annotated[int, whole(0, 999)]
Trait = Annotated[str, one_of("Class or Race", TRAITS)]
TraitList = Annotated[tuple[Trait, ...], at_most(len(TRAITS))]
Discards = Annotated[int, whole(0, MOST_DISCARDS)]
Boosts = Annotated[tuple[Bonus, ...], at_most(100)]


def check_level(level: int, rulings: Rulings, *path: str | int) -> None:
    if level > rulings.winning_level:
        raise Fault(f"{level} is not allowed. Use a Level from 1 to {rulings.winning_level}.", *path)


class Item(Model):
    """An equipped Item."""

    bonus: Bonus
    name: Name = ""
    only: Trait | None = None
    never: Trait | None = None
    slot: Annotated[str, one_of("slot", SLOTS)] | None = None
    fire: bool = False
    cheat: bool = False
    extra: Annotated[dict[str, Bonus], BeforeValidator(_single_traits)] = Field(default_factory=dict)
    escape_bonus: Bonus = 0

    def gear(self, unnamed: str = "Item") -> Gear:
        extra = tuple(self.extra.items())
        name = self.name or unnamed
        return Gear(name, self.bonus, self.only, self.never, self.slot, self.fire, self.cheat, extra, self.escape_bonus)


class Munchkin(Model):
    """A player in a fight."""

    level: Level
    name: Name = ""
    classes: Annotated[
        tuple[Annotated[str, one_of("Class", CLASSES)], ...], at_most(2, "Give one Class, or two with super_munchkin.")
    ] = ()
    races: Annotated[
        tuple[Annotated[str, one_of("Race", (*RACES, "human"))], ...],
        at_most(2, "Give one Race, or two with half_breed."),
    ] = ()
    super_munchkin: bool = False
    half_breed: bool = False
    sex: Annotated[str, one_of("sex", SEXES)] | None = None
    items: Annotated[tuple[Item, ...], at_most(100)] = ()
    berserk: Discards = 0
    turning: Discards = 0
    escape_bonus: Bonus = 0
    hireling: Bonus = 0
    curse_penalty: Bonus = 0
    armor_only: bool = False
    escapes: bool = False

    @model_validator(mode="after")
    def _possible(self) -> Self:
        for field, names, flag, what in (
            ("classes", self.classes, "super_munchkin", "Class"),
            ("races", self.races, "half_breed", "Race"),
        ):
            if len(set(names)) < len(names):
                raise Fault(f"nobody can have the same {what} twice. Keep one.", field)
            if len(names) > 1 and not getattr(self, flag):
                raise Fault(f"a second {what} needs {flag}. Set {flag} to true, or keep one {what}.", field)
            if getattr(self, flag) and not set(names) - {"human"}:
                raise Fault(f"this needs a {what} card. Add one to {field}, or set {flag} to false.", flag)
        return self

    def hero(self, unnamed: str = "Fighter") -> Hero:
        races = tuple(race for race in self.races if race != "human")
        return Hero(
            self.name or unnamed,
            self.level,
            traits_of(self.classes, races, self.super_munchkin, self.half_breed, self.sex),
            tuple(item.gear(f"{self.name or unnamed}'s item {n}") for n, item in enumerate(self.items, 1)),
            self.hireling,
            self.curse_penalty,
            self.armor_only,
            self.escape_bonus,
            self.berserk,
            self.turning,
            self.escapes,
        )


class Enhancer(Model):
    """A card that changes one monster's strength and Treasure."""

    bonus: Bonus
    treasures: Annotated[int, whole(-99, 99)] = 0
    name: Name = ""


class Monster(Model):
    """A monster card with what has been played on it."""

    level: Annotated[int, whole(1, 999)]
    name: Name = ""
    treasures: Count = 1
    levels: Count = 1
    undead: bool = False
    against: Annotated[dict[str, Bonus], BeforeValidator(_by_trait)] = Field(default_factory=dict)
    enhancers: Annotated[tuple[Enhancer, ...], at_most(100)] = ()
    mates: Annotated[int, whole(0, 9)] = 0
    level_only: bool = False
    bonuses_only: bool = False
    fire_immune: bool = False
    no_helper: bool = False
    escape: Annotated[str, one_of("way to escape", ESCAPES)] = "roll"
    escape_bonus: Bonus = 0
    spares_up_to: Count | None = None
    chases: TraitList = ()
    toll: Count = 0
    fire_levels: Count = 0
    unaided_levels: Count = 0
    extra_treasures: Annotated[dict[str, Count], BeforeValidator(_single_traits)] = Field(default_factory=dict)
    refuses: TraitList = ()
    gift: Count = 0
    """Treasures that it leaves when it refuses to fight."""
    removed: Annotated[str, one_of("way to remove a monster", REMOVALS)] | None = None

    def foe(self, unnamed: str = "Monster") -> Foe:
        """The monster itself, without its Mates."""
        fields: dict[str, Any] = {
            field: getattr(self, field) for field in Foe._fields if field not in ("mate", "refused")
        }
        return Foe(**fields)._replace(
            name=self.name or unnamed,
            against=tuple((tuple(key.split(" or ")), amount) for key, amount in self.against.items()),
            spares_up_to=self.spares_up_to or 0,
            extra_treasures=tuple(self.extra_treasures.items()),
            enhancers=tuple((each.name or "Enhancer", each.bonus, each.treasures) for each in self.enhancers),
        )


Monsters = Annotated[tuple[Monster, ...], Field(min_length=1), at_most(MAX_MONSTERS)]


def foes_of(monsters: Sequence[Monster], *heroes: Hero, boss: bool = False) -> Iterable[tuple[int, Foe]]:
    """Every monster and Mate, each after the place of its entry in the list."""
    traits = [hero.traits for hero in heroes]
    for entry, monster in enumerate(monsters):
        foe = monster.foe(f"Monster {entry + 1}" if len(monsters) > 1 else "Monster")
        for copy in range(monster.mates + 1):
            each = mate_of(foe, copy if monster.mates > 1 else 0) if copy else foe
            if not (each.removed or (boss and entry == copy == 0)) and refuses(monster.refuses, *traits):
                each = walked_off(each, monster.gift)
            yield entry, each
