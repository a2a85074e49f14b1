"""How many levels a heap of items buys."""

from typing import Any, ClassVar

from ..kit.calculator import Calculator, part
from ..kit.widget import switch_choices


class SaleCalculator(Calculator):
    """Rules on a `classic.sale` scenario."""

    kinds = ("classic.sale",)
    example: ClassVar[dict[str, Any]] = {"level": 3, "items": [600, 400, 300]}

    level, items, halfling = part("level"), part("items"), part("halfling")
    """As in the scenario."""

    def _show(self) -> dict[str, Any]:
        return super()._show() | {"switches": switch_choices(("level_price", "winning_level"), self._typed.rulings)}

    def _blank(self) -> dict[str, Any]:
        return {"level": self._typed.level, "items": [], "halfling": self._typed.halfling}
