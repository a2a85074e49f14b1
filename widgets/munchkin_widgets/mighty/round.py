"""The end of a round of Mighty Monsters: who takes a Defeat?"""

from typing import Any, ClassVar

from munchkin_nb.mighty import rules

from ..kit.calculator import Calculator, part
from ..kit.traits import Derived
from ..kit.widget import action


class MightyRoundCalculator(Calculator):
    """Enter each player's piles, and see who takes a Defeat and whether the game is over. It keeps score, too."""

    kinds = ("mighty.round",)
    example: ClassVar[dict[str, Any]] = {
        "piles": [4, 2, 4, 1],
        "defeats": [1, 2, 0, 1],
        "names": ["Ann", "Bo", "Cy", "Di"],
    }

    piles, defeats = part("piles"), part("defeats")
    """As in the scenario."""
    names = Derived(
        lambda self: self._filled["names"], lambda self, names: setattr(self, "value", self._typed.named(names))
    )
    """The players' names."""

    def _blank(self) -> dict[str, Any]:
        nothing = [0] * len(self._typed.piles)
        return {"piles": nothing, "defeats": nothing, "names": self._typed.names}

    def _labels(self) -> dict[str, str]:
        words = {"piles": "piles", "defeats": "earlier Defeats"}
        return {
            f"{of}[{n}]": f"{name}'s {words[of]}" for n, name in enumerate(self._typed.seat_names()) for of in words
        }

    @action
    def _rename(self, seat: int, name: str) -> None:
        self.scenario = self._sound.renamed(seat, name)

    @action
    def _add_seat(self) -> None:
        self.scenario = self._sound.with_seat()

    @action
    def _drop_seat(self, seat: int) -> None:
        self.scenario = self._sound.without_seat(seat)

    @action
    def next_round(self) -> None:
        """Keep this round's Defeats, and clear the piles."""
        self.scenario = self._sound.next_round()

    def _show(self) -> dict[str, Any]:
        seating = {"fewest": rules.FEWEST_PLAYERS, "most": rules.MOST_PLAYERS}
        return super()._show() | {"seating": seating, "limit": rules.DEFEATS_TO_LOSE}
