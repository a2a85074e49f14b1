"""Laying out, making up and misreading a fight of munchkins against monsters, for any game that has those."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from ..faces import Face
from ..words import plural
from .drills import Setter
from .mistakes import Misreading, ruling
from .scene import Data, bonus_face

Wording = Mapping[str, Callable[[Any], str]]
"""By field of a munchkin, item or monster, the sentence that its card shows when the field is set."""

CLASSES = ("warrior", "wizard", "cleric", "thief")
RACES = ("elf", "dwarf", "halfling")
MONSTER_NAMES = ("Cellar Toad", "Tax Ogre", "Moth Knight", "Soup Golem", "Bog Auntie", "Stair Troll", "Gloom Goose")
_GEAR = ("Ladle", "Bucket Helm", "Pointy Stick", "Thick Vest", "Spiky Clogs", "Rolling Pin")
RESULT = ("outcome", "wins_game", "treasures", "fighter_level", "winners")
ESCAPE = ("fighter_escape", "helper_escape")

WORDING: Wording = {
    "against": lambda bonuses: " ".join(f"{n:+d} against {who.title()}." for who, n in bonuses.items()),
    "only": lambda who: f"{who.title()} only.",
    "escape_bonus": lambda n: f"{n:+d} to run away.",
}
"""The fields that all such games have."""


def _text(thing: Data, wording: Wording) -> str:
    sentences = (say(thing[field]) for field, say in wording.items() if thing.get(field))
    return " ".join(filter(None, sentences))


def munchkin_cards(fight: Data, wording: Wording, more: Callable[[Data], Iterator[Face]]) -> Iterator[Face]:
    """The fighter and any helper, each with their items and whatever `more` gives, and then the side's one-shots."""
    for role, unnamed, colour in (("fighter", "You", "blue"), ("helper", "Helper", "green")):
        if who := fight.get(role):
            traits = " ".join(trait.title() for trait in who["races"] + who["classes"]) or "Human"
            yield Face(0, who["name"] or unnamed, traits, colour, "munchkin", f"L{who['level']}", _text(who, wording))
            for item in who["items"]:
                yield bonus_face(item["name"] or "Item", item["bonus"], "Item", "sword", "yellow", _text(item, wording))
            yield from more(who)
    yield from _one_shots(fight["munchkin_boosts"])


def monster_cards(fight: Data, wording: Wording) -> Iterator[Face]:
    """Each monster with the cards played on it, and then the side's one-shots."""
    for monster in fight["monsters"]:
        name, text = monster["name"] or "Monster", _text(monster, wording)
        kind, icon = ("Undead monster", "skull") if monster.get("undead") else ("Monster", "monster")
        levels = plural(monster["levels"], "level") if monster["levels"] != 1 else ""
        yield Face(
            0, name, kind, "red", icon, str(monster["level"]), text, levels, plural(monster["treasures"], "Treasure")
        )
        for each in monster["enhancers"]:
            text = f"On {name}." + (f" {each['treasures']:+d} Treasure." if each["treasures"] else "")
            yield bonus_face(each["name"] or "Enhancer", each["bonus"], "Enhancer", "level", "orange", text)
        yield from [Face(0, "Mate", "Door", "pink", "heart", text=f"On {name}.")] * monster.get("mates", 0)
    yield from _one_shots(fight["monster_boosts"])


def _one_shots(amounts: Sequence[int]) -> list[Face]:
    return [bonus_face("Potion" if n > 0 else "Dirty trick", n, "One-shot", "potion", "teal") for n in amounts]


def some_munchkin(setter: Setter, items: int) -> Data:
    who: Data = {"level": setter.between(1, 8), "classes": [], "races": []}
    if setter.sometimes(2):
        who["classes"] = [setter.pick(CLASSES)]
    if setter.sometimes(2):
        who["races"] = [setter.pick(RACES)]
    who["items"] = [{"name": name, "bonus": setter.between(1, 4)} for name in setter.some(_GEAR, items)]
    if items and setter.sometimes(2):
        who["items"][0]["only"] = setter.pick(who["classes"] + who["races"] + [setter.pick(CLASSES + RACES)])
    return who


def _some_monsters(setter: Setter, count: int, fighter: Data) -> list[Data]:
    monsters: list[Data] = [
        {"name": name, "level": setter.between(1, 10)} for name in setter.some(MONSTER_NAMES, count)
    ]
    if setter.sometimes(2):
        monsters[0]["against"] = {setter.pick(fighter["races"] + fighter["classes"] + ["elf"]): setter.between(3, 6)}
    return monsters


def some_fight(setter: Setter, kind: str, may_be_helped: bool = True) -> Data:
    fighter = some_munchkin(setter, setter.hard)
    fight = {"kind": kind, "fighter": fighter, "monsters": _some_monsters(setter, 1 + setter.sometimes(3), fighter)}
    return fight | ({"helper": some_munchkin(setter, 0)} if may_be_helped and setter.sometimes(3) else {})


def with_margin(fight: Data, margin: int) -> Data:
    """Moves the first monster's level until the munchkins lead by `margin`, or as near as it will go."""
    verdict = ruling(fight)
    monster = fight["monsters"][0]
    monster["level"] = max(1, monster["level"] + verdict["munchkin_strength"] - verdict["monster_strength"] - margin)
    return fight


def munchkins_of(data: Data) -> list[Data]:
    return [who for who in (data["fighter"], data.get("helper")) if who]


def items_of(data: Data) -> list[Data]:
    return [item for who in munchkins_of(data) for item in who["items"]]


def break_tie(side: str) -> Misreading:
    return lambda data, verdict: verdict.munchkin_strength == verdict.monster_strength and data[side].append(1)


def levels_left_out(data: Data, verdict: Any) -> None:
    data["munchkin_boosts"].append(-sum(who["level"] for who in munchkins_of(data)))


def one_monster(data: Data, verdict: Any) -> None:
    strongest = max(data["monsters"], key=lambda monster: monster["level"])
    strongest.pop("mates", None)
    data["monsters"] = [strongest]
