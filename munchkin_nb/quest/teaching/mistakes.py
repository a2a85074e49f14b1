"""The usual mistakes in Munchkin Quest."""

from collections.abc import Callable

from ...core.teaching.fights import ESCAPE, RESULT, break_tie, items_of, levels_left_out, one_monster
from ...core.teaching.mistakes import Mistake, each_read_as, monsters_of, read_as
from ...core.teaching.scene import Data


def _junctions(kind: str) -> Callable[[Data], list[Data]]:
    return lambda data: [junction for junction in data["junctions"] if junction["type"] == kind]


# fmt: off
_FIGHT = (
    Mistake("quest.combat.ties", "You gave the tie to the munchkins. Here it is a draw.",
            break_tie("munchkin_boosts"), RESULT),
    Mistake("quest.combat.ties", "You gave the tie to the monsters, as in Munchkin. In Quest it is a draw.",
            break_tie("monster_boosts"), RESULT),
    Mistake("quest.combat.squeamish", "You counted a bonus that this squeamish monster ignores.",
            each_read_as(monsters_of, squeamish=[])),
    Mistake("quest.combat.banes", "You missed the monster's bonus as the Bane of someone in this fight.",
            each_read_as(monsters_of, against={})),
    Mistake("quest.combat.signs", "You counted a sign that is for another Class or Race.",
            each_read_as(lambda data: list(data["signs"]), who="all")),
    Mistake("quest.combat.signs", "You left out the room's signs.", read_as(signs=[])),
    Mistake("quest.items.restricted", "You counted an item that this munchkin can't use.",
            each_read_as(items_of, only=None)),
    Mistake("quest.flee.each", "That is one roll. Each monster needs its own, and all must succeed.",
            one_monster, ESCAPE),
    Mistake("quest.combat.several", "You faced only the strongest monster. Their levels add up.", one_monster),
    Mistake("quest.combat.strength", "You added the bonuses but not the Level.",
            levels_left_out, ("munchkin_strength",)),
)
_SEARCH = (
    Mistake("quest.search.looted", "You overlooked the token on this room.", read_as(token=None)),
    Mistake("quest.search.sign",
            "You went by the die alone. The sign is added, and with no sign there is no Search.", read_as(sign=0)),
)
_ROUTE = (
    Mistake("quest.move.secret", "You paid 1 Step for a secret door. It costs its own number.",
            each_read_as(_junctions("secret"), type="door", cost=None)),
    Mistake("quest.move.locked", "You walked through a locked door, which needs a key first.",
            each_read_as(_junctions("locked"), unlocked=True)),
    Mistake("quest.move.wall", "You walked through a wall.", each_read_as(_junctions("wall"), type="door")),
)
# fmt: on

MISTAKES = {"quest.combat": _FIGHT, "quest.search": _SEARCH, "quest.route": _ROUTE}
"""By kind of scenario, the usual mistakes."""
