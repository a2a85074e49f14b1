"""Reference sheets and worksheets, to preview, print and download."""

from typing import Any

import traitlets

from munchkin_nb import RULESETS
from munchkin_nb.lessons import DRILL_TOPICS, Handout, reference_sheet, worksheets
from munchkin_nb.lessons.drills import DIFFICULTIES, topics_named

from ..kit.files import Files
from ..kit.traits import alias
from ..kit.widget import action


class Handouts(Files):
    """Opens on a ruleset's one-page reference."""

    handout: Any = traitlets.Instance(Handout, allow_none=True, read_only=True)
    value = alias("handout", writable=False)

    def __init__(self, ruleset: str = "classic", **traits: Any) -> None:
        super().__init__(**traits)
        self._order: dict[str, Any] = {
            "students": 4,
            "questions": 6,
            "topics": "classic",
            "difficulty": "easy",
            "seed": 1,
        }
        self.reference(ruleset)

    @action
    def reference(self, ruleset: str) -> None:
        """Show a ruleset's reference sheet."""
        self.set_trait("handout", reference_sheet(ruleset))
        self._ruleset: str | None = ruleset

    @action
    def worksheets(self, **changes: Any) -> None:
        """Show worksheets. The arguments are those of `munchkin_nb.lessons.worksheets`; the rest stay as they were."""
        self.set_trait("handout", worksheets(**self._order | changes))
        self._order |= changes
        self._ruleset = None

    @action
    def _save_file(self) -> None:
        self._download(
            f"{self._ruleset}-reference.html" if self._ruleset else "worksheets.html", self.handout.html, "text/html"
        )

    def _show(self) -> dict[str, Any]:
        chosen = topics_named(self._order["topics"])
        return self._order | {
            "games": RULESETS,
            "ruleset": self._ruleset,
            "topics": [
                {"name": name, "game": RULESETS[game], "on": name in chosen} for name, game in DRILL_TOPICS.items()
            ],
            "difficulties": DIFFICULTIES,
            "title": self.handout.title,
            "html": self.handout.html,
        }

    def _summary(self) -> str:
        return str(self.handout.title)
