"""Whether a saved position hangs together: all that it refers to exists, and its unfinished work can be done."""

from collections.abc import Container

from ...core.register import rules as register
from ...core.soundness import arguments, require, require_known, require_order
from .. import rules
from ..play_area import printed_base
from ..rules import ACTIONS_A_TURN, MINIONS_A_TURN
from .state import State
from .turn import SCORING_STEPS, steps

_ORDER = "play |score (award optional (mandatory )?|finish (discard )+)?|end discard "
_CHANGES = range(-999, 1000)


def check(state: State, players: int) -> None:
    board, seats = state.board, range(players)
    require(len(state.hands) == len(state.decks) == len(state.discards) == players, "the table has other seats")
    require_known("the seat", [state.first], seats)
    for left, most in ((state.minions_left, MINIONS_A_TURN), (state.actions_left, ACTIONS_A_TURN)):
        require_known("the number of plays", [left], range(most + 1))
    for base in board.bases:
        require(
            base._replace(modifier=0, turn_modifier=0, minions=()) == printed_base(base.name), "a base is misprinted"
        )
        require_known("the change", [base.modifier, base.turn_modifier], _CHANGES)
        for minion in base.minions:
            require_known("the seat", [minion.lender], seats)
            require_known("the change", [minion.boost, minion.turn_boost], _CHANGES)
            require_known("the ability", [minion.rally], ("", rules.MANDATORY, rules.OPTIONAL))
    if not state.stack and rules.winner(board.vp) is not None:
        return
    require_order(state.stack, _ORDER)
    known: dict[str, Container[object]] = {
        "at": range(len(board.bases)),
        "seat": seats,
        "count": range(1000),
        "rule": [rule.id for rule in register("smashup")],
    }
    for frame in state.stack:
        arguments(frame, steps.work.get(frame.step), known)
        if frame.step == "optional":
            waiting = [each for each in board.minions() if each.id in frame.args[1:]]
            require(all(each.controller is not None for each in waiting), "a minion has nobody to choose for it")
    require(len({args[0] for step, args in state.stack if step in SCORING_STEPS}) <= 1, "two bases are being scored")
