"""Exact answers to players' questions, with charts that follow the controls."""

from collections.abc import Iterable, Mapping
from typing import Any

import traitlets

from munchkin_nb import MunchkinError, Rulings
from munchkin_nb.classic.cards import Card, CardSet
from munchkin_nb.core.words import quoted, suggestion, tidy
from munchkin_nb.lab.answer import Answer
from munchkin_nb.lab.exact.deck import Seen, shelf, unseen

from ..cards.my_cards import CardChoice, ChoosesCards
from ..kit.files import Files
from ..kit.traits import alias
from ..kit.widget import action, switch_choices
from .answers import answer_data, csv_file
from .odds_questions import CONTROLS, QUESTIONS, Cards, Choice, Question, Slider

_MOST_LISTED = 400
"""With more different cards than this, names are typed, not picked from a menu."""


def _chosen(name: str, control: Choice, value: object) -> Any:
    given = tidy(value) if isinstance(value, str) else value
    for setting, label in control.settings.items():
        if given in (setting, tidy(label)):
            return setting
    raise MunchkinError(f"{name}: {quoted(value)} is not allowed. {suggestion(value, control.settings.values())}")


class OddsLab(ChoosesCards, Files):
    """The lab's exact questions. `OddsLab("lead", held=12)` opens on one, with any of its controls set.

    `answer` holds the `Answer` on show, with its pandas table and figure, or None while it can't be worked out.
    """

    question = traitlets.Unicode("door")
    settings: "traitlets.Dict[str, Any]" = traitlets.Dict(read_only=True)
    """The present question's controls. Change them with `set`."""
    seen: "traitlets.List[str]" = traitlets.List(read_only=True)
    """The ids of the cards taken out of the decks."""
    answer = traitlets.Instance(Answer, allow_none=True, read_only=True)
    value = alias("answer", writable=False)

    def __init__(
        self,
        question: str = "door",
        *,
        cards: object = None,
        seen: Seen = (),
        rulings: Rulings | Mapping[str, Any] | None = None,
        menu: bool = True,
        **settings: Any,
    ) -> None:
        """`menu=False` shows the one question alone."""
        self._choice, self._rulings, self._menu = CardChoice(cards), Rulings.from_dict(rulings or {}), menu
        self._set: dict[str, Any] = {}
        self._choices, self._problem = [self._choice], ""
        super().__init__(**self._traits_among(settings))
        self.set_trait("seen", [card.id for card in unseen(self.cards, seen).seen])
        self.question = question
        self.set(**settings)

    @property
    def cards(self) -> CardSet:
        return self._choice.cards

    @property
    def _asked(self) -> Question:
        return QUESTIONS[self.question]

    @traitlets.validate("question")
    def _known(self, proposal: Any) -> str:
        if (name := tidy(proposal.value)) not in QUESTIONS:
            raise MunchkinError(f"question: there is no question {quoted(name)}. {suggestion(name, QUESTIONS)}")
        return name

    @traitlets.observe("question")
    def _work_out(self, _change: object = None) -> None:
        settings = {name: self._value(name, example) for name, example in self._asked.example.items()}
        if "strength" in settings:
            settings["level"] = min(settings["level"], settings["strength"])
        answer, self._problem = None, ""
        try:
            answer = self._asked.ask(settings, cards=self.cards, seen=self.seen, rulings=self._rulings)
        except MunchkinError as error:
            self._problem = str(error)
        self.set_trait("settings", settings)
        self.set_trait("answer", answer)

    def _highest(self, name: str, control: Slider) -> int:
        return self._rulings.winning_level - 1 if name.endswith("level") else control.high

    def _pickable(self, kinds: tuple[str, ...]) -> list[Card]:
        return [card for card in shelf(self.cards).copies if card.kind in kinds or (not kinds and card.kind != "boss")]

    def _value(self, name: str, example: Any) -> Any:
        """What was set, for whichever question, or else the example, made to fit the cards and rules in use."""
        control, value = CONTROLS[name], self._set.get(name, example)
        if isinstance(control, Slider):
            return min(value, self._highest(name, control))
        if isinstance(control, Cards):
            named = shelf(self.cards).named
            present = [id for id in value if id in named]
            return (
                present if present or not value else [card.id for card in self._pickable(control.kinds)[: len(value)]]
            )
        return value

    def _checked(self, name: str, value: Any) -> Any:
        if name not in self._asked.example:
            raise MunchkinError(f"This question has no control {quoted(name)}. {suggestion(name, self._asked.example)}")
        control = CONTROLS[name]
        if isinstance(control, Choice):
            return _chosen(name, control, value)
        if isinstance(control, Cards):
            return [card.id for card in shelf(self.cards).pick(value, name, control.most, *control.kinds)]
        if type(value) is not int or not control.low <= value <= self._highest(name, control):
            raise MunchkinError(
                f"{name}: {quoted(value)} is not allowed. Use {control.low} to {self._highest(name, control)}."
            )
        return value

    @action
    def ask(self, question: str) -> None:
        """Turn to another question. What you set carries over."""
        self.question = str(question)

    @action
    def set(self, **settings: Any) -> None:
        """Move any of the present question's controls."""
        checked = {name: self._checked(name, value) for name, value in settings.items()}
        if "strength" not in checked and checked.get("level", 0) > self.settings.get("strength", 99):
            checked["strength"] = checked["level"]
        self._set |= checked
        self._work_out()

    @action
    def see(self, cards: Seen) -> None:
        """Say which cards are out of the decks, in place of those given before."""
        self.set_trait("seen", [card.id for card in unseen(self.cards, cards).seen])
        self._work_out()

    @action
    def _switch(self, name: str, value: Any) -> None:
        self._rulings = self._rulings.replace(**{name: value})
        self._work_out()

    def _cards_picked(self, which: int) -> None:
        named = shelf(self.cards).named
        self.see([id for id in self.seen if id in named])

    @action
    def _save_csv(self) -> None:
        if self.answer:
            self._download(f"odds-{self.question}.csv", csv_file(self.answer), "text/csv")

    def _card_list(self, label: str, ids: Iterable[str], choices: list[Card]) -> dict[str, Any]:
        named = shelf(self.cards).named
        return {
            "label": label,
            "faces": [named[id].face().to_dict() for id in ids],
            "choices": [[card.id, card.name, card.kind] for card in choices] if len(choices) <= _MOST_LISTED else None,
        }

    def _control(self, name: str, value: Any) -> dict[str, Any]:
        control = CONTROLS[name]
        if isinstance(control, Slider):
            shown = control._asdict() | {"high": self._highest(name, control)}
        elif isinstance(control, Choice):
            shown = {
                "label": control.label,
                "settings": [{"value": v, "label": t} for v, t in control.settings.items()],
            }
        else:
            shown = self._card_list(control.label, value, self._pickable(control.kinds))
        return shown | {"type": type(control).__name__.lower(), "name": name, "value": value}

    def _show(self) -> dict[str, Any]:
        asked = self._asked
        offered = QUESTIONS if self._menu else {self.question: asked}
        return {
            "questions": [{"name": name, "words": each.words, "icon": each.icon} for name, each in offered.items()],
            "question": self.question,
            "controls": [self._control(name, value) for name, value in self.settings.items()],
            "switches": switch_choices(asked.switches, self._rulings),
            "cards": self._choice.to_dict() if asked.takes("cards") else None,
            "seen": self._card_list("Cards already seen", self.seen, list(shelf(self.cards).copies))
            if asked.takes("seen")
            else None,
            "answer": self.answer and answer_data(self.answer),
            "problem": self._problem,
        }

    def _summary(self) -> str:
        return f"{self._asked.words} {self.answer.headline if self.answer else self._problem}"
