"""Carrying a fight over from one game to another, as far as the two agree."""

from collections.abc import Iterable
from typing import Any

from ...classic.rules import CLASSES, RACES, SEXES, SLOTS, TRAITS
from ...classic.scenarios.parts import ESCAPES, REMOVALS

Entry = dict[str, Any]

CLASSIC, BOSS, QUEST = KINDS = ("classic.combat", "bosses.fight", "quest.combat")

_QUEST_TRAITS = (*CLASSES, *RACES, "human")


def choices(kind: str, home_made: Iterable[str] = ()) -> dict[str, Any]:
    """The settings of each field that is a choice."""
    if kind != QUEST:
        return {
            "traits": list(dict.fromkeys((*TRAITS, *home_made))),
            "sex": SEXES,
            "slot": list(SLOTS),
            "escape": ESCAPES,
            "removed": REMOVALS,
        }
    from ...quest.parts import SIGNS, SQUEAMISH

    return {"traits": _QUEST_TRAITS, "who": SIGNS, "squeamish": list(SQUEAMISH)}


def _only(part: Entry, *fields: str) -> Entry:
    return {field: part[field] for field in fields if field in part}


def _shared_munchkin(munchkin: Entry) -> Entry:
    items = [
        _only(item, "bonus", "name", *["only"] * (item.get("only") in _QUEST_TRAITS))
        for item in munchkin.get("items", [])
    ]
    return _only(munchkin, "level", "name", "escape_bonus") | {
        **{
            field: [name for name in munchkin.get(field, []) if name in _QUEST_TRAITS][:1]
            for field in ("classes", "races")
        },
        "items": items + [{"bonus": munchkin.get("bonus")}] * bool(munchkin.get("bonus")),
    }


def _shared_monsters(monster: Entry) -> list[Entry]:
    shared = _only(monster, "name", "treasures", "levels", "enhancers") | {
        "level": max(monster["level"], 1),
        "against": {trait: bonus for trait, bonus in monster.get("against", {}).items() if trait in _QUEST_TRAITS},
    }
    return [] if monster.get("removed") else [shared] * (1 + monster.get("mates", 0))


def as_kind(fight: Entry, kind: str) -> Entry:
    """The same fight, a scenario's `to_dict()`, in another game. What that game has no field for is left out."""
    if fight["kind"] == kind:
        return fight
    carried = _only(fight, "fighter", "helper", "monsters", "munchkin_boosts", "monster_boosts", "rulings")
    if QUEST in (fight["kind"], kind):
        carried |= {role: _shared_munchkin(fight[role]) for role in ("fighter", "helper") if role in fight}
        carried["monsters"] = [each for m in fight["monsters"] for each in _shared_monsters(m)] or [{"level": 1}]
    else:
        carried |= _only(fight, "fire_boosts", "doubles")
    if kind == BOSS:
        first, *others = carried["monsters"]
        carried |= {
            "helper": None,
            "monsters": [first | {"removed": None}, *others],
            "boss": {"modifier": 10, "minimum": 20},
            "rival_levels": [1],
        }
    return carried | {"kind": kind}
