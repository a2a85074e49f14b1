"""Who gets the cards that are over the hand limit."""

from typing import Any, ClassVar

from munchkin_nb import ScenarioError

from ..kit.calculator import Calculator, part
from ..kit.widget import action


class CharityCalculator(Calculator):
    """Rules on a `classic.charity` scenario."""

    kinds = ("classic.charity",)
    example: ClassVar[dict[str, Any]] = {"levels": [6, 2, 4, 2], "seat": 0, "hand": 8}

    levels, seat, hand = part("levels"), part("seat"), part("hand")
    """As in the scenario."""

    def _blank(self) -> dict[str, Any]:
        return {"levels": [1] * len(self._typed.levels), "seat": 0, "hand": self._typed.rulings.hand_limit}

    @action
    def _remove_seat(self, seat: int) -> None:
        self._reach(["levels", seat])
        entry, levels = self._reach(["levels"])
        if seat == entry["seat"]:
            raise ScenarioError("That player is giving the Charity. Choose another giver first.")
        del levels[seat]
        entry["seat"] -= entry["seat"] > seat
        entry["dead"] = [other - (other > seat) for other in entry["dead"] if other != seat]
        self._enter(entry)
