"""The munchkin that a question is about."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from ...core.errors import ScenarioError
from ...core.model import Fault, Model, whole
from ...core.rulings import Rulings
from .. import Munchkin
from ..rules import Gear, Hero, Traits, level_after, traits_of
from ..rules.abilities import PRINTED, Trait, titled
from ..scenarios.parts import check_level
from ..scenarios.traits import declaring, in_words
from ..vocabulary.phrases import trait_name, trait_named

Names = str | Sequence[str] | None
Switches = Rulings | Mapping[str, Any] | None

MAX_STRENGTH = 200
MAX_DISCARDS = 20


class Character(NamedTuple):
    level: int
    classes: tuple[str, ...] = ()
    races: tuple[str, ...] = ()
    sex: str | None = None
    escape_bonus: int = 0
    dead: bool = False
    home_made: tuple[Trait, ...] = ()

    @property
    def traits(self) -> Traits:
        return traits_of(self.classes, self.races, len(self.classes) > 1, len(self.races) > 1, self.sex, self.home_made)

    @property
    def title(self) -> str:
        """Such as "Elf Warrior"."""
        return titled(" ".join("-".join(names) for names in (self.races or ("human",), self.classes) if names))

    def hero(self, bonus: int = 0, discards: int = 0) -> Hero:
        """With a `bonus` from gear, and spending up to `discards` cards on strength."""
        traits = self.traits
        gear = (Gear("Gear", bonus),) if bonus else ()
        berserk, turning = (
            min(discards, own.most) if (own := traits.abilities.get(name)) else 0 for name in ("berserk", "turning")
        )
        return Hero("You", self.level, traits, gear, 0, 0, False, self.escape_bonus, berserk, turning)

    def ways_to_fight(self, bonus: int, discards: int) -> list[Hero]:
        """More than one only with both Berserk and Turning, which share the cards."""
        hero = self.hero(bonus, discards)
        if hero.berserk + hero.turning <= discards:
            return [hero]
        return [hero._replace(turning=discards - hero.berserk), hero._replace(berserk=discards - hero.turning)]


class _Numbers(Model):
    strength: Annotated[int, whole(1, MAX_STRENGTH)]
    discards: Annotated[int, whole(0, MAX_DISCARDS)]
    rulings: Rulings


class Asked(NamedTuple):
    """A question's checked arguments."""

    who: Character
    strength: int
    discards: int
    rulings: Rulings

    def strengths(self, top: int = 25) -> list[int]:
        """Those worth plotting: from no gear at all to `top`, or past the one asked about."""
        return list(range(max(self.who.level, self.strength - 35), max(top, self.strength + 5) + 1))

    def __str__(self) -> str:
        return f"Level {self.who.level} {self.who.title} of strength {self.strength}"


def _names(given: Names, field: str, kind: str, known: Mapping[str, Trait]) -> Any:
    """With each home-made one as its set spells it. What isn't a list of names is left for `Munchkin` to refuse."""
    names: Any = () if given is None or given == "" else (given,) if isinstance(given, str) else given
    if not isinstance(names, list | tuple):
        return names
    own = {name: trait for name, trait in known.items() if name not in PRINTED}
    found = [own.get(trait_named(trait_name(str(name)), tuple(own))) for name in names]
    for trait in found:
        if trait and trait.kind != kind:
            raise ScenarioError(f"{field}: {titled(trait.name)} is a {titled(trait.kind)}. Name a {titled(kind)}.")
    return [trait.name if trait else name for trait, name in zip(found, names, strict=True)]


def asked(
    strength: int | None,
    level: int | None,
    classes: Names,
    races: Names,
    sex: str | None = None,
    discards: int = 0,
    escape_bonus: int = 0,
    rulings: Switches = None,
    known: Mapping[str, Trait] = PRINTED,
) -> Asked:
    """With no Level, half of the strength is Level, as is usual in play. With no strength, there is no gear."""
    numbers = _Numbers.from_dict(
        {"strength": 1 if strength is None else strength, "discards": discards, "rulings": rulings or {}}
    )
    if level is None:
        level = min((numbers.strength + 1) // 2, numbers.rulings.winning_level - 1)
    classes, races = _names(classes, "classes", "class", known), _names(races, "races", "race", known)
    two = [isinstance(names, Sequence) and len(names) > 1 for names in (classes, races)]
    fields = {"level": level, "classes": classes, "races": races, "sex": sex, "escape_bonus": escape_bonus}
    fields |= {"super_munchkin": two[0], "half_breed": two[1]}
    checked = Munchkin.from_dict(declaring(fields, in_words(known.values())))
    try:
        check_level(checked.level, numbers.rulings)
    except Fault as fault:
        raise ScenarioError(f"level: {fault}") from None
    if strength is not None and numbers.strength < checked.level:
        raise ScenarioError(f"strength: this is Level plus gear. Use {checked.level} or more.")
    races = tuple(race for race in checked.races if race != "human")
    who = Character(
        checked.level, checked.classes, races, checked.sex, checked.escape_bonus, home_made=checked.traits.home_made
    )
    return Asked(who, max(numbers.strength, who.level), numbers.discards, numbers.rulings)


def lowered(who: Character, levels: int) -> Character:
    return who._replace(level=level_after(who.level, -levels, who.level + 1)) if levels else who
