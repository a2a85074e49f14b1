"""A card's text, made from its data so that the two can't differ."""

from collections.abc import Iterator

from ...core.faces import Face
from ...core.words import listed, plural
from ..parts import SQUEAMISH, Monster
from .card import Card, Effects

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
LOSSES = {
    "head": "what is on your Head",
    "footwear": "your Footwear",
    "belt": "your Belt",
    "hand": "an item from your Hands",
    "metallic": "a metallic item that you wear",
    "big": "your Big item",
    "item": "an item that you wear",
    "class": "your Class",
    "race": "your Race",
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
_DEEDS = {
    "boost": "{:+d} to either side",
    "enhance": "{:+d} to one monster",
    "hoard": "{:+d} to its Treasures",
    "escape": "{:+d} to your rolls to flee this fight",
    "monster": "the top Monster card appears in your room",
    "revive": "the strongest discarded monster appears in your room",
    "summon": "the top Monster card joins the fight",
    "send": "put the top Monster card in any open room",
    "key": "unlock a door of your room",
    "free_bout": "Free Bout: fight the monsters here again, or step in on those next door for no Steps",
    "befriend": "one monster in your fight becomes friendly to you, and leaves it",
    "slay": "win your fight outright, unless it is with the Boss",
    "lure": "choose which way the rolled monster sets off",
    "home": "go straight to the Entrance",
}
_COUNTED = {"levels": "level", "steps": "Step", "treasures": "Treasure"}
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


def _effect(name: str, amount: int | str) -> str:
    if isinstance(amount, str):
        return f"lose {LOSSES[amount]}"
    if name in _DEEDS:
        return _DEEDS[name].format(amount)
    if name == "slow":
        return f"lose {plural(amount, 'Step')} next turn"
    if name == "discard":
        return f"discard {plural(amount, 'card')} from your hand"
    size = abs(amount)
    what = plural(size, _COUNTED[name]) if name in _COUNTED else f"{size:,} {'Health' if name == 'health' else name}"
    return f"{'gain' if amount > 0 else 'lose'} {what}"


def effects_text(effects: Effects) -> str:
    return listed(_effect(*effect) for effect in effects)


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
