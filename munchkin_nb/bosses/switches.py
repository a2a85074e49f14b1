"""The switches of a game with Bosses: Munchkin's, and one more."""

from ..classic import switches as classic
from ..core.rulings import Switch


class Switches(classic.Switches):
    boss_minimum = Switch(
        "When the Boss's minimum applies",
        {"after_enhancers": "After enhancers", "before_enhancers": "Before enhancers"},
    )
