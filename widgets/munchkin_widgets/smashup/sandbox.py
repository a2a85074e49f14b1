"""The base sandbox: a real table's bases, kept and refereed, and the FAQ to step through."""

import json
from collections.abc import Mapping
from typing import Any

from munchkin_nb import IllegalMove
from munchkin_nb.core.words import listed
from munchkin_nb.smashup import Question, Sandbox, question, questions, rules
from munchkin_nb.smashup.rules import Base, Minion
from munchkin_nb.smashup.sandbox.record import AnyPosition, parse_position

from ..kit.document import Document
from ..kit.keeping import TAB, fingerprint
from ..kit.traits import Derived, alias
from ..kit.widget import action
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


class BaseSandbox(Document):
    """Set up bases, monsters and minions, then control, boost, cancel, move, destroy, end the turn or score.

    Give a `Sandbox`, a position or a `smashup.base` scenario. `faq=True` puts the FAQ first, and the id of one of its
    questions opens that one. Moves made on `sandbox` from Python show here too.
    """

    position = Derived(lambda self: self._sandbox.to_dict(), lambda self, position: self._lay_out(position))
    """What is on show, as plain data. Observe it, or assign to it."""
    value = alias("position")

    def __init__(
        self,
        position: Sandbox | AnyPosition | None = None,
        *,
        faq: bool | str = False,
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        given = _EXAMPLE if position is None else position
        self._own = given if isinstance(given, Sandbox) else Sandbox(given, seed=seed)
        self._faq = bool(faq)
        self._question: Question | None = None
        self._step = self._scripted_moves = 0
        self._sandbox = self._own
        super().__init__(**traits)
        self._own.watch(self._redraw)
        # The deck is left out, as each visit shuffles it afresh.
        self._keep_in((TAB, f"sandbox:{{page}}:{fingerprint(json.dumps([faq, self._own.to_dict() | {'deck': None}]))}"))
        if faq:
            self.open_question(faq if isinstance(faq, str) else questions()[0].id)

    @property
    def sandbox(self) -> Sandbox:
        """The one on show: your own, or an open question's."""
        return self._sandbox

    def _lay_out(self, position: AnyPosition) -> None:
        self._own.restore(position)
        self.close_question()

    @action
    def do(self, move: Mapping[str, Any]) -> None:
        """Make a move given as data. See `Sandbox.do`."""
        self._sandbox.do(move)
        if move["do"] in ("score", "end_turn"):
            self._tell("reported")

    def _can_undo(self) -> bool:
        return self._sandbox.can_undo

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
        sandbox.watch(self._redraw)
        self._question, self._step, self._scripted_moves = found, step, sandbox.moves
        self._sandbox = sandbox

    @action
    def step(self, by: int = 1) -> None:
        """Go forward or back in the open question."""
        if not self._question:
            raise IllegalMove("No question is open. Pick one from the FAQ first.")
        self.open_question(self._question.id, max(0, min(self._step + by, len(self._question.steps))))

    @action
    def close_question(self) -> None:
        self._question, self._sandbox = None, self._own

    def _pack(self) -> dict[str, Any]:
        return {"position": self._own.to_dict(), "question": self._question and self._question.id, "step": self._step}

    def _unpack(self, kept: dict[str, Any]) -> None:
        self._lay_out(kept["position"] or self._own.to_dict())
        if kept["question"]:
            self.open_question(kept["question"], kept["step"])

    def _file(self) -> tuple[str, str]:
        return "smashup-sandbox.json", self._sandbox.to_json()

    def _read(self, name: str, data: bytes) -> None:
        self._lay_out(parse_position(data))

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
            "players": [dict(zip(("name", "vp", "treasures", "hand"), each, strict=True)) for each in players],
            "current": box.current,
            "bases": [self._base(at, base) for at, base in enumerate(box.bases)],
            "deck": len(box.deck),
            "discard": box.discard_pile,
            "moves": box.moves,
            "steps": [step.to_dict() for step in box.steps],
            "dice": box.dice,
            "log": [step.to_dict() for step in box.log[-_LOG_LINES:]],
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
