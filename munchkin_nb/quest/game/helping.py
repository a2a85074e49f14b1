"""Asking for help, and its price."""

from ...core.engine import Decision, Frame, Option
from ...core.words import listed, plural
from ..rules.combat import treasures_of
from ..rules.gear import Refusal
from .dungeon import MAX_ASKS, Dungeon, steps
from .sides import present_combat
from .state import Offer, State
from .walking import enter

CANCEL, ACCEPT, REFUSE = Option("cancel"), Option("accept"), Option("refuse")
SUMS = (100, 300, 500, 1000)
"""The amounts of gold that can be named in a deal."""


def terms_text(share: int, fee: int) -> str:
    return listed(filter(None, (share and plural(share, "Treasure"), fee and f"{fee:,} gold"))) or "nothing"


def cant_ask(dungeon: Dungeon, state: State, other: int) -> Refusal | None:
    fight, name = state.fighting, dungeon.names[other]
    if fight.helper is not None or other == fight.fighter:
        return Refusal("You may have one helper, who must be someone else.", "quest.help.ask")
    if not dungeon.near(state, other, fight.fighter):
        return Refusal(f"{name} is not in this room or the next.", "quest.help.ask")
    way = dungeon.crossing(state, state.players[other].room, fight.room)
    if way and way.cost > state.players[other].steps:
        return Refusal(f"{name} has too few Steps left to come.", "quest.help.rush")
    if fight.asked.count(other) >= MAX_ASKS:
        return Refusal(f"You have asked {name} twice already.", "quest.turn.fiddling")
    return None


def ask_options(dungeon: Dungeon, state: State) -> list[Option]:
    return [Option("ask", None, other) for other in range(dungeon.players) if not cant_ask(dungeon, state, other)]


@steps.move("ask")
def ask(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    assert isinstance(option.target, int)
    state.fight = state.fighting._replace(asked=(*state.fighting.asked, option.target))
    state.offer = Offer(seat, option.target)
    dungeon.push(state, "terms")


@steps.step("terms")
def terms(dungeon: Dungeon, state: State) -> Decision:
    """An offer's `target` is the helper's Treasures, and its `amount` their gold."""
    seat, combat = state.fighting.fighter, present_combat(dungeon, state)
    shares = range(1 if combat.against_boss else treasures_of(combat.monsters) + 1)
    fees = [0, *(fee for fee in SUMS if fee <= state.players[seat].gold and not combat.against_boss)]
    return Decision(seat, (*(Option("offer", None, share, fee) for share in shares for fee in fees), CANCEL), "terms")


@steps.move("offer")
def offer(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    state.offer = made = state.offered._replace(share=int(option.target or 0), gold=int(option.amount or 0))
    asks = f"{dungeon.names[seat]} asks {dungeon.names[made.partner]} for help"
    dungeon.say(state, "quest.help.ask", f"{asks}, offering {terms_text(made.share, made.gold)}.")
    state.stack[-1] = Frame("answer")


@steps.step("answer")
def answer(dungeon: Dungeon, state: State) -> Decision:
    return Decision(state.offered.partner, (Option("help"), REFUSE), "help")


@steps.move("help")
def rush(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    fight, made, player = state.fighting, state.offered, state.players[seat]
    state.stack.pop()
    state.fight, state.offer = fight._replace(helper=seat, share=made.share, fee=made.gold), None
    if way := dungeon.crossing(state, player.room, fight.room):
        player.steps -= way.cost
        dungeon.say(state, "quest.help.rush", f"{dungeon.names[seat]} rushes in to help ({plural(way.cost, 'Step')}).")
        enter(dungeon, state, seat, fight.room)
    else:
        dungeon.say(state, "quest.help.ask", f"{dungeon.names[seat]} joins the fight.")
