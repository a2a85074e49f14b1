"""Made-up questions about Munchkin."""

from ...core.teaching.drills import Setter, ask
from ...core.teaching.fights import MONSTER_NAMES, some_fight, some_munchkin, with_margin
from ...core.teaching.mistakes import ruling
from ...core.teaching.scene import Data


def enhancer(setter: Setter) -> Data:
    name, bonus, treasures = setter.pick((("Furious", 5, 1), ("Enormous", 10, 2), ("Drowsy", -5, -1)))
    return {"name": name, "bonus": bonus, "treasures": treasures}


def who_wins(setter: Setter) -> Data:
    return ask(
        "Who wins this fight?",
        with_margin(some_fight(setter, "classic.combat"), setter.pick((-1, 0, 0, 1, 1, 2))),
        "outcome",
    )


def monster_strength(setter: Setter) -> Data:
    fight = some_fight(setter, "classic.combat")
    fight["monsters"][0] |= {"enhancers": [enhancer(setter)], "mates": int(setter.hard == 3 or setter.sometimes(2))}
    fight["monster_boosts"] = [setter.pick((2, 3, 5))] * setter.sometimes()
    return ask("What is the total strength of the monsters' side?", fight, "monster_strength")


def rewards(setter: Setter) -> Data:
    fight = some_fight(setter, "classic.combat")
    for monster in fight["monsters"]:
        monster["treasures"] = setter.between(1, 4)
    fight["monsters"][0] |= {"enhancers": [enhancer(setter)] * setter.sometimes(), "mates": int(setter.sometimes(2))}
    fight["fighter"]["level"] = setter.between(5, 8)
    if needed := ruling(with_margin(fight, 2))["needed"]:
        fight["munchkin_boosts"] = [needed]
    if setter.sometimes():
        return ask("What Level are you after this fight?", fight, "fighter_level")
    return ask("How many Treasures does this fight pay?", fight, "treasures")


def running_away(setter: Setter) -> Data:
    fighter = some_munchkin(setter, 0)
    monsters = [
        {"name": name, "level": setter.between(10, 18)} for name in setter.some(MONSTER_NAMES, 1 + setter.sometimes(2))
    ]
    monsters[0]["escape_bonus"] = setter.pick((-1, 0, 1, 2))
    if setter.sometimes(3):
        monsters[-1]["spares_up_to"] = setter.between(3, 5)
    fight = {"kind": "classic.combat", "fighter": fighter, "monsters": monsters}
    return ask("You lose, and spend no more cards. What is your chance of getting clean away?", fight, "fighter_escape")


def selling(setter: Setter) -> Data:
    items = [100 * setter.between(2, 8) for _ in range(setter.between(2, 2 + setter.hard))]
    level = setter.between(7, 9) if setter.sometimes(2) else setter.between(1, 6)
    sale = {"kind": "classic.sale", "level": level, "items": items, "halfling": setter.sometimes(3)}
    return ask("You offer all of these for sale. What Level are you afterwards?", sale, "level")


def charity(setter: Setter) -> Data:
    levels = [setter.between(2, 6), *(setter.between(1, 4) for _ in range(1 + setter.hard))]
    table = {"kind": "classic.charity", "levels": levels, "seat": 0, "hand": setter.between(8, 11)}
    table |= {"dwarf": setter.sometimes(2), "dead": [1] * setter.sometimes(3)}
    if setter.sometimes():
        return ask("Your turn is ending. How many cards must leave your hand?", table, "excess")
    return ask("Your turn is ending. Who is in line for your spare cards?", table, "recipients", "seats")


DRILLS = {
    "Who wins": who_wins,
    "Monster strength": monster_strength,
    "Rewards": rewards,
    "Running away": running_away,
    "Selling": selling,
    "Charity": charity,
}
"""By topic, what makes up a question."""
