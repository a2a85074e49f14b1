"""How a Boss fight differs from an ordinary one."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from ...classic.game.fights import announce, arrival, arrive, run_away
from ...classic.game.moves import NotAllowed, card_of, target_of
from ...classic.game.state import Fight
from ...classic.game.table import Table, fight_of
from ...classic.game.tactics import lay, mate, prey_of, wander
from ...classic.rules.combat import stays_with_killer
from ...core.engine import Option
from ...core.machine import F
from ..rules import level_after_loss
from .state import STEPS, BossState

_NOT_DISMISSED = NotAllowed("Nothing sends a Boss away.", "bosses.fight.no_dismissal")
_NOT_KILLED = NotAllowed("A Boss can't be killed outright.", "bosses.fight.no_automatic_kill")
_ON_ONE = {"remove_monster", "remove_own_monster", "swap_monster"}
_ON_ALL = {"remove_all_monsters", "end_fight", "transfer"}
_WITHOUT_A_CARD = {"charm", "chase_off", "pay_off", "walk"}


def _against_a_boss(register: dict[str, Any], *names: str) -> Callable[[F], F]:
    """Marks what takes the place of one of Munchkin's steps or moves while a Boss is being fought."""

    def add(instead: F) -> F:
        usual = register[names[0]]

        @wraps(instead)
        def either(table: Table, state: BossState, *args: object) -> object:
            return (instead if fight_of(state).boss else usual)(table, state, *args)

        register.update(dict.fromkeys(names, either))
        return instead

    return add


def no_way_out(table: Table, fight: Fight, option: Option, own: bool) -> NotAllowed | None:
    """The refusal of an option that would be rid of the Boss. Its card is looked at only if it is one's `own`."""
    card = table.cards[card_of(option)] if own else None
    if option.verb in _ON_ONE | _WITHOUT_A_CARD and option.target == 0:
        return _NOT_DISMISSED
    if card and card.does & (_ON_ONE | _ON_ALL) and not fight.removable:
        return _NOT_DISMISSED
    return _NOT_KILLED if card and 0 in prey_of(table, fight, card) else None


@_against_a_boss(STEPS.work, "arrive")
def boss_arrival(table: Table, state: BossState, place: int, late: int) -> None:
    fight, referee = fight_of(state), table.referee
    if not place and (referee.refusal(fight, 0, state.kits) or referee.lets_by(fight, 0, state.kits)):
        table.say(state, "bosses.fight.always", f"As a Boss, {referee.foe(fight, 0).name} fights all the same.")
    arrival(table, state, place, late)


@_against_a_boss(STEPS.moves, "mate")
@_against_a_boss(STEPS.moves, "wandering_monster")
def companion(table: Table, state: BossState, seat: int, chosen: Option) -> None:
    (mate if chosen.verb == "mate" else wander)(table, state, seat, chosen)
    rule = "bosses.fight.mate" if chosen.target == 0 else "bosses.fight.others"
    table.say(state, rule, "It is no Boss, but adds to the total.")


@_against_a_boss(STEPS.moves, "remove_all_monsters", "end_fight")
def clear(table: Table, state: BossState, seat: int, chosen: Option) -> None:
    fight = lay(table, state, seat, card_of(chosen))
    text = f"{table.names[seat]} plays {table.name(card_of(chosen))}: all but the Boss leave."
    table.say(state, "bosses.fight.no_dismissal", text)
    state.fight = fight.cleared(fight.removable)


@_against_a_boss(STEPS.moves, "transfer")
def transfer(table: Table, state: BossState, seat: int, chosen: Option) -> None:
    card, other = card_of(chosen), target_of(chosen)
    fight = lay(table, state, seat, card)
    text = f"{table.names[seat]} uses {table.name(card)}: the Boss stays, and {table.names[other]} gets the rest."
    table.say(state, "bosses.fight.no_dismissal", text)
    killed = [place for place in range(len(fight.monsters)) if stays_with_killer(table.referee.foe(fight, place))]
    state.fight, state.waiting = Fight(other, fight.cleared([0, *killed]).monsters, ()), fight.cleared(fight.removable)
    table.push(state, "reopen")
    for place in reversed(fight.removable):
        arrive(table, state, place, late=True)


@_against_a_boss(STEPS.work, "settle")
def settle(table: Table, state: BossState) -> None:
    fight = fight_of(state)
    seat = fight.fighter
    if announce(table, state, "bosses.fight.ties"):
        state.boss_win = True
        table.declare_winners(state, [seat], "bosses.win.kill")
        return
    level = level_after_loss(state.levels[seat], [state.levels[other] for other in table.seats if other != seat])
    if level < state.levels[seat]:
        table.change_level(state, seat, level - state.levels[seat], "bosses.loss.level")
    else:
        table.say(state, "bosses.loss.lowest", f"Nobody is below {table.names[seat]}, who loses no level.")
    if fight.removable:
        table.say(state, "bosses.loss.others", f"{table.names[seat]} must still run from the others.")
    else:
        table.say(state, "bosses.loss.after", "The Boss is discarded.")
    run_away(table, state)
