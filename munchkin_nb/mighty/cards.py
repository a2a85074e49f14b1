"""The cards in a hand."""

from dataclasses import replace

from ..core.faces import Face
from .printed import CARDS
from .rules import why_barred


def sample_hand() -> list[Face]:
    """A hand that must follow Elf 3."""
    hand = ("Spyke 3", "Spyke 11", "Flower 9", "Wizard 3", "Wizard 7", "Elf 6", "Cleric 1")
    faces = [(CARDS[name].face(), why_barred(name, "Elf 3", hand)) for name in hand]
    return [replace(face, why_not=why.text, rule=why.rule) if why else face for face, why in faces]
