"""The base sandbox: a real table's bases, kept and refereed, and the FAQ to step through."""

import json
from collections.abc import Mapping
from typing import Any

from munchkin_nb import IllegalMove
from munchkin_nb.core.drawing import (
    Picture,
    stack,
    well,
)
from munchkin_nb.core.verdict import plain
from munchkin_nb.smashup import Sandbox, questions, rules, words
from munchkin_nb.smashup.faq import Tour
from munchkin_nb.smashup.rules import Base
from munchkin_nb.smashup.sandbox import AnyPosition, parse_position

from ..kit.document import Document
from ..kit.keeping import TAB, fingerprint
from ..kit.traits import Derived, alias
from ..kit.widget import action
from .pieces import VP_LABELS, base_choices, base_view, monster_choices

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

    position = Derived(lambda self: self.sandbox.to_dict(), lambda self, position: self._lay_out(position))
    """What is on show, as plain data. Observe it, or assign to it."""
    value = alias("position")
    """The same as `position`."""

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
        self._tour: Tour | None = None
        super().__init__(**traits)
        self._own.watch(self._redraw)
        # The deck is left out, as each visit shuffles it afresh.
        self._keep_in((TAB, f"sandbox:{{page}}:{fingerprint(json.dumps([faq, self._own.to_dict() | {'deck': None}]))}"))
        if faq:
            self.open_question(faq if isinstance(faq, str) else questions()[0].id)

    @property
    def sandbox(self) -> Sandbox:
        """The one on show: your own, or an open question's."""
        return self._tour.sandbox if self._tour else self._own

    def _lay_out(self, position: AnyPosition) -> None:
        self._own.restore(position)
        self.close_question()

    @action
    def do(self, move: Mapping[str, Any]) -> None:
        """Make a move given as data. See `Sandbox.do`."""
        self.sandbox.do(move)

    def _entered(self) -> Any:
        return self.position

    def _labels(self) -> dict[str, str]:
        return {f"rolls[{n}]": "The die" for n in range(20)} | VP_LABELS | {"rolls": "The die", "hand": "Cards in hand"}

    def _can_undo(self) -> bool:
        return self.sandbox.can_undo

    @action
    def undo(self) -> None:
        if self._tour and self._tour.step and self._tour.on_script:
            self.step(-1)
        else:
            self.sandbox.undo()

    @action
    def clear(self) -> None:
        """An empty table for the same players. This can be undone."""
        self._lay_out({"players": self._own.names})

    @action
    def open_question(self, id: str, step: int = 0) -> None:
        """Show a question of the FAQ. Your own table is kept for `close_question`."""
        self._open(Tour(id, step))

    def _open(self, tour: Tour) -> None:
        tour.sandbox.watch(self._redraw)
        self._tour = tour

    @action
    def step(self, by: int = 1) -> None:
        """Go forward or back in the open question."""
        if not self._tour:
            raise IllegalMove("No question is open. Pick one from the FAQ first.")
        self._open(self._tour.stepped(by))

    @action
    def close_question(self) -> None:
        """Leave the FAQ's question, and keep the table as it is."""
        self._tour = None

    def _pack(self) -> dict[str, Any]:
        tour = self._tour
        return {"position": self._own.to_dict(), "question": tour and tour.question.id, "step": tour and tour.step}

    def _unpack(self, kept: dict[str, Any]) -> None:
        self._lay_out(kept["position"] or self._own.to_dict())
        self._own.forget()  # Undo must not lead back to the example.
        if kept["question"]:
            self.open_question(kept["question"], kept["step"])

    def _file(self) -> tuple[str, str]:
        return "smashup-sandbox.json", self.sandbox.to_json()

    def _read(self, name: str, data: bytes) -> None:
        self._lay_out(parse_position(data))

    def _base(self, at: int, base: Base) -> dict[str, Any]:
        names, verdict, abilities = self.sandbox.names, self.sandbox.verdict(at), rules.mandatory_abilities(base)
        return base_view(base, names, verdict) | {
            "steps": plain(verdict.steps),
            "reach": {str(each.id): plain(words.reach_steps(each, names)) for each in base.monsters},
            "order": [minion.id for minion in abilities] if rules.order_matters(abilities) else [],
        }

    def _show(self) -> dict[str, Any]:
        box = self.sandbox
        players = zip(box.names, box.vp, box.treasures, box.hands, strict=True)
        return {
            "players": [dict(zip(("name", "vp", "treasures", "hand"), each, strict=True)) for each in players],
            "current": box.current,
            "bases": [self._base(at, base) for at, base in enumerate(box.bases)],
            "deck": len(box.deck),
            "discard": box.discard_pile,
            "moves": box.moves,
            "steps": plain(box.steps),
            "dice": box.dice,
            "log": plain(box.log[-_LOG_LINES:]),
            "rally": rules.RALLY,
            "base_choices": base_choices(),
            "monster_choices": monster_choices(box.bases),
            "faq_first": self._faq,
            "faq": [{"id": each.id, "topic": each.topic, "question": each.question} for each in questions()],
            "tour": self._tour and self._tour.to_dict(),
        }

    def _summary(self) -> str:
        asked = [f"{self._tour.question.id}, step {self._tour.step}"] if self._tour else []
        return " | ".join(asked + self.sandbox.summary())

    def _picture(self) -> Picture:
        return stack(well(self._tour.question.question) if self._tour else None, self.sandbox._picture())
