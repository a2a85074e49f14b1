"""Static pictures of a base, a view of the practice game, and a sandbox."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..core.drawing import Picture, box, felt, figures, panel, row, seat, stack
from ..core.faces import card, cards
from ..core.verdict import working
from ..core.words import plural
from . import rules, words
from .cards import FACTIONS, card_face, minion_face
from .printed import base_face

if TYPE_CHECKING:
    from .game import View
    from .sandbox.record import Record


def _names(names: Sequence[str]) -> Sequence[str]:
    return names or [f"Player {n + 1}" for n in range(len(FACTIONS))]


def base_in_play(base: rules.Base, names: Sequence[str] = ()) -> Picture:
    """Its card with the breakpoint as it stands, and each minion with its present power."""
    needed, minions = rules.true_breakpoint(base), []
    for minion in sorted(base.minions, key=lambda each: -1 if each.controller is None else each.controller):
        whose = "Monster" if minion.controller is None else _names(names)[minion.controller]
        face = replace(minion_face(base, minion), kind=", ".join([whose, *words.tags(minion)]))
        minions.append(
            card(face, small=True).saying(stack(f"{face.name or 'Minion'} {face.corner} ({face.kind})").text)
        )
    power = f"Power {sum(rules.powers(base).values())} of {needed}{'' if rules.missing(base) else ': ready to score'}"
    printed = card(base_face(base.name, needed, base.vp))
    return stack(box("", row(printed, *minions, between=", "), box("font-weight:bold", power), between=". "))


def table(view: "View", names: Sequence[str]) -> Picture:
    seats = (
        seat(
            n,
            _names(names)[n],
            vp,
            "VP",
            (FACTIONS[n].name, plural(view.hand_sizes[n], "card"), f"{view.deck_sizes[n]} in the deck"),
            active=n == view.current,
        )
        for n, vp in enumerate(view.vp)
    )
    return stack(
        row(*seats),
        felt(*(base_in_play(base, names) for base in view.bases)),
        figures({"Monsters": f"{view.monster_deck} left, {len(view.monster_discard)} discarded"}),
        cards("Your hand", (card_face(each, view.seat or 0) for each in view.hand)),
    )


def sandbox(box: "Record") -> Picture:
    players = enumerate(zip(box.names, box.vp, box.treasures, box.hands, strict=True))
    seats = (
        seat(
            n,
            name,
            vp,
            "VP",
            (plural(treasures, "treasure"), "" if hand is None else f"{hand} in hand"),
            active=n == box.current,
        )
        for n, (name, vp, treasures, hand) in players
    )
    bases = felt(*(base_in_play(base, box.names) for base in box.bases))
    return panel("Smash Up sandbox", row(*seats), bases, working(box.steps)).saying(repr(box))
