"""A static picture of a view of Mighty Monsters."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..core.drawing import Part, Picture, felt, row, seat, stack
from ..core.faces import cards
from ..core.words import plural
from .printed import CARDS
from .state import View


def _cards(title: str, names: Iterable[str], caption: str = "") -> Part:
    return cards(title, (replace(CARDS[name].face(), kind="") for name in names), caption, small=True)


def table(view: View, names: Sequence[str]) -> Picture:
    seats = (
        seat(
            n,
            names[n] if names else f"Player {n + 1}",
            view.defeats[n],
            "Defeats",
            (plural(view.hand_sizes[n], "card"), f"{plural(view.piles[n], 'pile')} of Bad Stuff"),
            active=n == view.to_move,
        )
        for n in range(view.players)
    )
    pile = _cards(f"Round {view.round}: the pile", view.pile, f"Match {view.top}." if view.top else "No card yet.")
    return stack(row(*seats), felt(pile, _cards("Set aside", view.aside)), _cards("Your hand", view.hand))
