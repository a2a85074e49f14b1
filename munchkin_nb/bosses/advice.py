"""A Boss fight as a position of the real game, so that Munchkin's advice can play cards into it."""

from collections.abc import Sequence
from typing import Any, cast

from ..classic import Munchkin
from ..classic.advice.stand_ins import AnyFight, StandInGame
from ..classic.game.state import Fight, State
from ..core.engine import Decision, Frame
from .game.engine import Bosses
from .scenarios import BossFight


class BossStandIn(StandInGame, Bosses):
    entered: BossFight

    @staticmethod
    def rival_levels(fight: AnyFight) -> Sequence[int]:
        return cast(BossFight, fight).rival_levels

    def read_back(self, fight: Fight, levels: Sequence[int], helper: Munchkin | None) -> dict[str, Any]:
        return {"rival_levels": levels[1 : 1 + len(self.entered.rival_levels)]}

    def _fight(self, helper: int | None) -> Fight:
        return super()._fight(helper)._replace(boss=self._new("boss", **dict(self.entered.boss)))

    def advance(self, state: State) -> Decision | None:
        if self.fights(state)[1:]:  # The companions were handed over, and the Boss is still to fight.
            self.close_fight(state)
            state.stack = [Frame("reopen")]
        return super().advance(state)


STAND_INS = {"bosses.fight": BossStandIn}
