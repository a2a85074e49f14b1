"""A card as data: a few named effects and perks, which the game carries out and its text is made from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...core.described import described
from ...core.drawing import Picture, drawn
from ...core.faces import Face
from ...core.words import listed, plural
from ..parts import SQUEAMISH, Item, Monster
from .words import Effects, effects_text

DECKS = ("treasure", "dxm", "monster")
"""The three decks' names."""
_LOOKS = {
    "item": ("yellow", "sword"),
    "one-shot": ("orange", "potion"),
    "gold": ("yellow", "coin"),
    "key": ("grey", "key"),
    "level": ("green", "level"),
    "class": ("blue", "star"),
    "race": ("teal", "star"),
    "curse": ("purple", "curse"),
    "event": ("brown", "scroll"),
    "enhancer": ("pink", "fire"),
    "summoner": ("pink", "monster"),
    "monster": ("red", "monster"),
    "boss": ("purple", "crown"),
}
_SLOT_ICONS = {"belt": "ring", "head": "helmet", "footwear": "boot", "clothing": "armor"}
TIMES = {
    "now": "At once",
    "turn": "On your turn",
    "fight": "In a fight",
    "peace": "Outside a fight",
    "any": "Any moment",
    "monsters": "Monster Turn",
}
SLOTS = {
    "hand": "1 Hand",
    "hands": "2 Hands",
    "belt": "Belt",
    "head": "Head",
    "footwear": "Footwear",
    "clothing": "Clothing",
}
_PERKS = {
    "bonus": "{:+d} in every fight.",
    "spells": "Your one-shots are {} stronger.",
    "undead": "{:+d} against the Undead.",
    "search": "{:+d} to Search.",
    "escape": "{:+d} to flee.",
    "stride": "{:+d} Step a turn.",
    "pockets": "{:+d} to your hand limit.",
}


@drawn
@described
@dataclass(frozen=True, slots=True)
class Card:
    """A practice card, as `cards.toml` gives it."""

    id: str
    """What saves and options know it by."""
    name: str
    """As printed."""
    deck: str
    """One of `DECKS`."""
    kind: str
    """item, class, race, monster or boss; any other kind is played once and discarded."""
    copies: int = 1
    """How many the deck holds."""
    icon: str = ""
    """Its picture, if not the usual one for its kind."""

    time: str = ""
    """When it is played: now (as drawn), turn, fight, peace (outside a fight), any, or monsters (the Monster Turn)."""
    does: Effects = ()
    """Its effects when played, as names and amounts."""
    own_only: bool = False
    """An enhancer that only the monster's owner can play."""

    item: Item | None = None
    """Its figures for the referee, if it is an item."""
    slot: str = ""
    """hand, hands, belt, head, footwear or clothing."""
    big: bool = False
    """A munchkin wears one Big item at most."""
    sticky: bool = False
    """Once on, it won't come off."""
    perks: Mapping[str, int] = field(default_factory=dict)
    """What it gives while worn: bonus, spells, undead, search, escape, stride or pockets."""

    monster: Monster | None = None
    """Its figures for the referee, if it is a monster."""
    undead: bool = False
    """Whether bonuses against the Undead count against it."""
    moves: int = 1
    """How many rooms it goes in the Monster Turn."""
    gang: int = 1
    """How many of it appear. The first carries the rewards of them all."""
    summoner: bool = False
    """Whether it calls another monster to its first fight."""
    friendly: str = ""
    """The Class or Race that it won't fight."""
    bad: Effects = ()
    """Its Bad Stuff, as effects."""
    reward: Effects = ()
    """What else its killer gets."""
    helper_reward: Effects = ()
    """What else the killer's helper gets."""

    @property
    def deed(self) -> str:
        """Its main effect, if it has one."""
        return self.does[0][0] if self.does else ""

    def amount(self, effect: str) -> int:
        """How much of this effect it does, or 0."""
        return sum(int(amount) for name, amount in self.does if name == effect)

    def face(self) -> Face:
        """The card as it is drawn."""
        return card_face(self)

    def _picture(self) -> Picture:
        return self.face()._picture()


def read_card(id: str, deck: str, fields: Mapping[str, Any]) -> Card:
    """A line of `cards.toml`. The figures that the referee knows go into an `Item` or a `Monster`."""
    own = {"kind": "monster", **fields}
    for name in ("does", "bad", "reward", "helper_reward"):
        own[name] = tuple(own.get(name, {}).items())
    if own["kind"] == "item" or deck == "monster":
        part, model = ("monster", Monster) if deck == "monster" else ("item", Item)
        figures = {name: own.pop(name) for name in model.model_fields if name in own and name != "name"}
        own[part] = model(name=own["name"], **figures | ({"boss": True} if own["kind"] == "boss" else {}))
    return Card(id=id, deck=deck, **own)


def level_text(card: Card, together: int) -> str:
    """How every text gives a monster's level: "level 4+d10", or "a gang of 3, level 2 each, 6 in all"."""
    assert card.monster
    level = f"level {card.monster.level}{'+d10' * card.monster.rolled}"
    return level if together == 1 else f"a gang of {together}, {level} each, {together * card.monster.level} in all"


def _monster_text(card: Card, monster: Monster) -> Iterator[str]:
    if card.gang > 1:
        yield f"{level_text(card, card.gang).capitalize()}."
    for trait, bonus in monster.against.items():
        yield f"{trait.title()}'s Bane: {bonus:+d}, and 1 more Health lost."
    if monster.squeamish:
        yield f"Squeamish: ignores {listed(SQUEAMISH[kind] for kind in monster.squeamish)}."
    if card.summoner:
        yield "Summons a monster to its first fight."
    if card.friendly:
        yield f"Friendly to any {card.friendly.title()}."
    if card.moves != 1:
        yield f"Moves {card.moves} rooms." if card.moves else "Never moves."
    if card.reward:
        yield f"Kill it to {effects_text(card.reward)}."
    if card.helper_reward:
        yield f"Helpers {effects_text(card.helper_reward)}."
    yield f"Bad Stuff: {effects_text(card.bad)}."


def _text(card: Card) -> Iterator[str]:
    if card.monster:
        yield from _monster_text(card, card.monster)
    if card.item and card.item.only:
        yield f"{card.item.only.title()} only."
    yield from (_PERKS[name].format(amount) for name, amount in card.perks.items())
    if card.sticky:
        yield "Sticky: once on, you can't part with it."
    if text := effects_text(card.does):
        yield f"{text[0].upper()}{text[1:]}{' that you own' * card.own_only}."


def card_face(card: Card) -> Face:
    """A card's face, with its text made from its data."""
    colour, icon = _LOOKS[card.kind]
    kind, left, right = card.kind.capitalize(), TIMES.get(card.time, ""), ""
    value = card.amount("boost") + card.amount("enhance")
    if card.item:
        value, kind, icon = card.item.bonus, SLOTS[card.slot], _SLOT_ICONS.get(card.slot, icon)
        left, right = "Big" * card.big, "Metallic" * card.item.metallic
    corner = f"{value:+d}" if value else ""
    if monster := card.monster:
        value, corner = monster.level, f"{monster.level}{'+d10' * monster.rolled}"
        if card.undead:
            kind, icon = "Undead monster", "skull"
        if not monster.boss:
            left = f"Flee {monster.flee}+" if monster.levels == 1 else f"Flee {monster.flee}+, {monster.levels} levels"
            right = plural(monster.treasures, "Treasure")
    return Face(card.id, card.name, kind, colour, card.icon or icon, corner, " ".join(_text(card)), left, right, value)
