"""One turn of Mighty Monsters: which cards may be played?"""

from typing import Any, ClassVar

from munchkin_nb.mighty import Turn, rules

from ..kit.calculator import Calculator
from ..kit.widget import action
from .pieces import face, suits


class MightyTurnCalculator(Calculator):
    """Pick the top of the pile and a hand, and see what may be played, or that the pile must be taken."""

    kinds = ("mighty.turn",)
    example: ClassVar[dict[str, Any]] = {
        "top": "Elf 3",
        "hand": ["Spyke 3", "Spyke 11", "Flower 9", "Elf 6", "Cleric 1"],
    }

    def _blank(self) -> dict[str, Any]:
        return {"hand": []}

    def _move(self, card: str, place: str) -> None:
        """Put a card in one place, taking it from any other, or take it away if it is there already."""
        turn: Turn = self._typed
        card = Turn(hand=(card,)).hand[0]
        entry = {name: value for name, value in turn.to_dict().items() if value != card}
        entry["hand"] = [held for held in turn.hand if held != card]
        if place == "hand" and card not in turn.hand:
            entry["hand"].append(card)
        elif place == "top" and card != turn.top:
            entry |= {"top": card, "opening": False}
        self._enter(entry)

    @action
    def hold(self, card: str) -> None:
        """Add a card to the hand, or take it out."""
        self._move(card, "hand")

    @action
    def put_on_top(self, card: str) -> None:
        """Make a card the top of the pile, or take it off."""
        self._move(card, "top")

    @action
    def _toggle_opening(self) -> None:
        self._enter(self._entry | {"top": None, "opening": not self._typed.opening})

    def _show(self) -> dict[str, Any]:
        turn: Turn = self._typed
        hand = [face(card) for card in turn.hand]
        for each in hand:
            if each["id"] not in self.verdict.playable:
                each["why_not"] = (rules.why_barred(each["id"], turn.top, turn.hand) or self.verdict.steps[-1]).text
        return super()._show() | {
            "suits": suits(),
            "top": turn.top and face(turn.top),
            "wanted": turn.top and rules.wanted(turn.top),
            "aside": turn.aside and face(turn.aside),
            "hand": hand,
        }
