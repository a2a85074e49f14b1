"""Who wins this fight, why, and the odds."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from munchkin_nb import ScenarioError
from munchkin_nb.classic.rules.character import barred
from munchkin_nb.core.sharing import AnyScenario
from munchkin_nb.core.words import quoted, suggestion

from ..kit.calculator import Calculator
from ..kit.widget import action
from .kinds import BOSS, KINDS, QUEST, Entry, as_kind, choices
from .outcome import scoreboard, stakes
from .sheet import TRAITS, gear_of, is_plain, toggled, with_gear

if TYPE_CHECKING:
    from ..tracker import TableTracker

_ROLES = ("fighter", "helper")


class CombatCalculator(Calculator):
    """Rules on a fight in Munchkin, against a Boss, or in Quest.

    Give a scenario, or just a `kind` to open on that game's example. `cards` fill the card picker.
    """

    kinds = KINDS
    example: ClassVar[dict[str, Any]] = {
        "kind": "classic.combat",
        "fighter": {"level": 4, "classes": ["warrior"], "races": ["elf"], "items": [{"name": "Gear", "bonus": 5}]},
        "monsters": [{"name": "Cave Troll", "level": 10, "treasures": 3}],
    }

    def __init__(
        self,
        scenario: AnyScenario | Mapping[str, Any] | None = None,
        *,
        kind: str | None = None,
        cards: object = None,
    ) -> None:
        self._table: TableTracker | None = None
        # A fight and what it was last turned into, so that looking at another game and back loses nothing.
        self._converted: tuple[Entry, Entry] = ({}, {})
        if kind:
            scenario = as_kind(self._checked(scenario or self.example).to_dict(), self._known(kind))
        super().__init__(scenario)

    @staticmethod
    def _known(kind: str) -> str:
        if kind not in KINDS:
            raise ScenarioError(f"kind: {quoted(kind)} is not a kind of fight. {suggestion(kind, KINDS)}")
        return kind

    @action
    def switch(self, kind: str) -> None:
        """Carry this fight over to "classic.combat", "bosses.fight" or "quest.combat"."""
        source = self._converted[0] if self.scenario == self._converted[1] else self.scenario
        fight = as_kind(source, self._known(kind))
        if self._table and kind == BOSS and source["kind"] != BOSS:
            fight |= self._table._rivals(self._typed.fighter.name)
        self.scenario = fight
        self._converted = source, self.scenario

    @action
    def _toggle(self, role: str, trait: str) -> None:
        entry, munchkin = self._reach([role])
        self._enter(entry | {role: toggled(munchkin, trait)})

    @action
    def _gear(self, role: str, value: Any = None, by: int = 0) -> None:
        entry, munchkin = self._reach([role])
        if by:
            value = by + (gear if isinstance(gear := gear_of(munchkin), int) else 0)
        self._enter(entry | {role: with_gear(munchkin, value)}, typed=not by)

    @action
    def _seat_helper(self, seat: int) -> None:
        if self._table:
            self._table.call_helper(seat)

    @action
    def _record(self) -> None:
        if self._table:
            self._table.record()

    def _blank(self) -> dict[str, Any]:
        blank = {"kind": self.kinds[0], "fighter": {"level": 1}, "monsters": [{"level": 1}]}
        return as_kind(blank, self._typed.kind)

    def _sheet(self, role: str) -> dict[str, Any]:
        """A munchkin's Gear, and the other items, each with why it gives nothing if so."""
        entered, munchkin = self._entry[role], getattr(self._typed, role)
        hero = None if self._mistake or self._typed.kind == QUEST else munchkin.hero()
        items = [
            {"n": n, "idle": barred(hero.gear[n], hero.traits) if hero else ""}
            for n, item in enumerate(entered["items"])
            if not is_plain(item)
        ]
        return {"gear": gear_of(entered), "items": items}

    def _show(self) -> dict[str, Any]:
        fight, shown = self._typed, super()._show()
        # The lists behind the working would double what each tap sends.
        shown["verdict"] = {name: shown["verdict"][name] for name in ("headline", "outcome", "steps", "notes")}
        return shown | {
            "given": self.scenario,
            "traits": TRAITS,
            "choices": choices(fight.kind),
            "top_level": fight.rulings.winning_level,
            "sheets": {role: self._sheet(role) for role in _ROLES if self._entry.get(role)},
            "score": scoreboard(self.verdict, boss=fight.kind == BOSS),
            "stakes": stakes(fight, self.verdict),
            "table": self._table and self._table._for_calculator(),
        }
