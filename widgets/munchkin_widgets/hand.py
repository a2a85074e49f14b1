"""A hand of cards to select, sort and play."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import fields, replace
from typing import Any, Protocol

import traitlets

from munchkin_nb import Face, IllegalMove, MunchkinError, rule
from munchkin_nb.core.drawing import (
    Picture,
    felt,
    panel,
)
from munchkin_nb.core.faces import cards
from munchkin_nb.core.registry import needed_part
from munchkin_nb.core.words import quoted, suggestion

from .kit.document import Undoable
from .kit.traits import Checked, alias
from .kit.widget import action

MAX_CARDS = 200

_ORDERS: dict[str, Callable[[Face], Any]] = {
    "dealt": lambda face: 0,
    "kind": lambda face: (face.colour, face.kind, face.value),
    "number": lambda face: face.value,
    "playable": lambda face: bool(face.why_not),
}


def _face(card: object, place: int) -> Face:
    if isinstance(card, Mapping):
        known = [each.name for each in fields(Face)]
        for name in card:
            if name not in known:
                raise MunchkinError(f"cards[{place}]: there is no field {quoted(name)}. {suggestion(name, known)}")
        card = replace(Face(place, f"Card {place + 1}"), **card)
    elif hasattr(card, "face"):
        card = card.face()
    if not isinstance(card, Face):
        raise MunchkinError(f"cards[{place}]: {quoted(card)} is not a card. Give a Face, or a dict of its fields.")
    if card.rule:
        rule(card.rule)
    return card


def _faces(cards: Iterable[Any]) -> list[Face]:
    cards = list(cards)
    if len(cards) > MAX_CARDS:
        raise MunchkinError(f"cards: {len(cards):,} cards are too many for a hand. Give at most {MAX_CARDS}.")
    faces: dict[str | int, Face] = {}
    for place, card in enumerate(cards):
        face = _face(card, place)
        if face.id in faces:  # A second copy of a card must be selectable by itself.
            face = replace(face, id=f"{face.id}#{place}")
        faces[face.id] = face
    return list(faces.values())


class Fight(Protocol):
    """What a hand asks of the calculator that it plays into."""

    def _at_once(self) -> AbstractContextManager[None]: ...
    def _id_of(self, face: Face) -> str | None: ...
    def _marked(self, face: Face, on: int | str | None = None) -> Face: ...
    def _play(self, id: str | None, on: int | str | None) -> None: ...
    def _take_back(self) -> None: ...


class Hand(Undoable):
    """Drawn cards. Playable ones stand out, and the others say why not.

    `Hand("mighty")` is a ruleset's sample hand. Otherwise give `Face`s, dicts of their fields, or cards that have a
    `face()`. Observe `played`, or use `on_play`, to act on a card. `CombatCalculator(hand=hand)` takes the cards
    that are played, and decides which can be.
    """

    cards = Checked(lambda _, cards: _faces(cards))
    """The cards in the hand, as `Face`s."""
    selected: "traitlets.List[str | int]" = traitlets.List()
    """The ids of the selected cards."""
    value = alias("selected")
    """The same as `selected`."""
    played: "traitlets.List[Face]" = traitlets.List(read_only=True)
    """The cards played so far, oldest first."""
    order = traitlets.Enum(list(_ORDERS), "dealt")
    """How the cards are sorted: "dealt", "kind", "number" or "playable"."""
    multiple = traitlets.Bool(False)
    """Whether several cards can be selected at once."""
    title = traitlets.Unicode("Your hand")
    """The heading."""

    _undone = ("cards", "played")
    _fight: Fight | None = None

    def __init__(self, cards: str | Iterable[Any] | None = None, *, ruleset: str = "classic", **traits: Any) -> None:
        if cards is None or isinstance(cards, str):
            cards = needed_part(ruleset if cards is None else cards, "sample_hand")()
        self._callbacks: list[Callable[[Face], object]] = []
        super().__init__(**traits)
        self.cards = cards

    @traitlets.observe("cards")
    def _cards_changed(self, _change: Any) -> None:
        self.selected = [id for id in self.selected if any(face.id == id for face in self.cards)]

    def _marked(self, face: Face, on: int | str | None = None) -> Face:
        return self._fight._marked(face, on) if self._fight and not face.why_not else face

    def _held(self, card: str | int) -> Face:
        for face in self.cards:
            if card in (face.id, face.name):
                return face
        raise IllegalMove(f"{quoted(card)} is not in this hand. {suggestion(card, (f.name for f in self.cards))}")

    def on_play(self, callback: Callable[[Face], object]) -> None:
        """Call this with each card that is played. If it raises, the card stays in the hand."""
        self._callbacks.append(callback)

    @action
    def select(self, card: str | int) -> None:
        """Select a card by id or name, or let go of it."""
        id = self._held(card).id
        others = [each for each in self.selected if each != id] if self.multiple else []
        self.selected = others if id in self.selected else [*others, id]

    @action
    def sort(self, by: str) -> None:
        """Show the cards as "dealt", or by "kind", "number" or "playable"."""
        if by not in _ORDERS:
            raise MunchkinError(f"by: a hand can't be sorted by {quoted(by)}. {suggestion(by, _ORDERS)}")
        self.order = by

    @action
    def play(self, card: str | int | None = None, on: int | str | None = None) -> None:
        """Play one card by id or name, or else the selected ones. `on` is as for `CombatCalculator.play`."""
        faces = [self._held(each) for each in (self.selected if card is None else [card])]
        if not faces:
            raise IllegalMove("No card is selected. Choose one first.")
        for face in faces:
            if why := self._marked(face, on).why_not:
                raise IllegalMove(f"{face.name} can't be played. {why}")
        for face in faces:
            for callback in self._callbacks:
                callback(face)
            with (self._fight or self)._at_once():
                self.cards = [each for each in self.cards if each.id != face.id]
                self.set_trait("played", [*self.played, face])
                if self._fight:
                    self._fight._play(self._fight._id_of(face), on)
            self._changed()  # Each card is taken back by itself.

    @action
    def undo(self) -> None:
        """Take the last played card back."""
        played = self.played
        if played and self._fight:
            self._fight._take_back()
        while played and self.played == played and self._can_undo():
            self._step_back()

    def _sorted(self) -> list[Face]:
        return sorted(map(self._marked, self.cards), key=_ORDERS[self.order or "dealt"])

    def _show(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "cards": [face.to_dict() for face in self._sorted()],
            "selected": self.selected,
            "played": [face.to_dict() for face in self.played[-6:]],
            "order": self.order,
            "orders": list(_ORDERS),
        }

    def _summary(self) -> str:
        groups = {
            "playable": [face for face in self._sorted() if not face.why_not],
            "not playable": [face for face in self._sorted() if face.why_not],
            "selected": [face for face in self._sorted() if face.id in self.selected],
            "played": self.played,
        }
        return "; ".join(f"{name}: {', '.join(f.name for f in faces)}" for name, faces in groups.items() if faces)

    def _picture(self) -> Picture:
        chosen = (face for face in self._sorted() if face.id in self.selected)
        groups = (
            cards("", self._sorted()),
            cards("Selected", chosen, small=True),
            cards("Played", self.played[-6:], small=True),
        )
        return panel(self.title or "Your hand", felt(*groups))
