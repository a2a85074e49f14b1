"""Smash Up positions: a sandbox position, plus seat 0's `hand` of card ids. It is seat 0's turn.

Minions are numbered from 1 in the order listed, and bases from 0; those numbers are a move's target.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from ...core.engine import Decision, Frame, Option, Setup
from ...core.faces import Face
from ...core.game import Game, make_engine
from ...core.model import Model, at_most, one_of
from ...core.words import plural
from ...smashup import rules
from ...smashup.cards import BASES, MONSTERS
from ...smashup.practice import DECK, TREASURE, card_face
from ...smashup.sandbox.position import Position
from ...smashup.state import State, View
from ..layouts import SEAT_COLOURS, seat_face
from ..scene import Group, Scene
from . import NAMES


class _Hand(Model):
    hand: Annotated[tuple[Annotated[str, one_of("card", (*DECK, TREASURE))], ...], at_most(20)] = ()


def arrange(position: Mapping[str, Any]) -> Game[State, View]:
    hand = _Hand.from_dict({"hand": position.get("hand", ())}).hand
    given = Position.from_dict({name: value for name, value in position.items() if name != "hand"})
    seats = len(given.players)
    engine = make_engine("smashup", Setup(players=seats, seed=1, names=NAMES[:seats]))
    board = given.board(engine.chance)
    state = State(
        board,
        hands=[list(hand), *([] for _ in range(1, seats))],
        decks=[list(reversed(DECK)) for _ in range(seats)],
        discards=[[] for _ in range(seats)],
        base_deck=[name for name in BASES if all(base.name != name for base in board.bases)],
        stack=[Frame("play")],
    )
    return Game(engine, state)


def _minion(minion: rules.Minion, names: Sequence[str]) -> Face:
    name = minion.name or f"{names[minion.owner or 0]}'s power-{minion.printed} minion"
    face = MONSTERS[minion.name].face() if minion.is_monster else Face(0, name, "Minion", icon="person")
    face = replace(face, id=minion.id, corner=str(minion.printed))
    if minion.rally:
        may = "you may give it" if minion.rally == rules.OPTIONAL else "it gets"
        face = replace(face, text=f"Before scoring, {may} +{rules.RALLY} power.")
    if minion.controller is not None:
        face = replace(face, colour=SEAT_COLOURS[minion.controller], left=f"{names[minion.controller]}'s")
    return face


def scene(view: View, names: Sequence[str]) -> Scene:
    seats = [seat_face(n, name + " (you)" * (n == view.seat), kind=f"{view.vp[n]} VP") for n, name in enumerate(names)]
    groups = [Group("seats", "Players", seats)]
    for at, base in enumerate(view.bases):
        text = BASES[base.name].text if base.name in BASES else ""
        prizes = "VP " + " / ".join(map(str, base.vp))
        card = Face("base", base.name, "Breakpoint", "teal", "castle", str(base.printed), text, prizes)
        groups.append(Group(f"base-{at}", "The base", [card]))
        if base.minions:
            groups.append(Group(f"minions-{at}", f"At {base.name}", [_minion(each, names) for each in base.minions]))
    if len(view.hand) > 6:
        groups.append(Group("hand", "Your hand", [], f"You hold {plural(len(view.hand), 'card')}."))
    elif view.hand:
        groups.append(Group("hand", "Your hand", [replace(card_face(c, 0), id=n) for n, c in enumerate(view.hand)]))
    return Scene(groups)


def facts(game: Game[State, View]) -> dict[str, Any]:
    """By seat: vp, hands (sizes). By base: breakpoints, monsters (counts). Also seat 0's treasures, and winners."""
    view = game.view(0)
    return {
        "vp": list(view.vp),
        "hands": list(view.hand_sizes),
        "treasures": view.hand.count(TREASURE),
        "discards": len(view.discards[0]),
        "breakpoints": [rules.true_breakpoint(base) for base in view.bases],
        "monsters": [len(base.monsters) for base in view.bases],
        "standing": [minion.id for base in view.bases for minion in base.minions],
        "winners": game.winners,
    }


def idle(decision: Decision) -> Option | None:
    return decision.options[0] if decision.topic in ("discard", "order") else None
