"""Drawing cards, and the effects that befall one player: from cards, rooms and Bad Stuff alike."""

from ...core.engine import Decision, Option
from ...core.words import listed, plural
from ..cards import CARDS
from ..rules.combat import level_after
from ..rules.gear import HEALTH, fits_loss, without
from .state import State
from .table import Table
from .walking import enter


def draw(table: Table, state: State, seat: int, deck: str, count: int) -> None:
    """One card at a time, as each may act before the next is drawn."""
    state.stack.pop()
    player = state.players[seat]
    if not count or player.room is None or not (id := table.take_top(state, deck)):
        return
    state.push("draw", seat, deck, count - 1)
    card = CARDS[id]
    if card.time != "now":
        player.hand += (id,)
        return
    rule = "quest.cards.curses" if card.kind == "curse" else "quest.cards.timing"
    table.say(state, rule, f"{table.names[seat]} draws {'the Curse ' * (card.kind == 'curse')}{card.name}.")
    table.discard(state, id)
    table.cause(state, seat, card.does, card.name, rule)


def change_level(table: Table, state: State, seat: int, change: int) -> None:
    player, name = state.players[seat], table.names[seat]
    before, player.level = player.level, level_after(player.level, change, table.rulings)
    verb = "stays at" if player.level == before else "goes up to" if change > 0 else "drops to"
    table.say(state, "quest.hero.level", f"{name} {verb} Level {player.level}.")
    if before < player.level == table.top_level:
        table.say(state, "quest.win.exit", f"{name} must now get out by the Entrance.")
        call_boss(table, state)


def call_boss(table: Table, state: State) -> None:
    if table.has_boss and not any(CARDS[each.card].kind == "boss" for each in state.monsters):
        boss, state.bosses = state.bosses[-1], state.bosses[:-1]
        table.place(state, boss, table.entrance, None)
        table.say(state, "quest.boss.arrives", f"The Boss, {CARDS[boss].name}, takes the Entrance.")


def die(table: Table, state: State, seat: int) -> None:
    player = state.players[seat]
    spent = [CARDS[card].name for card in player.hand if not CARDS[card].item]
    for card in player.hand + tuple(card for card in player.worn if CARDS[card].item):
        table.discard(state, card)
    player.hand, player.worn = (), tuple(card for card in player.worn if not CARDS[card].item)
    player.room, player.health, player.gold, player.steps, player.slowed = None, 0, 0, 0, 0
    player.deaths += 1
    rest = f" They discard {listed(spent)}." if spent else ""
    table.say(state, "quest.death.loss", f"{table.names[seat]} dies, and their items go to the loot pile.{rest}")


def _change(table: Table, state: State, seat: int, name: str, amount: int, source: str, rule: str) -> None:
    """Health, gold or Steps go up or down, as far as they can."""
    player = state.players[seat]
    before = getattr(player, name)
    after = max(0, min(before + amount, HEALTH) if name == "health" else before + amount)
    setattr(player, name, after)
    if size := abs(after - before):
        what = {"health": f"{size} Health", "gold": f"{size:,} gold", "steps": plural(size, "Step")}[name]
        cited = "quest.hero.health" if name == "health" else rule
        table.say(state, cited, f"{source}: {table.names[seat]} {'gains' if amount > 0 else 'loses'} {what}.")
    if not player.health:
        die(table, state, seat)


def _revive(table: Table, state: State, seat: int, room: int, rule: str) -> None:
    dead = state.discards["monster"]
    if not dead:
        table.say(state, rule, "No monster has been discarded, so nothing happens.")
        return
    card = max(dead, key=lambda id: CARDS[id].face().value)
    if room != table.entrance:
        state.discards["monster"] = without(dead, card)
    table.bring_monster(state, room, seat, rule, card)


def effect(
    table: Table, state: State, seat: int, name: str, amount: int | str, source: str, rule: str
) -> Decision | None:
    player, who = state.players[seat], table.names[seat]
    if player.room is not None and amount and name in ("lose", "discard"):
        fits = player.hand if name == "discard" else [card for card in player.worn if fits_loss(card, str(amount))]
        options = tuple(Option(name, card) for card in dict.fromkeys(fits))
        # Even a forced discard is asked for, or the others would learn that the hand holds only twins.
        if len(options) > (name == "lose"):
            return Decision(seat, options, name)
        if options:
            lose(table, state, seat, options[0])
            return None
        table.say(state, "quest.cards.discard", f"{source}: {who} has nothing of the kind to lose.")
    state.stack.pop()
    if player.room is None or isinstance(amount, str):
        return None
    if name in ("health", "gold", "steps"):
        _change(table, state, seat, name, amount, source, rule)
    elif name == "levels":
        change_level(table, state, seat, amount)
    elif name == "slow":
        player.slowed += amount
        table.say(state, rule, f"{source}: {who} will have {plural(amount, 'Step')} fewer next turn.")
    elif name == "treasures":
        table.say(state, rule, f"{source}: {who} draws {plural(amount, 'Treasure')}.")
        state.push("draw", seat, "treasure", amount)
    elif name == "monster":
        table.bring_monster(state, player.room, seat, "quest.combat.owner")
    elif name == "revive":
        _revive(table, state, seat, player.room, rule)
    elif name == "home":
        table.say(state, rule, f"{source}: {who} goes straight to the Entrance.")
        enter(table, state, seat, table.entrance)
    return None


def lose(table: Table, state: State, seat: int, option: Option) -> None:
    """Give up a worn card, or discard one from the hand."""
    player, card = state.players[seat], str(option.card)
    _, name, amount, source, rule = state.stack.pop().args
    if option.verb == "lose":
        player.worn = without(player.worn, card)
    else:
        player.hand = without(player.hand, card)
        state.push("effect", seat, name, int(amount or 1) - 1, source, rule)
    table.discard(state, card)
    table.say(state, str(rule), f"{source}: {table.names[seat]} loses {CARDS[card].name}.")
