"""Where a practice card can be played, and what it does there."""

from collections.abc import Iterator, Sequence
from typing import cast

from ...core.engine import Option
from .. import rules
from ..cards import A_BASE, ACTIONS, FACTIONS, MINIONS, NOTHING, why_not_on
from ..play_area import PlayArea
from ..rules import FACTION, Base, Minion


def plays(card: str, bases: Sequence[Base], seat: int, players: int) -> Iterator[Option]:
    """`target` is a base's place, a minion's id or a faction's seat. A move has its destination in `amount`."""
    action = ACTIONS.get(card)
    if action is None or action.aim == A_BASE:
        yield from (Option("play", card, at) for at in range(len(bases)))
    elif action.aim == NOTHING:
        yield Option("play", card)
    elif action.aim == FACTION:
        yield from (Option("play", card, other) for other in range(players))
    else:
        for at, base in enumerate(bases):
            ends = [to for to in range(len(bases)) if to != at] if action.effect == "move" else [None]
            for minion in base.minions:
                if not why_not_on(action, base, minion, seat):
                    yield from (Option("play", card, minion.id, to) for to in ends)


def carry_out(area: PlayArea, seat: int, option: Option) -> None:
    """What an offered play does to the board. The game keeps the hands, and so sees to Guest Book."""
    card, target = cast(str, option.card), cast(int, option.target)
    if card in MINIONS:
        area.put(target, Minion(0, FACTIONS[seat].minions[MINIONS[card]], MINIONS[card], seat, seat))
        area.played_a_minion(seat)
        return
    amount = ACTIONS[card].amount
    match ACTIONS[card].effect:
        case "destroy":
            area.destroy(target, seat)
        case "delegate":
            area.destroy(target, (seat + 1) % len(area.names))
        case "discard" | "send_home" as effect:
            area.remove(target, to_hand=effect == "send_home")
        case "control" | "borrow" as effect:
            area.take_control(target, seat, for_turn=effect == "borrow")
        case "boost" | "turn_boost" as effect:
            area.boost(target, amount, for_turn=effect == "turn_boost")
        case "boost_all":
            area.boost_all(target, amount, for_turn=True)
        case "boost_faction":
            for minion in [each for each in area.board.minions() if each.owner == target]:
                area.boost(minion.id, amount, for_turn=True)
            area.say("smashup.targeting.faction", "Monsters have no faction, so none is affected.")
        case "cancel":
            area.cancel(target)
        case "move":
            area.move(target, cast(int, option.amount))
        case "undermine":
            area.change_breakpoint(target, amount, for_turn=True)
        case "summon":
            area.play_monster(target, seat)
        case "protect":
            area.protect(target)
        case "must_rally":
            area.give_ability(target, rules.MANDATORY)
        case "may_rally":
            area.give_ability(target, rules.OPTIONAL)
