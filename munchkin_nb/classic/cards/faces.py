"""What is printed on a card. The words come from its effects, so they can't differ from what it does."""

from ...core.faces import Face
from ...core.words import plural
from .card import Card
from .vocabulary import write_effect, write_effects

LOOKS = {
    "monster": ("Monster", "red", "monster"),
    "curse": ("Curse", "purple", "curse"),
    "class": ("Class", "blue", "munchkin"),
    "race": ("Race", "green", "munchkin"),
    "enhancer": ("Enhancer", "orange", "fire"),
    "door": ("Door", "brown", "door"),
    "item": ("Item", "yellow", "ring"),
    "one-shot": ("One-shot", "teal", "potion"),
    "level": ("Go Up a Level", "pink", "level"),
    "hireling": ("Hireling", "yellow", "person"),
    "treasure": ("Treasure", "pink", "chest"),
    "boss": ("Boss", "grey", "crown"),
}
_SLOT_ICONS = {"headgear": "helmet", "armor": "armor", "footgear": "boot", "1 hand": "sword", "2 hands": "axe"}


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + "." * (words[-1] not in ".!?")


def card_text(card: Card) -> str:
    """What a card does, in words."""
    lines = [f"{card.only} only"] if card.only else []
    if card.never:
        lines.append(f"not for {'an' if card.never == 'elf' else 'a'} {card.never.capitalize()}")
    if card.tags:
        lines.append(", ".join(card.tags))
    if card.kind == "one-shot" and card.bonus:
        lines.append(f"{card.bonus:+} to either side")
    if card.kind == "boss" and card.bonus:
        lines.append(f"{card.bonus:+} after the minimum")
    if card.kind == "enhancer" and card.undead:
        lines.append("makes it Undead")
    lines += map(write_effect, card.against + card.effects)
    if card.bad_stuff:
        lines.append(f"Bad Stuff: {write_effects(card.bad_stuff)}")
    return " ".join([*map(_sentence, lines), card.note]).strip()


def _feet(card: Card) -> tuple[str, str]:
    treasures, gold = card.treasures, card.gold
    levels = plural(card.levels, "level") if card.levels not in (None, 1) else ""
    if card.kind == "monster":
        return levels, "? Treasures" if treasures is None else plural(treasures, "Treasure")
    if card.kind == "enhancer":
        return "", "? Treasures" if treasures is None else "+" * (treasures >= 0) + plural(treasures, "Treasure")
    if card.is_item:
        return "Big" * card.big, "? gold" if gold is None else f"{gold:,} gold" if gold else "No value"
    if card.kind == "boss" and (card.minimum or "minimum" in card.unknown):
        return "", f"Minimum {card.minimum or '?'}"
    return levels, ""


def card_face(card: Card, why_not: str = "", rule: str = "") -> Face:
    band, colour, icon = LOOKS[card.kind]
    if card.kind == "monster" and card.undead:
        band, icon = "Undead monster", "ghost"
    elif card.kind == "item" and card.slot:
        band, icon = card.slot.capitalize(), _SLOT_ICONS.get(card.slot, icon)
    figure = {"monster": "level", "boss": "modifier"}.get(card.kind, "bonus")
    number: int | None = getattr(card, figure)
    corner = "?" if figure in card.unknown else str(number) if figure == "level" else f"{number:+}" if number else ""
    left, right = _feet(card)
    return Face(
        card.id, card.name, band, colour, card.icon or icon, corner, card_text(card), left, right, number or 0,
        why_not, rule,
    )  # fmt: skip
