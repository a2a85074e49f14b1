"""The munchkins and monsters that a scenario is made of."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from ...core.model import Bonus, Fault, Model, Name, at_most, one_of, whole
from ...core.rulings import Rulings
from ...core.words import quoted
from ..rules import CLASSES, RACES, SEXES, SLOTS, Foe, Gear, Hero, Traits, traits_of
from ..rules.abilities import MOST_DISCARDS, trait_with
from ..rules.combat import mate_of, refuses, walked_off
from ..vocabulary.phrases import MOST_PAID, read_effects
from .traits import MAX_NAMED, HandsDownTraits, HomeMade, by_trait, trait

MAX_MONSTERS = 50
ESCAPES = ("roll", "automatic", "impossible")
REMOVALS = ("killed", "with_treasure", "without_treasure")


def _level(value: Any) -> Any:
    try:
        return whole(1, 999).func(value)  # type: ignore[call-arg]
    except Fault as fault:
        raise Fault(str(fault).replace("to 999", "to 10 (or to your winning_level)")) from None


def _discards(value: Any) -> Any:
    """Any ability's limit. `Munchkin` holds it to their own."""
    return value if type(value) is int and 0 <= value <= MOST_PAID else whole(0, MOST_DISCARDS).func(value)  # type: ignore[call-arg]


Level = Annotated[int, BeforeValidator(_level)]
"""A munchkin's Level. Its scenario holds it to the winning Level, with `check_level`."""
Count = Annotated[int, whole(0, 999)]
Trait = Annotated[str, trait()]
TraitList = Annotated[tuple[Trait, ...], at_most(MAX_NAMED)]
Discards = Annotated[int, BeforeValidator(_discards)]
Functions = Annotated[tuple[Name, ...], at_most(10)]
Boosts = Annotated[tuple[Bonus, ...], at_most(100)]


def check_level(level: int, rulings: Rulings, *path: str | int) -> None:
    if level > rulings.winning_level:
        raise Fault(f"{level} is not allowed. Use a Level from 1 to {rulings.winning_level}.", *path)


class Item(Model):
    """An equipped Item."""

    home_made: HomeMade = Field(default_factory=dict)
    """Its keys are the home-made Classes and Races that it names. A scenario adds those of its munchkins."""
    bonus: Bonus
    """In combat."""
    name: Name = ""
    """As the working shows it."""
    only: Trait | None = None
    """The Class, Race or sex that it needs."""
    never: Trait | None = None
    """The Class, Race or sex that bars it."""
    slot: Annotated[str, one_of("slot", SLOTS)] | None = None
    """Where it is worn: headgear, armor, footgear, one_hand, two_hands or extra_hand."""
    fire: bool = False
    """Whether it attacks with fire."""
    cheat: bool = False
    """Whether Cheat! lifts its restrictions."""
    extra: Annotated[dict[str, Bonus], by_trait()] = Field(default_factory=dict)
    """More bonus for a Class or Race."""
    escape_bonus: Bonus = 0
    """Added to the roll to run away."""
    strength_from: Functions = ()
    """The names of registered functions that add to its bonus."""

    def gear(self, unnamed: str = "Item") -> Gear:
        """The Item as the rule functions take it."""
        fields = {field: getattr(self, field) for field in Gear._fields}
        return Gear(**fields)._replace(name=self.name or unnamed, extra=tuple(self.extra.items()))


class Munchkin(HandsDownTraits):
    """A player in a fight."""

    home_made: HomeMade = Field(default_factory=dict)
    """What any home-made Class or Race of theirs does, as in `{"plumber": "+2 in combat; wins ties"}`."""
    level: Level
    """From 1 to the winning Level."""
    name: Name = ""
    """As the working shows it."""
    classes: Annotated[
        tuple[Annotated[str, trait("Class", CLASSES)], ...], at_most(2, "Give one Class, or two with super_munchkin.")
    ] = ()
    """One Class, or two with `super_munchkin`."""
    races: Annotated[
        tuple[Annotated[str, trait("Race", (*RACES, "human"))], ...],
        at_most(2, "Give one Race, or two with half_breed."),
    ] = ()
    """One Race, or two with `half_breed`."""
    super_munchkin: bool = False
    """Whether Super Munchkin is in play."""
    half_breed: bool = False
    """Whether Half-Breed is in play."""
    sex: Annotated[str, one_of("sex", SEXES)] | None = None
    """"female" or "male", where a card asks."""
    items: Annotated[tuple[Item, ...], at_most(100)] = ()
    """Those equipped."""
    berserk: Discards = 0
    """Cards discarded to go Berserk."""
    turning: Discards = 0
    """Cards discarded to turn Undead."""
    escape_bonus: Bonus = 0
    """Added to the roll to run away, besides that of Items and abilities."""
    hireling: Bonus = 0
    """The Hireling's bonus."""
    curse_penalty: Bonus = 0
    """What Curses take off their strength."""
    armor_only: bool = False
    """Whether a Curse lets no Item but Armor count."""
    escapes: bool = False
    """Whether a card gives an automatic escape."""
    berserk_bonus: Bonus | None = None
    """What the Berserk discards gave in all, if they were made with a home-made ability that is now lost."""
    turning_bonus: Bonus | None = None
    """The same for Turning."""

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
        if both := {*self.classes} & {*self.races}:
            raise Fault(f"{quoted(min(both))} can't be both a Class and a Race. Keep one.", "races")
        for name in ("berserk", "turning"):
            if (discards := getattr(self, name)) and getattr(self, f"{name}_bonus") is None:
                most = self.traits.ability(name).most
                if discards > most:
                    raise Fault(f"{discards} is not allowed. Use a whole number from 0 to {most}.", name)
        return self

    @property
    def traits(self) -> Traits:
        """Their Classes, Races and sex, with the abilities that those give."""
        races = tuple(race for race in self.races if race != "human")
        own = tuple(
            trait_with(name, "race" if name in races else "class", read_effects(words, "class"))
            for name, words in self.home_made.items()
        )
        return traits_of(self.classes, races, self.super_munchkin, self.half_breed, self.sex, own)

    def hero(self, unnamed: str = "Fighter") -> Hero:
        """The munchkin as the rule functions take them."""
        name = self.name or unnamed
        gear = tuple(item.gear(f"{name}'s item {n}") for n, item in enumerate(self.items, 1))
        return Hero(name, self.level, self.traits, gear, *(getattr(self, field) for field in Hero._fields[4:]))


class Enhancer(Model):
    """A card that changes one monster's strength and Treasure."""

    bonus: Bonus
    """Added to the monster's strength."""
    treasures: Annotated[int, whole(-99, 99)] = 0
    """Added to its Treasures."""
    name: Name = ""
    """As the working shows it."""


class Monster(Model):
    """A monster card with what has been played on it."""

    home_made: HomeMade = Field(default_factory=dict)
    """Its keys are the home-made Classes and Races that it names. A scenario adds those of its munchkins."""
    level: Annotated[int, whole(1, 999)]
    """As on its card."""
    name: Name = ""
    """As the working shows it."""
    treasures: Count = 1
    """As on its card."""
    levels: Count = 1
    """Gained by killing it."""
    undead: bool = False
    """Whether it is Undead."""
    against: Annotated[dict[str, Bonus], by_trait(either=True)] = Field(default_factory=dict)
    """Its bonuses, as in `{"elf": 4, "dwarf or halfling": 3}`."""
    enhancers: Annotated[tuple[Enhancer, ...], at_most(100)] = ()
    """Those played on it."""
    mates: Annotated[int, whole(0, 9)] = 0
    """How many Mates it has."""
    level_only: bool = False
    """Whether only the munchkins' Levels count."""
    bonuses_only: bool = False
    """Whether only their bonuses count."""
    fire_immune: bool = False
    """Whether fire gives them nothing."""
    no_helper: bool = False
    """Whether it must be fought alone."""
    escape: Annotated[str, one_of("way to escape", ESCAPES)] = "roll"
    """How a runner gets away: "roll", "automatic" or "impossible"."""
    escape_bonus: Bonus = 0
    """Added to the roll to run from it."""
    spares_up_to: Count | None = None
    """It doesn't chase this Level or below."""
    chases: TraitList = ()
    """Traits that it chases at any Level."""
    toll: Count = 0
    """Levels lost by anyone it chases, caught or not."""
    fire_levels: Count = 0
    """More levels for a kill with fire."""
    unaided_levels: Count = 0
    """More levels for a kill by Level alone."""
    extra_treasures: Annotated[dict[str, Count], by_trait()] = Field(default_factory=dict)
    """More Treasures for a Class or Race."""
    refuses: TraitList = ()
    """Traits that it won't fight."""
    gift: Count = 0
    """Treasures that it leaves when it refuses to fight."""
    removed: Annotated[str, one_of("way to remove a monster", REMOVALS)] | None = None
    """How it left the fight: "killed", "with_treasure" or "without_treasure"."""
    strength_from: Functions = ()
    """The names of registered functions that add to its strength."""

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


def foes_of(monsters: Sequence[Monster], *heroes: Hero, pinned: bool = False) -> Iterable[tuple[int, Foe]]:
    """Every monster and Mate, each after the place of its entry in the list."""
    traits = [hero.traits for hero in heroes]
    for entry, monster in enumerate(monsters):
        foe = monster.foe(f"Monster {entry + 1}" if len(monsters) > 1 else "Monster")
        for copy in range(monster.mates + 1):
            each = mate_of(foe, copy if monster.mates > 1 else 0) if copy else foe
            if not (each.removed or (pinned and entry == copy == 0)) and refuses(monster.refuses, *traits):
                each = walked_off(each, monster.gift)
            yield entry, each
