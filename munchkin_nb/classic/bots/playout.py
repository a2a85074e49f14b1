"""Quick play, for analysis: a cruder cousin of the sensible bot that builds no view, log or list of every option.

It takes the place of the steps that ask most often. A card is still played only as the game offers it.
"""

from collections.abc import Callable, Sequence
from functools import cache

from ...core.engine import Option
from ...core.machine import Steps
from ..game import View
from ..game.abilities import IN_FIGHTS, discards_left, fight_abilities
from ..game.belongings import arranging
from ..game.fights import fight_with
from ..game.helping import after_help_offer, help_options, treasures_at_stake
from ..game.market import after_sale, may_double, sale_options
from ..game.moves import ACCEPT_OR_REFUSE, card_of, option, target_of
from ..game.state import Fight, Kit, State
from ..game.table import Table, fight_of
from ..game.turns import end_turn
from .judgement import Advice, gain, leading, worth_to
from .keeping import spares
from .outlook import chances, position_features, weights

TURNS_AHEAD = 2
"""Played after the present one, before the fitted model takes over."""

Adviser = Callable[[View, Sequence[Option]], Advice]

_AT_ONCE = frozenset(("class", "race", "level", "hireling", "treasure", "door"))
_WAYS_OUT = ("remove_own_monster", "remove_monster", "end_fight", "kill", "take_item_to_win")
_SPOILERS = ("enhance", "wandering_monster", "mate", "join", "end_fight", "remove_all_monsters", "remove_monster")
_GIVING_UP = ("pay", "charity", "lose", "tax", "swap_trait", "lose_gold")
_TAKING = ("take", "loot_body", "share", "salvage")


def _has_enough(kit: Kit, kind: str) -> bool:
    own, second = (kit.classes, kit.super_munchkin) if kind == "class" else (kit.races, kit.half_breed)
    return len(own) > bool(second)


def _wanted(table: Table, state: State, seat: int, id: str, moment: str) -> Option | None:
    """The way to play a card that does no good in the hand."""
    card = table.cards[id]
    if card.kind == "item":
        if gain(table.catalog, state.kits[seat], id) <= 0 and len(state.hands[seat]) <= table.rulings.hand_limit:
            return None
    elif card.kind == "one-shot":
        if len(state.hands[seat]) <= table.rulings.hand_limit:
            return None
    elif card.kind not in _AT_ONCE or (card.trait and _has_enough(state.kits[seat], card.kind)):
        return None
    for each in table.card_options(state, seat, moment, (id,)):
        verb, _, target, _ = each
        if (verb in ("play", "does") and target is None) or (verb == "level_up" and target == seat):
            return each
        if verb == "steal_level" and target == leading(state.levels, seat):
            return each
    return None


def _tidy(table: Table, state: State, seat: int, moment: str) -> bool:
    """Play, equip and sell. False if that raised a question, which must be settled first."""
    depth, catalog, tidied = len(state.stack), table.catalog, vars(table)["tidied"]
    if tidied.get(seat) == (state.hands[seat], state.kits[seat]):
        return True
    for id in state.hands[seat]:
        if chosen := _wanted(table, state, seat, id, moment):
            table.make(state, seat, chosen)
            if len(state.stack) > depth:
                return False
    if state.kits[seat].carried and state.free_moves[seat]:
        for chosen in arranging(catalog, kit := state.kits[seat])[0]:
            if gain(catalog, kit, card_of(chosen)) > 0:
                table.make(state, seat, chosen)
                break
    if moment == "turn" and sale_options(table, state, seat):
        kit = state.kits[seat]
        items = kit.items + tuple([card for card in state.hands[seat] if table.cards[card].is_item])
        if picked := spares(catalog, kit, items, may_double(table, state, seat), table.price):
            state.picked = picked
            after_sale(table, state, option("done"), seat)
    if moment == "turn":
        tidied[seat] = state.hands[seat], state.kits[seat]
    return len(state.stack) == depth


def _setup(table: Table, state: State, seat: int) -> None:
    _tidy(table, state, seat, "setup")


def _turn(table: Table, state: State, seat: int) -> None:
    if seat in state.dead:
        end_turn(table, state, seat)
        return
    table.push(state, "turn", seat)
    phase, chosen = state.phase, None
    if phase == "room":
        chosen = _trouble(table, state, seat) or option("loot")
    elif not _tidy(table, state, seat, "turn"):
        return
    elif phase == "end":
        chosen = _spare_curse(table, state, seat) or option("end")
    elif phase == "door":
        chosen = option("listen" if table.rulings.listen_at_door else "kick")
        if others := table.other_doors(state, seat):
            chosen = table.adviser(table.view(state, seat), (chosen, *others))[0]  # type: ignore[attr-defined]
    table.make(state, seat, chosen or option("kick"))


def _trouble(table: Table, state: State, seat: int) -> Option | None:
    monsters = [card for id in state.hands[seat] if (card := table.cards[id]).kind == "monster"]
    if not monsters:
        return None
    strength = table.referee.strength(seat, state.levels[seat], state.kits[seat])
    monsters = [card for card in monsters if (card.level or 0) <= strength]
    monsters.sort(key=lambda card: card.level or 0, reverse=state.levels[seat] < table.goal - 1)
    for card in monsters:
        if table.referee.tally(fight_with(seat, card.id), state.levels, state.kits).wins:
            return table.card_options(state, seat, "turn", (card.id,))[0]
    return None


def _spare_curse(table: Table, state: State, seat: int) -> Option | None:
    curses = [id for id in state.hands[seat] if table.cards[id].kind == "curse"]
    if len(curses) > 1 or (curses and len(state.hands[seat]) > table.rulings.hand_limit):
        chosen = option("curse", curses[0], leading(state.levels, seat))
        return chosen if chosen in table.card_options(state, seat, "turn", curses[:1]) else None
    return None


def _pause(table: Table, state: State, seat: int) -> None:
    if state.turn < table.last_turn:  # type: ignore[attr-defined]
        table.push(state, "begin_turn", table.left[state.active])


def _rescue(table: Table, state: State, fight: Fight, options: list[Option], needed: int) -> Option | None:
    """The first of the fighter's own cards, if together they make up the gap."""
    seat, best, most, total = fight.fighter, None, 0, 0
    abilities = table.abilities(state, seat)
    if not IN_FIGHTS.isdisjoint(abilities):
        options += fight_abilities(table, state, seat, fight)
    for each in options:
        verb, swing = each.verb, 0
        if verb == "boost" and each.target == "munchkins":
            swing = table.referee.boost(card_of(each), "munchkins", fight, state.kits)
        elif verb == "enhance":
            swing = -(table.cards[card_of(each)].bonus or 0)
        elif verb == "double":
            swing = table.tally(state).munchkin_strength
        elif verb in ("berserk", "turning"):
            uses = min(discards_left(fight, seat, verb, abilities[verb]), len(state.hands[seat]))
            swing = uses * abilities[verb].amount
        if swing > 0:
            total += swing
            if most < needed <= swing or (swing > most < needed) or needed <= swing < most:
                best, most = each, swing
    return best if total >= needed else None


def _helper(table: Table, state: State, fight: Fight) -> tuple[int, int] | None:
    """A rival who joins, and their share. None would if that would give the fighter the game or too long a lead."""
    levels, referee = state.levels, table.referee
    if levels[fight.fighter] >= table.goal - 1 or not (asks := help_options(table, state, fight)):
        return None
    stake, needed = treasures_at_stake(table, state), table.tally(state).needed
    for helper in sorted([target_of(each) for each in asks if each.verb == "ask"], key=levels.__getitem__):
        price = (2 + max(0, levels[fight.fighter] - levels[helper])) // 2
        if price <= stake and referee.strength(helper, levels[helper], state.kits[helper]) >= needed:
            together = referee.helped(fight, helper, state.kits)
            if (
                referee.tally(together, levels, state.kits).wins
                and not referee.rewards(together, levels, state.kits).winners
            ):
                return helper, max(price, (stake + 1) // 2)
    return None


def _spoiler(table: Table, state: State, seat: int, fight: Fight) -> Option | None:
    options = table.card_options(state, seat, "fight")
    if "backstab" in table.abilities(state, seat):
        options += fight_abilities(table, state, seat, fight)
    for each in options:
        verb, card, target, _ = each
        if verb in ("boost", "enhance"):
            if (target == "munchkins") != ((table.cards[str(card)].bonus or 0) >= 0):
                return each
        elif verb in _SPOILERS or (verb in ("curse", "backstab") and target == fight.fighter):
            return each
    return None


def _fight(table: Table, state: State, seat: int) -> None:
    fight, count, chosen = fight_of(state), table.tally(state), None
    if count.wins:
        near = fight.pinned or state.levels[fight.fighter] >= table.goal - 3
        if near and table.referee.for_the_game(fight, table.referee.rewards(fight, state.levels, state.kits)):
            seat = table.left[seat] if seat == fight.fighter else seat
            while seat != fight.fighter:
                if seat != fight.helper and seat not in state.dead and (chosen := _spoiler(table, state, seat, fight)):
                    break
                seat = table.left[seat]
    elif seat == fight.fighter:
        options = table.card_options(state, seat, "fight")
        if not (chosen := _rescue(table, state, fight, options, count.needed)):
            if helper := _helper(table, state, fight):
                table.push(state, "reopen")
                after_help_offer(table, state, ACCEPT_OR_REFUSE[0], *helper, 0)
                return
            chosen = next((each for each in options if each.verb in _WAYS_OUT), None)
    table.push(state, "reopen" if chosen else "settle")
    if chosen:
        table.make(state, seat, chosen)


@cache
def _quick(steps: Steps) -> Steps:
    quick = steps.extended()
    quick.work |= {"setup": _setup, "turn": _turn, "pause": _pause, "fight": _fight, "chase": lambda *_: None}
    return quick


def play_on(table: Table, state: State, turns: int, adviser: Adviser) -> None:
    """Finish the present turn, and play up to this many more. The table is of no other use afterwards."""
    vars(table).update(
        steps=_quick(table.steps), say=lambda *_: None, adviser=adviser, tidied={}, last_turn=state.turn + turns
    )
    catalog = table.catalog
    while decision := table.advance(state):
        seat, options, topic = decision
        if len(options) == 1:
            chosen = options[0]
        elif topic in _GIVING_UP or topic in _TAKING:
            kit, best = state.kits[seat], min if topic in _GIVING_UP else max
            chosen = best(options, key=lambda each: worth_to(catalog, kit, each.card) if each.card else 2)
        else:
            chosen = adviser(table.view(state, seat), options)[0]
        table.apply(state, decision, chosen)


def forecast_with(adviser: Adviser, table: Table, state: State) -> list[float]:
    """Each seat's chance of winning. `adviser` answers the rarer questions."""
    play_on(table, state, TURNS_AHEAD, adviser)
    if state.winners or state.turn >= table.setup.max_turns:
        return [(seat in state.winners) / max(1, len(state.winners)) for seat in table.seats]
    return chances(position_features(table, state, table.left[state.active]), weights(table.ruleset)["position"])
