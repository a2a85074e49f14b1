"""What is printed on a card, in a form that any ruleset can fill and one widget can draw."""

from dataclasses import asdict, dataclass
from typing import Any

from .described import described


@described
@dataclass(frozen=True, slots=True)
class Face:
    """A card's face, and whether it may be played now."""

    id: str | int
    """What tells it from the other cards in a hand."""
    name: str
    """The name across the top."""
    kind: str = ""
    """The band under the picture: "Monster", "Headgear", "Minion"."""
    colour: str = "brown"
    """red, orange, yellow, green, teal, blue, purple, pink, brown or grey."""
    icon: str = "star"
    """The name of its picture."""
    corner: str = ""
    """The big number: "8", "+3"."""
    text: str = ""
    """What the card does."""
    left: str = ""
    """The foot of the card: "Big", "2 levels"."""
    right: str = ""
    """The foot of the card: "400 gold", "3 Treasures"."""
    value: int = 0
    """What sorting by number goes by."""
    why_not: str = ""
    """Why it can't be played now. Empty when it can."""
    rule: str = ""
    """The id of the rule behind `why_not`."""

    def to_dict(self) -> dict[str, Any]:
        """Every field, as JSON data."""
        return asdict(self)
