"""A calculator for one Smash Up base."""

from typing import Any, ClassVar

from munchkin_nb import ScenarioError
from munchkin_nb.smashup import BASES, rules

from ..kit.calculator import Calculator
from ..kit.widget import action
from .pieces import base_choices, base_view, monster_choices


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

    def _blank(self) -> dict[str, Any]:
        base = {name: getattr(self._typed, name) for name in ("name", "breakpoint", "vp")}
        return base | {"minions": [[] for _ in self._typed.minions]}

    @action
    def _pick_base(self, name: str) -> None:
        printed = {"breakpoint": BASES[name].breakpoint, "vp": list(BASES[name].vp)} if name in BASES else {}
        self._enter(self._entry | printed | {"name": name})

    @action
    def _drop_player(self) -> None:
        *minions, _ = self._entry["minions"]
        if not minions:
            raise ScenarioError("minions: a base needs a player. Keep this one.")
        gone = len(minions)
        monsters = [m | {"controller": None} if m.get("controller") == gone else m for m in self._entry["monsters"]]
        self._enter(self._entry | {"minions": minions, "monsters": monsters, "current": self._typed.current % gone})

    def _show(self) -> dict[str, Any]:
        scenario = self._typed
        base = scenario.in_play()
        paths = [["monsters", place] for place in range(len(scenario.monsters))]
        paths += [["minions", seat, place] for seat, own in enumerate(scenario.minions) for place in range(len(own))]
        return super()._show() | {
            "base": base_view(base, scenario.seat_names(), self.verdict),
            "paths": {str(minion.id): path for minion, path in zip(base.minions, paths, strict=True)},
            "bases": base_choices(),
            "monsters": monster_choices([base]),
            "seating": [rules.FEWEST_PLAYERS, rules.MOST_PLAYERS],
        }
