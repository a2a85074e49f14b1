"""Calling a Boss: turning up its card, and digging for the monster that wears it."""

from collections.abc import Sequence

from ...classic.game.abilities import resurrect, resurrections
from ...classic.game.fights import arrive, begin_fight, fight_with
from ...classic.game.harm import inflict
from ...classic.game.moves import card_of, option
from ...classic.game.state import without
from ...classic.game.table import Table, fight_of
from ...core.engine import Option
from .state import STEPS, BossState

MOST_TURNED = 30
"""Boss cards in one call, and monsters beside the Boss. A user's deck might otherwise never stop."""

PROMPTS = {
    "dig": lambda table, state, seat, boss: (
        "You may pay a card to take the monster on the discards as the Boss, or else dig through the deck.",
        "bosses.call.discards",
    ),
    "preview": lambda table, state, seat, boss: ("Choose which of these monsters is the Boss.", "bosses.call.preview"),
}
_DRAW = Option("draw")


@STEPS.move("boss")
def call(table: Table, state: BossState, seat: int, chosen: Option) -> None:
    state.phase = "end"
    table.say(state, "bosses.call.declare", f"{table.names[seat]} calls a Boss fight!")
    _turn_up(table, state, seat, table.draw(state, "boss")[0], 1)


def _turn_up(table: Table, state: BossState, seat: int, boss: str, turned: int) -> None:
    card = table.cards[boss]
    state.shown += (boss,)
    if card.minimum is None:
        table.say(state, "bosses.card.effects", f"The Boss card is {card.name}.")
    else:
        text = f"The Boss card is {card.name}: {card.modifier or 0:+d}, and at least level {card.minimum}."
        table.say(state, "bosses.strength.minimum", text)
    table.push(state, "boss_card", seat, boss, turned)
    inflict(table, state, seat, boss)
    if "draw_treasures" in card.does:
        table.draw_hidden(state, seat, "treasure", card.amount("draw_treasures"), "bosses.card.effects")


@STEPS.step("boss_card")
def boss_card(table: Table, state: BossState, seat: int, added_card: str, turned: int) -> None:
    """Once the card's other effects are done, another may take its place."""
    does = table.cards[added_card].does
    if seat in state.dead:
        table.push(state, "put_away", added_card)
    elif (
        does.isdisjoint(("next_boss", "last_boss"))
        or turned >= MOST_TURNED
        or not (state.bosses or state.boss_discards)
    ):
        table.push(state, "dig", seat, added_card)
    else:
        returning = [
            card for card in state.boss_discards if "last_boss" in does and table.cards[card].minimum is not None
        ]
        if returning:
            state.boss_discards.remove(returning[-1])
        following = returning[-1] if returning else table.draw(state, "boss")[0]
        state.shown = without(state.shown, added_card)
        table.bin(state, (added_card,))
        _turn_up(table, state, seat, following, turned + 1)


@STEPS.step("dig")
def dig(table: Table, state: BossState, seat: int, added_card: str) -> Sequence[Option] | None:
    raising = resurrections(table, state, seat, state.door_discards)
    if raising and table.cards[state.door_discards[-1]].kind == "monster":
        return [_DRAW, *raising]
    after_digging(table, state, _DRAW, seat, added_card)
    return None


@STEPS.answer("dig")
def after_digging(table: Table, state: BossState, chosen: Option, seat: int, added_card: str) -> None:
    if chosen.verb == "resurrect":
        table.push(state, "preview", seat, added_card)
        state.spoils = (resurrect(table, state, seat, state.door_discards),)
    elif count := table.cards[added_card].amount("preview"):
        table.push(state, "preview", seat, added_card)
        state.spoils = table.draw(state, "door", count)
        table.say(state, "bosses.call.preview", f"The top Doors are {table.catalog.names(state.spoils) or 'none'}.")
    else:
        _face(table, state, seat, added_card, None)


@STEPS.step("preview")
def preview(table: Table, state: BossState, seat: int, added_card: str) -> Sequence[Option] | None:
    options = [option("take", card) for card in state.spoils if table.cards[card].kind == "monster"]
    if len(options) > 1:
        return options
    after_preview(table, state, options[0] if options else Option("take"), seat, added_card)
    return None


@STEPS.answer("preview")
def after_preview(table: Table, state: BossState, chosen: Option, seat: int, added_card: str) -> None:
    table.bin(state, [card for card in state.spoils if card != chosen.card])
    state.spoils = ()
    _face(table, state, seat, added_card, None if chosen.card is None else card_of(chosen))


def _next_monster(table: Table, state: BossState) -> str | None:
    """Turn over Doors until one shows, reshuffling once."""
    for last_try in (False, True):
        passed = []
        while state.doors and table.cards[state.doors[-1]].kind != "monster":
            passed.append(state.doors.pop())
        if passed:
            table.say(
                state, "bosses.call.dig", f"Discarded on the way to a monster: {table.catalog.names(tuple(passed))}."
            )
            table.bin(state, passed)
        if state.doors:
            return state.doors.pop()
        if not last_try:
            table.reshuffle(state, "door")
    return None


def _face(table: Table, state: BossState, seat: int, boss: str, monster: str | None) -> None:
    card, monster = table.cards[boss], monster or _next_monster(table, state)
    if not monster:
        table.say(state, "bosses.call.no_monster", "There is no monster left to be the Boss, so there is no fight.")
        table.push(state, "put_away", boss)
        return
    table.say(
        state, "bosses.fight.alone", f"The Boss is {table.name(monster)}, and {table.names[seat]} faces it alone."
    )
    others = [
        each for _ in range(min(card.amount("more_monsters"), MOST_TURNED)) if (each := _next_monster(table, state))
    ]
    if others:
        table.say(state, "bosses.fight.others", f"With it: {table.catalog.names(tuple(others))}.")
    state.shown, state.boss_fights = without(state.shown, boss), state.boss_fights + 1
    fight = fight_with(seat, monster, *others)
    begin_fight(table, state, fight._replace(cards=(boss, *fight.cards), boss=boss))
    if "mate" in card.does:
        table.say(state, "bosses.fight.mate", "Its Mate comes too, and is no Boss.")
        state.fight = fight_of(state).mated(0)
        arrive(table, state, len(others) + 1)
