"""Munchkin's scenarios, laid out as cards."""

from collections.abc import Iterator

from ...core.faces import Face
from ...core.teaching.fights import (
    WORDING,
    Wording,
    monster_cards,
    munchkin_cards,
)
from ...core.teaching.scene import Data, Group, Scene, bonus_face, row, seat_face
from ...core.words import listed, plural

_WORDING: Wording = {
    "super_munchkin": lambda _: "Super Munchkin.",
    "half_breed": lambda _: "Half-Breed.",
    "escapes": lambda _: "Escapes automatically.",
    "only": WORDING["only"],
    "never": lambda who: f"Not for: {who.title()}.",
    "fire": lambda _: "Fire.",
    "cheat": lambda _: "Has Cheat! on it.",
    "against": WORDING["against"],
    "level_only": lambda _: "Fight it with your Level only.",
    "bonuses_only": lambda _: "Fight it with bonuses only.",
    "fire_immune": lambda _: "Immune to fire.",
    "no_helper": lambda _: "No helper allowed.",
    "escape": lambda way: "" if way == "roll" else f"Escape is {way}.",
    "escape_bonus": WORDING["escape_bonus"],
    "spares_up_to": lambda level: f"Won't chase Level {level} or below.",
    "toll": lambda n: f"Costs {plural(n, 'level')} even if you escape.",
    "refuses": lambda who: f"Won't fight: {listed(map(str.title, who), 'or')}.",
    "removed": lambda how: "Killed outright." if how == "killed" else f"Sent away {how.replace('_t', ' its T')}.",
}


def _other_cards(who: Data) -> Iterator[Face]:
    for field in ("berserk", "turning"):
        if who[field]:
            yield Face(0, field.title(), "Ability", "purple", "cards", text=f"{plural(who[field], 'card')} discarded.")
    if who["hireling"]:
        yield bonus_face("Hireling", who["hireling"], "Hireling", "person", "yellow")
    if who["curse_penalty"]:
        yield bonus_face("Curse", -who["curse_penalty"], "Curse", "curse", "purple")


def fight(data: Data) -> Scene:
    ours = list(munchkin_cards(data, _WORDING, _other_cards))
    ours += [bonus_face("Fire bomb", n, "One-shot", "fire", "teal", "Fire.") for n in data.get("fire_boosts", ())]
    ours += [Face(0, "Your double", "One-shot", "teal", "person")] * data.get("doubles", 0)
    return Scene([row("munchkins", "Munchkins", ours), row("monsters", "Monsters", [*monster_cards(data, _WORDING)])])


def _sale(data: Data) -> Scene:
    seller = seat_face(0, "You", f"L{data['level']}", kind="Halfling" if data["halfling"] else "Human")
    items = [Face(0, f"{gold:,} gold", "Item", "yellow", "coin") for gold in data["items"]]
    return Scene([Group("seats", "Seller", [seller]), row("items", "For sale", items)])


def _charity(data: Data) -> Scene:
    def seat(number: int, level: int) -> Face:
        if number != data["seat"]:
            return seat_face(number, "", f"L{level}", kind="Dead" if number in data["dead"] else "")
        kind, text = "Dwarf" if data["dwarf"] else "Human", f"{plural(data['hand'], 'card')} in hand."
        return seat_face(number, "You", f"L{level}", kind=kind, text=text)

    return Scene([Group("seats", "The table", [seat(*each) for each in enumerate(data["levels"])])])


def _interference(data: Data) -> Scene:
    you = seat_face(0, "Your lead", f"{data['margin']:+d}", kind="Warrior" if data["warrior"] else "")
    unseen = [
        Face(0, each["name"] or ("Harmful" if each["swing"] else "Harmless"), f"{each['copies']} of these", "teal",
             "potion", str(each["swing"] or ""))
        for each in data["unseen"]
    ]  # fmt: skip
    caption = f"Your rivals hold {data['held']} of these cards."
    return Scene([Group("seats", "The fight", [you]), row("unseen", "Unseen cards", unseen, caption)])


LAYOUTS = {
    "classic.combat": fight,
    "classic.sale": _sale,
    "classic.charity": _charity,
    "classic.interference": _interference,
}
"""By kind of scenario, what lays it out."""
