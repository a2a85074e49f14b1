"""How safe a lead is against the cards that rivals may hold."""

from typing import Any, ClassVar

from ..kit.calculator import Calculator, part


class LeadCalculator(Calculator):
    """Rules on a `classic.interference` scenario."""

    kinds = ("classic.interference",)
    example: ClassVar[dict[str, Any]] = {
        "margin": 6,
        "held": 8,
        "unseen": [
            {"swing": 0, "copies": 100},
            {"swing": 2, "copies": 4},
            {"swing": 3, "copies": 3},
            {"swing": 5, "copies": 5},
            {"swing": 10, "copies": 2},
        ],
    }

    margin, held = part("margin"), part("held")
    """As in the scenario."""

    def _blank(self) -> dict[str, Any]:
        return {"margin": 1, "held": 0, "unseen": [{"swing": 0, "copies": 10}]}
