"""A situation at a table, as plain data, and the referee that rules on one."""

import dataclasses
from abc import abstractmethod
from collections.abc import Callable, Mapping
from pprint import pformat
from typing import Any, ClassVar, Generic, TypeVar, overload

from pydantic import Field, field_validator

from .drawing import Picture, drawn, figures, panel
from .envelope import Stored
from .errors import ScenarioError
from .model import Fault
from .plain_view import plain_picture
from .registry import RULESETS, is_ruleset, ruleset_module, ruleset_part
from .rulings import Rulings, Setting, all_switches
from .verdict import Note, Verdict, shown
from .words import listed, quoted, suggestion, tidy

V = TypeVar("V", bound=Verdict, covariant=True)


@drawn
class Scenario(Stored, Generic[V]):
    """The base of every kind. A kind gives `kind` a default, adds its fields, and writes `_rule`, its verdict."""

    switches: ClassVar[tuple[str, ...]] = ()
    """The switches that get a note when another setting would change the verdict."""

    kind: str
    """The ruleset and the question, such as "classic.combat"."""
    format: int = Stored._envelope.format
    """The version of the data's layout."""
    rulings: Rulings = Field(default_factory=Rulings)
    """How each switch is set."""

    @field_validator("kind", mode="before")
    @classmethod
    def _own_kind(cls, value: Any) -> Any:
        kind = cls.model_fields["kind"].default
        if not isinstance(value, str) or tidy(value) != kind:
            raise Fault(f'{quoted(value)} does not fit here. Use "{kind}".')
        return kind

    @abstractmethod
    def _rule(self) -> V:
        """The verdict under this scenario's own switches."""

    def judge(self) -> V:
        """The verdict, with a note for each switch that would change it."""
        verdict = self._rule()
        notes = [note for switch in self.switches if (note := self._switch_note(switch, verdict))]
        return dataclasses.replace(verdict, notes=verdict.notes + notes)

    def _switch_note(self, switch: str, verdict: Verdict) -> str | None:
        ours, declared = verdict.answers(), all_switches()[switch]
        changes: dict[Setting, dict[str, Any]] = {}
        # A house rule is noted only where it is on, and then against the rulebook's way.
        for setting in [declared.default] if declared.house_rule else declared.settings:
            if setting != getattr(self.rulings, switch):
                other = self.model_copy(update={"rulings": self.rulings.model_copy(update={switch: setting})})
                changed = {name: value for name, value in other._rule().answers().items() if value != ours[name]}
                if changed:
                    changes[setting] = changed
        if not changes:
            return None
        (first, changed), *rest = changes.items()
        effect = listed(f"{name.replace('_', ' ')} would be {shown(value)}" for name, value in changed.items())

        def told(name: str, said: Callable[[Setting], str]) -> str:
            others = f" The answer also changes at {listed(said(setting) for setting, _ in rest)}." if rest else ""
            return f"Tables differ here: with {name} set to {said(first)}, {effect}.{others}"

        note = Note(told(switch, quoted))
        note.for_players = told(f"“{declared.title}”", lambda setting: f"“{declared.label(setting)}”")
        return note

    def to_dict(self) -> dict[str, Any]:
        """What a scenario's file holds: its kind, its format, and the fields that are not at their default."""
        data = super().to_dict()
        if not data.get("rulings"):
            data.pop("rulings", None)
        return {"kind": self.kind} | self._envelope.seal(data)

    def _laid_out(self) -> Picture:
        """As its ruleset's lessons lay it out, or else field by field."""
        teaching = is_ruleset(ruleset := self.kind.partition(".")[0]) and ruleset_module(ruleset, "teaching")
        if layout := getattr(teaching, "LAYOUTS", {}).get(self.kind):
            picture: Picture = layout(self.model_dump(mode="json"))._picture()
            return picture
        return plain_picture(self.model_dump(mode="json", exclude={"kind", "format", "rulings"}))

    def _picture(self) -> Picture:
        ruleset, _, question = self.kind.partition(".")
        title = f"{RULESETS.get(ruleset, ruleset)}: {question.replace('_', ' ')}"
        switches = {name: shown(setting) for name, setting in self.rulings.to_dict().items()}
        # A layout leaves out some fields, and the words must hold them all.
        return panel(title, self._laid_out(), figures(switches)).saying(pformat(self.to_dict(), sort_dicts=False))


def scenario_kinds(ruleset: str | None = None) -> dict[str, type[Scenario[Verdict]]]:
    """The scenario classes by kind, for one ruleset or all."""
    return {
        cls.model_fields["kind"].default: cls
        for name in ([ruleset] if ruleset else RULESETS)
        for cls in ruleset_part(name, "scenarios", ())
    }


def read_scenario(data: object) -> Scenario[Verdict]:
    """Check plain data, and return it as the typed scenario that its `kind` names."""
    if isinstance(data, Scenario):
        return data
    if not isinstance(data, Mapping):
        raise ScenarioError(f'A scenario is a set of fields, not {quoted(data)}. Start it with {{"kind": ...}}.')
    if "kind" not in data:
        raise ScenarioError(f"kind: this field is missing. {suggestion(None, scenario_kinds())}")
    kind = tidy(data["kind"]) if isinstance(data["kind"], str) else ""
    ruleset = kind.partition(".")[0]
    if not is_ruleset(ruleset) or kind not in (kinds := scenario_kinds(ruleset)):
        mend = suggestion(data["kind"], scenario_kinds())
        raise ScenarioError(f"kind: {quoted(data['kind'])} is not a known kind. {mend}")
    return kinds[kind].from_dict(data)


@overload
def judge(scenario: Scenario[V]) -> V: ...
@overload
def judge(scenario: Mapping[str, Any]) -> Any: ...
def judge(scenario: Scenario[Verdict] | Mapping[str, Any]) -> Verdict:
    """Rule on a scenario, given as a dict or a typed object."""
    return read_scenario(scenario).judge()
