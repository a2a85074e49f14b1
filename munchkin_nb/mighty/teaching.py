"""How Mighty Monsters is taught. `core.teaching` says what each name is for."""

from collections.abc import Sequence
from typing import Any

from ..core.engine import Decision, Option
from ..core.game import Game
from ..core.teaching.drills import Setter, ask
from ..core.teaching.mistakes import Mistake, read_as
from ..core.teaching.scene import Data, Group, Scene, seat_face
from ..core.words import plural
from .positions import arrange as arrange
from .printed import CARDS
from .state import State, View


def scene(view: View, names: Sequence[str]) -> Scene:
    seats = [
        seat_face(
            seat, name, kind=plural(piles, "pile"), text=f"{plural(defeats, 'Defeat')}.", left="You" * (seat == 0)
        )
        for seat, (name, piles, defeats) in enumerate(zip(names, view.piles, view.defeats, strict=True))
    ]
    return Scene(
        [
            Group("seats", "Players", seats),
            Group("pile", "The pile", [CARDS[card].face() for card in view.pile[-1:]]),
            Group("hand", "Your hand", [CARDS[card].face() for card in view.hand]),
        ]
    )


def facts(game: Game[State, View]) -> dict[str, Any]:
    view = game.view(0)
    return {
        "to_move": view.to_move,
        "must_take": bool(game.decision and game.decision.topic == "lead"),
        "piles": list(view.piles),
        "final_piles": list(view.past[-1].piles) if view.past else [],
        "defeats": list(view.defeats),
        "winners": game.winners,
    }


def idle(decision: Decision) -> Option | None:
    return None


def _turn(data: Data) -> Scene:
    empty = "The round is about to open." if data["opening"] else "There is no pile."
    groups = [
        Group("pile", "Top of the pile", [CARDS[data["top"]].face()])
        if data["top"]
        else Group("pile", "The table", [], empty)
    ]
    if data["aside"]:
        groups.append(Group("aside", "Set aside", [CARDS[data["aside"]].face()]))
    return Scene([*groups, Group("hand", "Your hand", [CARDS[card].face() for card in data["hand"]])])


def _round(data: Data) -> Scene:
    names = data["names"] or [""] * len(data["piles"])
    seats = [
        seat_face(seat, name, kind=plural(piles, "pile"), text=f"{plural(defeats, 'Defeat')} so far.")
        for seat, (name, piles, defeats) in enumerate(zip(names, data["piles"], data["defeats"], strict=True))
    ]
    return Scene([Group("seats", "At the end of the round", seats)])


def matching(setter: Setter) -> Data:
    top, *hand = setter.some(CARDS, 2 + 2 * setter.hard)
    turn = {"kind": "mighty.turn", "top": top, "hand": hand}
    return ask("Which of your cards could you put down this turn?", turn, "playable", "hand")


def defeats(setter: Setter) -> Data:
    seats = range(2 + setter.hard)
    table = {"kind": "mighty.round", "piles": [setter.between(1, 4) for _ in seats]}
    table["defeats"] = [setter.between(0, 2) for _ in seats]
    if setter.sometimes(2):
        return ask("Who has won the game, if anyone has yet?", table, "winners", "seats")
    return ask("Who takes a Defeat?", table, "defeated", "seats")


def _tie_for_one(data: Data, verdict: Any) -> None:
    data["piles"][data["piles"].index(max(data["piles"]))] += 1


# fmt: off
_ROUND = (
    Mistake("mighty.round.ties", "You picked one loser from a tie. Each of them takes a Defeat.",
            _tie_for_one),
)
_TURN = (
    Mistake("mighty.turn.match", "You played as if there were no pile. A card has to match its top.",
            read_as(top=None)),
)
# fmt: on

MISTAKES = {"mighty.round": _ROUND, "mighty.turn": _TURN}
LAYOUTS = {"mighty.turn": _turn, "mighty.round": _round}
DRILLS = {"Matching": matching, "Defeats": defeats}
