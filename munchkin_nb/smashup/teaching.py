"""How Smash Up is taught. `core.teaching` says what each name is for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..core.engine import Decision, Option
from ..core.faces import Face
from ..core.game import Game
from ..core.teaching.drills import Setter, ask
from ..core.teaching.mistakes import Mistake, each_read_as, monsters_of, read_as
from ..core.teaching.scene import SEAT_COLOURS, Data, Group, Scene, row, seat_face
from ..core.words import listed, plural
from . import rules
from .cards import TREASURE, card_face
from .game.state import State, View
from .positions import arrange as arrange
from .printed import BASES, HIPPOGRIFF, MONSTER_DECK, MONSTERS, base_face


def _minion(minion: rules.Minion, names: Sequence[str]) -> Face:
    name = minion.name or f"{names[minion.owner or 0]}'s power-{minion.printed} minion"
    face = MONSTERS[minion.name].face() if minion.is_monster else Face(0, name, "Minion", icon="person")
    face = replace(face, id=minion.id, corner=str(minion.printed))
    if minion.rally:
        may = "you may give it" if minion.rally == rules.OPTIONAL else "it gets"
        face = replace(face, text=f"Before scoring, {may} +{rules.RALLY} power.")
    if minion.controller is not None:
        face = replace(face, colour=SEAT_COLOURS[minion.controller], left=f"{names[minion.controller]}'s")
    return face


def scene(view: View, names: Sequence[str]) -> Scene:
    seats = [seat_face(n, name + " (you)" * (n == view.seat), kind=f"{view.vp[n]} VP") for n, name in enumerate(names)]
    groups = [Group("seats", "Players", seats)]
    for at, base in enumerate(view.bases):
        groups.append(Group(f"base-{at}", "The base", [base_face(base.name, base.printed, base.vp)]))
        if base.minions:
            groups.append(Group(f"minions-{at}", f"At {base.name}", [_minion(each, names) for each in base.minions]))
    if len(view.hand) > 6:
        groups.append(Group("hand", "Your hand", [], f"You hold {plural(len(view.hand), 'card')}."))
    elif view.hand:
        groups.append(Group("hand", "Your hand", [replace(card_face(c, 0), id=n) for n, c in enumerate(view.hand)]))
    return Scene(groups)


def facts(game: Game[State, View]) -> dict[str, Any]:
    """By seat: vp, hands (sizes). By base: breakpoints, monsters (counts). Also seat 0's treasures, and winners."""
    view = game.view(0)
    return {
        "vp": list(view.vp),
        "hands": list(view.hand_sizes),
        "treasures": view.hand.count(TREASURE),
        "discards": len(view.discards[0]),
        "breakpoints": [rules.true_breakpoint(base) for base in view.bases],
        "monsters": [len(base.monsters) for base in view.bases],
        "standing": [minion.id for base in view.bases for minion in base.minions],
        "winners": game.winners,
    }


def idle(decision: Decision) -> Option | None:
    return decision.options[0] if decision.topic in ("discard", "order") else None


def _base(data: Data) -> Scene:
    change = f"Cards change its breakpoint by {data['breakpoint_modifier']:+d}." if data["breakpoint_modifier"] else ""
    cards = [replace(base_face(data["name"], data["breakpoint"], data["vp"]), text=change)]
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
    return Scene([row("base", "The base", cards), Group("seats", "Players", seats)])


def _some_base(setter: Setter) -> Data:
    base = setter.pick(list(BASES.values()))
    # A Hippogriff would leave the score to chance.
    steady = [name for name in MONSTER_DECK if name != HIPPOGRIFF]
    monsters: list[Data] = [{"name": name} for name in setter.some(steady, setter.hard)]
    if setter.sometimes(2):
        monsters[0] |= {"cancelled": True} if setter.sometimes(3) else {"controller": 1}
    minions = [[setter.between(2, 5) for _ in range(setter.between(1, 3))] for _ in range(min(4, 1 + setter.hard))]
    printed = {"name": base.name, "breakpoint": base.breakpoint, "vp": base.vp}
    return {"kind": "smashup.base", "monsters": monsters, "minions": minions} | printed


def breakpoints(setter: Setter) -> Data:
    return ask("How much power must stand here for this base to score?", _some_base(setter), "breakpoint")


def scoring(setter: Setter) -> Data:
    prize, field = ("treasures", "expected_treasures.0") if setter.sometimes(2) else ("VP", "expected_vp.0")
    return ask(f"Suppose that this base scores now. How many {prize} does Player 1 get?", _some_base(setter), field)


def _guards(data: Data, verdict: Any) -> int:
    powers = zip(data["monsters"], verdict.monster_powers, strict=True)
    return sum(power for monster, power in powers if monster["controller"] is None)


def _monsters_counted_as_power(data: Data, verdict: Any) -> None:
    data["minions"][0].append(_guards(data, verdict))
    data["monsters"] = [monster for monster in data["monsters"] if monster["controller"] is not None]


# fmt: off
_BASE = (
    Mistake("smashup.control.uncontrolled",
            "You counted the monsters toward breaking the base. Uncontrolled, they raise the breakpoint instead.",
            _monsters_counted_as_power, ("ready", "missing")),
    Mistake("smashup.control.controlled",
            "You treated a controlled monster as a guard. It counts for its controller instead.",
            each_read_as(monsters_of, controller=None)),
    Mistake("smashup.control.uncontrolled", "You used the printed breakpoint. Monsters add their power to it.",
            read_as(monsters=[]), ("breakpoint", "ready", "missing")),
    Mistake("smashup.monsters.cancelled", "You used an ability that has been cancelled.",
            each_read_as(monsters_of, cancelled=False)),
    Mistake("smashup.monsters.deck", "You went by printed numbers. Read what each monster's ability does here.",
            each_read_as(monsters_of, cancelled=True)),
)
# fmt: on

MISTAKES = {"smashup.base": _BASE}
LAYOUTS = {"smashup.base": _base}
DRILLS = {"Breakpoints": breakpoints, "Scoring a base": scoring}
