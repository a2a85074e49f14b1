"""What Bosses adds to a position of Munchkin, and the steps that it runs from."""

from dataclasses import dataclass, field
from typing import Self

from ...classic.game import ENGINE
from ...classic.game.state import Fight, State

STEPS = ENGINE.steps.extended()


@dataclass(slots=True)
class BossState(State):
    bosses: list[str] = field(default_factory=list)
    boss_discards: list[str] = field(default_factory=list)
    waiting: Fight | None = None
    """A Boss fight, set aside while another player fights the Boss's companions."""
    boss_fights: int = 0
    boss_win: bool = False

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.bosses, twin.boss_discards = self.bosses[:], self.boss_discards[:]
        twin.waiting, twin.boss_fights, twin.boss_win = self.waiting, self.boss_fights, self.boss_win
        return twin
