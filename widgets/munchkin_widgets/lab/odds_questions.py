"""The questions that `OddsLab` offers: their words, their controls, and the function that answers each."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any, NamedTuple

from munchkin_nb import MunchkinError, Rulings
from munchkin_nb.classic import Combat
from munchkin_nb.classic.cards.convert import as_monster
from munchkin_nb.classic.rules import CLASSES, RACES
from munchkin_nb.lab.advice import cheapest_stop, cheapest_win, equip_or_sell
from munchkin_nb.lab.advice.fight import MAX_HAND
from munchkin_nb.lab.advice.gear import MAX_ITEMS
from munchkin_nb.lab.answer import Answer
from munchkin_nb.lab.exact.boss import call_a_boss
from munchkin_nb.lab.exact.convergence import converge
from munchkin_nb.lab.exact.deck import shelf
from munchkin_nb.lab.exact.door import door_heat_map, kick_the_door, one_more_point
from munchkin_nb.lab.exact.lead import lead_safety
from munchkin_nb.lab.exact.opening import opening_hand
from munchkin_nb.lab.exact.quest import MOST_DICE, WIDEST_GAP, quest_fight, search_out
from munchkin_nb.lab.exact.running import MAX_CHASERS, run_order
from munchkin_nb.lab.exact.trouble import MAX_CHOICES, trouble_or_loot


class Slider(NamedTuple):
    label: str
    low: int
    high: int


class Choice(NamedTuple):
    label: str
    settings: dict[Any, str]


class Cards(NamedTuple):
    label: str
    kinds: tuple[str, ...]
    most: int
    argument: str


CONTROLS: dict[str, Slider | Choice | Cards] = {
    "strength": Slider("Strength (Level + gear)", 1, 40),
    "level": Slider("Level", 1, 19),
    "discards": Slider("Cards you'd discard", 0, 3),
    "escape_bonus": Slider("Bonus to run", -3, 3),
    "held": Slider("Cards in rivals' hands", 0, 30),
    "lead": Slider("Your lead", 0, 50),
    "rival_level": Slider("Your three rivals' Level", 1, 19),
    "gap": Slider("Your strength minus theirs", -WIDEST_GAP, WIDEST_GAP),
    "munchkin_dice": Slider("Your dice", 0, MOST_DICE),
    "monster_dice": Slider("The monsters' dice", 0, MOST_DICE),
    "seed": Slider("Seed", 1, 1_000_000),
    "classes": Choice("Class", {"": "None"} | {name: name.title() for name in CLASSES}),
    "races": Choice("Race", {"": "Human"} | {name: name.title() for name in RACES}),
    "measure": Choice(
        "Show", {"win": "Kills", "flee": "Fleeing", "death": "Deaths", "levels": "Levels", "treasures": "Treasures"}
    ),
    "target": Choice("Safe enough", {0.5: "50%", 0.75: "75%", 0.9: "90%", 0.99: "99%"}),
    "warrior": Choice("Ties", {False: "I lose them", True: "A Warrior wins them"}),
    "side": Choice("Advice for", {"fighter": "This fighter", "rival": "A rival", "thief": "A rival Thief"}),
    "sign": Choice("Search sign", {-1: "−1", 0: "0", 1: "+1", 2: "+2"}),
    "event": Choice("Try", {"door": "A kick", "escape": "Running", "class": "A deal", "quest": "Quest"}),
    "trials": Choice("Tries", {10**power: f"{10**power:,}" for power in range(1, 6)}),
    "in_hand": Cards("Monsters in your hand", ("monster",), MAX_CHOICES, "monsters"),
    "facing": Cards("Monsters in the fight", ("monster",), MAX_CHASERS, "monsters"),
    "hand": Cards("Your hand", (), MAX_HAND, "hand"),
    "items": Cards("Your Items", ("item", "one-shot"), MAX_ITEMS, "items"),
}


class Question(NamedTuple):
    words: str
    icon: str
    function: Callable[..., Answer]
    example: dict[str, Any]
    """Its controls, in order, each with the value that it opens on."""
    switches: tuple[str, ...] = ()

    def takes(self, argument: str) -> bool:
        return argument in signature(self.function).parameters

    def ask(self, settings: Mapping[str, Any], **shared: Any) -> Answer:
        arguments = {getattr(CONTROLS[name], "argument", name): value for name, value in settings.items()}
        return self.function(**arguments, **{name: value for name, value in shared.items() if self.takes(name)})


def _boss(rival_level: int, cards: object, seen: list[str], rulings: Rulings, **more: Any) -> Answer:
    return call_a_boss(rival_levels=[rival_level] * 3, cards=cards, seen=seen, rulings=rulings, **more)


def _fight(side: str, monsters: list[str], hand: list[str], cards: object, rulings: Rulings, **who: Any) -> Answer:
    facing = shelf(cards).pick(monsters, "facing", MAX_CHASERS)
    if not facing:
        raise MunchkinError("There is nothing to fight. Add a monster.")
    fighter = {name: [who[name]] * bool(who[name]) for name in ("classes", "races")}
    fighter |= {"level": who["level"], "items": [{"name": "Gear", "bonus": who["strength"] - who["level"]}]}
    fight = Combat.from_dict({"fighter": fighter, "monsters": list(map(as_monster, facing)), "rulings": rulings})
    if side == "fighter":
        return cheapest_win(fight, hand, cards=cards)
    return cheapest_stop(fight, hand, thief=side == "thief", cards=cards)


_ME = {"strength": 7, "level": 4, "classes": "", "races": "", "discards": 0}
_GOAL = ("winning_level",)

QUESTIONS = {
    "door": Question("What happens if I kick the door?", "door", kick_the_door, _ME, _GOAL),
    "heat": Question(
        "Which Class and Race kick best?",
        "munchkin",
        door_heat_map,
        {"strength": 7, "level": 4, "discards": 0, "measure": "win"},
        _GOAL,
    ),
    "point": Question("What is one more point worth?", "level", one_more_point, _ME | {"strength": 8}, _GOAL),
    "trouble": Question(
        "Look for Trouble, or Loot?",
        "chest",
        trouble_or_loot,
        _ME | {"strength": 9, "held": 6, "in_hand": ["goose-with-a-grudge", "barber-bat"]},
        _GOAL,
    ),
    "run": Question(
        "Which do I run from first?",
        "run",
        run_order,
        {"level": 6, "classes": "wizard", "races": "", "discards": 1, "escape_bonus": 0}
        | {"facing": ["dragon-before-coffee", "clingy-skeleton"]},
    ),
    "lead": Question(
        "How safe is my lead?", "shield", lead_safety, {"lead": 8, "held": 8, "target": 0.9, "warrior": False}
    ),
    "fight": Question(
        "How do I win this fight, or stop it?",
        "sword",
        _fight,
        {
            "side": "fighter",
            "strength": 7,
            "level": 4,
            "classes": "warrior",
            "races": "",
            "facing": ["low-flying-giant"],
        }
        | {"hand": ["triple-espresso", "pocket-sand", "enraged", "stubbed-toe", "eviction-notice"]},
        ("monster_floor", *_GOAL),
    ),
    "gear": Question(
        "What should I equip or sell?",
        "coin",
        equip_or_sell,
        {"level": 4, "classes": "", "races": ""}
        | {"items": ["dustbin-lid", "weaponised-bagpipes", "last-weeks-baguette", "staff-of-napalm", "itchy-jumper"]},
        _GOAL,
    ),
    "boss": Question(
        "When should I call a Boss?", "crown", _boss, _ME | {"strength": 18, "level": 7, "rival_level": 6, "held": 6}
    ),
    "opening": Question("What will I be dealt?", "cards", opening_hand, {}, ("starting_level",)),
    "quest": Question(
        "Will I win this Quest fight?",
        "die",
        quest_fight,
        {"gap": 1, "munchkin_dice": 1, "monster_dice": 1},
        ("quest_tie",),
    ),
    "search": Question("How much gold is in this room?", "search", search_out, {"sign": 0}),
    "converge": Question(
        "Do real dice match the odds?", "chart", converge, {"event": "door", "trials": 1000, "seed": 1}
    ),
}
