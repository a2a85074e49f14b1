"""Asking for help, and its price."""

from ...core.engine import Decision, Option
from ...core.words import listed, plural
from ..rules.combat import treasures_of
from ..rules.gear import Refusal
from .sides import present_combat
from .state import Offer, State
from .table import MAX_ASKS, Table
from .walking import enter

CANCEL, ACCEPT, REFUSE = Option("cancel"), Option("accept"), Option("refuse")
SUMS = (100, 300, 500, 1000)
"""The amounts of gold that can be named in a deal."""


def terms_text(share: int, fee: int) -> str:
    return listed(filter(None, (share and plural(share, "Treasure"), fee and f"{fee:,} gold"))) or "nothing"


def cant_ask(table: Table, state: State, other: int) -> Refusal | None:
    fight, name = state.fight, table.names[other]
    assert fight
    if fight.helper is not None or other == fight.fighter:
        return Refusal("You may have one helper, who must be someone else.", "quest.help.ask")
    if not table.near(state, other, fight.fighter):
        return Refusal(f"{name} is not in this room or the next.", "quest.help.ask")
    way = table.crossing(state, state.players[other].room, fight.room)
    if way and way.cost > state.players[other].steps:
        return Refusal(f"{name} has too few Steps left to come.", "quest.help.rush")
    if fight.asked.count(other) >= MAX_ASKS:
        return Refusal(f"You have asked {name} twice already.", "quest.turn.fiddling")
    return None


def ask_options(table: Table, state: State) -> list[Option]:
    return [Option("ask", None, other) for other in range(table.players) if not cant_ask(table, state, other)]


def ask(table: Table, state: State, seat: int, option: Option) -> None:
    assert state.fight
    assert isinstance(option.target, int)
    state.fight = state.fight._replace(asked=(*state.fight.asked, option.target))
    state.offer = Offer(seat, option.target)
    state.push("terms")


def terms(table: Table, state: State) -> Decision:
    """An offer's `target` is the helper's Treasures, and its `amount` their gold."""
    assert state.fight
    seat, combat = state.fight.fighter, present_combat(table, state, state.fight)
    shares = range(1 if combat.against_boss else treasures_of(combat.monsters) + 1)
    fees = [0, *(fee for fee in SUMS if fee <= state.players[seat].gold and not combat.against_boss)]
    return Decision(seat, (*(Option("offer", None, share, fee) for share in shares for fee in fees), CANCEL), "terms")


def offer(table: Table, state: State, seat: int, option: Option) -> None:
    assert state.offer
    state.offer = made = state.offer._replace(share=int(option.target or 0), gold=int(option.amount or 0))
    text = (
        f"{table.names[seat]} asks {table.names[made.partner]} for help, offering {terms_text(made.share, made.gold)}."
    )
    table.say(state, "quest.help.ask", text)
    state.instead("answer")


def answer(table: Table, state: State) -> Decision:
    assert state.offer
    return Decision(state.offer.partner, (Option("help"), REFUSE), "help")


def rush(table: Table, state: State, seat: int, option: Option) -> None:
    fight, made, player = state.fight, state.offer, state.players[seat]
    assert fight
    assert made
    state.stack.pop()
    state.fight, state.offer = fight._replace(helper=seat, share=made.share, fee=made.gold), None
    if way := table.crossing(state, player.room, fight.room):
        player.steps -= way.cost
        table.say(state, "quest.help.rush", f"{table.names[seat]} rushes in to help ({plural(way.cost, 'Step')}).")
        enter(table, state, seat, fight.room)
    else:
        table.say(state, "quest.help.ask", f"{table.names[seat]} joins the fight.")
