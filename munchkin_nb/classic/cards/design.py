"""One line of a card list, checked: the form in which cards are stored and edited."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from ...core.drawing import Picture, drawn
from ...core.model import Fault, Model, one_of, whole
from ...core.words import quoted, tidy
from ..rules import TRAITS, Trait
from ..rules.abilities import PRINTED, trait_with
from ..vocabulary.phrases import read_effects, trait_name, write_effects
from .card import KINDS, SLOTS, Card
from .keywords import sort_keywords

MAX_COPIES = 1000
MAX_WORDS = 2000
"""Characters in one of a card's texts."""

MAX_EFFECTS = 10
_SUMMED = {"running_costs", "extra_level_with", "extra_level_unaided", "extra_treasure", "no_fight"}

RANGES = {
    "copies": (1, MAX_COPIES),
    "level": (1, 999),
    "treasures": (-99, 99),
    "levels": (0, 9),
    "bonus": (-999, 999),
    "gold": (0, 1_000_000),
    "modifier": (-999, 999),
    "minimum": (0, 999),
}
FIELDS_OF = {
    "monster": ("level", "treasures", "levels", "undead", "against", "bad_stuff"),
    "enhancer": ("bonus", "treasures", "undead"),
    "item": ("bonus", "gold", "slot", "big", "only", "never", "tags"),
    "one-shot": ("bonus", "gold", "big", "only", "never", "tags"),
    "level": ("levels",),
    "hireling": ("bonus",),
    "boss": ("modifier", "minimum", "bonus", "against"),
}
"""What each kind may have besides the `SHARED` fields."""
SHARED = ("id", "name", "kind", "copies", "effects", "note", "icon")
_STARTERS: dict[str, dict[str, Any]] = {
    "monster": {"level": 4, "treasures": 2, "bad_stuff": "lose 1 level"},
    "class": {"effects": "+1 in combat"},
    "race": {"effects": "+1 to Run Away"},
    "enhancer": {"bonus": 5, "treasures": 1},
    "item": {"bonus": 2, "gold": 400},
    "one-shot": {"bonus": 2, "gold": 100},
    "boss": {"modifier": 10, "minimum": 20},
}


def starter(kind: object) -> dict[str, Any]:
    """The fields of a new card, with numbers that are usual for its kind."""
    return {"name": f"New {kind}", "kind": kind} | _STARTERS.get(tidy(str(kind)), {})


def _one_line(text: str) -> str:
    if text.isprintable():
        return " ".join(text.split())
    return " ".join("".join(c for c in text if c.isprintable() or c.isspace() or c == "\u200d").split())


def _not_too_many(**texts: str) -> None:
    for name, text in texts.items():
        if sum(bool(clause.strip()) for clause in text.split(";")) > MAX_EFFECTS:
            raise Fault(f"there are too many effects. Give a card at most {MAX_EFFECTS}.", name)


_Words = Annotated[str, Field(max_length=MAX_WORDS), AfterValidator(_one_line)]
_Trait = Annotated[str, one_of("Class, Race or sex", ("", *TRAITS))]


@drawn
class Design(Model):
    """A card and its number of copies. `against`, `effects` and `bad_stuff` are in the words of the vocabulary."""

    id: Annotated[str, Field(pattern=r"^[a-z0-9-]{0,60}$")] = ""
    """Its set gives it one."""
    name: Annotated[str, Field(max_length=80), AfterValidator(_one_line)]
    """As printed."""
    kind: Annotated[str, one_of("kind of card", KINDS)]
    """One of `KINDS`."""
    copies: Annotated[int, whole(*RANGES["copies"])] = 1
    """How many the deck has."""
    level: Annotated[int, whole(*RANGES["level"])] | None = None
    """A monster's."""
    treasures: Annotated[int, whole(*RANGES["treasures"])] | None = None
    """A monster's Treasures, or an enhancer's change to them."""
    levels: Annotated[int, whole(*RANGES["levels"])] | None = None
    """Gained by killing a monster, or by playing a Go Up a Level."""
    bonus: Annotated[int, whole(*RANGES["bonus"])] | None = None
    """In combat."""
    gold: Annotated[int, whole(*RANGES["gold"])] | None = None
    """An item's or one-shot's price."""
    modifier: Annotated[int, whole(*RANGES["modifier"])] | None = None
    """What a Boss card adds to its monster's Level."""
    minimum: Annotated[int, whole(*RANGES["minimum"])] | None = None
    """A Boss card's least strength."""
    slot: Annotated[str, one_of("slot", ("", *SLOTS))] = ""
    """One of `SLOTS`, or empty."""
    big: bool = False
    """Whether it is a Big item."""
    undead: bool = False
    """Whether a monster is Undead, or an enhancer makes it so."""
    only: _Trait = ""
    """The Class, Race or sex that it needs."""
    never: _Trait = ""
    """The Class, Race or sex that bars it."""
    tags: _Words = ""
    """Such as fire or stick, which matter to some monsters."""
    against: _Words = ""
    """A monster's or Boss card's bonuses against Classes, Races or sexes."""
    effects: _Words = ""
    """All else that it does, such as a Class's abilities."""
    bad_stuff: _Words = ""
    """What a monster does to those it catches."""
    note: _Words = ""
    """Words with no effect on play."""
    icon: Annotated[str, Field(pattern=r"^[a-z]{0,20}$")] = ""
    """The name of its picture."""

    @model_validator(mode="before")
    @classmethod
    def _in_standard_words(cls, data: Any) -> Any:
        """So that two spellings of one card are equal."""
        if not isinstance(data, Mapping):
            return data
        texts = [data.get(name, "") for name in ("kind", "against", "effects", "bad_stuff", "tags")]
        if not all(isinstance(text, str) and len(text) <= MAX_WORDS for text in texts):
            return data
        kind, against, effects, bad_stuff, tags = tidy(texts[0]), *texts[1:]
        _not_too_many(against=against, effects=effects, bad_stuff=bad_stuff)
        effects, keywords = sort_keywords(f"{against};{effects}", FIELDS_OF.get(kind, ()), data)
        bad_stuff = bad_stuff or keywords.get("bad_stuff", "")
        found = read_effects(effects, kind)
        standard: dict[str, Any] = {
            "against": write_effects(effect for effect in found if effect.name == "against"),
            "effects": write_effects(effect for effect in found if effect.name != "against"),
            "bad_stuff": write_effects(read_effects(bad_stuff, "harm")),
            "tags": ", ".join(dict.fromkeys(filter(None, map(tidy, tags.replace(";", ",").split(","))))),
        }
        if kind in ("monster", "level") and data.get("levels") is None:
            standard["levels"] = 1
        return {**data, **keywords, **standard}

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if not self.name:
            raise Fault("a card needs a name. Give it one.", "name")
        for name in sorted(self.model_fields_set.difference(SHARED, FIELDS_OF.get(self.kind, ()))):
            value = getattr(self, name)
            if value is not None and value is not False and value != "":
                raise Fault(f"a card of the kind {quoted(self.kind)} has none. Leave it out.", name)
        if self.kind == "monster" and (self.treasures or 0) < 0:
            raise Fault("a monster can't have fewer than 0. Use 0 or more.", "treasures")
        _not_too_many(effects=f"{self.against};{self.effects}", bad_stuff=self.bad_stuff)
        effects = read_effects(self.effects, self.kind)
        for name in _SUMMED.intersection(effect.name for effect in effects):
            if sum(effect.amount for effect in effects if effect.name == name) > 99:
                raise Fault("repeats of one effect add up to over 99. Keep one.", "effects")
        return self

    @property
    def trait(self) -> Trait | None:
        """The Class or Race that it grants. None for any other card, and for a name such as Human that is taken."""
        name = trait_name(self.name) if self.kind in ("class", "race") else ""
        if not name or (name in TRAITS and (name not in PRINTED or PRINTED[name].kind != self.kind)):
            return None
        return trait_with(name, self.kind, read_effects(self.effects, self.kind))

    def cards(self, home_made: Mapping[str, Trait] | None = None) -> list[Card]:
        """Its physical cards. The second copy of "warrior" has the id "warrior/2".

        `home_made` are its set's own Classes and Races by name, which its words may speak of.
        """
        names, trait = tuple(home_made or ()), self.trait
        words, found = (
            sort_keywords(self.effects, ("only",), dict(self), names)
            if names and "only" in FIELDS_OF.get(self.kind, ())
            else (self.effects, {})
        )
        effects = read_effects(f"{self.against};{words}", self.kind, names)
        if trait and home_made and home_made.get(trait.name, trait).kind != self.kind:
            trait = None
        if trait:
            effects = trait.abilities + tuple(effect for effect in effects if effect.name == "unmodelled")
        parts: dict[str, Any] = (
            {name: getattr(self, name) for name in _COPIED}
            | found
            | {
                "tags": tuple(filter(None, self.tags.split(", "))),
                "trait": trait.name if trait else "",
                "against": tuple(effect for effect in effects if effect.name == "against"),
                "effects": tuple(effect for effect in effects if effect.name != "against"),
                "bad_stuff": read_effects(self.bad_stuff, "harm", names),
            }
        )
        return [Card(self.id + f"/{copy}" * (copy > 1), **parts) for copy in range(1, self.copies + 1)]

    def first(self, home_made: Mapping[str, Trait] | None = None) -> Card:
        """Its first copy, in a set with these Classes and Races of its own."""
        return self.model_copy(update={"copies": 1}).cards(home_made)[0]

    @property
    def card(self) -> Card:
        """Its first copy, outside any set."""
        return self.first()

    def _picture(self) -> Picture:
        return self.card._picture()


_COPIED = [each.name for each in fields(Card) if each.name in Design.model_fields and each.name != "id"]
