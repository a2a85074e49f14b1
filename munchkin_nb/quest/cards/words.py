"""Effects, in words."""

from ...core.words import listed, plural

Effects = tuple[tuple[str, int | str], ...]
"""Names and amounts, in the order that they happen."""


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
