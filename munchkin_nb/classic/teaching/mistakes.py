"""The usual mistakes in Munchkin."""

from typing import Any

from ...core.teaching.fights import ESCAPE, RESULT, break_tie, items_of, levels_left_out, munchkins_of, one_monster
from ...core.teaching.mistakes import Mistake, each_read_as, monsters_of, read_as
from ...core.teaching.scene import Data


def _potions_copied(data: Data, verdict: Any) -> None:
    data["monster_boosts"] *= 1 + data["monsters"][0]["mates"]


def _mates_apart(data: Data, verdict: Any) -> None:
    for monster in list(data["monsters"]):
        data["monsters"] += [monster | {"enhancers": [], "mates": 0}] * monster["mates"]
        monster["mates"] = 0


def _bonus_twice(data: Data, verdict: Any) -> None:
    for monster in data["monsters"] if data.get("helper") else ():
        monster["against"] = {who: 2 * bonus for who, bonus in monster["against"].items()}


def _drawbacks_kept(data: Data, verdict: Any) -> None:
    for who in munchkins_of(data):
        who.update(super_munchkin=len(who["classes"]) > 1, half_breed=len(who["races"]) > 1)


# fmt: off
TIES = (
    Mistake("classic.combat.ties", "You gave the tie to the munchkins. Equal totals go to the monsters.",
            break_tie("munchkin_boosts"), RESULT),
    Mistake("classic.warrior.ties", "You gave the tie to the monsters, but a Warrior in the fight wins it.",
            break_tie("monster_boosts"), RESULT),
)
FIGHT = (
    Mistake("classic.monster.mate", "You copied the potion to the Mate. A one-shot counts once, for the side.",
            _potions_copied),
    Mistake("classic.monster.mate", "You left the Mate without its enhancers. It gets a copy of each.",
            _mates_apart),
    Mistake("classic.monster.mate", "You left the Mate out. It is a whole second monster.",
            each_read_as(monsters_of, mates=0)),
    Mistake("classic.combat.level_only", "You counted bonuses, but one of these monsters allows Levels only.",
            each_read_as(monsters_of, level_only=False)),
    Mistake("classic.monster.against", "You counted the monster's bonus for each munchkin. It counts once.",
            _bonus_twice),
    Mistake("classic.class.super_munchkin",
            "You kept a drawback. With one Class under Super Munchkin, or one Race under Half-Breed, there are none.",
            _drawbacks_kept),
    Mistake("classic.monster.against", "You missed the monster's bonus against a Race or Class in this fight.",
            each_read_as(monsters_of, against={})),
    Mistake("classic.item.restrictions", "You counted an Item that this munchkin can't use.",
            each_read_as(items_of, only=None, never=None)),
    Mistake("classic.cleric.turning", "You counted Turning, but it works only when an Undead is in the fight.",
            each_read_as(monsters_of, undead=True)),
    Mistake("classic.run.spared", "You rolled to escape a monster that doesn't chase someone of this Level.",
            each_read_as(monsters_of, spares_up_to=None), ESCAPE),
    Mistake("classic.run.each", "That is one roll. Each monster needs its own, and all must succeed.",
            one_monster, ESCAPE),
    Mistake("classic.elf.escape", "You forgot that an Elf adds 1 to the roll.",
            each_read_as(munchkins_of, races=[], half_breed=False), ESCAPE),
    Mistake("classic.run.roll", "You needed a 6, but a total of 5 is enough.",
            lambda data, verdict: [who.update(escape_bonus=who["escape_bonus"] - 1) for who in munchkins_of(data)],
            ESCAPE),
    Mistake("classic.monster.several", "You faced only the strongest monster. They all count, together.",
            one_monster),
    Mistake("classic.monster.enhancers", "You left out an enhancer. It changes both strength and Treasure.",
            each_read_as(monsters_of, enhancers=[])),
    Mistake("classic.combat.strength", "You added the bonuses but not the Level.",
            levels_left_out, ("munchkin_strength",)),
)
_SALE = (
    Mistake("classic.sale.no_win", "You bought the winning level. That one has to come from a kill.",
            lambda data, verdict: data["rulings"].update(winning_level=20)),
    Mistake("classic.halfling.sale", "You forgot that a Halfling's dearest Item counts twice.",
            read_as(halfling=False)),
    Mistake("classic.halfling.sale", "You doubled everything. A Halfling doubles one Item.",
            lambda data, verdict: data["halfling"] and data.update(halfling=False, items=data["items"] * 2)),
    Mistake("classic.sale.no_change", "You rounded up. Only each full 1,000 gold buys a level.",
            lambda data, verdict: data["items"].append(-verdict.gold % 1000)),
)
_CHARITY = (
    Mistake("classic.charity.dead", "You gave cards to the dead. Only the living are ranked.",
            read_as(dead=[])),
    Mistake("classic.dwarf.hand", "You used the usual hand limit. A Dwarf keeps one card more.",
            read_as(dwarf=False)),
    Mistake("classic.charity.discard", "You gave cards away, but nobody is below you. Discard.",
            lambda data, verdict: data["levels"].__setitem__(data["seat"], 10)),
)
# fmt: on

MISTAKES = {"classic.combat": TIES + FIGHT, "classic.sale": _SALE, "classic.charity": _CHARITY}
"""By kind of scenario, the usual mistakes."""
