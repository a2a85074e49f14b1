"""One turn of Mighty Monsters: which cards may be played?"""

from typing import Any, ClassVar

from munchkin_nb.mighty import Turn, rules

from ..kit.calculator import Calculator, part
from ..kit.widget import action
from .pieces import face, suits


class MightyTurnCalculator(Calculator):
    """Pick the top of the pile and a hand, and see what may be played, or that the pile must be taken."""

    kinds = ("mighty.turn",)
    example: ClassVar[dict[str, Any]] = {
        "top": "Elf 3",
        "hand": ["Spyke 3", "Spyke 11", "Flower 9", "Elf 6", "Cleric 1"],
    }

    top, hand, opening = part("top"), part("hand"), part("opening")
    """As in the scenario."""

    def _blank(self) -> dict[str, Any]:
        return {"hand": []}

    @action
    def hold(self, card: str) -> None:
        """Add a card to the hand, or take it out."""
        self.scenario = self._typed.holding(card)

    @action
    def put_on_top(self, card: str) -> None:
        """Make a card the top of the pile, or take it off."""
        self.scenario = self._typed.topped_by(card)

    @action
    def _toggle_opening(self) -> None:
        self._enter(self._entry | {"top": None, "opening": not self._typed.opening})

    def _show(self) -> dict[str, Any]:
        turn: Turn = self._typed
        return super()._show() | {
            "suits": suits(),
            "top": turn.top and face(turn.top),
            "wanted": turn.top and rules.wanted(turn.top),
            "aside": turn.aside and face(turn.aside),
            "hand": [face(card) | {"why_not": turn.why_not(card)} for card in turn.hand],
        }
