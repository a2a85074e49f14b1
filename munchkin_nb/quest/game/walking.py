"""Steps, Opening and Search."""

from itertools import pairwise

from ...core.engine import Option
from ...core.verdict import total
from ...core.words import plural
from ..cards import CARDS, automonster_id
from ..rules.gear import Refusal, perks
from ..rules.movement import JUNCTION_NAMES, JUNCTION_RULES, Way, cheapest_ways
from ..rules.numbers import SEARCH_COST
from ..rules.search import search_barred, search_modifiers, search_row, search_total
from .dungeon import Dungeon, steps
from .state import Searched, State


def stops_for(dungeon: Dungeon, state: State, seat: int) -> set[int]:
    """A face-down room or a fight ends a walk."""
    stops = {each.room for each in dungeon.foes(state, seat)}
    if not all(state.opened):
        stops.update(number for number, opened in enumerate(state.opened) if not opened)
    return stops


def walks(dungeon: Dungeon, state: State, seat: int) -> dict[int, Way]:
    """Where this player can walk to now."""
    room = state.players[seat].room
    assert room is not None
    ways = cheapest_ways(dungeon.exits(state), room, state.players[seat].steps, stops_for(dungeon, state, seat))
    del ways[room]
    return ways


@steps.move("go")
def go(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    player = state.players[seat]
    assert isinstance(option.target, int)
    rooms = [player.room, *(way.to for way in walks(dungeon, state, seat)[option.target].crossings)]
    for start, to in reversed(list(pairwise(rooms))):
        dungeon.push(state, "cross", start, to)


@steps.step("cross")
def cross(dungeon: Dungeon, state: State, start: int, to: int) -> None:
    """One junction of a walk, unless something on the way has put an end to it."""
    player, way = state.players[state.active], dungeon.crossing(state, start, to)
    if way and player.room == start and way.cost <= player.steps and not dungeon.must_fight(state):
        player.steps -= way.cost
        kind = dungeon.board.junctions[way.junction].type
        by = "an unlocked door" if kind == "locked" else f"a {JUNCTION_NAMES[kind]}"
        text = f"goes through {by} to {dungeon.room_name(state, to)} ({plural(way.cost, 'Step')})"
        dungeon.say(state, JUNCTION_RULES[kind], f"{dungeon.names[state.active]} {text}.")
        enter(dungeon, state, state.active, to)


def enter(dungeon: Dungeon, state: State, seat: int, number: int) -> None:
    """A new visit, by whatever means."""
    player, room = state.players[seat], dungeon.rooms[number]
    player.room, player.searched = number, False
    if seat == state.active:
        state.faced = ()
    dungeon.cause(state, seat, room.rule.entered, room.name, "quest.open.special")
    if not state.opened[number]:
        _open(dungeon, state, seat, number)
    if room.rule.breeds and not any(each.room == number for each in state.monsters):
        dungeon.bring_monster(state, number, seat, "quest.open.special")
    if seat == state.active:
        foes = dungeon.foes(state, seat, number)
        for each in state.monsters:
            if each.room == number and each not in foes and not each.follower and CARDS[each.card].kind != "boss":
                dungeon.say(state, "quest.combat.friendly", f"{CARDS[each.card].name} lets {dungeon.names[seat]} pass.")


def _open(dungeon: Dungeon, state: State, seat: int, number: int) -> None:
    room = dungeon.rooms[number]
    state.opened = (*state.opened[:number], True, *state.opened[number + 1 :])
    dungeon.say(state, "quest.open.reveal", f"{dungeon.names[seat]} opens {room.name}.")
    if own := room.automonster:
        card = automonster_id(own.name, own.level, own.treasures)
        dungeon.bring_monster(state, number, seat, "quest.open.automonster", card)
    if room.opening == "monster":
        dungeon.bring_monster(state, number, seat, "quest.open.reveal")
    elif room.opening:
        dungeon.say(state, "quest.open.reveal", f"{room.name} gives {dungeon.names[seat]} a DxM card.")
        dungeon.push(state, "draw", seat, "dxm", 1)
    dungeon.cause(state, seat, room.rule.opened, room.name, "quest.open.special")


def cant_search(dungeon: Dungeon, state: State, seat: int) -> Refusal | None:
    player = state.players[seat]
    assert player.room is not None
    if barred := search_barred(dungeon.rooms[player.room].search, state.tokens[player.room]):
        return Refusal(barred.text, barred.rule)
    if player.searched:
        return Refusal("You have searched on this visit. Walk out and come back first.", "quest.search.once")
    if player.steps < SEARCH_COST:
        return Refusal("A Search costs a Step, and you have none left.", "quest.search.roll")
    return None


@steps.move("search")
def search(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    player = state.players[seat]
    assert player.room is not None
    number, room, bonus = player.room, dungeon.rooms[player.room], perks(player.worn)["search"]
    modifier = total(search_modifiers(room.search or 0, state.tokens[number], bonus, dungeon.rulings.looted_penalty))
    roll = dungeon.chance.roll()
    row = search_row(roll, modifier)
    player.steps -= SEARCH_COST
    player.searched = True
    player.gold += row.gold
    state.searched = Searched(state.turn, seat, number, roll, modifier)
    rolled = f"{roll}{modifier:+d} = {search_total(roll, modifier)}" if modifier else roll
    rule = "quest.search.looted" if state.tokens[number] else "quest.search.table"
    dungeon.say(state, rule, f"{dungeon.names[seat]} searches {room.name}, rolls {rolled} and finds {row.text}.")
    if row.token:
        state.tokens = (*state.tokens[:number], row.token, *state.tokens[number + 1 :])
    if row.monster:
        dungeon.bring_monster(state, number, seat, "quest.search.table")
    dungeon.push(state, "draw", seat, "treasure", row.treasures)
