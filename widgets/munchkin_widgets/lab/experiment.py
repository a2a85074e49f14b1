"""Many games by bots, run in the background, with the answer and its intervals."""

from collections.abc import Mapping
from typing import Any

from munchkin_nb import RULESETS, MunchkinError, Rulings
from munchkin_nb.core.bots import bot_makers, default_bot
from munchkin_nb.core.drawing import (
    Picture,
)
from munchkin_nb.core.game import engine_class
from munchkin_nb.core.registry import ruleset_part
from munchkin_nb.core.rulings import switches_of
from munchkin_nb.core.words import quoted, suggestion, tidy
from munchkin_nb.lab.experiments.comparison import comparison
from munchkin_nb.lab.experiments.recorded import recorded_answer
from munchkin_nb.lab.experiments.seats import order_study, trait_study
from munchkin_nb.lab.experiments.study import WITH_TRAITS, Arm, Study

from ..kit.document import Undoable
from ..kit.files import Files
from ..kit.keeping import TAB, fingerprint
from ..kit.traits import Derived, alias
from ..kit.widget import action, switch_choices
from ..kit.wording import worded
from ..my_cards import CardChoice, ChoosesCards
from .picture import answer_picture
from .running import RunsStudies

QUESTIONS = {
    "compare": "Compare two settings",
    "who_wins": "Which Class and Race win most?",
    "going_first": "Does going first matter?",
}
IDEAS: dict[str, dict[str, Any]] = {
    "Add Bosses": {"ruleset": "bosses"},
    "Listen at the Door": {"listen_at_door": True},
    "Start at Level 3": {"starting_level": 3},
    "Win at Level 7": {"winning_level": 7},
    "Six players": {"players": 6},
    "Player 1 plays at random": {"bots": ["random", None, None, None]},
}


def _setting(side: int) -> Derived:
    return Derived(lambda self: self._arms[side].settings(), lambda self, settings: self._set(side, settings))


class ExperimentRunner(ChoosesCards, RunsStudies, Undoable, Files):
    """An experiment on paired seeds. `before` and `after` are settings, as for `munchkin_nb.lab.compare`.

    The other two questions use `before` alone. `start()` returns at once; observe `answer`, or `wait()` for it.
    """

    question = Derived(lambda self: self._question, lambda self, question: self.ask(question))
    """The name of what is being asked."""
    before, after = _setting(0), _setting(1)
    """The settings on each side of the comparison."""
    value = alias("answer", writable=False)
    """The same as `answer`."""

    _kept = ("question", "games", "seed")
    _undone = ("_arms",)

    def __init__(
        self,
        question: str = "compare",
        before: Mapping[str, Any] | None = None,
        after: Mapping[str, Any] | None = None,
        *,
        games: int | None = None,
        seed: int = 1,
        cards: object = None,
        executor: Any = None,
        menu: bool = True,
        **traits: Any,
    ) -> None:
        """`cards` is for both settings. `menu=False` shows the one question alone."""
        after = IDEAS["Add Bosses"] if after is None and before is None else after or {}
        self._arms = Arm.of(before or {}), Arm.of(after)
        self._choices = [CardChoice(arm.more.get("cards", cards)) for arm in self._arms]
        self._executor, self._menu = executor, menu
        super().__init__(**traits)
        self.ask(question)
        self.plan(games, seed)
        self._keep_in((TAB, f"experiment:{{page}}:{fingerprint(str(self._pack()))}"))

    def _study(self) -> Study:
        if self._question == "compare":
            return comparison(*self._arms)
        return (trait_study if self._question == "who_wins" else order_study)(self._arms[0])

    def _use(self, *arms: Arm) -> None:
        """Each is dealt the cards that are chosen for its side."""
        first, second = (arm.dealt(choice.cards).checked() for arm, choice in zip(arms, self._choices, strict=True))
        self._arms = first, second
        try:
            answer = recorded_answer(self._study())
            self._forget_run(answer, "These games were played beforehand. Run your own to check." if answer else "")
        except MunchkinError as error:
            self._forget_run(status=worded(error))

    def _revert(self, state: tuple[Any, ...]) -> None:
        self._use(*state[0])

    def _cards_picked(self, which: int) -> None:
        self._use(*self._arms)

    def _put(self, side: int, arm: Arm) -> None:
        self._idle()
        self._use(*self._arms[:side], arm, *self._arms[side + 1 :])

    def _set(self, side: int, settings: Mapping[str, Any]) -> None:
        arm = Arm.of(settings).checked()
        if "cards" in arm.more and not self.running:
            self._choices[side] = CardChoice(arm.more["cards"])
        self._put(side, arm)

    @action
    def ask(self, question: str) -> None:
        """Turn to "compare", "who_wins" or "going_first"."""
        self._idle()
        if (name := tidy(str(question))) not in QUESTIONS:
            raise MunchkinError(f"question: there is no question {quoted(question)}. {suggestion(name, QUESTIONS)}")
        self._question, self._arms_played = name, 2 if name == "compare" else 1
        typed = self._mistakes.get("games")
        self._use(*self._arms)
        if typed:
            self._type("games", typed[0])  # This question may have another limit.

    @action
    def plan(self, games: int | None = None, seed: int | None = None) -> None:
        """Set the size and the seed of the next run."""
        self._idle()
        self.games = self.games if games is None else games
        self.seed = self.seed if seed is None else seed

    @action
    def _change(self, side: int, name: str, value: Any) -> None:
        was = self._arms[side]
        self._put(side, was.changed(name, value))
        if name == "ruleset" and (was.rulings != self._arms[side].rulings or "bots" in was.more):
            self._say("The bots, and any rules that this game lacks, are back to the usual ones.", undo=True)

    @action
    def _try_idea(self, idea: str) -> None:
        self._idle()
        was = self._arms
        self._use(Arm.of({}), Arm.of(IDEAS[idea]))
        if self._arms != was:
            self._say("This idea has taken the place of both settings.", undo=True)

    def _pack(self) -> dict[str, Any]:
        return super()._pack() | {"sides": [arm.choices() for arm in self._arms]}

    def _unpack(self, kept: dict[str, Any]) -> None:
        super()._unpack(kept)
        self._use(*(arm.choosing(choices) for arm, choices in zip(self._arms, kept["sides"], strict=True)))

    @action
    def _save_csv(self) -> None:
        if self.answer:
            self._download(f"experiment-{self._question}.csv", self.answer.to_csv().encode("utf-8-sig"), "text/csv")

    def _side(self, arm: Arm, choice: CardChoice) -> dict[str, Any]:
        engine, usual = engine_class(arm.ruleset), default_bot(arm.ruleset)
        chosen = {seat: arm.choices()[seat] or usual for seat in arm.bots()}
        return chosen | {
            "ruleset": arm.ruleset,
            "players": arm.players,
            "seats": list(range(engine.seating.fewest, engine.seating.most + 1)),
            "bots": list(dict.fromkeys([*bot_makers(arm.ruleset), *chosen.values()])),
            "usual_bot": usual,
            "switches": switch_choices(switches_of(arm.ruleset), arm.rulings),
            "cards": choice.to_dict() if arm.ruleset in WITH_TRAITS else None,
            "changes": arm.against(Arm(arm.ruleset, arm.players, Rulings()), "the usual rules, cards and bots"),
        }

    def _show(self) -> dict[str, Any]:
        return super()._show() | {
            "questions": QUESTIONS,
            "menu": self._menu,
            "ideas": list(IDEAS),
            "games": {name: title for name, title in RULESETS.items() if ruleset_part(name, "engine")},
            "sides": list(map(self._side, self._arms[: self._arms_played], self._choices)),
        }

    def _asked(self) -> str:
        first, second = self._arms
        compared = f"{first.against(second)} against {second.against(first)}:"
        return compared if self._question == "compare" else QUESTIONS[self._question]

    def _summary(self) -> str:
        return f"{self._asked()} {self.answer.headline if self.answer else 'not run yet'}"

    def _picture(self) -> Picture:
        return answer_picture(self._asked().removesuffix(":"), self.answer, "Not run yet.")
