"""Setting up, the phases of a turn, Charity, and the pause between turns."""

from collections.abc import Sequence

from ...core.engine import Option
from ..cards import Card
from ..rules import Charity, charity
from ..rules.levels import OPENING_CARDS
from .abilities import resurrect, resurrections, theft_options
from .belongings import arranging, loading
from .curses import strike
from .fights import begin_fight
from .market import sale_options, trade_options
from .moves import MOVES, PASS, No, Timing, answer, card_of, move, option, step, target_of, use
from .state import FREE_MOVES, Ids, State
from .table import Table

_KICK, _LISTEN, _LOOT, _END = (Option(verb) for verb in ("kick", "listen", "loot", "end"))
_TROUBLE = Timing(
    ("turn",), No("A monster joins a fight only with a Wandering Monster card.", "classic.monster.wandering")
)
_NOT_YET = No("Kick open the door first. If no monster is there, you may fight this one.", "classic.turn.trouble")
_TOO_LATE = No("You can't look for trouble after a monster or looting.", "classic.turn.no_second_phase")


def deal(g: Table, s: State, seat: int) -> Ids:
    return g.draw(s, "door", OPENING_CARDS) + g.draw(s, "treasure", OPENING_CARDS)


@step("setup")
def setup(g: Table, s: State, seat: int) -> Sequence[Option]:
    options = g.card_options(s, seat, "setup")
    if s.free_moves[seat]:
        options += arranging(g.catalog, s.kits[seat])[0]
        options += loading(g, s, seat)
    # Asked even with nothing to play, so that everyone sees their hand and nobody learns what it lacks.
    return [PASS, *options]


@answer("setup")
def after_setup(g: Table, s: State, chosen: Option, seat: int) -> None:
    if chosen.verb != "pass":
        g.push(s, "setup", seat)
        MOVES[chosen.verb](g, s, seat, chosen)


@step("begin_turn")
def begin_turn(g: Table, s: State, seat: int) -> None:
    s.turn += 1
    if s.turn > g.setup.max_turns:
        return
    s.active, s.phase, s.fought, s.sold_double, s.traders = seat, "door", False, False, ()
    if s.turn == 2 * g.players + 1:
        s.early = s.kits
    s.fresh, s.free_moves = [()] * g.players, [FREE_MOVES] * g.players
    g.say(s, "classic.turn.order", f"{g.names[seat]}'s turn.")
    for each in s.dead:
        g.say(s, "classic.death.return", f"{g.names[each]} is alive again, with no cards.")
    s.dead = ()
    g.push(s, "turn", seat)
    if seat in s.reborn:
        s.reborn = tuple(each for each in s.reborn if each != seat)
        g.say(
            s,
            "classic.death.return",
            f"{g.names[seat]} draws {OPENING_CARDS} new Doors and {OPENING_CARDS} new Treasures.",
        )
        g.gain(s, seat, deal(g, s, seat))


@step("turn")
def turn(g: Table, s: State, seat: int) -> Sequence[Option] | None:
    if seat in s.dead:
        end_turn(g, s, seat)
        return None
    phase, kit = s.phase, s.kits[seat]
    if phase == "end":
        options = [_END]
    elif phase == "room":
        options = [_LOOT]
    elif phase == "door" and g.rulings.listen_at_door:
        options = [_LISTEN, *g.other_doors(s, seat)]
    else:
        options = [_KICK, *resurrections(g, s, seat, s.door_discards)]
        options += g.other_doors(s, seat) if phase == "door" else ()
    options += g.card_options(s, seat, "turn")
    equip, unequip, drop = arranging(g.catalog, kit)
    if s.free_moves[seat]:
        options += equip
        options += unequip
        options += loading(g, s, seat)
        options += sale_options(g, s, seat)
        options += trade_options(g, s, seat)
    options += theft_options(g, s, seat)
    options += drop
    return options


@answer("turn")
def after_turn(g: Table, s: State, chosen: Option, seat: int) -> None:
    if chosen.verb == "end":
        end_turn(g, s, seat)
    else:
        g.push(s, "turn", seat)
        MOVES[chosen.verb](g, s, seat, chosen)


def end_turn(g: Table, s: State, seat: int) -> None:
    s.phase = "end"
    g.push(s, "pause", g.left[seat])
    g.push(s, "charity", seat)


@move("listen")
def listen(g: Table, s: State, seat: int, chosen: Option) -> None:
    s.phase = "listened"
    g.say(s, "classic.house.listen", f"{g.names[seat]} listens at the door, and draws a Door face down.")
    g.gain(s, seat, g.draw(s, "door"))


@move("kick")
def kick(g: Table, s: State, seat: int, chosen: Option) -> None:
    s.phase = "room"
    for card in g.draw(s, "door"):
        g.say(s, "classic.turn.kick", f"{g.names[seat]} kicks open the door: {g.name(card)}.")
        behind_the_door(g, s, seat, card)


@move("resurrect")
def kick_the_discards(g: Table, s: State, seat: int, chosen: Option) -> None:
    s.phase = "room"
    g.push(s, "raised", seat, chosen.card)
    s.shown += (resurrect(g, s, seat, s.door_discards),)


@step("raised")
def raised(g: Table, s: State, seat: int, card: str) -> None:
    s.shown = tuple(each for each in s.shown if each != card)
    behind_the_door(g, s, seat, card)


def behind_the_door(g: Table, s: State, seat: int, card: str) -> None:
    kind = g.cards[card].kind
    if kind == "monster":
        s.phase = "end"
        begin_fight(g, s, seat, (card,))
    elif kind != "curse":
        g.gain(s, seat, (card,))
    elif shield := g.sheet(s.kits[seat]).powers.get("blocks_door_curses"):
        g.say(s, "classic.cards.override", f"{g.name(shield)}: the Curse misses {g.names[seat]}.")
        g.bin(s, (card,))
    else:
        g.say(s, "classic.curse.door", f"It is a Curse, and it strikes {g.names[seat]}.")
        strike(g, s, seat, card)


@move("loot")
def loot(g: Table, s: State, seat: int, chosen: Option) -> None:
    s.phase = "end"
    g.say(s, "classic.turn.loot", f"{g.names[seat]} loots the room, and draws a Door face down.")
    g.gain(s, seat, g.draw(s, "door"))


@use(_TROUBLE, "monster")
def trouble_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if s.phase == "room":
        return (option("trouble", card.id),)
    return _TOO_LATE if s.phase == "end" else _NOT_YET


@move("trouble")
def trouble(g: Table, s: State, seat: int, chosen: Option) -> None:
    s.phase, card = "end", card_of(chosen)
    g.take(s, seat, card)
    g.say(s, "classic.turn.trouble", f"{g.names[seat]} looks for trouble: {g.name(card)}.")
    begin_fight(g, s, seat, (card,))


def charity_of(g: Table, s: State, seat: int) -> Charity:
    return charity(s.levels, seat, len(s.hands[seat]), "dwarf" in g.perks(s, seat), s.dead)


@step("charity")
def give_charity(g: Table, s: State, seat: int, *given: int) -> Sequence[Option] | None:
    excess, recipients, _ = charity_of(g, s, seat)
    if not excess:
        return None
    if not recipients:
        return [option("discard", card) for card in s.hands[seat]]
    # Going round the recipients keeps the shares even, and leaves the giver to say who gets the odd cards.
    fewest = min(given.count(other) for other in recipients)
    due = [other for other in recipients if given.count(other) == fewest]
    return [option("give", card, other) for card in s.hands[seat] for other in due]


@answer("charity")
def after_charity(g: Table, s: State, chosen: Option, seat: int, *given: int) -> None:
    card, name, shared = card_of(chosen), g.names[seat], len(charity_of(g, s, seat).recipients) > 1
    if chosen.verb == "discard":
        g.push(s, "charity", seat)
        g.say(s, "classic.charity.discard", f"{name} has nobody lower to give to, and discards {g.name(card)}.")
        g.discard(s, seat, (card,))
    else:
        other = target_of(chosen)
        g.push(s, "charity", seat, *given, other)
        g.take(s, seat, card)
        text = f"{name} gives a card to {g.names[other]} as Charity."
        g.say(s, "classic.charity.split" if shared else "classic.charity.give", text)
        g.gain(s, other, (card,))


@step("pause")
def pause(g: Table, s: State, seat: int) -> Sequence[Option] | None:
    """Each of the others gets the floor once after a turn."""
    if seat == s.active:
        g.push(s, "begin_turn", g.left[seat])
        return None
    options = []
    if seat not in s.dead:
        kit = s.kits[seat]
        if fresh := s.fresh[seat]:
            hand = s.hands[seat]
            options = g.card_options(s, seat, "fresh", [card for card in hand if card in fresh])
            older = [card for card in hand if card not in fresh]
            options += g.card_options(s, seat, "pause", (*older, *g.sheet(kit).one_shots))
        else:
            options = g.card_options(s, seat, "pause")
        if s.free_moves[seat]:
            options += arranging(g.catalog, kit)[0]
            options += trade_options(g, s, seat)
        options += theft_options(g, s, seat)
    if options:
        return [PASS, *options]
    g.push(s, "pause", g.left[seat])
    return None


@answer("pause")
def after_pause(g: Table, s: State, chosen: Option, seat: int) -> None:
    if chosen.verb == "pass":
        g.push(s, "pause", g.left[seat])
    else:
        g.push(s, "pause", seat)
        MOVES[chosen.verb](g, s, seat, chosen)
