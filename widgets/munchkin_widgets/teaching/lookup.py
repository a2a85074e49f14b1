"""Rule look-up, with the glossary, the rulings and the differences between the games."""

from dataclasses import asdict
from typing import Any

import traitlets

from munchkin_nb import RULESETS, MunchkinError, Rule, rule, rules, to_link
from munchkin_nb.core.registry import ruleset_name
from munchkin_nb.core.rulings import SWITCHES
from munchkin_nb.core.words import quoted, suggestion
from munchkin_nb.lessons import differences, example_of, find_rules, glossary, open_points

from ..kit.traits import Derived
from ..kit.widget import Widget, action
from .question import shown_scene

_PAGES = ("ask", "glossary", "rulings", "differences", "all")


def _example(found: Rule) -> dict[str, Any] | None:
    task = example_of(found.id)
    if task is None:
        return None
    return {
        "own": found.id in task.exercise.teaches,
        "scene": shown_scene(task.scene),
        "question": task.exercise.question,
        "answer": task.form.words(task.solution),
        "steps": [step.to_dict() for step in task.steps],
        "link": task.scenario and to_link(task.scenario),
    }


class RuleLookup(Widget):
    """Type a question and get the rule, where it comes from, its neighbours and a worked example.

    `page` is "ask", "glossary", "rulings", "differences" or "all".
    """

    question = traitlets.Unicode(read_only=True)
    found: "traitlets.List[Rule]" = traitlets.List(read_only=True)
    """The rules that answer the question, best first."""
    value = Derived(lambda self: self.question, lambda self, question: self.ask(question, self._ruleset))

    def __init__(
        self, question: str = "can I sell to level 10", ruleset: str | None = None, page: str = "ask", **traits: Any
    ) -> None:
        super().__init__(**traits)
        self._page = "ask"
        self.ask(question, ruleset)
        self.turn_to(page)

    @action
    def ask(self, question: str, ruleset: str | None = None) -> None:
        """Look up a question, or a rule's id, in one ruleset or in all."""
        found = find_rules(question, ruleset, limit=6)
        self._ruleset = ruleset and ruleset_name(ruleset)
        self._open = found[0] if found else None
        self.set_trait("question", question)
        self.set_trait("found", found)

    @action
    def read(self, id: str) -> None:
        """Open one rule in full."""
        self._open, self._page = rule(id), "ask"

    @action
    def turn_to(self, page: str) -> None:
        if page not in _PAGES:
            raise MunchkinError(f"page: there is no page {quoted(page)}. {suggestion(page, _PAGES)}")
        self._page = page

    def _content(self) -> dict[str, Any]:
        if self._page == "glossary":
            return {"terms": [asdict(term) for term in glossary(self._ruleset)]}
        if self._page == "differences":
            rows = differences().items()
            return {"rows": {topic: {name: step.to_dict() for name, step in row.items()} for topic, row in rows}}
        if self._page == "all":
            return {"entries": [{"rule": each.id} for each in rules(self._ruleset)]}
        if self._page == "rulings":
            entries = open_points(self._ruleset)
            settled = {each.switch: each.id for each in reversed(entries) if each.switch}
            return {
                "entries": [{"rule": each.id} for each in entries],
                "switches": [
                    {
                        "name": name,
                        "title": switch.title,
                        "settings": list(switch.settings.items()),
                        "rule": settled[name],
                    }
                    for name, switch in SWITCHES.items()
                    if name in settled
                ],
            }
        return {
            "found": [{"rule": each.id} for each in self.found],
            "open": self._open
            and {
                "rule": self._open.id,
                "related": [{"rule": id} for id in self._open.related],
                "example": _example(self._open),
            },
        }

    def _show(self) -> dict[str, Any]:
        state = {"page": self._page, "question": self.question, "ruleset": self._ruleset, "games": RULESETS}
        return state | self._content()

    def _summary(self) -> str:
        return f"{self._page}; {self.question!r}: {', '.join(each.id for each in self.found[:3]) or 'nothing found'}"
