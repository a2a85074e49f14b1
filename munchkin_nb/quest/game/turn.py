"""Setting up, and a turn from its DxM card to the pause before the next."""

from ...core.engine import Decision, Frame, Option
from ...core.words import listed, plural
from ..cards import CARDS, DECKS, practice_cards
from ..rules.gear import GOLD, HEALTH, Cards, Refusal, items_among, perks, without
from ..rules.movement import STEPS
from . import effects, fighting, gear
from .fighting import DIE, PASS
from .helping import CANCEL
from .monsters import move_monster
from .playing import play_options
from .state import Player, State
from .table import MAX_CHORES, Table
from .walking import cant_search, walks

END, SEARCH, LEAVE, DESPAIR = Option("end"), Option("search"), Option("leave"), Option("despair")
FIRST_DEAL = {"treasure": 3, "dxm": 4}
REST_OF_TURN = (Frame("pause", (1,)), Frame("monsters"), Frame("limit"), Frame("move"))


def all_cards() -> Cards:
    return tuple(card.id for card in practice_cards().values() for _ in range(card.copies))


def empty_dungeon(table: Table) -> State:
    """Shuffled decks, and everyone in the Entrance with nothing."""
    cards = table.chance.shuffled(all_cards())
    bosses = tuple(card for card in cards if CARDS[card].kind == "boss")
    return State(
        players=[Player(table.rulings.starting_level, table.entrance) for _ in range(table.players)],
        decks={deck: tuple(c for c in cards if CARDS[c].deck == deck and c not in bosses) for deck in DECKS},
        discards=dict.fromkeys(DECKS, ()),
        bosses=bosses,
        opened=tuple(room.entrance for room in table.rooms),
        tokens=(None,) * len(table.rooms),
        stack=[Frame("turn")],
    )


def set_up(table: Table) -> State:
    state = empty_dungeon(table)
    for deck, count in FIRST_DEAL.items():
        cards = state.decks[deck]
        for player in state.players * count:
            card = next(card for card in reversed(cards) if CARDS[card].time != "now")
            cards, player.hand = without(cards, card), (*player.hand, card)
        state.decks[deck] = tuple(table.chance.shuffled(cards))
    table.say(state, "quest.setup.board", f"A dungeon of {plural(len(table.rooms), 'room')} is laid out face down.")
    dealt = f"{FIRST_DEAL['treasure']} Treasures, {FIRST_DEAL['dxm']} DxM cards and {GOLD} gold"
    table.say(
        state, "quest.setup.start", f"Everyone starts in the Entrance, with {dealt}. The cards are practice cards."
    )
    seats = list(range(table.players))
    while len(seats) > 1:
        rolls = {seat: table.chance.roll() for seat in seats}
        table.say(state, "quest.setup.first", listed(f"{table.names[s]} rolls {n}" for s, n in rolls.items()) + ".")
        seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
    state.first = state.active = seats[0]
    return state


def turn(table: Table, state: State) -> None:
    seat = state.active = (state.first + state.turn) % table.players
    state.turn += 1
    if state.turn > table.setup.max_turns:
        return
    player, name = state.players[seat], table.names[seat]
    if player.room is None:
        player.room, player.health, player.gold, player.searched = table.entrance, HEALTH, GOLD, False
        table.say(state, "quest.death.return", f"{name} is back in the Entrance, with {HEALTH} Health and {GOLD} gold.")
    player.steps, player.slowed = max(0, STEPS + perks(player.worn)["stride"] - player.slowed), 0
    state.faced, state.chores, state.offers = (), 0, 0
    table.say(state, "quest.turn.draw", f"{name}'s turn begins, with a DxM card and {plural(player.steps, 'Step')}.")
    state.stack += REST_OF_TURN
    state.push("draw", seat, "dxm", 1)


def cant_leave(table: Table, state: State, seat: int) -> Refusal | None:
    player = state.players[seat]
    if player.level < table.top_level or player.room != table.entrance:
        return Refusal(f"To leave, you must be Level {table.top_level} and in the Entrance.", "quest.win.exit")
    if table.foes(state, seat, table.entrance):
        return Refusal("The Boss is in the way.", "quest.boss.arrives")
    return None


def move(table: Table, state: State) -> Decision | None:
    """The body of a turn: everything that the active player may do outside a fight."""
    seat, player = state.active, state.players[state.active]
    if player.room is None:
        state.stack.pop()
        return None
    if table.must_fight(state):
        fighting.begin(table, state)
        return None
    options = [] if cant_leave(table, state, seat) else [LEAVE]
    if player.steps:
        options += [Option("go", None, room, way.cost) for room, way in walks(table, state, seat).items()]
    if not cant_search(table, state, seat):
        options.append(SEARCH)
    options += play_options(table, state, seat, "turn")
    if state.chores < MAX_CHORES:
        options += gear.wear_options(player.hand, player.worn)
        options += gear.shed_options(player.worn)
        options += gear.item_options("drop", player.hand)
        if not gear.cant_take(table, state, seat):
            options += gear.item_options("take", state.pile)
        options.append(DESPAIR)
    return Decision(seat, (*options, *gear.trade_options(table, state, seat), END), "turn")


def end(table: Table, state: State, seat: int, option: Option) -> None:
    state.stack.pop()


def leave(table: Table, state: State, seat: int, option: Option) -> None:
    table.say(state, "quest.win.exit", f"{table.names[seat]} walks out of the dungeon.")
    state.winner, state.stack = seat, []


def despair(table: Table, state: State, seat: int, option: Option) -> None:
    state.chores += 1
    state.push("despair")


def sure_to_die(table: Table, state: State) -> Decision:
    return Decision(state.active, (CANCEL, DIE), "despair")


def die(table: Table, state: State, seat: int, option: Option) -> None:
    state.stack.pop()
    table.say(state, "quest.death.choice", f"{table.names[seat]} chooses to die.")
    effects.die(table, state, seat)


def limit(table: Table, state: State) -> Decision | None:
    seat = state.active
    hand = state.players[seat].hand
    if len(items_among(hand)) > table.hand_limit(state, seat):
        return Decision(seat, gear.item_options("drop", hand), "limit")
    state.stack.pop()
    state.chores = state.offers = 0
    return None


def lure(table: Table, state: State, places: int, roll: int, monster: int) -> Decision | None:
    if places == table.players or not CARDS[state.standee(monster).card].moves:
        move_monster(table, state)
    elif options := play_options(table, state, seat := table.seat_after(state, places), "monsters"):
        return Decision(seat, (PASS, *options), "lure")
    else:
        next_seat(table, state)
    return None


def pause(table: Table, state: State, places: int) -> Decision | None:
    """Between turns, each of the others may change gear, trade and play what can be played outside a fight."""
    if places == table.players:
        state.stack.pop()
        return None
    seat = table.seat_after(state, places)
    player = state.players[seat]
    if player.room is not None:
        options = play_options(table, state, seat, "pause") + gear.trade_options(table, state, seat)
        if state.chores < MAX_CHORES:
            options += gear.wear_options(player.hand, player.worn) + gear.shed_options(player.worn)
        if options:
            return Decision(seat, (PASS, *options), "pause")
    next_seat(table, state)
    return None


def next_seat(table: Table, state: State, *_: object) -> None:
    """A pass in any response window."""
    step, (places, *rest) = state.stack[-1]
    state.instead(step, int(places or 0) + 1, *rest)
    if step == "pause":
        state.chores = state.offers = 0
