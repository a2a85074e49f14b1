"""Edit your own cards, print them, and see whether they are balanced."""

import time
from collections.abc import Generator
from typing import Any

import traitlets

from munchkin_nb import MunchkinError
from munchkin_nb.cardlists import appraise, door_change, vocabulary
from munchkin_nb.cardlists.appraisal import reasons
from munchkin_nb.cardlists.measuring import GAME_MEASURES, playtest_study
from munchkin_nb.classic.cards import KINDS, SLOTS, CardSet, Design
from munchkin_nb.classic.cards.design import FIELDS_OF, RANGES, SHARED
from munchkin_nb.classic.cards.faces import LOOKS
from munchkin_nb.classic.rules import TRAITS
from munchkin_nb.core.words import percent, plural, quoted, suggestion, tidy
from munchkin_nb.lab.answer import Answer, Row
from munchkin_nb.lab.experiments.study import Study
from munchkin_nb.lab.intervals import FEWEST

from ..kit.host import host
from ..kit.widget import action, chore
from .shelf import CardShelf

MAX_PRINTED = 900
_TABS = ("edit", "balance", "playtest")
_PAGE = 20
_OUTLIERS = 100
_SLICE = 0.4
"""Seconds of play between redraws, so that Stop is heard."""
_STARTERS: dict[str, dict[str, Any]] = {
    "monster": {"level": 4, "treasures": 2, "bad_stuff": "lose 1 level"},
    "enhancer": {"bonus": 5, "treasures": 1},
    "item": {"bonus": 2, "gold": 400},
    "one-shot": {"bonus": 2, "gold": 100},
    "boss": {"modifier": 10, "minimum": 20},
}


class _Playtest:
    """A run of paired games, played a slice at a time."""

    def __init__(self, study: Study, games: int) -> None:
        most = host().games
        if most and isinstance(games, int) and 2 * games > most:
            raise MunchkinError(f"This site plays at most {most // 2:,} pairs of games a run. Ask for fewer.")
        self.study, self.games = study, games
        self.pairs: Generator[tuple[Row, ...], None, None] | None = study.play(games, seed=1)
        self.played: list[tuple[Row, ...]] = []
        self.seconds_left = host().seconds

    def advance(self) -> None:
        start = time.monotonic()
        while self.pairs and time.monotonic() - start < _SLICE:
            pairs, self.pairs = self.pairs, None  # A game that fails ends the run.
            self.played.append(next(pairs))
            if len(self.played) < self.games:
                self.pairs = pairs
        self.seconds_left -= time.monotonic() - start
        if self.seconds_left <= 0:
            self.pairs = None

    def answer(self) -> Answer | None:
        return self.study.answer(self.played) if len(self.played) >= FEWEST else None


class CardWorkshop(CardShelf):
    """An editor for a `CardSet`, which is in the trait `cards`, with its appraisal and a playtest."""

    tab = traitlets.Enum(_TABS, "edit")
    selected = traitlets.Int(0)
    """The place in `cards.own` of the card being edited."""

    def __init__(self, cards: object = None, *, tab: str = "edit", **traits: Any) -> None:
        self._search, self._page = "", 0
        self._alone, self._strength = False, 7
        self._run: _Playtest | None = None
        self._charts: list[dict[str, str]] = []
        super().__init__(cards, **traits)
        self.show(tab)

    @traitlets.observe("cards")
    def _new_cards(self, _change: object) -> None:
        self._run, self._charts = None, []

    @property
    def _place(self) -> int:
        return max(0, min(self.selected, len(self.cards.own) - 1))

    @property
    def design(self) -> Design:
        """The card being edited."""
        if not self.cards.own:
            raise MunchkinError("There is no card here yet. Add one.")
        return self.cards.own[self._place]

    def _splice(self, *designs: Design) -> None:
        """Put these in the selected card's place."""
        own, place = self.cards.own, self._place
        self.cards = CardSet((*own[:place], *designs, *own[place + 1 :]))

    @action
    def show(self, tab: str) -> None:
        """Open "edit", "balance" or "playtest"."""
        if tab not in _TABS:
            raise MunchkinError(f"tab: there is no tab {quoted(tab)}. {suggestion(tab, _TABS)}")
        self.tab = tab

    @action
    def select(self, card: str) -> None:
        """Start editing a card, given by its name or id."""
        id = self.cards[card].id.partition("/")[0]
        self.selected, self.tab = [design.id for design in self.cards.own].index(id), "edit"

    @action
    def edit(self, **fields: Any) -> None:
        """Change the selected card, as in `edit(level=8)`. None makes a number unknown."""
        old = self.design.to_dict()
        if "kind" in fields:
            kind = tidy(str(fields["kind"]))
            old = _STARTERS.get(kind, {}) | {n: v for n, v in old.items() if n in SHARED + FIELDS_OF.get(kind, ())}
        self._splice(Design.from_dict(old | {"id": ""} | fields))

    @action
    def _nudge(self, field: str, by: int) -> None:
        low, high = RANGES[field]
        self.edit(**{field: max(low, min(high, (getattr(self.design, field) or 0) + by))})

    @action
    def add(self, kind: str = "monster", **fields: Any) -> None:
        """Add a card, and select it."""
        starter = {"name": f"New {kind}", "kind": kind} | _STARTERS.get(tidy(str(kind)), {})
        self.cards = CardSet((*self.cards.own, Design.from_dict(starter | fields)))
        self.selected = len(self.cards.own) - 1
        self._search, self._page = "", self.selected // _PAGE

    @action
    def duplicate(self) -> None:
        """Add a card like the selected one, and select it."""
        design, place = self.design, self._place
        self._splice(design, design.replace(id="", name=f"{design.name[:77]} II"))
        self.selected = place + 1

    @action
    def remove(self) -> None:
        """Remove the selected card."""
        if self.cards.own:
            self._splice()

    @action
    def _browse(self, search: str, page: int = 0) -> None:
        self._search, self._page = str(search)[:80], int(page)

    def _found(self) -> list[Design]:
        wanted = tidy(self._search)
        return [design for design in self.cards.own if wanted in f"{tidy(design.name)} {design.kind}"]

    @action
    def _print(self) -> None:
        designs = self._found()
        if not 0 < (count := sum(design.copies for design in designs)) <= MAX_PRINTED:
            raise MunchkinError(
                f"{plural(count, 'card')} can't be printed in one go. Use Find to choose from 1 to {MAX_PRINTED}."
            )
        self._tell("print", faces=[card.face().to_dict() for design in designs for card in design.cards()])

    @action
    def _ask(self, alone: bool, strength: int) -> None:
        door_change(CardSet(), strength)  # Refuses a bad strength before it is kept.
        if bool(alone) != self._alone:
            self._run = None
        self._alone, self._strength = bool(alone), strength

    @action
    def _start(self, games: int) -> None:
        # Boss cards are dealt only in a game with Bosses.
        ruleset = "bosses" if self.cards.own and all(each.kind == "boss" for each in self.cards.own) else "classic"
        self._run = _Playtest(playtest_study(self.cards, self._alone, ruleset=ruleset), games)

    @chore
    def _advance(self) -> None:
        if self._run:
            self._run.advance()

    @action
    def _stop(self) -> None:
        if self._run:
            self._run.pairs = None

    def _editor(self) -> dict[str, Any] | None:
        if not self.cards.own:
            return None
        design, card = self.design, self.design.card
        places = {design.kind, "Bad Stuff"} if design.kind == "monster" else {design.kind}
        return {
            "values": dict(design),
            "fields": FIELDS_OF.get(design.kind, ()),
            "face": card.face().to_dict(),
            "remarks": [
                *reasons(card),
                *(f"The {name} is unknown." for name in card.unknown),
                *(f"{quoted(words)} is not modelled: it is printed, but does nothing." for words in card.unmodelled),
            ],
            "vocabulary": [line for line in vocabulary() if places.intersection(line["on"].split(", "))],
        }

    def _edit_tab(self) -> dict[str, Any]:
        found = self._found()
        pages = max(1, -(-len(found) // _PAGE))
        page = max(0, min(self._page, pages - 1))
        return {
            "editor": self._editor(),
            "faces": [d.card.face().to_dict() | {"copies": d.copies} for d in found[page * _PAGE :][:_PAGE]],
            "search": self._search,
            "page": page,
            "pages": pages,
            "kinds": [{"value": kind, "label": LOOKS[kind][0]} for kind in KINDS],
            "slots": SLOTS,
            "traits": TRAITS,
            "ranges": RANGES,
        }

    def _balance_tab(self) -> dict[str, Any]:
        appraisal = appraise(self.cards)
        if not self._charts:
            charts = (appraisal.treasure_chart(), appraisal.gold_chart(), appraisal.mix_chart())
            self._charts = [chart.to_dict() for chart in charts]
        outliers = [outlier._asdict() for outlier in appraisal.outliers[:_OUTLIERS]]
        return {"charts": self._charts, "outliers": outliers, "flags": len(appraisal.outliers)}

    def _door(self) -> dict[str, Any]:
        try:
            answer = door_change(self.cards, self._strength, alone=self._alone)
        except MunchkinError as error:
            return {"headline": str(error), "rows": [], "assumes": ""}
        rows = [
            [row["outcome"], percent(row["before"]), percent(row["after"]), f"{float(row['change']) * 100:+z.1f}"]
            for row in answer.rows
        ]
        return {"headline": answer.headline, "rows": rows, "assumes": answer.assumes}

    def _playtest_tab(self) -> dict[str, Any]:
        shown: dict[str, Any] = {"alone": self._alone, "strength": self._strength, "door": self._door(), "run": None}
        if run := self._run:
            answer = run.answer()
            shown["run"] = {
                "played": len(run.played),
                "games": run.games,
                "running": run.pairs is not None,
                "timed_out": run.seconds_left <= 0,
                "rows": [row | {"title": GAME_MEASURES[row["measure"]]} for row in answer.rows] if answer else [],
                "assumes": answer.assumes if answer else "",
            }
        return shown

    def _show(self) -> dict[str, Any]:
        tabs = {"edit": self._edit_tab, "balance": self._balance_tab, "playtest": self._playtest_tab}
        return self._shelf() | {"tab": self.tab} | tabs[self.tab or "edit"]()

    def _summary(self) -> str:
        editing = f"; editing {self.design.name}: {self.design.card.face().text}" if self.cards.own else ""
        return f"{plural(len(self.cards), 'card')}, {plural(len(appraise(self.cards).outliers), 'flag')}{editing}"
