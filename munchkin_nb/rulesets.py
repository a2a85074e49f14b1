"""The rulesets that come with the package. Nothing of one is imported until it is used."""

from typing import TYPE_CHECKING

from .core.registry import build_in

build_in("classic", "Munchkin", "munchkin_nb.classic")
build_in("bosses", "Munchkin Bosses", "munchkin_nb.bosses", expands="classic")
build_in("quest", "Munchkin Quest", "munchkin_nb.quest")
build_in("mighty", "Mighty Monsters", "munchkin_nb.mighty")
build_in("smashup", "Smash Up: Munchkin", "munchkin_nb.smashup")

if TYPE_CHECKING:
    from .bosses.switches import Switches as BossesSwitches
    from .quest.switches import Switches as QuestSwitches

    class BuiltInSwitches(BossesSwitches, QuestSwitches):
        """What a type checker knows to be in a `Rulings`."""
