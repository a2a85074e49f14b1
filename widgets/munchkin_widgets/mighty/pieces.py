"""What the Mighty Monsters widgets share."""

from typing import Any

from munchkin_nb.mighty.printed import CARDS, SUITS


def face(card: str) -> dict[str, Any]:
    return CARDS[card].face().to_dict()


def suits() -> list[dict[str, Any]]:
    """What `deckGrid` in `pieces.js` draws."""
    return [suit._asdict() | {"name": name, "numbers": list(suit.numbers)} for name, suit in SUITS.items()]
