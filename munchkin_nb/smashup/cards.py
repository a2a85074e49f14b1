"""The practice decks: our own plain minions, and actions that between them meet every monster rule."""

from dataclasses import replace
from typing import NamedTuple

from ..core.faces import Face
from ..core.verdict import Step
from . import rules
from .printed import BIGFOOT, HIPPOGRIFF, MONSTERS
from .rules import A_MONSTER, ANY, FACTION, OWNED, RALLY, RIVALS, YOURS, Base, Minion

TREASURE = "treasure"
A_BASE, NOTHING = "a base", "nothing"


class Faction(NamedTuple):
    """A seat's deck. All four hold the same cards, under their own names."""

    name: str
    colour: str
    icon: str
    minions: dict[int, str]


FACTIONS = (
    Faction("Ferrymen", "blue", "shield", {2: "Deckhand", 3: "Rower", 4: "Pilot", 5: "Skipper"}),
    Faction("Bakers", "red", "pie", {2: "Sifter", 3: "Kneader", 4: "Stoker", 5: "Pie Master"}),
    Faction("Gardeners", "green", "flower", {2: "Weeder", 3: "Digger", 4: "Pruner", 5: "Tree Feller"}),
    Faction("Locksmiths", "yellow", "key", {2: "Oiler", 3: "Filer", 4: "Key Cutter", 5: "Vault Maker"}),
)
MINIONS = {"minion-2": 2, "minion-3": 3, "minion-4": 4, "minion-5": 5}
"""Power by card id."""


class Action(NamedTuple):
    """`effect` names a case in `game/effects.py`, and `aim` is a wording, `A_BASE` or `NOTHING`."""

    name: str
    icon: str
    effect: str
    aim: str
    text: str
    amount: int = 0
    reach: int | None = None
    """The most power that its target may have."""


# fmt: off
ACTIONS = {
    "clobber": Action("Clobber", "axe", "destroy", ANY,
                      "Destroy a minion of power 4 or less.", reach=4),
    "ambush": Action("Ambush", "dagger", "destroy", RIVALS,
                     "Destroy another player's minion of power 3 or less.", reach=3),
    "dirty-work": Action("Dirty Work", "sword", "delegate", ANY,
                         "Pick a minion. The next player destroys it."),
    "trapdoor": Action("Trapdoor", "door", "discard", ANY,
                       "Discard a minion of power 5 or less. It is not destroyed.", reach=5),
    "curfew": Action("Curfew", "run", "send_home", OWNED,
                     "Return a minion to its owner's hand."),
    "leash": Action("Leash", "link", "control", A_MONSTER,
                    "Take control of a monster."),
    "day-hire": Action("Day Hire", "coin", "borrow", ANY,
                       "Control a minion until the turn ends."),
    "big-lunch": Action("Big Lunch", "heart", "boost", ANY,
                        "A minion gets +2 power for good.", 2),
    "head-cold": Action("Head Cold", "potion", "turn_boost", ANY,
                        "A minion gets −3 power until the turn ends.", -3),
    "brass-band": Action("Brass Band", "sun", "boost_all", A_BASE,
                         "All minions now at a base get +1 power until the turn ends.", 1),
    "bad-press": Action("Bad Press", "scroll", "boost_faction", FACTION,
                        "Name a faction. Its minions in play get −1 power until the turn ends.", -1),
    "hush": Action("Hush", "curse", "cancel", ANY,
                   "Cancel a minion's abilities for good."),
    "wheelbarrow": Action("Wheelbarrow", "map", "move", ANY,
                          "Move a minion to another base."),
    "dry-rot": Action("Dry Rot", "castle", "undermine", A_BASE,
                      "A base gets −12 breakpoint until the turn ends.", -12),
    "dinner-bell": Action("Dinner Bell", "monster", "summon", A_BASE,
                          "Play the monster deck's top card at a base."),
    "guest-book": Action("Guest Book", "book", "welcome", NOTHING,
                         "This turn, draw a card for each minion that you play. Play another action."),
    "tin-hat": Action("Tin Hat", "armor", "protect", YOURS,
                      "Your minion can't be destroyed."),
    "alarm-clock": Action("Alarm Clock", "warning", "must_rally", YOURS,
                          f"Your minion gains: before its base scores, it gets +{RALLY} power."),
    "spare-socks": Action("Spare Socks", "gift", "may_rally", YOURS,
                          f"Your minion gains: before its base scores, you may give it +{RALLY} power."),
}
# fmt: on

DECK = (*["minion-2", "minion-3", "minion-4"] * 5, "minion-5", "minion-5", *ACTIONS)


def minion_card(minion: Minion) -> str:
    return f"minion-{minion.printed}"


def card_face(card: str, seat: int) -> Face:
    """A card of this seat's deck, or a treasure."""
    if card in MINIONS:
        faction, power = FACTIONS[seat], MINIONS[card]
        name = faction.minions[power]
        return Face(card, name, "Minion", faction.colour, faction.icon, str(power), left=faction.name, value=power)
    if card in ACTIONS:
        action = ACTIONS[card]
        return Face(card, action.name, "Action", "purple", action.icon, text=action.text)
    return Face(card, "Treasure", "Treasure", "orange", "chest", text="No effect, but it counts toward the hand limit.")


def minion_face(base: Base, minion: Minion) -> Face:
    """A minion in play, with its present power and its controller's colour."""
    if minion.owner is None:
        face = MONSTERS[minion.name].face()
    else:
        own = FACTIONS[minion.owner]
        icon = own.icon if minion.name in own.minions.values() else "person"
        face = Face(minion.id, minion.name, "Minion", icon=icon)
    colour = face.colour if minion.controller is None else FACTIONS[minion.controller].colour
    return replace(face, id=minion.id, corner=str(rules.power(base, minion)), colour=colour)


def aim_of(card: str) -> str:
    """What a card's target is: "base", "minion", or "other" for what only a button can name."""
    aim = ACTIONS[card].aim if card in ACTIONS else A_BASE
    return {A_BASE: "base", NOTHING: "other", FACTION: "other"}.get(aim, "minion")


def why_not_on(action: Action, base: Base, minion: Minion, seat: int) -> Step | None:
    """Why this action can't be played on the minion. None if it can."""
    if why := rules.out_of_reach(action.aim, minion, seat):
        return why
    if action.reach is not None and (power := rules.power(base, minion)) > action.reach:
        return Step(f"Its power is {power}, and {action.name} reaches {action.reach} or less.", "smashup.power.changes")
    if action.effect in ("control", "borrow") and minion.controller == seat:
        return Step("You control it already.", "smashup.control.controlled")
    if action.effect in ("must_rally", "may_rally") and (minion.rally or minion.acts_as(HIPPOGRIFF)):
        return Step("It has a before-scoring ability already.", "smashup.game.practice")
    return None


def sample_hand() -> list[Face]:
    """A practice hand, at a base where a lone Bigfoot stands and nobody has a minion yet."""
    bigfoot = rules.monster(1, BIGFOOT)
    base = Base("", 0, (), minions=(bigfoot,))
    faces = [card_face("minion-3", 0), card_face("minion-5", 0)]
    for card in ("leash", "wheelbarrow", "clobber", "ambush", "curfew"):
        face, why = card_face(card, 0), why_not_on(ACTIONS[card], base, bigfoot, 0)
        faces.append(replace(face, why_not=f"Only Bigfoot is in play. {why.text}", rule=why.rule) if why else face)
    return faces
