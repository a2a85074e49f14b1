"""The base of the widgets whose state is a scenario."""

import copy
from collections.abc import Mapping, Sequence
from functools import reduce
from operator import getitem
from typing import Any, ClassVar

import traitlets

from munchkin_nb import MunchkinError, ScenarioError, Verdict, from_link, read_scenario, to_link
from munchkin_nb.core.drawing import (
    Picture,
    stack,
)
from munchkin_nb.core.sharing import AnyScenario, parse_scenarios, scenario_json
from munchkin_nb.core.verdict import for_players, shown
from munchkin_nb.core.words import listed

from .document import Document
from .keeping import TAB, Place, fingerprint
from .traits import Checked, Derived, alias
from .widget import action, switch_choices
from .wording import worded

FieldPath = Sequence[str | int]


def part(*path: str | int) -> Derived:
    """One field of the scenario as a trait of its own, as in `level = part("fighter", "level")`."""
    return Derived(
        lambda calculator: reduce(getitem, path, calculator._filled),
        lambda calculator, value: setattr(calculator, "scenario", _with(calculator._filled, path, value)),
    )


def _with(entry: dict[str, Any], path: FieldPath, value: Any) -> dict[str, Any]:
    entry, parent = _reach(entry, path[:-1])
    parent[path[-1]] = value
    return entry


def _reach(entry: dict[str, Any], path: FieldPath) -> tuple[dict[str, Any], Any]:
    entry = copy.deepcopy(entry)
    try:
        return entry, reduce(getitem, path, entry)  # type: ignore[arg-type]
    except (LookupError, TypeError):
        raise ScenarioError("That is no longer on the table.") from None


class Calculator(Document):
    """Shows one scenario and its verdict. A subclass sets `kinds` and `example`, and may add to `_show`."""

    kinds: ClassVar[tuple[str, ...]]
    example: ClassVar[dict[str, Any]]

    scenario = Checked(lambda calculator, data: calculator._judgeable(data))
    """The situation, as plain data. Assign a dict or a typed scenario to change it."""
    value = alias("scenario")
    """The same as `scenario`."""
    verdict: Any = traitlets.Instance(Verdict, allow_none=True, read_only=True)
    """The referee's ruling on the scenario."""

    _kept: ClassVar[tuple[str, ...]] = ("scenario",)
    _undone: ClassVar[tuple[str, ...]] = ("scenario",)

    def __init__(self, scenario: AnyScenario | Mapping[str, Any] | None = None, **traits: Any) -> None:
        first = self._checked(self.example if scenario is None else scenario)
        # What the user sees, every field filled in. It differs from the scenario only after a typing mistake.
        self._entry: dict[str, Any] = {}
        super().__init__(**traits)
        self.scenario = first
        self._opening = self.scenario
        self._keep_in(
            *self._places_for((TAB, f"entry:{{page}}:{type(self).__name__}-{fingerprint(scenario_json(first))}"))
        )

    def _places_for(self, usual: Place) -> list[Place]:
        return [usual]

    def _pack(self) -> dict[str, Any]:
        return super()._pack() | ({"mistyped": self._entry} if self._mistake else {})

    def _unpack(self, kept: dict[str, Any]) -> None:
        super()._unpack(kept)
        self._enter(kept.get("mistyped", self.scenario), typed=True)

    def _migrated(self, old: Any) -> Any:
        return {"scenario": from_link(old).to_dict()}

    @classmethod
    def _checked(cls, data: Any) -> AnyScenario:
        if isinstance(data, Mapping) and "kind" not in data:
            data = {"kind": cls.kinds[0], **data}
        scenario = read_scenario(data)
        if scenario.kind not in cls.kinds:
            raise ScenarioError(
                f"kind: this calculator takes {listed(cls.kinds, 'or')}. Open {scenario.kind} in its own calculator."
            )
        return scenario

    def _judgeable(self, data: Any) -> dict[str, Any]:
        typed = self._checked(data)
        typed._rule()  # Some scenarios are refused only there.
        return typed.to_dict()

    @traitlets.observe("scenario")
    def _scenario_changed(self, _change: Any) -> None:
        self._settle()

    def _settle(self) -> None:
        self._typed: Any = read_scenario(self.scenario)
        self._entry = self._typed.model_dump(mode="json")
        self._mistake = ""
        self.set_trait("verdict", self._typed.judge())

    @property
    def _filled(self) -> dict[str, Any]:
        return read_scenario(self.scenario).model_dump(mode="json")

    def _entered(self) -> Any:
        return self._entry

    def _mend_first(self) -> None:
        if self._mistake:
            raise ScenarioError(f"Mend this first. {self._mistake}")

    @property
    def _sound(self) -> Any:
        """The typed scenario, for an edit of its own. That would lose what was entered since a typing mistake."""
        self._mend_first()
        return self._typed

    def _blank(self) -> dict[str, Any]:
        """What Clear leaves, apart from the switches."""
        return self.example

    def _show(self) -> dict[str, Any]:
        return {
            "kinds": self.kinds,
            "entry": self._entry,
            "mistake": self._mistake,
            "verdict": self.verdict.to_dict() | {"notes": list(map(for_players, self.verdict.notes))},
            "switches": switch_choices(self._typed.switches, self._typed.rulings),
            "link": to_link(self._typed),
        }

    def _summary(self) -> str:
        answers = (f"{name}: {shown(value)}" for name, value in self.verdict.answers().items() if value is not None)
        return f"{self.verdict.headline} | {'; '.join(answers)}"

    def _enter(self, entry: dict[str, Any], typed: bool = False) -> None:
        """Make an edited entry the scenario. If it is refused, a tap is dropped but typing is kept."""
        try:
            checked = self._judgeable(entry)
        except MunchkinError as error:
            if not typed and not self._mistake:
                raise
            self._entry, self._mistake = entry, worded(error, entry, self._labels())
        else:
            if checked == self.scenario:
                self._settle()
            self.scenario = checked

    def _reach(self, path: FieldPath) -> tuple[dict[str, Any], Any]:
        """A copy of the entry, and the part of that copy at `path`."""
        return _reach(self._entry, path)

    @action
    def _put(self, path: FieldPath, value: Any, typed: bool = False) -> None:
        self._enter(_with(self._entry, path, value), typed)

    @action
    def _nudge(self, path: FieldPath, by: int) -> None:
        # Relative, so that quick taps all count.
        value = self._reach(path)[1]
        self._put(path, (value if isinstance(value, int) else 0) + by)

    @action
    def _add(self, path: FieldPath, value: Any) -> None:
        entry, things = self._reach(path)
        things.append(value)
        self._enter(entry)

    @action
    def _drop(self, path: FieldPath) -> None:
        self._reach(path)
        entry, parent = self._reach(path[:-1])
        del parent[path[-1]]
        self._enter(entry)

    def _can_undo(self) -> bool:
        return bool(self._mistake) or super()._can_undo()

    @action
    def undo(self) -> None:
        """Take back the last change."""
        if self._mistake:
            self._settle()
        else:
            super().undo()

    @action
    def clear(self) -> None:
        """Start afresh, keeping the switches. This can be undone."""
        self._enter(self._blank() | {"rulings": self._typed.rulings})

    def link(self, page: str = "http://localhost:8866/voila/render/tools/calculators.ipynb") -> str:
        """A share link that opens this scenario on a served app's calculators page."""
        return to_link(self._typed, page)

    @action
    def open_link(self, link: str) -> None:
        """Show the scenario in a share link."""
        self._open(from_link(link))

    def _open(self, scenario: AnyScenario) -> None:
        self._enter(self._judgeable(scenario))

    @action
    def _visit(self, link: str) -> None:
        """The page's address holds a link, which may be meant for another calculator on the page."""
        if from_link(link).kind in self.kinds:
            before = self.scenario
            self.open_link(link)
            if before not in (self.scenario, self._opening):
                self._say("The link has taken the place of what you had here.", undo=True)
            self._tell("visited")

    def _file(self) -> tuple[str, str]:
        return f"{self._typed.kind.replace('.', '-')}.json", scenario_json(self._typed)

    def _read(self, name: str, data: bytes) -> None:
        found = parse_scenarios(data, name)
        if isinstance(found, list) and len(found) > 1:
            raise ScenarioError(f"this holds {len(found)} scenarios. Open a file with one.")
        self._open(found[0] if isinstance(found, list) else found)

    def _picture(self) -> Picture:
        return stack(self._typed._picture(), self.verdict._picture())
