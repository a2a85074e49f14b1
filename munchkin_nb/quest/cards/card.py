"""A card as data: a few named effects and perks, which the game carries out and `faces.py` puts in words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..parts import Item, Monster

if TYPE_CHECKING:
    from ...core.faces import Face

DECKS = ("treasure", "dxm", "monster")

Effects = tuple[tuple[str, int | str], ...]
"""Names and amounts, in the order that they happen."""


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    name: str
    deck: str
    kind: str
    """item, class, race, monster or boss; any other kind is played once and discarded."""
    copies: int = 1
    icon: str = ""

    time: str = ""
    """When it is played: now (as drawn), turn, fight, peace (outside a fight), any, or monsters (the Monster Turn)."""
    does: Effects = ()
    own_only: bool = False
    """An enhancer that only the monster's owner can play."""

    item: Item | None = None
    slot: str = ""
    """hand, hands, belt, head, footwear or clothing."""
    big: bool = False
    sticky: bool = False
    perks: Mapping[str, int] = field(default_factory=dict)
    """What it gives while worn: bonus, spells, undead, search, escape, stride or pockets."""

    monster: Monster | None = None
    undead: bool = False
    moves: int = 1
    gang: int = 1
    """How many of it appear. The first carries the rewards of them all."""
    summoner: bool = False
    friendly: str = ""
    """The Class or Race that it won't fight."""
    bad: Effects = ()
    reward: Effects = ()
    helper_reward: Effects = ()

    @property
    def deed(self) -> str:
        """Its main effect, if it has one."""
        return self.does[0][0] if self.does else ""

    def amount(self, effect: str) -> int:
        return sum(int(amount) for name, amount in self.does if name == effect)

    def face(self) -> "Face":
        from .faces import card_face

        return card_face(self)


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
