"""The exact questions as a catalogue: their words, their inputs and limits, and the function that answers each."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from inspect import signature
from typing import Any, NamedTuple

from ..bosses.odds.calling import call_a_boss
from ..classic import Combat
from ..classic.advice.fight import MAX_HAND
from ..classic.advice.gear import MAX_ITEMS
from ..classic.cards import Card, CardSet
from ..classic.cards.convert import as_monster
from ..classic.odds.deck import Seen, shelf, unseen
from ..classic.odds.door import door_heat_map, kick_the_door, one_more_point
from ..classic.odds.lead import lead_safety
from ..classic.odds.opening import opening_hand
from ..classic.odds.running import MAX_CHASERS, run_order
from ..classic.odds.trouble import MAX_CHOICES, trouble_or_loot
from ..classic.rules.abilities import titled
from ..classic.scenarios.traits import declaring, in_words
from ..classic.sheet import by_field
from ..core.answer import Answer, Cell
from ..core.errors import MunchkinError
from ..core.rulings import Rulings
from ..core.words import quoted, suggestion, tidy
from ..quest.odds.questions import MOST_DICE, WIDEST_GAP, quest_fight, search_out
from .advice import cheapest_stop, cheapest_win, equip_or_sell
from .convergence import converge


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

    def among(self, cards: CardSet) -> list[Card]:
        """Those that may be named."""
        return [
            card for card in shelf(cards).copies if card.kind in self.kinds or not (self.kinds or card.kind == "boss")
        ]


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
    "classes": Choice("Class", {"": "None"}),
    "races": Choice("Race", {"": "Human"}),
    "measure": Choice(
        "Show", {"win": "Kills", "flee": "Fleeing", "death": "Deaths", "levels": "Levels", "treasures": "Treasures"}
    ),
    "target": Choice("Safe enough", {0.5: "50%", 0.75: "75%", 0.9: "90%", 0.99: "99%"}),
    "warrior": Choice("Ties", {False: "No Warrior is fighting", True: "A Warrior wins them"}),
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
    fighter = declaring(fighter, in_words(CardSet.of(cards).traits.values()))
    fight = Combat.from_dict({"fighter": fighter, "monsters": list(map(as_monster, facing)), "rulings": rulings})
    if side == "fighter":
        return cheapest_win(fight, hand, cards=cards)
    return cheapest_stop(fight, hand, thief=side == "thief", cards=cards)


_ME = {"strength": 7, "level": 4, "classes": "", "races": "", "discards": 0}
_GOAL = ("winning_level",)
_FIGHTING = ("ties", "escape_roll", *_GOAL)

QUESTIONS = {
    "door": Question("What happens if I kick the door?", "door", kick_the_door, _ME, _FIGHTING),
    "heat": Question(
        "Which Class and Race kick best?",
        "munchkin",
        door_heat_map,
        {"strength": 7, "level": 4, "discards": 0, "measure": "win"},
        _FIGHTING,
    ),
    "point": Question("What is one more point worth?", "level", one_more_point, _ME | {"strength": 8}, _FIGHTING),
    "trouble": Question(
        "Look for Trouble, or Loot?",
        "chest",
        trouble_or_loot,
        _ME | {"strength": 9, "held": 6, "in_hand": ["goose-with-a-grudge", "barber-bat"]},
        _FIGHTING,
    ),
    "run": Question(
        "Which do I run from first?",
        "run",
        run_order,
        {"level": 6, "classes": "wizard", "races": "", "discards": 1, "escape_bonus": 0}
        | {"facing": ["dragon-before-coffee", "clingy-skeleton"]},
        ("escape_roll",),
    ),
    "lead": Question(
        "How safe is my lead?",
        "shield",
        lead_safety,
        {"lead": 8, "held": 8, "target": 0.9, "warrior": False},
        ("ties",),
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
        ("monster_floor", "ties", *_GOAL),
    ),
    "gear": Question(
        "What should I equip or sell?",
        "coin",
        equip_or_sell,
        {"level": 4, "classes": "", "races": ""}
        | {"items": ["dustbin-lid", "weaponised-bagpipes", "last-weeks-baguette", "staff-of-napalm", "itchy-jumper"]},
        ("level_price", *_GOAL),
    ),
    "boss": Question(
        "When should I call a Boss?",
        "crown",
        _boss,
        _ME | {"strength": 18, "level": 7, "rival_level": 6, "held": 6},
        ("ties", "escape_roll", "level_price"),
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
        "Do real dice match the odds?",
        "chart",
        converge,
        {"event": "door", "trials": 1000, "seed": 1},
        ("ties", "escape_roll"),
    ),
}


@dataclass(frozen=True)
class Inquiry:
    """One of the `QUESTIONS`, as it is being asked. What is set for one question carries over to the others."""

    question: str
    cards: CardSet
    rulings: Rulings
    seen: tuple[str, ...] = ()
    given: dict[str, Any] = field(default_factory=dict)

    def asking(self, question: object) -> "Inquiry":
        if (name := tidy(str(question))) not in QUESTIONS:
            raise MunchkinError(f"question: there is no question {quoted(question)}. {suggestion(name, QUESTIONS)}")
        return replace(self, question=name)

    def seeing(self, seen: Seen) -> "Inquiry":
        return replace(self, seen=tuple(card.id for card in unseen(self.cards, seen).seen))

    def out(self) -> list[str]:
        """Those of the cards seen that the present set has. The rest count again if it is changed back."""
        stock = shelf(self.cards)
        left, found = Counter(stock.copies), []
        for card in filter(None, map(stock.named.get, self.seen)):
            left[card] -= 1
            found += [card.id] * (left[card] >= 0)
        return found

    def to_dict(self) -> dict[str, Any]:
        """JSON data, without the cards."""
        return {"question": self.question, "rulings": self.rulings.to_dict(), "seen": self.seen, "given": self.given}

    @staticmethod
    def from_dict(data: Mapping[str, Any], cards: CardSet) -> "Inquiry":
        inquiry = Inquiry("", cards, Rulings.from_dict(data["rulings"]), tuple(data["seen"]), dict(data["given"]))
        return inquiry.asking(data["question"])

    def setting(self, settings: Mapping[str, Any]) -> "Inquiry":
        """Any of the `CONTROLS`. A Level above the strength takes the strength with it."""
        checked = {name: self._checked(name, value) for name, value in settings.items()}
        if "strength" not in checked and checked.get("level", 0) > self.value("strength"):
            checked["strength"] = checked["level"]
        return replace(self, given=self.given | checked)

    def control(self, name: str) -> Slider | Choice | Cards:
        """The Classes and Races are the cards', and nobody is at the winning Level while the game goes on."""
        control = CONTROLS[name]
        if isinstance(control, Choice) and (traits := by_field(self.cards.traits).get(name)):
            return control._replace(settings=control.settings | {trait: titled(trait) for trait in traits})
        if isinstance(control, Slider) and name.endswith("level"):
            return control._replace(high=self.rulings.winning_level - 1)
        return control

    def _checked(self, name: str, value: Any) -> Any:
        control = self.control(name)
        if isinstance(control, Cards):
            return [card.id for card in shelf(self.cards).pick(value, name, control.most, *control.kinds)]
        if isinstance(control, Choice):
            for setting, label in control.settings.items():
                if (tidy(value) if isinstance(value, str) else value) in (setting, tidy(label)):
                    return setting
            mend = suggestion(value, control.settings.values())
        elif type(value) is int and control.low <= value <= control.high:
            return value
        else:
            mend = f"Use {control.low} to {control.high}."
        raise MunchkinError(f"{name}: {quoted(value)} is not allowed. {mend}")

    def value(self, name: str) -> Any:
        """What was set, or else an example, made to fit the cards and rules in use."""
        control, example = self.control(name), QUESTIONS[self.question].example
        value = self.given.get(name, example.get(name, _EXAMPLES[name]))
        if isinstance(control, Slider):
            return min(
                value, self.value("strength") if name == "level" and "strength" in example else value, control.high
            )
        if isinstance(control, Cards):
            present = [id for id in value if id in shelf(self.cards).named]
            return present or [card.id for card in control.among(self.cards)[: len(value)]]
        return value if value in control.settings else next(iter(control.settings))

    @property
    def settings(self) -> dict[str, Any]:
        """The present question's controls."""
        return {name: self.value(name) for name in QUESTIONS[self.question].example}

    def answer(self) -> Answer:
        asked, named = QUESTIONS[self.question], shelf(self.cards).named
        answer = asked.ask(self.settings, cards=self.cards, seen=self.out(), rulings=self.rulings)
        shared: dict[str, Any] = {"cards": repr(self.cards).strip("<>"), "seen": self.out()}
        given = self.settings | {name: value for name, value in shared.items() if asked.takes(name)}
        given |= {name: getattr(self.rulings, name) for name in asked.switches}
        cells: dict[str, Cell] = {
            name: "; ".join(named[id].name for id in value) if isinstance(value, list) else value
            for name, value in given.items()
        }
        return replace(answer, settings={"question": self.question} | cells)


_EXAMPLES = {name: value for each in reversed(QUESTIONS.values()) for name, value in each.example.items()}
