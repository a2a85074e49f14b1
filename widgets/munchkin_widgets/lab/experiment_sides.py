"""One setting of an experiment, as `ExperimentRunner` shows and changes it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from munchkin_nb import RULESETS, MunchkinError, Rulings, new_game
from munchkin_nb.core.bots import bot_makers
from munchkin_nb.core.game import engine_class
from munchkin_nb.core.registry import ruleset_module
from munchkin_nb.core.words import quoted
from munchkin_nb.lab.experiments.seats import WITH_TRAITS
from munchkin_nb.lab.experiments.study import Arm

from ..cards.my_cards import CardChoice
from ..kit.widget import switch_choices

IDEAS: dict[str, dict[str, Any]] = {
    "Add Bosses": {"ruleset": "bosses"},
    "Listen at the Door": {"listen_at_door": True},
    "Start at Level 3": {"starting_level": 3},
    "Win at Level 7": {"winning_level": 7},
    "Six players": {"players": 6},
    "Player 1 plays at random": {"bots": ["random", None, None, None]},
}


class Side:
    def __init__(self, settings: Mapping[str, Any], cards: object = None) -> None:
        self.arm = Arm.of(settings)
        self.choice = cards if isinstance(cards, CardChoice) else CardChoice(self.arm.more.get("cards", cards))
        self._use(self.arm)

    def afresh(self, settings: Mapping[str, Any]) -> "Side":
        """Other settings, with the same cards."""
        return Side(settings, self.choice)

    def _use(self, arm: Arm) -> None:
        more = {name: value for name, value in arm.more.items() if name != "cards"}
        if arm.ruleset in WITH_TRAITS and not (self.choice.cards.practice and not self.choice.cards.own):
            more["cards"] = self.choice.cards
        arm = replace(arm, more=more)
        arm.play(1, 0).close()  # Refuses what can't be played, and plays nothing.
        self.arm = arm

    def _bots(self) -> list[Any]:
        """Player 1's, and the others'. None is the usual one."""
        bots = self.arm.more.get("bots")
        return [bots[0], bots[-1]] if isinstance(bots, list | tuple) else [bots, bots]

    def change(self, name: str, value: Any) -> None:
        arm, (first, others) = self.arm, self._bots()
        if name == "ruleset":
            engine = engine_class(value)
            players = min(max(arm.players, engine.seating.fewest), engine.seating.most)
            rulings = Rulings.from_dict({switch: getattr(arm.rulings, switch) for switch in engine.switches})
            arm, first, others = Arm(engine.ruleset, players, rulings), None, None
        elif name == "players":
            arm = replace(arm, players=new_game(arm.ruleset, value, 0).players)
        elif name in ("first_bot", "other_bots"):
            if value is not None and not isinstance(value, str):
                raise MunchkinError(f"bots: {quoted(value)} is not a bot's name. Choose one from the menu.")
            first, others = (value, others) if name == "first_bot" else (first, value)
        elif name != "cards":
            arm = replace(arm, rulings=arm.rulings.replace(**{name: value}))
        if name in ("players", "first_bot", "other_bots"):
            more = {each: setting for each, setting in arm.more.items() if each != "bots"}
            arm = replace(
                arm, more=more | ({"bots": [first, *[others] * (arm.players - 1)]} if first or others else {})
            )
        self._use(arm)

    def to_dict(self) -> dict[str, Any]:
        arm = self.arm
        engine, usual = engine_class(arm.ruleset), ruleset_module(arm.ruleset, "bots").DEFAULT
        bots = [
            {"value": None if name == usual else name, "label": name.capitalize()} for name in bot_makers(arm.ruleset)
        ]
        chosen = [None if bot == usual else getattr(bot, "__name__", bot) for bot in self._bots()]
        own = [{"value": name, "label": name} for name in {*chosen} - {bot["value"] for bot in bots}]
        return {
            "ruleset": arm.ruleset,
            "rulesets": [{"value": name, "label": title} for name, title in RULESETS.items()],
            "players": arm.players,
            "seats": list(range(engine.seating.fewest, engine.seating.most + 1)),
            "bots": bots + own,
            "first_bot": chosen[0],
            "other_bots": chosen[1],
            "switches": switch_choices(engine.switches, arm.rulings),
            "cards": self.choice.to_dict() if arm.ruleset in WITH_TRAITS else None,
            "changes": arm.against(Arm(arm.ruleset, arm.players, Rulings()), "the usual rules, cards and bots"),
        }
