"""Lays each kind of scenario out as cards. A card shows what was entered, and never a result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..core.faces import Face
from ..core.words import listed, plural
from .scene import Group, Scene

Data = dict[str, Any]

SEAT_COLOURS = ("blue", "red", "green", "yellow", "purple", "teal")

_MONSTER_TEXT: dict[str, Callable[[Any], str]] = {
    "against": lambda bonuses: " ".join(f"{n:+d} against {who.title()}." for who, n in bonuses.items()),
    "level_only": lambda _: "Fight it with your Level only.",
    "bonuses_only": lambda _: "Fight it with bonuses only.",
    "fire_immune": lambda _: "Immune to fire.",
    "no_helper": lambda _: "No helper allowed.",
    "escape": lambda way: "" if way == "roll" else f"Escape is {way}.",
    "escape_bonus": lambda n: f"{n:+d} to run away.",
    "spares_up_to": lambda level: f"Won't chase Level {level} or below.",
    "toll": lambda n: f"Costs {plural(n, 'level')} even if you escape.",
    "refuses": lambda who: f"Won't fight: {listed(map(str.title, who), 'or')}.",
    "removed": lambda how: "Killed outright." if how == "killed" else f"Sent away {how.replace('_t', ' its T')}.",
    "rolled": lambda _: "Add a d10.",
    "squeamish": lambda kinds: f"Squeamish about: {listed(kinds)}.",
    "flee": lambda roll: "" if roll == 5 else f"Flee on {roll} or more.",
    "boss": lambda _: "The Boss.",
}


def seat_face(seat: int, name: str = "", corner: object = "", **details: Any) -> Face:
    """A player as a card, so that the learner can pick one."""
    colour = SEAT_COLOURS[seat % len(SEAT_COLOURS)]
    return Face(seat, name or f"Player {seat + 1}", colour=colour, icon="munchkin", corner=str(corner), **details)


def _numbered(key: str, title: str, cards: Sequence[Face], caption: str = "") -> Group:
    return Group(key, title, [replace(card, id=place) for place, card in enumerate(cards)], caption)


def _bonus(name: str, amount: int, kind: str, icon: str, colour: str, text: str = "") -> Face:
    return Face(0, name, kind, colour, icon, f"{amount:+d}", text)


def _munchkin(who: Data, unnamed: str, colour: str) -> Iterator[Face]:
    traits = " ".join(trait.title() for trait in who["races"] + who["classes"])
    perks = {"super_munchkin": "Super Munchkin.", "half_breed": "Half-Breed.", "escapes": "Escapes automatically."}
    text = [words for field, words in perks.items() if who.get(field)]
    if who["escape_bonus"]:
        text.append(f"{who['escape_bonus']:+d} to run away.")
    yield Face(0, who["name"] or unnamed, traits or "Human", colour, "munchkin", f"L{who['level']}", " ".join(text))
    for item in who["items"]:
        limits = [f"{item['only'].title()} only."] if item["only"] else []
        limits += [f"Not for: {item['never'].title()}."] if item.get("never") else []
        tags = {"fire": "Fire.", "metallic": "Metallic.", "cheat": "Has Cheat! on it."}
        limits += [words for field, words in tags.items() if item.get(field)]
        yield _bonus(item["name"] or "Item", item["bonus"], "Item", "sword", "yellow", " ".join(limits))
    for field, name in (("berserk", "Berserk"), ("turning", "Turning")):
        if who.get(field):
            yield Face(0, name, "Ability", "purple", "cards", text=f"{plural(who[field], 'card')} discarded.")
    if who.get("bonus"):
        yield _bonus("Bonuses", who["bonus"], "Bonus", "star", "yellow")
    if who.get("hireling"):
        yield _bonus("Hireling", who["hireling"], "Hireling", "person", "yellow")
    if who.get("curse_penalty"):
        yield _bonus("Curse", -who["curse_penalty"], "Curse", "curse", "purple")


def _monster(monster: Data) -> Iterator[Face]:
    text = " ".join(filter(None, (say(monster[field]) for field, say in _MONSTER_TEXT.items() if monster.get(field))))
    name, undead = monster["name"] or "Monster", monster.get("undead")
    yield Face(
        0,
        name,
        "Undead monster" if undead else "Monster",
        "red",
        "skull" if undead else "monster",
        str(monster["level"]),
        text,
        left=plural(monster["levels"], "level") if monster["levels"] != 1 else "",
        right=plural(monster["treasures"], "Treasure"),
    )
    for each in monster["enhancers"]:
        text = f"On {name}." + (f" {each['treasures']:+d} Treasure." if each["treasures"] else "")
        yield _bonus(each["name"] or "Enhancer", each["bonus"], "Enhancer", "level", "orange", text)
    for _ in range(monster.get("mates", 0)):
        yield Face(0, "Mate", "Door", "pink", "heart", text=f"On {name}.")


def _boosts(amounts: Sequence[int]) -> list[Face]:
    return [_bonus("Potion" if n > 0 else "Dirty trick", n, "One-shot", "potion", "teal") for n in amounts]


def _fight(data: Data) -> Scene:
    ours = list(_munchkin(data["fighter"], "You", "blue"))
    if data.get("helper"):
        ours += _munchkin(data["helper"], "Helper", "green")
    ours += _boosts(data["munchkin_boosts"])
    ours += [_bonus("Fire bomb", n, "One-shot", "fire", "teal", "Fire.") for n in data.get("fire_boosts", ())]
    ours += [Face(0, "Your double", "One-shot", "teal", "person")] * data.get("doubles", 0)
    theirs = [face for monster in data["monsters"] for face in _monster(monster)] + _boosts(data["monster_boosts"])
    if boss := data.get("boss"):
        text = f"Minimum level {boss['minimum']}." + (f" Its own bonus: {boss['bonus']:+d}." if boss["bonus"] else "")
        theirs.insert(1, _bonus(boss["name"] or "Boss card", boss["modifier"], "Boss", "crown", "purple", text))
    rivals = f"Your rivals are at Level {listed(data['rival_levels'])}." if data.get("rival_levels") else ""
    groups = [_numbered("munchkins", "Munchkins", ours, rivals), _numbered("monsters", "Monsters", theirs)]
    if data.get("signs"):
        signs = [_bonus(sign["who"].title(), sign["bonus"], "Room sign", "door", "brown") for sign in data["signs"]]
        groups.append(_numbered("signs", "The room", signs))
    return Scene(groups)


def _sale(data: Data) -> Scene:
    seller = seat_face(0, "You", f"L{data['level']}", kind="Halfling" if data["halfling"] else "Human")
    items = [Face(0, f"{gold:,} gold", "Item", "yellow", "coin") for gold in data["items"]]
    return Scene([Group("seats", "Seller", [seller]), _numbered("items", "For sale", items)])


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
    return Scene([Group("seats", "The fight", [you]), _numbered("unseen", "Unseen cards", unseen, caption)])


def _search(data: Data) -> Scene:
    from ..quest.rules.search import TABLE

    sign = data["sign"]
    cards = [Face(0, "The room", "No Search sign" if sign is None else "Search sign", "brown", "search",
                  "" if sign is None else f"{sign:+d}")]  # fmt: skip
    if data["token"]:
        cards.append(Face(0, data["token"].title(), "Token", "grey", "coin"))
    if data["bonus"]:
        cards.append(_bonus("Your bonus", data["bonus"], "To Search", "star", "yellow"))
    if data["roll"]:
        cards.append(Face(0, "Your roll", "Die", "teal", "die", str(data["roll"])))
    table = "; ".join(f"{row.label}: {row.finds}" for row in TABLE)
    return Scene([_numbered("room", "The Search", cards, f"The Search table. {table}.")])


def _route(data: Data) -> Scene:
    names = list(dict.fromkeys(room for junction in data["junctions"] for room in junction["rooms"]))
    places = {name: (place % 3, place // 3) for place, name in enumerate(names)}
    places |= {each["name"]: (each["x"], each["y"]) for each in data["places"]}
    pieces = [
        {"label": "The goal", "room": data["goal"], "colour": "green", "icon": "star"},
        {"label": "You", "room": data["start"], "colour": "blue", "icon": "munchkin"},
    ]
    rooms = [{"name": name, "x": x, "y": y} for name, (x, y) in places.items()]
    story = [f"You have {plural(data['steps'], 'Step')}."]
    return Scene([], {"rooms": rooms, "junctions": data["junctions"], "pieces": pieces}, story)


def _base(data: Data) -> Scene:
    from ..smashup.cards import MONSTERS

    change = f"Cards change its breakpoint by {data['breakpoint_modifier']:+d}." if data["breakpoint_modifier"] else ""
    prizes = "VP " + " / ".join(map(str, data["vp"]))
    cards = [
        Face(0, data["name"] or "The base", "Breakpoint", "teal", "castle", str(data["breakpoint"]), change, prizes)
    ]
    for monster in data["monsters"]:
        face = MONSTERS[monster["name"]].face()
        if monster["cancelled"]:
            face = replace(face, text="Its abilities are cancelled.")
        if monster["boost"]:
            face = replace(face, text=f"{face.text} A card gives it {monster['boost']:+d}.")
        if (seat := monster["controller"]) is not None:
            face = replace(face, colour=SEAT_COLOURS[seat], left=f"Player {seat + 1} controls it")
        cards.append(face)
    seats = [
        seat_face(seat, kind="Current player" * (seat == data["current"]),
                  text=f"Minions of power {listed(powers)}." if powers else "No minions.")
        for seat, powers in enumerate(data["minions"])
    ]  # fmt: skip
    return Scene([_numbered("base", "The base", cards), Group("seats", "Players", seats)])


def _turn(data: Data) -> Scene:
    from ..mighty.cards import CARDS

    empty = "The round is about to open." if data["opening"] else "There is no pile."
    groups = [
        Group("pile", "Top of the pile", [CARDS[data["top"]].face()])
        if data["top"]
        else Group("pile", "The table", [], empty)
    ]
    if data["aside"]:
        groups.append(Group("aside", "Set aside", [CARDS[data["aside"]].face()]))
    return Scene([*groups, Group("hand", "Your hand", [CARDS[card].face() for card in data["hand"]])])


def _round(data: Data) -> Scene:
    names = data["names"] or [""] * len(data["piles"])
    seats = [
        seat_face(seat, name, kind=plural(piles, "pile"), text=f"{plural(defeats, 'Defeat')} so far.")
        for seat, (name, piles, defeats) in enumerate(zip(names, data["piles"], data["defeats"], strict=True))
    ]
    return Scene([Group("seats", "At the end of the round", seats)])


LAYOUTS: dict[str, Callable[[Data], Scene]] = {
    "classic.combat": _fight,
    "classic.sale": _sale,
    "classic.charity": _charity,
    "classic.interference": _interference,
    "bosses.fight": _fight,
    "quest.combat": _fight,
    "quest.search": _search,
    "quest.route": _route,
    "smashup.base": _base,
    "mighty.turn": _turn,
    "mighty.round": _round,
}
"""Each takes a scenario with every field filled in."""
