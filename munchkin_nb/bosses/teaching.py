"""How Bosses is taught. A position is as for Munchkin, with `bosses` for the top of that deck.

`DRILLS`, `LAYOUTS` and `MISTAKES` are its drills by topic, and its pictures and usual slips by kind of scenario.
`arrange` is Munchkin's.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from ..classic.teaching import facts, idle, layouts, positions, scene
from ..classic.teaching.drills import enhancer
from ..classic.teaching.mistakes import FIGHT, TIES
from ..core.teaching.drills import Setter, ask
from ..core.teaching.fights import some_fight
from ..core.teaching.mistakes import Mistake, read_as, ruling
from ..core.teaching.scene import Data, Scene, bonus_face, row
from ..core.words import listed

__all__ = ["DRILLS", "LAYOUTS", "MISTAKES", "arrange", "facts", "idle", "scene"]

arrange = partial(positions.arrange, ruleset="bosses")
"""The game that an exercise's `position` describes."""


def _fight(data: Data) -> Scene:
    boss, (ours, theirs) = data["boss"], layouts.fight(data).groups
    text = f"Minimum level {boss['minimum']}." + (f" Its own bonus: {boss['bonus']:+d}." if boss["bonus"] else "")
    theirs.cards.insert(1, bonus_face(boss["name"] or "Boss card", boss["modifier"], "Boss", "crown", "purple", text))
    rivals = f"Your rivals are at Level {listed(data['rival_levels'])}." if data["rival_levels"] else ""
    return Scene([replace(ours, caption=rivals), row(theirs.key, theirs.title, theirs.cards)])


def _boss_fight(setter: Setter) -> Data:
    boss: Data = {"modifier": setter.pick((5, 8, 10, 12)), "minimum": setter.pick((14, 16, 18, 20))}
    fight = some_fight(setter, "bosses.fight", may_be_helped=False)
    return fight | {"boss": boss, "rival_levels": [setter.between(1, 8) for _ in range(2)]}


def boss_strength(setter: Setter) -> Data:
    fight: Data = _boss_fight(setter) | {"monster_boosts": [setter.pick((2, 3, 5))] * setter.sometimes(2)}
    fight["monsters"][0] |= {"enhancers": [enhancer(setter)] * setter.sometimes(2), "mates": int(setter.sometimes(3))}
    return ask("What is the total strength of the Boss's side?", fight, "monster_strength")


def losing_to_a_boss(setter: Setter) -> Data:
    fight = _boss_fight(setter)
    fight["fighter"]["items"] = fight["fighter"]["items"][:1]
    fight["rival_levels"][0] = max(1, fight["fighter"]["level"] + setter.between(-1, 1))
    return ask("The Boss beats you. What Level are you afterwards?", fight, "fighter_level")


def _boss_twice(data: Data, verdict: Any) -> None:
    boss, mates = data["monsters"][0], data["monsters"][0]["mates"]
    alone = ruling(data | {"monsters": [boss | {"mates": 0}], "monster_boosts": []})
    data["monster_boosts"] += [alone["monster_strength"]] * mates
    boss["mates"] = 0


def _potions_before_minimum(data: Data, verdict: Any) -> None:
    data["boss"]["modifier"] += sum(data["monster_boosts"])
    data["monster_boosts"] = []


# fmt: off
_BOSS = (
    Mistake("bosses.strength.minimum", "You forgot the Boss's minimum, which lifts a weak monster up to it.",
            lambda data, verdict: data["boss"].update(minimum=0)),
    Mistake("bosses.strength.bonuses", "You let the minimum swallow a one-shot. It is added after the minimum.",
            _potions_before_minimum),
    Mistake("bosses.strength.minimum", "You added the enhancer after the minimum. Here it is counted before.",
            lambda data, verdict: data["rulings"].update(boss_minimum="before_enhancers")),
    Mistake("bosses.fight.mate", "You made the Mate a Boss too. It copies only the monster and its enhancers.",
            _boss_twice),
    Mistake("bosses.strength.modifier", "You left out the Boss card's modifier.",
            lambda data, verdict: data["boss"].update(modifier=0)),
    Mistake("bosses.loss.lowest", "You took a level from a player who is already lowest, or tied for it.",
            read_as(rival_levels=[1]), ("fighter_level",)),
)
# fmt: on

MISTAKES = {"bosses.fight": TIES + _BOSS + FIGHT}
"""By kind of scenario, the usual mistakes."""
LAYOUTS = {"bosses.fight": _fight}
"""By kind of scenario, what lays it out."""
DRILLS = {"Boss strength": boss_strength, "Losing to a Boss": losing_to_a_boss}
"""By topic, what makes up a question."""
