"""The pieces that scenarios, maps and the running game are made of."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from ..core.model import Bonus, Fault, Model, Name, at_most, one_of, whole
from ..core.words import quoted, tidy
from .rules.numbers import FLEE_ROLL

CLASSES = ("warrior", "wizard", "cleric", "thief")
RACES = ("elf", "dwarf", "halfling")
SIGNS = ("all", *CLASSES, *RACES)
JUNCTION_TYPES = ("corridor", "door", "locked", "secret", "wall")
SQUEAMISH = {
    "items": "items",
    "metallic": "metallic items",
    "boosts": "one-shots",
    "signs": "room signs",
    "bonus": "Class, Race and other bonuses",
}
"""What a squeamish monster can ignore."""


def _level(value: Any) -> Any:
    # Levels above 10 exist only under a house rule, which the scenario checks.
    return value if type(value) is int and 10 < value <= 20 else whole(1, 10).func(value)  # type: ignore[call-arg]


def _no_sign(value: Any) -> Any:
    # TOML has no null.
    return None if isinstance(value, str) and tidy(value) == "none" else value


def _room_name(name: str) -> str:
    if not name.strip():
        raise Fault("a room needs a name. Give it one.")
    return " ".join(name.split())


Trait = Annotated[str, one_of("Class or Race", (*CLASSES, *RACES, "human"))]
RoomName = Annotated[Name, AfterValidator(_room_name)]
SearchSign = Annotated[Annotated[int, whole(-2, 2)] | None, BeforeValidator(_no_sign)]
Token = Annotated[str, one_of("token", ("looted", "cleared"))]
Coordinate = Annotated[int, whole(-99, 99)]


class Item(Model):
    """Something worn or held."""

    bonus: Bonus
    """What it adds in a fight."""
    name: Name = ""
    """What the verdict calls it."""
    only: Trait | None = None
    """The one Class or Race that can use it, if it is restricted."""
    metallic: bool = False
    """Some squeamish monsters ignore metallic items."""


class Munchkin(Model):
    """A fighter or helper."""

    level: Annotated[int, BeforeValidator(_level)]
    """From 1 to the winning Level."""
    bonus: Bonus = 0
    """Whatever is not listed as an item, such as a Class card's bonus."""
    name: Name = ""
    """What the verdict calls them."""
    classes: Annotated[tuple[Annotated[str, one_of("Class", CLASSES)], ...], at_most(1, "Quest allows one Class.")] = ()
    """Their Class, if they have one."""
    races: Annotated[
        tuple[Annotated[str, one_of("Race", (*RACES, "human"))], ...], at_most(1, "Quest allows one Race.")
    ] = ()
    """Their Race, if they have one."""
    items: Annotated[tuple[Item, ...], at_most(100)] = ()
    """What they wear and hold."""
    escape_bonus: Bonus = 0
    """Added to each roll to flee."""

    @property
    def traits(self) -> tuple[str, ...]:
        """Their Class and Race, with "human" for no Race."""
        return self.classes + (self.races or ("human",))


class Enhancer(Model):
    """A card that changes one monster's level and Treasure."""

    bonus: Bonus
    """What it adds to the monster's level."""
    treasures: Annotated[int, whole(-99, 99)] = 0
    """What it adds to the monster's Treasures."""
    name: Name = ""
    """What the verdict calls it."""


class Monster(Model):
    """One monster in a fight."""

    level: Annotated[int, whole(0, 999)]
    """Its strength, before cards and dice."""
    dice: Annotated[int, whole(0, 10)] = 1
    """Its d6s when `quest_dice` is `opposed_d6`."""
    name: Name = ""
    """What the verdict calls it."""
    rolled: bool = False
    """Its level is `level` plus a d10."""
    treasures: Annotated[int, whole(0, 99)] = 1
    """The Treasures that killing it pays."""
    levels: Annotated[int, whole(0, 9)] = 1
    """The levels that killing it gives."""
    enhancers: Annotated[tuple[Enhancer, ...], at_most(30)] = ()
    """The cards played on it."""
    against: dict[Trait, Bonus] = {}  # noqa: RUF012
    """Its Banes, such as `{"elf": 4}`."""
    squeamish: Annotated[tuple[Annotated[str, one_of("kind of bonus", SQUEAMISH)], ...], at_most(5)] = ()
    """The bonuses that it ignores: items, metallic, boosts, signs or bonus."""
    flee: Annotated[int, whole(1, 20)] = FLEE_ROLL
    """The roll that escapes it."""
    boss: bool = False
    """Cards can't change the Boss, and nobody flees it."""


class Sign(Model):
    """A room's sign for a Class, a Race or `all`. A red sign has a negative bonus."""

    who: Annotated[str, one_of("sign", SIGNS)]
    """The Class or Race that it applies to, or "all"."""
    bonus: Bonus
    """What it adds to each such munchkin in a fight."""


class Junction(Model):
    """What lies between two rooms."""

    rooms: Annotated[tuple[RoomName, ...], at_most(2, "Name the two rooms that it joins.")]
    """The names of the two that it joins."""
    type: Annotated[str, one_of("junction type", JUNCTION_TYPES)]
    """corridor, door, locked, secret or wall."""
    cost: Annotated[int, whole(1, 99)] | None = None
    """A secret door's Steps, 3 if not given."""
    unlocked: bool = False
    """Whether a key has opened this locked door."""

    @model_validator(mode="after")
    def _two_rooms(self) -> Self:
        if len(self.rooms) < 2:
            raise Fault("a junction joins two rooms. Name both.", "rooms")
        if tidy(self.rooms[0]) == tidy(self.rooms[1]):
            raise Fault(f"this joins {quoted(self.rooms[0])} to itself. Name two different rooms.", "rooms")
        return self
