"""The usual mistakes. Each rewrites a scenario as the mistaken player sees it, and the referee does the rest.

If the rewritten scenario gives the learner's wrong answer, that is very likely what they did.
"""

import copy
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.errors import MunchkinError
from ..core.scenario import read_scenario
from ..core.verdict import Step
from .facts import fact

Data = dict[str, Any]
Misreading = Callable[[Data, Any], object]
"""Changes the scenario in place. It is also given the true verdict."""


class Mistake(NamedTuple):
    kinds: tuple[str, ...]
    rule: str
    text: str
    misread: Misreading
    fields: tuple[str, ...] = ()
    """The only questions that it explains, if not all."""


def _munchkins(data: Data) -> list[Data]:
    return [who for who in (data["fighter"], data.get("helper")) if who]


def _set(**fields: Any) -> Misreading:
    return lambda data, verdict: data.update(fields)


def _each(things: Callable[[Data], list[Data]], **fields: Any) -> Misreading:
    return lambda data, verdict: [thing.update(fields) for thing in things(data)]


def _monsters(data: Data) -> list[Data]:
    return list(data["monsters"])


def _items(data: Data) -> list[Data]:
    return [item for who in _munchkins(data) for item in who["items"]]


def _break_tie(side: str) -> Misreading:
    return lambda data, verdict: verdict.munchkin_strength == verdict.monster_strength and data[side].append(1)


def _potions_copied(data: Data, verdict: Any) -> None:
    data["monster_boosts"] *= 1 + data["monsters"][0]["mates"]


def _mates_apart(data: Data, verdict: Any) -> None:
    for monster in list(data["monsters"]):
        data["monsters"] += [monster | {"enhancers": [], "mates": 0}] * monster["mates"]
        monster["mates"] = 0


def _bonus_twice(data: Data, verdict: Any) -> None:
    for monster in data["monsters"] if data.get("helper") else ():
        monster["against"] = {who: 2 * bonus for who, bonus in monster["against"].items()}


def _levels_left_out(data: Data, verdict: Any) -> None:
    data["munchkin_boosts"].append(-sum(who["level"] for who in _munchkins(data)))


def _one_monster(data: Data, verdict: Any) -> None:
    strongest = max(data["monsters"], key=lambda monster: monster["level"])
    strongest.pop("mates", None)
    data["monsters"] = [strongest]


def _drawbacks_kept(data: Data, verdict: Any) -> None:
    for who in _munchkins(data):
        who.update(super_munchkin=len(who["classes"]) > 1, half_breed=len(who["races"]) > 1)


def _boss_twice(data: Data, verdict: Any) -> None:
    boss, mates = data["monsters"][0], data["monsters"][0]["mates"]
    alone = read_scenario(data | {"monsters": [boss | {"mates": 0}], "monster_boosts": []})._rule()
    data["monster_boosts"] += [vars(alone)["monster_strength"]] * mates
    boss["mates"] = 0


def _potions_before_minimum(data: Data, verdict: Any) -> None:
    data["boss"]["modifier"] += sum(data["monster_boosts"])
    data["monster_boosts"] = []


def _junctions(kind: str) -> Callable[[Data], list[Data]]:
    return lambda data: [junction for junction in data["junctions"] if junction["type"] == kind]


def _guards(data: Data, verdict: Any) -> int:
    powers = zip(data["monsters"], verdict.monster_powers, strict=True)
    return sum(power for monster, power in powers if monster["controller"] is None)


def _monsters_counted_as_power(data: Data, verdict: Any) -> None:
    data["minions"][0].append(_guards(data, verdict))
    data["monsters"] = [monster for monster in data["monsters"] if monster["controller"] is not None]


def _tie_for_one(data: Data, verdict: Any) -> None:
    data["piles"][data["piles"].index(max(data["piles"]))] += 1


FIGHTS = ("classic.combat", "bosses.fight")
BOSS, QUEST, BASE = ("bosses.fight",), ("quest.combat",), ("smashup.base",)
_RESULT = ("outcome", "wins_game", "treasures", "fighter_level", "winners")
_ESCAPE = ("fighter_escape", "helper_escape")

# The more telling ones come first: a question with two answers fits many.
# fmt: off
MISTAKES = (
    Mistake(FIGHTS, "classic.combat.ties", "You gave the tie to the munchkins. Equal totals go to the monsters.",
            _break_tie("munchkin_boosts"), _RESULT),
    Mistake(FIGHTS, "classic.warrior.ties", "You gave the tie to the monsters, but a Warrior in the fight wins it.",
            _break_tie("monster_boosts"), _RESULT),
    Mistake(BOSS, "bosses.strength.minimum", "You forgot the Boss's minimum, which lifts a weak monster up to it.",
            lambda data, verdict: data["boss"].update(minimum=0)),
    Mistake(BOSS, "bosses.strength.bonuses", "You let the minimum swallow a one-shot. It is added after the minimum.",
            _potions_before_minimum),
    Mistake(BOSS, "bosses.strength.minimum", "You added the enhancer after the minimum. Here it is counted before.",
            lambda data, verdict: data["rulings"].update(boss_minimum="before_enhancers")),
    Mistake(BOSS, "bosses.fight.mate", "You made the Mate a Boss too. It copies only the monster and its enhancers.",
            _boss_twice),
    Mistake(BOSS, "bosses.strength.modifier", "You left out the Boss card's modifier.",
            lambda data, verdict: data["boss"].update(modifier=0)),
    Mistake(BOSS, "bosses.loss.lowest", "You took a level from a player who is already lowest, or tied for it.",
            _set(rival_levels=[1]), ("fighter_level",)),
    Mistake(FIGHTS, "classic.monster.mate", "You copied the potion to the Mate. A one-shot counts once, for the side.",
            _potions_copied),
    Mistake(FIGHTS, "classic.monster.mate", "You left the Mate without its enhancers. It gets a copy of each.",
            _mates_apart),
    Mistake(FIGHTS, "classic.monster.mate", "You left the Mate out. It is a whole second monster.",
            _each(_monsters, mates=0)),
    Mistake(FIGHTS, "classic.combat.level_only", "You counted bonuses, but one of these monsters allows Levels only.",
            _each(_monsters, level_only=False)),
    Mistake(FIGHTS, "classic.monster.against", "You counted the monster's bonus for each munchkin. It counts once.",
            _bonus_twice),
    Mistake(FIGHTS, "classic.class.super_munchkin",
            "You kept a drawback. With one Class under Super Munchkin, or one Race under Half-Breed, there are none.",
            _drawbacks_kept),
    Mistake(FIGHTS, "classic.monster.against", "You missed the monster's bonus against a Race or Class in this fight.",
            _each(_monsters, against={})),
    Mistake(FIGHTS, "classic.item.restrictions", "You counted an Item that this munchkin can't use.",
            _each(_items, only=None, never=None)),
    Mistake(FIGHTS, "classic.cleric.turning", "You counted Turning, but it works only when an Undead is in the fight.",
            _each(_monsters, undead=True)),
    Mistake(FIGHTS, "classic.run.spared", "You rolled to escape a monster that doesn't chase someone of this Level.",
            _each(_monsters, spares_up_to=None), _ESCAPE),
    Mistake(FIGHTS, "classic.run.each", "That is one roll. Each monster needs its own, and all must succeed.",
            _one_monster, _ESCAPE),
    Mistake(FIGHTS, "classic.elf.escape", "You forgot that an Elf adds 1 to the roll.",
            _each(_munchkins, races=[], half_breed=False), _ESCAPE),
    Mistake(FIGHTS, "classic.run.roll", "You needed a 6, but a total of 5 is enough.",
            lambda data, verdict: [who.update(escape_bonus=who["escape_bonus"] - 1) for who in _munchkins(data)],
            _ESCAPE),
    Mistake(FIGHTS, "classic.monster.several", "You faced only the strongest monster. They all count, together.",
            _one_monster),
    Mistake(FIGHTS, "classic.monster.enhancers", "You left out an enhancer. It changes both strength and Treasure.",
            _each(_monsters, enhancers=[])),
    Mistake(FIGHTS, "classic.combat.strength", "You added the bonuses but not the Level.",
            _levels_left_out, ("munchkin_strength",)),
    Mistake(("classic.sale",), "classic.sale.no_win", "You bought the winning level. That one has to come from a kill.",
            lambda data, verdict: data["rulings"].update(winning_level=20)),
    Mistake(("classic.sale",), "classic.halfling.sale", "You forgot that a Halfling's dearest Item counts twice.",
            _set(halfling=False)),
    Mistake(("classic.sale",), "classic.halfling.sale", "You doubled everything. A Halfling doubles one Item.",
            lambda data, verdict: data["halfling"] and data.update(halfling=False, items=data["items"] * 2)),
    Mistake(("classic.sale",), "classic.sale.no_change", "You rounded up. Only each full 1,000 gold buys a level.",
            lambda data, verdict: data["items"].append(-verdict.gold % 1000)),
    Mistake(("classic.charity",), "classic.charity.dead", "You gave cards to the dead. Only the living are ranked.",
            _set(dead=[])),
    Mistake(("classic.charity",), "classic.dwarf.hand", "You used the usual hand limit. A Dwarf keeps one card more.",
            _set(dwarf=False)),
    Mistake(("classic.charity",), "classic.charity.discard", "You gave cards away, but nobody is below you. Discard.",
            lambda data, verdict: data["levels"].__setitem__(data["seat"], 10)),
    Mistake(QUEST, "quest.combat.ties", "You gave the tie to the munchkins. Here it is a draw.",
            _break_tie("munchkin_boosts"), _RESULT),
    Mistake(QUEST, "quest.combat.ties", "You gave the tie to the monsters, as in Munchkin. In Quest it is a draw.",
            _break_tie("monster_boosts"), _RESULT),
    Mistake(QUEST, "quest.combat.squeamish", "You counted a bonus that this squeamish monster ignores.",
            _each(_monsters, squeamish=[])),
    Mistake(QUEST, "quest.combat.banes", "You missed the monster's bonus as the Bane of someone in this fight.",
            _each(_monsters, against={})),
    Mistake(QUEST, "quest.combat.signs", "You counted a sign that is for another Class or Race.",
            _each(lambda data: list(data["signs"]), who="all")),
    Mistake(QUEST, "quest.combat.signs", "You left out the room's signs.", _set(signs=[])),
    Mistake(QUEST, "quest.items.restricted", "You counted an item that this munchkin can't use.",
            _each(_items, only=None)),
    Mistake(QUEST, "quest.flee.each", "That is one roll. Each monster needs its own, and all must succeed.",
            _one_monster, _ESCAPE),
    Mistake(QUEST, "quest.combat.several", "You faced only the strongest monster. Their levels add up.", _one_monster),
    Mistake(QUEST, "quest.combat.strength", "You added the bonuses but not the Level.",
            _levels_left_out, ("munchkin_strength",)),
    Mistake(("quest.search",), "quest.search.looted", "You overlooked the token on this room.", _set(token=None)),
    Mistake(("quest.search",), "quest.search.sign",
            "You went by the die alone. The sign is added, and with no sign there is no Search.", _set(sign=0)),
    Mistake(("quest.route",), "quest.move.secret", "You paid 1 Step for a secret door. It costs its own number.",
            _each(_junctions("secret"), type="door", cost=None)),
    Mistake(("quest.route",), "quest.move.locked", "You walked through a locked door, which needs a key first.",
            _each(_junctions("locked"), unlocked=True)),
    Mistake(("quest.route",), "quest.move.wall", "You walked through a wall.", _each(_junctions("wall"), type="door")),
    Mistake(BASE, "smashup.control.uncontrolled",
            "You counted the monsters toward breaking the base. Uncontrolled, they raise the breakpoint instead.",
            _monsters_counted_as_power, ("ready", "missing")),
    Mistake(BASE, "smashup.control.controlled",
            "You treated a controlled monster as a guard. It counts for its controller instead.",
            _each(_monsters, controller=None)),
    Mistake(BASE, "smashup.control.uncontrolled", "You used the printed breakpoint. Monsters add their power to it.",
            _set(monsters=[]), ("breakpoint", "ready", "missing")),
    Mistake(BASE, "smashup.monsters.cancelled", "You used an ability that has been cancelled.",
            _each(_monsters, cancelled=False)),
    Mistake(BASE, "smashup.monsters.deck", "You went by printed numbers. Read what each monster's ability does here.",
            _each(_monsters, cancelled=True)),
    Mistake(("mighty.round",), "mighty.round.ties", "You picked one loser from a tie. Each of them takes a Defeat.",
            _tie_for_one),
    Mistake(("mighty.turn",), "mighty.turn.match", "You played as if there were no pile. A card has to match its top.",
            _set(top=None)),
)
# fmt: on


def _left_out(verdict: Any, field: str, given: Callable[[Any], bool]) -> Step | None:
    """A strength that is off by exactly one of its parts."""
    for part in getattr(verdict, field.replace("_strength", "_modifiers"), ()) if "_strength" in field else ():
        if part.amount and given(getattr(verdict, field) - part.amount):
            return Step(f"You seem to have left out one part. {part.step().text}.", part.rule)
    return None


def recognise(scenario: Data, field: str, given: Callable[[Any], bool]) -> Step | None:
    """The usual mistake that leads to a wrong answer. `given` tells whether a value is what the learner said."""
    verdict = read_scenario(scenario)._rule()
    for mistake in MISTAKES:
        if scenario["kind"] in mistake.kinds and (not mistake.fields or field.partition(".")[0] in mistake.fields):
            seen = copy.deepcopy(scenario)
            try:
                mistake.misread(seen, verdict)
                if given(fact(vars(read_scenario(seen)._rule()), field)):
                    return Step(mistake.text, mistake.rule)
            except MunchkinError:
                continue  # No table could look like that, so it is not what the learner saw.
    return _left_out(verdict, field, given)
