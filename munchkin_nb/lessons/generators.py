"""Makes up positions for drills. Each function gives a question, a scenario and the field to predict."""

from typing import Any

from ..core.chance import Chance
from ..core.scenario import read_scenario

Data = dict[str, Any]

_CLASSES = ("warrior", "wizard", "cleric", "thief")
_RACES = ("elf", "dwarf", "halfling")
_MONSTERS = ("Cellar Toad", "Tax Ogre", "Moth Knight", "Soup Golem", "Bog Auntie", "Stair Troll", "Gloom Goose")
_GEAR = ("Ladle", "Bucket Helm", "Pointy Stick", "Thick Vest", "Spiky Clogs", "Rolling Pin")
_ROOMS = ("Hall", "Kitchen", "Crypt", "Well", "Library", "Vault", "Cellar", "Forge", "Attic")


class Dealer:
    """Chance, and how hard the question should be: 1 to 3."""

    def __init__(self, chance: Chance, hard: int) -> None:
        self.chance, self.hard, self.pick = chance, hard, chance.pick

    def between(self, low: int, high: int) -> int:
        return low + self.chance.below(high - low + 1)

    def sometimes(self, from_difficulty: int = 1) -> bool:
        return self.hard >= from_difficulty and self.chance.below(2) == 0

    def some(self, things: Any, count: int) -> list[Any]:
        return self.chance.shuffled(things)[:count]


def _munchkin(deal: Dealer, items: int) -> Data:
    who: Data = {"level": deal.between(1, 8), "classes": [], "races": []}
    if deal.sometimes(2):
        who["classes"] = [deal.pick(_CLASSES)]
    if deal.sometimes(2):
        who["races"] = [deal.pick(_RACES)]
    who["items"] = [{"name": name, "bonus": deal.between(1, 4)} for name in deal.some(_GEAR, items)]
    if items and deal.sometimes(2):
        who["items"][0]["only"] = deal.pick(who["classes"] + who["races"] + [deal.pick(_CLASSES + _RACES)])
    return who


def _monsters(deal: Dealer, count: int, fighter: Data) -> list[Data]:
    monsters: list[Data] = [{"name": name, "level": deal.between(1, 10)} for name in deal.some(_MONSTERS, count)]
    if deal.sometimes(2):
        monsters[0]["against"] = {deal.pick(fighter["races"] + fighter["classes"] + ["elf"]): deal.between(3, 6)}
    return monsters


def _enhancer(deal: Dealer) -> Data:
    name, bonus, treasures = deal.pick((("Furious", 5, 1), ("Enormous", 10, 2), ("Drowsy", -5, -1)))
    return {"name": name, "bonus": bonus, "treasures": treasures}


def _fight(deal: Dealer, kind: str = "classic.combat") -> Data:
    fighter = _munchkin(deal, deal.hard)
    fight = {"kind": kind, "fighter": fighter, "monsters": _monsters(deal, 1 + deal.sometimes(3), fighter)}
    return fight | ({"helper": _munchkin(deal, 0)} if kind != "bosses.fight" and deal.sometimes(3) else {})


def _with_margin(fight: Data, margin: int) -> Data:
    """Moves the first monster's level until the munchkins lead by `margin`, or as near as it will go."""
    verdict = vars(read_scenario(fight)._rule())
    monster = fight["monsters"][0]
    monster["level"] = max(1, monster["level"] + verdict["munchkin_strength"] - verdict["monster_strength"] - margin)
    return fight


def _ask(question: str, scenario: Data, predict: str, among: str | None = None) -> Data:
    return {"question": question, "scenario": scenario, "predict": predict, "among": among}


def who_wins(deal: Dealer) -> Data:
    return _ask("Who wins this fight?", _with_margin(_fight(deal), deal.pick((-1, 0, 0, 1, 1, 2))), "outcome")


def monster_strength(deal: Dealer) -> Data:
    fight = _fight(deal)
    fight["monsters"][0] |= {"enhancers": [_enhancer(deal)], "mates": int(deal.hard == 3 or deal.sometimes(2))}
    fight["monster_boosts"] = [deal.pick((2, 3, 5))] * deal.sometimes()
    return _ask("What is the total strength of the monsters' side?", fight, "monster_strength")


def rewards(deal: Dealer) -> Data:
    fight = _fight(deal)
    for monster in fight["monsters"]:
        monster["treasures"] = deal.between(1, 4)
    fight["monsters"][0] |= {"enhancers": [_enhancer(deal)] * deal.sometimes(), "mates": int(deal.sometimes(2))}
    fight["fighter"]["level"] = deal.between(5, 8)
    if needed := vars(read_scenario(_with_margin(fight, 2))._rule())["needed"]:
        fight["munchkin_boosts"] = [needed]
    if deal.sometimes():
        return _ask("What Level are you after this fight?", fight, "fighter_level")
    return _ask("How many Treasures does this fight pay?", fight, "treasures")


def running_away(deal: Dealer) -> Data:
    fighter = _munchkin(deal, 0)
    monsters = [{"name": name, "level": deal.between(10, 18)} for name in deal.some(_MONSTERS, 1 + deal.sometimes(2))]
    monsters[0]["escape_bonus"] = deal.pick((-1, 0, 1, 2))
    if deal.sometimes(3):
        monsters[-1]["spares_up_to"] = deal.between(3, 5)
    fight = {"kind": "classic.combat", "fighter": fighter, "monsters": monsters}
    return _ask(
        "You lose, and spend no more cards. What is your chance of getting clean away?", fight, "fighter_escape"
    )


def selling(deal: Dealer) -> Data:
    items = [100 * deal.between(2, 8) for _ in range(deal.between(2, 2 + deal.hard))]
    level = deal.between(7, 9) if deal.sometimes(2) else deal.between(1, 6)
    sale = {"kind": "classic.sale", "level": level, "items": items, "halfling": deal.sometimes(3)}
    return _ask("You offer all of these for sale. What Level are you afterwards?", sale, "level")


def charity(deal: Dealer) -> Data:
    levels = [deal.between(2, 6), *(deal.between(1, 4) for _ in range(1 + deal.hard))]
    table = {"kind": "classic.charity", "levels": levels, "seat": 0, "hand": deal.between(8, 11)}
    table |= {"dwarf": deal.sometimes(2), "dead": [1] * deal.sometimes(3)}
    if deal.sometimes():
        return _ask("Your turn is ending. How many cards must leave your hand?", table, "excess")
    return _ask("Your turn is ending. Who is in line for your spare cards?", table, "recipients", "seats")


def _boss_fight(deal: Dealer) -> Data:
    boss: Data = {"modifier": deal.pick((5, 8, 10, 12)), "minimum": deal.pick((14, 16, 18, 20))}
    return _fight(deal, "bosses.fight") | {"boss": boss, "rival_levels": [deal.between(1, 8) for _ in range(2)]}


def boss_strength(deal: Dealer) -> Data:
    fight: Data = _boss_fight(deal) | {"monster_boosts": [deal.pick((2, 3, 5))] * deal.sometimes(2)}
    fight["monsters"][0] |= {"enhancers": [_enhancer(deal)] * deal.sometimes(2), "mates": int(deal.sometimes(3))}
    return _ask("What is the total strength of the Boss's side?", fight, "monster_strength")


def losing_to_a_boss(deal: Dealer) -> Data:
    fight = _boss_fight(deal)
    fight["fighter"]["items"] = fight["fighter"]["items"][:1]
    fight["rival_levels"][0] = max(1, fight["fighter"]["level"] + deal.between(-1, 1))
    return _ask("The Boss beats you. What Level are you afterwards?", fight, "fighter_level")


def quest_fights(deal: Dealer) -> Data:
    fight = _fight(deal, "quest.combat")
    if deal.hard > 1:
        who = deal.pick(["all", deal.pick(_RACES), *fight["fighter"]["classes"]])
        fight["signs"] = [{"who": who, "bonus": deal.pick((-2, 1, 2))}]
    return _ask("How does this Quest fight end?", _with_margin(fight, deal.between(-1, 1)), "outcome")


def searching(deal: Dealer) -> Data:
    room = {"kind": "quest.search", "sign": deal.between(-2, 2), "bonus": deal.between(0, deal.hard - 1)}
    if deal.sometimes(3):
        return _ask("What is the chance that this Search finds a monster?", room, "monster")
    token = "looted" if deal.sometimes(2) and deal.sometimes() else None
    return _ask("How much gold do you find?", room | {"roll": deal.between(1, 6), "token": token}, "expected_gold")


def steps(deal: Dealer) -> Data:
    rooms = deal.some(_ROOMS, 9 if deal.hard == 3 else 6)
    pairs = [(n, n + 1) for n in range(len(rooms)) if n % 3 < 2] + [(n, n + 3) for n in range(len(rooms) - 3)]
    types = ("corridor", "door", "door", "wall", "secret", "locked")[: 3 + deal.hard]
    while True:
        junctions: list[Data] = [
            {"rooms": [rooms[one], rooms[other]], "type": deal.pick(types)} for one, other in pairs
        ]
        for junction in junctions:
            if junction["type"] == "secret":
                junction["cost"] = deal.between(2, 4)
        route = {"kind": "quest.route", "junctions": junctions, "start": rooms[0], "goal": deal.pick(rooms[2:])}
        route["places"] = [{"name": name, "x": n % 3, "y": n // 3} for n, name in enumerate(rooms)]
        if vars(read_scenario(route)._rule())["cost"]:
            return _ask(f"What is the fewest Steps from {rooms[0]} to {route['goal']}?", route, "cost")


def _base(deal: Dealer) -> Data:
    from ..smashup.cards import BASES, HIPPOGRIFF, MONSTER_DECK

    base = deal.pick(list(BASES.values()))
    # A Hippogriff would leave the score to chance.
    monsters: list[Data] = [
        {"name": name} for name in deal.some([m for m in MONSTER_DECK if m != HIPPOGRIFF], deal.hard)
    ]
    if deal.sometimes(2):
        monsters[0] |= {"cancelled": True} if deal.sometimes(3) else {"controller": 1}
    minions = [[deal.between(2, 5) for _ in range(deal.between(1, 3))] for _ in range(min(4, 1 + deal.hard))]
    printed = {"name": base.name, "breakpoint": base.breakpoint, "vp": base.vp}
    return {"kind": "smashup.base", "monsters": monsters, "minions": minions} | printed


def breakpoints(deal: Dealer) -> Data:
    return _ask("How much power must stand here for this base to score?", _base(deal), "breakpoint")


def scoring(deal: Dealer) -> Data:
    prize, field = ("treasures", "expected_treasures.0") if deal.sometimes(2) else ("VP", "expected_vp.0")
    return _ask(f"Suppose that this base scores now. How many {prize} does Player 1 get?", _base(deal), field)


def matching(deal: Dealer) -> Data:
    from ..mighty.cards import CARDS

    top, *hand = deal.some(CARDS, 2 + 2 * deal.hard)
    turn = {"kind": "mighty.turn", "top": top, "hand": hand}
    return _ask("Which of your cards could you put down this turn?", turn, "playable", "hand")


def defeats(deal: Dealer) -> Data:
    seats = range(2 + deal.hard)
    table = {"kind": "mighty.round", "piles": [deal.between(1, 4) for _ in seats]}
    table["defeats"] = [deal.between(0, 2) for _ in seats]
    if deal.sometimes(2):
        return _ask("Who has won the game, if anyone has yet?", table, "winners", "seats")
    return _ask("Who takes a Defeat?", table, "defeated", "seats")
