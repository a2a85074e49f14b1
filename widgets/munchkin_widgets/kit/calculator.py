"""The base of the widgets whose state is a scenario."""

import copy
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import traitlets

from munchkin_nb import MunchkinError, ScenarioError, Verdict, from_link, read_scenario, to_link
from munchkin_nb.core.sharing import AnyScenario, parse_scenarios, scenario_json
from munchkin_nb.core.verdict import shown
from munchkin_nb.core.words import listed

from .widget import Widget, action, switch_choices, uploaded

FieldPath = Sequence[str | int]

_UNDO_DEPTH = 200


class _ScenarioTrait(traitlets.TraitType[dict[str, Any], Any]):
    """Takes a dict or a typed scenario, and holds it as a checked dict."""

    def validate(self, calculator: "Calculator", value: Any) -> dict[str, Any]:
        return calculator._checked(value).to_dict()


class Calculator(Widget):
    """Shows one scenario and its verdict. A subclass sets `kinds` and `example`, and may add to `_show`."""

    kinds: ClassVar[tuple[str, ...]]
    example: ClassVar[dict[str, Any]]

    scenario = _ScenarioTrait({})
    """The situation, as plain data. Assign a dict or a typed scenario to change it."""
    verdict: Any = traitlets.Instance(Verdict, allow_none=True, read_only=True)

    def __init__(self, scenario: AnyScenario | Mapping[str, Any] | None = None, **traits: Any) -> None:
        first = self._checked(self.example if scenario is None else scenario)
        self._typed: Any = first
        # What the user sees, every field filled in. It differs from the scenario only after a typing mistake.
        self._entry: dict[str, Any] = {}
        self._mistake = ""
        self._past: list[dict[str, Any]] = []
        self._key = f"{type(self).__name__}-{zlib.crc32(scenario_json(first).encode()):x}"
        super().__init__(**traits)
        self.scenario = first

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

    @traitlets.observe("scenario")
    def _scenario_changed(self, change: Any) -> None:
        if self._entry:
            self._past = [*self._past[-_UNDO_DEPTH:], change.old]
        self._settle()

    def _settle(self) -> None:
        self._typed = read_scenario(self.scenario)
        self._entry, self._mistake = self._typed.model_dump(mode="json"), ""
        self.set_trait("verdict", self._typed.judge())
        self._redraw()

    def _blank(self) -> dict[str, Any]:
        """What Clear leaves, apart from the switches."""
        return self.example

    def _show(self) -> dict[str, Any]:
        return {
            "key": self._key,
            "kinds": self.kinds,
            "entry": self._entry,
            "mistake": self._mistake,
            "verdict": self.verdict.to_dict(),
            "switches": switch_choices(self._typed.switches, self._typed.rulings),
            "can_undo": bool(self._past or self._mistake),
            "link": to_link(self._typed),
        }

    def _summary(self) -> str:
        answers = (f"{name}: {shown(value)}" for name, value in self.verdict.answers().items() if value is not None)
        return f"{self.verdict.headline} | {'; '.join(answers)}"

    def _enter(self, entry: dict[str, Any], typed: bool = False) -> None:
        """Make an edited entry the scenario. If it is refused, a tap is dropped but typing is kept."""
        try:
            checked = self._checked(entry)
            checked.judge()
        except MunchkinError as error:
            if not typed and not self._mistake:
                raise
            self._entry, self._mistake = entry, str(error)
            self._redraw()
        else:
            if checked.to_dict() == self.scenario:
                self._settle()
            self.scenario = checked

    def _reach(self, path: FieldPath) -> tuple[dict[str, Any], Any]:
        """A copy of the entry, and the part of that copy at `path`."""
        entry = copy.deepcopy(self._entry)
        part: Any = entry
        try:
            for step in path:
                part = part[step]
        except (LookupError, TypeError):
            raise ScenarioError("That is no longer on the table.") from None
        return entry, part

    @action
    def _put(self, path: FieldPath, value: Any, typed: bool = False) -> None:
        entry, parent = self._reach(path[:-1])
        parent[path[-1]] = value
        self._enter(entry, typed)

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

    @action
    def undo(self) -> None:
        """Take back the last change."""
        if self._mistake:
            self._settle()
        elif self._past:
            *past, self.scenario = self._past
            self._past = past
            self._redraw()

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
        self._enter(from_link(link).to_dict())

    @action
    def _visit(self, link: str) -> None:
        """The page's address holds a link, which may be meant for another calculator on the page."""
        if from_link(link).kind in self.kinds:
            self.open_link(link)
            self._tell("visited")

    @action
    def _open_file(self, name: str, content: str | None) -> None:
        data = uploaded(name, content)
        try:
            found = parse_scenarios(data, name)
            if isinstance(found, list) and len(found) > 1:
                raise ScenarioError(f"this holds {len(found)} scenarios. Open a file with one.")
            self._enter(self._checked(found[0] if isinstance(found, list) else found).to_dict())
        except MunchkinError as error:
            raise type(error)(f"{name}: {error}") from None

    @action
    def _save_file(self) -> None:
        self._download(f"{self._typed.kind.replace('.', '-')}.json", scenario_json(self._typed))
