"""One-tap edits to a munchkin given as plain data. The scenario then checks the result."""

from typing import Any

from ..core.errors import ScenarioError
from ..core.words import quoted, suggestion
from .rules import CLASSES, RACES

Sheet = dict[str, Any]

TRAITS = {"classes": CLASSES, "races": RACES}
_DOUBLERS = {"classes": "super_munchkin", "races": "half_breed"}
GEAR = "Gear"


def is_plain(item: dict[str, Any]) -> bool:
    """Whether an item is just a number, and so counts as part of Gear."""
    return item.get("name", "") in ("", GEAR) and not any(v for k, v in item.items() if k not in ("name", "bonus"))


def gear_of(munchkin: Sheet) -> Any:
    """The plain items' total, or else what was mistyped for it."""
    bonuses = [item["bonus"] for item in munchkin["items"] if is_plain(item)]
    return next((bonus for bonus in bonuses if not isinstance(bonus, int)), None) or sum(filter(None, bonuses))


def with_gear(munchkin: Sheet, gear: Any) -> Sheet:
    others = [item for item in munchkin["items"] if not is_plain(item)]
    return munchkin | {"items": [{"name": GEAR, "bonus": gear}] * bool(gear) + others}


def toggled(munchkin: Sheet, trait: str) -> Sheet:
    """With a Class, a Race, Super Munchkin or Half-Breed put down or taken up. A second Class replaces the first."""
    for field, doubler in _DOUBLERS.items():
        held = [name for name in munchkin[field] if name != "human"]
        if trait == doubler:
            return munchkin | {doubler: not munchkin[doubler], field: held[:1]}
        if trait in held:
            held.remove(trait)
            return munchkin | {field: held} | ({doubler: False} if doubler in munchkin and not held else {})
        if trait in TRAITS[field]:
            return munchkin | {field: [*held[-1:], trait] if munchkin.get(doubler) else [trait]}
    raise ScenarioError(f"{quoted(trait)} is not a known Class or Race. {suggestion(trait, CLASSES + RACES)}")
