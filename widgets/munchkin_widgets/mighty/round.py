"""The end of a round of Mighty Monsters: who takes a Defeat?"""

from typing import Any, ClassVar

from munchkin_nb import IllegalMove
from munchkin_nb.mighty import rules

from ..kit.calculator import Calculator
from ..kit.widget import action


class MightyRoundCalculator(Calculator):
    """Enter each player's piles, and see who takes a Defeat and whether the game is over. It keeps score, too."""

    kinds = ("mighty.round",)
    example: ClassVar[dict[str, Any]] = {
        "piles": [4, 2, 4, 1],
        "defeats": [1, 2, 0, 1],
        "names": ["Ann", "Bo", "Cy", "Di"],
    }

    def _blank(self) -> dict[str, Any]:
        nothing = [0] * len(self._typed.piles)
        return {"piles": nothing, "defeats": nothing, "names": self._typed.names}

    def _named(self) -> dict[str, list[Any]]:
        """The entry's three lists, with a name for every seat, if only a blank one."""
        piles, defeats, names = (list(self._entry[field]) for field in ("piles", "defeats", "names"))
        return {"piles": piles, "defeats": defeats, "names": names or [""] * len(piles)}

    @action
    def _rename(self, seat: int, name: str) -> None:
        entry = self._named()
        entry["names"][seat] = name
        self._enter(entry, typed=True)

    @action
    def _add_seat(self) -> None:
        self._enter({field: [*each, "" if field == "names" else 0] for field, each in self._named().items()})

    @action
    def _drop_seat(self, seat: int) -> None:
        self._enter({field: each[:seat] + each[seat + 1 :] for field, each in self._named().items()})

    @action
    def next_round(self) -> None:
        """Keep this round's Defeats, and clear the piles."""
        if self._mistake:
            raise IllegalMove(f"Mend this first. {self._mistake}")
        if self.verdict.game_over:
            raise IllegalMove("The game is over. Use Clear to start another.")
        self._enter(self._blank() | {"defeats": self.verdict.defeats})

    def _show(self) -> dict[str, Any]:
        seating = {"fewest": rules.FEWEST_PLAYERS, "most": rules.MOST_PLAYERS}
        return super()._show() | {"seating": seating, "limit": rules.DEFEATS_TO_LOSE}
