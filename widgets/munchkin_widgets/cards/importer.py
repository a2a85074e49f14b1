"""Upload a list of your own cards, and see how it was read."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import traitlets

from munchkin_nb import MunchkinError
from munchkin_nb.cardlists import CardList, read_cards
from munchkin_nb.cardlists.headers import FIELDS, NoCards
from munchkin_nb.cardlists.report import SEVERITIES
from munchkin_nb.classic.cards import KINDS, CardSet
from munchkin_nb.core.words import plural

from ..kit.widget import action
from .shelf import CardShelf

_FACES = 12
_PROBLEMS = 300
_MAPPINGS = 60


class CardImporter(CardShelf):
    """Reads a CSV, TSV, XLSX or JSON list. Observe `cards` for the set, and `report` for its problems.

    `source` and the mappings are as for `read_cards`. A failed import leaves `cards` as it was.
    """

    report: Any = traitlets.Instance(CardList, allow_none=True, read_only=True)

    def __init__(
        self,
        source: Any = None,
        columns: Mapping[str, str | None] | None = None,
        kinds: Mapping[str, str] | None = None,
        *,
        cards: object = None,
        **traits: Any,
    ) -> None:
        self._forget_file()
        super().__init__(CardSet() if source is not None and cards is None else cards, **traits)
        if source is not None:
            self.load(source, columns, kinds, add=cards is not None)

    def _forget_file(self) -> None:
        self._source: tuple[str, bytes] | None = None
        self._base = CardSet()
        """What the file's cards are added to."""
        self._mapped: dict[str, dict[str, Any]] = {"columns": {}, "kinds": {}}
        self._columns: dict[str, str] = {}
        self._kinds: list[str] = []

    @traitlets.observe("cards")
    def _new_cards(self, _change: object) -> None:
        self.set_trait("report", None)

    def _take(self, found: CardList, base: CardSet) -> None:
        with self._at_once():
            self.cards = CardSet((*base.own, *found.cards.designs))
            self.set_trait("report", found)

    def _present(self, add: bool) -> CardSet:
        return self.cards if add and self.cards is not self._example else CardSet()

    def load(
        self,
        source: Any,
        columns: Mapping[str, str | None] | None = None,
        kinds: Mapping[str, str] | None = None,
        *,
        add: bool = False,
    ) -> None:
        """Read a list in place of the present set, or `add` it."""
        found = read_cards(source, columns, kinds)
        self._forget_file()
        self._take(found, self._present(add))

    def _read_file(self, name: str, data: bytes) -> None:
        try:
            found = read_cards(data, self._mapped["columns"], self._mapped["kinds"], name=name)
        except NoCards as error:
            self._columns, self._kinds = error.columns, list(error.kinds)
            self.set_trait("report", None)
            if error.columns:
                what = "kinds of card mean" if error.kinds else "columns hold"
                raise MunchkinError(f"{name}: no card could be read yet. Say below what its {what}.") from None
            raise
        self._columns, self._kinds = dict(found.columns), list(found.unknown_kinds)
        self._take(found, self._base)

    @action
    def _upload(self, name: str, content: str | None, add: bool = False) -> None:
        name = str(name)[:100]
        data = self._uploaded(name, content)
        self._forget_file()
        self._source, self._base = (name, data), self._present(add)
        self._read_file(name, data)

    @action
    def _map(self, what: str, theirs: str, ours: str) -> None:
        """Read the file again with one more of its columns or kinds explained."""
        if self._source and theirs in (*self._columns, *self._kinds, *self._mapped["kinds"]):
            if ours not in (FIELDS if what == "columns" else KINDS):
                raise MunchkinError("Choose one of the meanings in the menu.")
            self._mapped[what][theirs] = ours
            self._read_file(*self._source)

    def _unpack(self, kept: dict[str, Any]) -> None:
        # Reading the file again would now undo the workshop's edits.
        self._forget_file()
        super()._unpack(kept)

    def _show(self) -> dict[str, Any]:
        problems = self.report.problems if self.report else ()
        counts = Counter(problem.severity for problem in problems)
        kinds = dict.fromkeys(self._kinds, "") | self._mapped["kinds"]
        return self._shelf() | {
            "faces": [design.card.face().to_dict() | {"copies": design.copies} for design in self.cards.own[:_FACES]],
            "more": max(0, len(self.cards.own) - _FACES),
            "file": self._source[0] if self._source else "",
            "headline": self.report and f"Read {self.report.headline}",
            "counts": [{"severity": each, "count": counts[each]} for each in SEVERITIES if counts[each]],
            "problems": [{"severity": p.severity, "where": p.where, "why": p.why} for p in problems[:_PROBLEMS]],
            "columns": list((self._columns | self._mapped["columns"]).items())[:_MAPPINGS],
            "kinds": list(kinds.items())[:_MAPPINGS],
            "meanings": {"columns": FIELDS, "kinds": KINDS},
        }

    def _summary(self) -> str:
        if self.report:
            return f"read {self.report.headline}"
        return plural(len(self.cards), "card") + ", an example" * (self.cards is self._example)
