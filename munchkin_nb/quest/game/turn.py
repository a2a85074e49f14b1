"""Setting up, and a turn from its DxM card to the pause before the next."""

from ...core.engine import Decision, Frame, Option
from ...core.words import listed, plural
from ..cards import CARDS, DECKS, practice_cards
from ..rules.gear import Cards, Refusal, items_among, perks, without
from ..rules.numbers import DXM_A_TURN, FIRST_DXM, FIRST_TREASURES, GOLD, HEALTH, STEPS
from . import effects, fighting, gear
from .dungeon import MAX_CHORES, Dungeon, steps
from .fighting import DIE, PASS
from .helping import CANCEL
from .monsters import move_monster
from .playing import play_options
from .state import Player, State
from .walking import cant_search, walks

END, SEARCH, LEAVE, DESPAIR = Option("end"), Option("search"), Option("leave"), Option("despair")
REST_OF_TURN = (Frame("pause", (1,)), Frame("monsters"), Frame("limit"), Frame("move"))


def all_cards() -> Cards:
    return tuple(card.id for card in practice_cards().values() for _ in range(card.copies))


def empty_dungeon(dungeon: Dungeon) -> State:
    """Shuffled decks, and everyone in the Entrance with nothing."""
    cards = dungeon.chance.shuffled(all_cards())
    bosses = tuple(card for card in cards if CARDS[card].kind == "boss")
    return State(
        players=[Player(dungeon.rulings.starting_level, dungeon.entrance) for _ in range(dungeon.players)],
        decks={deck: tuple(id for id in cards if CARDS[id].deck == deck and id not in bosses) for deck in DECKS},
        discards=dict.fromkeys(DECKS, ()),
        bosses=bosses,
        opened=tuple(room.entrance for room in dungeon.rooms),
        tokens=(None,) * len(dungeon.rooms),
        stack=[Frame("turn")],
    )


def set_up(dungeon: Dungeon) -> State:
    state = empty_dungeon(dungeon)
    for deck, count in (("treasure", FIRST_TREASURES), ("dxm", FIRST_DXM)):
        cards = state.decks[deck]
        for player in state.players * count:
            card = next(card for card in reversed(cards) if CARDS[card].time != "now")
            cards, player.hand = without(cards, card), (*player.hand, card)
        state.decks[deck] = tuple(dungeon.chance.shuffled(cards))
    dungeon.say(state, "quest.setup.board", f"A dungeon of {plural(len(dungeon.rooms), 'room')} is laid out face down.")
    dealt = f"{FIRST_TREASURES} Treasures, {FIRST_DXM} DxM cards and {GOLD} gold"
    dungeon.say(
        state, "quest.setup.start", f"Everyone starts in the Entrance, with {dealt}. The cards are practice cards."
    )
    seats = list(range(dungeon.players))
    while len(seats) > 1:
        rolls = {seat: dungeon.chance.roll() for seat in seats}
        rolled = listed(f"{dungeon.names[seat]} rolls {roll}" for seat, roll in rolls.items())
        dungeon.say(state, "quest.setup.first", f"{rolled}.")
        seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
    state.first = state.active = seats[0]
    return state


@steps.step("turn")
def turn(dungeon: Dungeon, state: State) -> None:
    dungeon.push(state, "turn")
    seat = state.active = (state.first + state.turn) % dungeon.players
    state.turn += 1
    if state.turn > dungeon.setup.max_turns:
        return
    player, name = state.players[seat], dungeon.names[seat]
    if player.room is None:
        player.room, player.health, player.gold, player.searched = dungeon.entrance, HEALTH, GOLD, False
        dungeon.say(
            state, "quest.death.return", f"{name} is back in the Entrance, with {HEALTH} Health and {GOLD} gold."
        )
    player.steps, player.slowed = max(0, STEPS + perks(player.worn)["stride"] - player.slowed), 0
    state.faced, state.chores, state.offers = (), 0, 0
    dungeon.say(state, "quest.turn.draw", f"{name}'s turn begins, with a DxM card and {plural(player.steps, 'Step')}.")
    state.stack += REST_OF_TURN
    dungeon.push(state, "draw", seat, "dxm", DXM_A_TURN)


def cant_leave(dungeon: Dungeon, state: State, seat: int) -> Refusal | None:
    player = state.players[seat]
    if player.level < dungeon.top_level or player.room != dungeon.entrance:
        return Refusal(f"To leave, you must be Level {dungeon.top_level} and in the Entrance.", "quest.win.exit")
    if dungeon.foes(state, seat, dungeon.entrance):
        return Refusal("The Boss is in the way.", "quest.boss.arrives")
    return None


@steps.step("move")
def move(dungeon: Dungeon, state: State) -> Decision | None:
    """The body of a turn: everything that the active player may do outside a fight."""
    seat, player = state.active, state.players[state.active]
    if player.room is None:
        return None
    if dungeon.must_fight(state):
        dungeon.push(state, "move")
        fighting.begin(dungeon, state)
        return None
    options = [] if cant_leave(dungeon, state, seat) else [LEAVE]
    if player.steps:
        options += [Option("go", None, room, way.cost) for room, way in walks(dungeon, state, seat).items()]
    if not cant_search(dungeon, state, seat):
        options.append(SEARCH)
    options += play_options(dungeon, state, seat, "turn")
    if state.chores < MAX_CHORES:
        options += gear.wear_options(player.hand, player.worn)
        options += gear.shed_options(player.worn)
        options += gear.item_options("drop", player.hand)
        if not gear.cant_take(dungeon, state, seat):
            options += gear.item_options("take", state.pile)
        options.append(DESPAIR)
    return Decision(seat, (*options, *gear.trade_options(dungeon, state, seat), END), "turn")


@steps.move("end")
def end(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    state.stack.pop()


@steps.move("leave")
def leave(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    dungeon.say(state, "quest.win.exit", f"{dungeon.names[seat]} walks out of the dungeon.")
    state.winner, state.stack = seat, []


@steps.move("despair")
def despair(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    state.chores += 1
    dungeon.push(state, "despair")


@steps.step("despair")
def sure_to_die(dungeon: Dungeon, state: State) -> Decision:
    return Decision(state.active, (CANCEL, DIE), "despair")


@steps.move("die")
def die(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    state.stack.pop()
    dungeon.say(state, "quest.death.choice", f"{dungeon.names[seat]} chooses to die.")
    effects.die(dungeon, state, seat)


@steps.step("limit")
def limit(dungeon: Dungeon, state: State) -> Decision | None:
    seat = state.active
    hand = state.players[seat].hand
    if len(items_among(hand)) > dungeon.hand_limit(state, seat):
        return Decision(seat, gear.item_options("drop", hand), "limit")
    state.chores = state.offers = 0
    return None


@steps.step("lure")
def lure(dungeon: Dungeon, state: State, places: int, roll: int, monster: int) -> Decision | None:
    if places == dungeon.players or not CARDS[state.standee(monster).card].moves:
        move_monster(dungeon, state, roll, monster)
    elif options := play_options(dungeon, state, seat := dungeon.seat_after(state, places), "monsters"):
        return Decision(seat, (PASS, *options), "lure")
    else:
        dungeon.push(state, "lure", places + 1, roll, monster)
    return None


@steps.step("pause")
def pause(dungeon: Dungeon, state: State, places: int) -> Decision | None:
    """Between turns, each of the others may change gear, trade and play what can be played outside a fight."""
    if places == dungeon.players:
        return None
    seat = dungeon.seat_after(state, places)
    player = state.players[seat]
    if player.room is not None:
        options = play_options(dungeon, state, seat, "pause") + gear.trade_options(dungeon, state, seat)
        if state.chores < MAX_CHORES:
            options += gear.wear_options(player.hand, player.worn) + gear.shed_options(player.worn)
        if options:
            return Decision(seat, (PASS, *options), "pause")
    state.chores = state.offers = 0
    dungeon.push(state, "pause", places + 1)
    return None


@steps.move("pass")
def next_seat(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    """A pass in any response window."""
    step, (places, *rest) = state.stack.pop()
    dungeon.push(state, step, int(places or 0) + 1, *rest)
    if step == "pause":
        state.chores = state.offers = 0
