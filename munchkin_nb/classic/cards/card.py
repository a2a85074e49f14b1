"""One physical card, as the game uses it."""

from dataclasses import dataclass, field

from ...core.faces import Face
from .effects import Effect

DOOR_KINDS = ("monster", "curse", "class", "race", "enhancer", "door")
TREASURE_KINDS = ("item", "one-shot", "level", "hireling", "treasure")
KINDS = (*DOOR_KINDS, *TREASURE_KINDS, "boss")
HANDS = {"1 hand": 1, "2 hands": 2, "-1 hand": -1}
SLOTS = ("headgear", "armor", "footgear", *HANDS)


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A number is None where the card has none, or where its owner's list doesn't give it."""

    id: str
    name: str
    kind: str
    """One of `KINDS`. "level" is Go Up a Level; "door" and "treasure" are those decks' other cards."""
    level: int | None = None
    treasures: int | None = None
    """A monster's Treasures, or an enhancer's change to them."""
    levels: int | None = None
    """Gained by killing a monster, or by playing a Go Up a Level."""
    bonus: int | None = None
    """In combat. A one-shot's goes to either side, and a Boss card's comes after its minimum."""
    gold: int | None = None
    modifier: int | None = None
    minimum: int | None = None
    slot: str = ""
    big: bool = False
    undead: bool = False
    """An enhancer with this makes its monster Undead."""
    only: str = ""
    never: str = ""
    tags: tuple[str, ...] = ()
    trait: str = ""
    """The Class or Race that this card grants."""
    against: tuple[Effect, ...] = ()
    effects: tuple[Effect, ...] = ()
    bad_stuff: tuple[Effect, ...] = ()
    note: str = ""
    """Words with no effect on play."""
    icon: str = ""

    deck: str = field(init=False)
    """"door", "treasure" or "boss"."""
    hands: int = field(init=False)
    is_item: bool = field(init=False)
    """Whether it has a price, and so can be carried, traded and sold: items and one-shots."""
    does: frozenset[str] = field(init=False)
    """The names of its `effects`."""

    def __post_init__(self) -> None:
        deck = "door" if self.kind in DOOR_KINDS else "treasure" if self.kind in TREASURE_KINDS else "boss"
        object.__setattr__(self, "deck", deck)
        object.__setattr__(self, "hands", HANDS.get(self.slot, 0))
        object.__setattr__(self, "is_item", self.kind in ("item", "one-shot"))
        object.__setattr__(self, "does", frozenset(effect.name for effect in self.effects))

    def effect(self, name: str) -> Effect | None:
        """Its first effect of this name."""
        if name in self.does:
            return next(effect for effect in self.effects if effect.name == name)
        return None

    def amount(self, name: str) -> int:
        """The total amount of its effects of this name."""
        return sum(effect.amount for effect in self.effects if effect.name == name) if name in self.does else 0

    @property
    def unmodelled(self) -> tuple[str, ...]:
        """Its words that aren't understood."""
        return tuple(effect.what for effect in self.effects + self.bad_stuff if effect.name == "unmodelled")

    @property
    def unknown(self) -> tuple[str, ...]:
        """The numbers that such a card should have, and this one lacks."""
        plain = not self.effects
        wanted = {
            "monster": ("level", "treasures"),
            "enhancer": ("bonus", "treasures"),
            "item": ("bonus", "gold") if plain else ("gold",),
            "one-shot": ("bonus", "gold") if plain else ("gold",),
            "boss": ("modifier", "minimum") if plain or (self.modifier, self.minimum) != (None, None) else (),
        }
        return tuple(name for name in wanted.get(self.kind, ()) if getattr(self, name) is None)

    def face(self, why_not: str = "", rule: str = "") -> Face:
        """What is printed on it."""
        from .faces import card_face

        return card_face(self, why_not, rule)

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name!r}>"
