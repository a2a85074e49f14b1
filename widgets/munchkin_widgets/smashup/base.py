"""A calculator for one Smash Up base."""

from typing import Any, ClassVar

from munchkin_nb.core.verdict import plain
from munchkin_nb.smashup import BASES, rules

from ..kit.calculator import Calculator, part
from ..kit.widget import action
from .pieces import VP_LABELS, base_choices, base_view, monster_choices


class BaseCalculator(Calculator):
    """A base's true breakpoint, whether it is ready, and who would get which VP and treasures."""

    kinds = ("smashup.base",)
    example: ClassVar[dict[str, Any]] = {
        "name": "The Mines",
        "breakpoint": 18,
        "vp": [4, 2, 1],
        "monsters": ["Knight of the Living Dead", "Hippogriff"],
        "minions": [[5, 4, 3], [5, 4, 2], [4]],
    }

    breakpoint, vp, current = part("breakpoint"), part("vp"), part("current")
    """As in the scenario."""
    monsters, minions = part("monsters"), part("minions")
    """As in the scenario."""

    def _labels(self) -> dict[str, str]:
        labels = VP_LABELS | {"breakpoint_modifier": "Changed by cards", "minions": "Players"}
        for seat, own in enumerate(self._entry["minions"]):
            labels |= {f"minions[{seat}][{n}]": f"The power of Player {seat + 1}'s minion" for n in range(len(own))}
            labels[f"minions[{seat}]"] = f"Player {seat + 1}'s minions"
        return labels

    def _blank(self) -> dict[str, Any]:
        base = {name: getattr(self._typed, name) for name in ("name", "breakpoint", "vp")}
        return base | {"minions": [[] for _ in self._typed.minions]}

    @action
    def _pick_base(self, name: str) -> None:
        printed = {"breakpoint": BASES[name].breakpoint, "vp": list(BASES[name].vp)} if name in BASES else {}
        self._enter(self._entry | printed | {"name": name})

    @action
    def _drop_player(self) -> None:
        self.scenario = self._sound.without_last_player()

    def _show(self) -> dict[str, Any]:
        base = self._typed.in_play()
        return super()._show() | {
            "base": base_view(base, self._typed.seat_names(), self.verdict),
            "paths": plain(self._typed.paths()),
            "bases": base_choices(),
            "monsters": monster_choices([base]),
            "seating": [rules.FEWEST_PLAYERS, rules.MOST_PLAYERS],
        }
