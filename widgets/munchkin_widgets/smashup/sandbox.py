"""The base sandbox: a real table's bases, kept and refereed, and the FAQ to step through."""

import json
import zlib
from collections.abc import Mapping
from typing import Any

import traitlets

from munchkin_nb import IllegalMove, MunchkinError
from munchkin_nb.core.words import listed
from munchkin_nb.smashup import Question, Sandbox, question, questions, rules
from munchkin_nb.smashup.rules import Base, Minion
from munchkin_nb.smashup.sandbox.record import AnyPosition, parse_position, read_position

from ..kit.widget import Widget, action, uploaded
from .pieces import base_choices, base_view, monster_choices

_LOG_LINES = 60
_EXAMPLE = {
    "players": ["Ann", "Bob", "Cy"],
    "bases": [
        {
            "name": "The Mines",
            "minions": [
                *({"monster": name} for name in ("Web Troll", "Knight of the Living Dead", "Hippogriff")),
                *({"owner": seat, "power": n} for seat, own in enumerate([(5, 4, 3), (5, 4, 2), (4,)]) for n in own),
            ],
        }
    ],
}


class _PositionTrait(traitlets.TraitType[dict[str, Any], Any]):
    def validate(self, widget: "BaseSandbox", value: Any) -> dict[str, Any]:
        return read_position(value).to_dict()


class BaseSandbox(Widget):
    """Set up bases, monsters and minions, then control, boost, cancel, move, destroy, end the turn or score.

    Give a `Sandbox`, a position or a `smashup.base` scenario. `faq=True` puts the FAQ first, and the id of one of its
    questions opens that one. Moves made on `sandbox` from Python show here too.
    """

    position = _PositionTrait({})
    """What is on show, as plain data. Observe it, or assign to it."""

    def __init__(
        self, position: Sandbox | AnyPosition | None = None, *, faq: bool | str = False, seed: int | None = None
    ) -> None:
        given = _EXAMPLE if position is None else position
        self._own = given if isinstance(given, Sandbox) else Sandbox(given, seed=seed)
        self._faq = bool(faq)
        self._touched = False
        self._question: Question | None = None
        self._step = self._scripted_moves = 0
        # The deck is left out, as each visit shuffles it afresh.
        self._key = f"{zlib.crc32(json.dumps([faq, self._own.to_dict() | {'deck': None}]).encode()):x}"
        super().__init__()
        self._own.watch(self._own_changed)
        self._use(self._own)
        if faq:
            self.open_question(faq if isinstance(faq, str) else questions()[0].id)

    @property
    def sandbox(self) -> Sandbox:
        """The one on show: your own, or an open question's."""
        return self._sandbox

    def _use(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._refresh()

    def _own_changed(self) -> None:
        self._touched = True
        self._refresh()

    def _refresh(self) -> None:
        self.position = self._sandbox.to_dict()
        self._redraw()

    @traitlets.observe("position")
    def _assigned(self, change: Any) -> None:
        if change.new != self._sandbox.to_dict():
            self._lay_out(change.new)

    def _lay_out(self, position: AnyPosition) -> None:
        self._own.restore(position)
        self.close_question()

    @action
    def do(self, move: Mapping[str, Any]) -> None:
        """Make a move given as data. See `Sandbox.do`."""
        self._sandbox.do(move)
        if move["do"] in ("score", "end_turn"):
            self._tell("reported")

    @action
    def undo(self) -> None:
        if self._question and self._sandbox.moves == self._scripted_moves and self._step:
            self.step(-1)
        else:
            self._sandbox.undo()

    @action
    def clear(self) -> None:
        """An empty table for the same players. This can be undone."""
        self._lay_out({"players": self._own.names})

    @action
    def open_question(self, id: str, step: int = 0) -> None:
        """Show a question of the FAQ. Your own table is kept for `close_question`."""
        found = question(id)
        sandbox = found.sandbox(step)
        sandbox.watch(self._refresh)
        self._question, self._step, self._scripted_moves = found, step, sandbox.moves
        self._use(sandbox)

    @action
    def step(self, by: int = 1) -> None:
        """Go forward or back in the open question."""
        if not self._question:
            raise IllegalMove("No question is open. Pick one from the FAQ first.")
        self.open_question(self._question.id, max(0, min(self._step + by, len(self._question.steps))))

    @action
    def close_question(self) -> None:
        self._question = None
        self._use(self._own)

    @action
    def _resume(self, position: Mapping[str, Any] | None, question: str | None, step: int) -> None:
        """What this page showed before it was reloaded."""
        if position:
            self._own.restore(position)
        if question:
            self.open_question(question, step)
        else:
            self.close_question()

    @action
    def _save_file(self) -> None:
        self._download("smashup-sandbox.json", self._sandbox.to_json())

    @action
    def _open_file(self, name: str, content: str | None) -> None:
        data = uploaded(name, content)
        try:
            self._lay_out(parse_position(data))
        except MunchkinError as error:
            raise type(error)(f"{name}: {error}") from None

    def _reach(self, minion: Minion) -> list[dict[str, str]]:
        """Whose cards, in each wording, can be used on it."""
        names, lines = self._sandbox.names, []
        for wording, rule in rules.WORDINGS.items():
            who = [f"{name}'s" for seat, name in enumerate(names) if not rules.out_of_reach(wording, minion, seat)]
            whose = "anyone's" if len(who) == len(names) else listed(who, "or") or "nobody's"
            lines.append({"text": f"“{wording}”: {whose}", "rule": rule})
        others = listed(names[seat] for seat in rules.other_players(minion, len(names)))
        return [*lines, {"text": f"To it, “other players” are {others}", "rule": "smashup.targeting.other_players"}]

    def _base(self, at: int, base: Base) -> dict[str, Any]:
        verdict, abilities = self._sandbox.verdict(at), rules.mandatory_abilities(base)
        return base_view(base, self._sandbox.names, verdict) | {
            "steps": [step.to_dict() for step in verdict.steps],
            "reach": {str(minion.id): self._reach(minion) for minion in base.monsters},
            "order": [minion.id for minion in abilities] if rules.order_matters(abilities) else [],
        }

    def _tour(self, found: Question) -> dict[str, Any]:
        return {
            "id": found.id,
            "question": found.question,
            "answer": found.answer,
            "rule": found.rule,
            "step": self._step,
            "steps": len(found.steps),
            "say": found.steps[self._step - 1]["say"] if self._step else found.setting,
            "undone": bool(self._step) and found.steps[self._step - 1]["do"] == "undo",
        }

    def _show(self) -> dict[str, Any]:
        box = self._sandbox
        players = zip(box.names, box.vp, box.treasures, box.hands, strict=True)
        return {
            "key": self._key,
            "kept": self._own.to_dict() if self._touched else None,
            "players": [dict(zip(("name", "vp", "treasures", "hand"), each, strict=True)) for each in players],
            "current": box.current,
            "bases": [self._base(at, base) for at, base in enumerate(box.bases)],
            "deck": len(box.deck),
            "discard": box.discard_pile,
            "moves": box.moves,
            "steps": [step.to_dict() for step in box.steps],
            "dice": box.dice,
            "log": [step.to_dict() for step in box.log[-_LOG_LINES:]],
            "can_undo": box.can_undo,
            "rally": rules.RALLY,
            "base_choices": base_choices(),
            "monster_choices": monster_choices(box.bases),
            "faq_first": self._faq,
            "faq": [{"id": each.id, "topic": each.topic, "question": each.question} for each in questions()],
            "tour": self._question and self._tour(self._question),
        }

    def _summary(self) -> str:
        asked = [f"{self._question.id}, step {self._step}"] if self._question else []
        return " | ".join(asked + self._sandbox.summary())
