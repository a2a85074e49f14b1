"""Drawing cards, and the effects that befall one player: from cards, rooms and Bad Stuff alike."""

from ...core.engine import Decision, Option
from ...core.words import listed, plural
from ..cards import CARDS
from ..rules.combat import level_after
from ..rules.gear import fits_loss, without
from ..rules.numbers import HEALTH
from .dungeon import Dungeon, steps
from .state import State
from .walking import enter


@steps.step("draw")
def draw(dungeon: Dungeon, state: State, seat: int, deck: str, count: int) -> None:
    """One card at a time, as each may act before the next is drawn."""
    player = state.players[seat]
    if not count or player.room is None or not (id := dungeon.take_top(state, deck)):
        return
    dungeon.push(state, "draw", seat, deck, count - 1)
    card = CARDS[id]
    if card.time != "now":
        player.hand += (id,)
        return
    rule = "quest.cards.curses" if card.kind == "curse" else "quest.cards.timing"
    dungeon.say(state, rule, f"{dungeon.names[seat]} draws {'the Curse ' * (card.kind == 'curse')}{card.name}.")
    dungeon.discard(state, id)
    dungeon.cause(state, seat, card.does, card.name, rule)


def change_level(dungeon: Dungeon, state: State, seat: int, change: int) -> None:
    player, name = state.players[seat], dungeon.names[seat]
    before, player.level = player.level, level_after(player.level, change, dungeon.rulings)
    verb = "stays at" if player.level == before else "goes up to" if change > 0 else "drops to"
    dungeon.say(state, "quest.hero.level", f"{name} {verb} Level {player.level}.")
    if before < player.level == dungeon.top_level:
        dungeon.say(state, "quest.win.exit", f"{name} must now get out by the Entrance.")
        call_boss(dungeon, state)


def call_boss(dungeon: Dungeon, state: State) -> None:
    if dungeon.has_boss and not any(CARDS[each.card].kind == "boss" for each in state.monsters):
        boss, state.bosses = state.bosses[-1], state.bosses[:-1]
        dungeon.place(state, boss, dungeon.entrance, None)
        dungeon.say(state, "quest.boss.arrives", f"The Boss, {CARDS[boss].name}, takes the Entrance.")


def die(dungeon: Dungeon, state: State, seat: int) -> None:
    player = state.players[seat]
    spent = [CARDS[card].name for card in player.hand if not CARDS[card].item]
    for card in player.hand + tuple(card for card in player.worn if CARDS[card].item):
        dungeon.discard(state, card)
    player.hand, player.worn = (), tuple(card for card in player.worn if not CARDS[card].item)
    player.room, player.health, player.gold, player.steps, player.slowed = None, 0, 0, 0, 0
    player.deaths += 1
    rest = f" They discard {listed(spent)}." if spent else ""
    dungeon.say(state, "quest.death.loss", f"{dungeon.names[seat]} dies, and their items go to the loot pile.{rest}")


def _change(dungeon: Dungeon, state: State, seat: int, name: str, amount: int, source: str, rule: str) -> None:
    """Health, gold or Steps go up or down, as far as they can."""
    player = state.players[seat]
    before = getattr(player, name)
    after = max(0, min(before + amount, HEALTH) if name == "health" else before + amount)
    setattr(player, name, after)
    if size := abs(after - before):
        what = {"health": f"{size} Health", "gold": f"{size:,} gold", "steps": plural(size, "Step")}[name]
        cited = "quest.hero.health" if name == "health" else rule
        dungeon.say(state, cited, f"{source}: {dungeon.names[seat]} {'gains' if amount > 0 else 'loses'} {what}.")
    if not player.health:
        die(dungeon, state, seat)


def _revive(dungeon: Dungeon, state: State, seat: int, room: int, rule: str) -> None:
    dead = state.discards["monster"]
    if not dead:
        dungeon.say(state, rule, "No monster has been discarded, so nothing happens.")
        return
    card = max(dead, key=lambda id: CARDS[id].face().value)
    if room != dungeon.entrance:
        state.discards["monster"] = without(dead, card)
    dungeon.bring_monster(state, room, seat, rule, card)


@steps.step("effect")
def effect(
    dungeon: Dungeon, state: State, seat: int, name: str, amount: int | str, source: str, rule: str
) -> Decision | None:
    player, who = state.players[seat], dungeon.names[seat]
    if player.room is not None and amount and name in ("lose", "discard"):
        fits = player.hand if name == "discard" else [card for card in player.worn if fits_loss(card, str(amount))]
        options = tuple(Option(name, card) for card in dict.fromkeys(fits))
        # Even a forced discard is asked for, or the others would learn that the hand holds only twins.
        if len(options) > (name == "lose"):
            return Decision(seat, options, name)
        if options:
            lose(dungeon, state, options[0], seat, name, amount, source, rule)
            return None
        dungeon.say(state, "quest.cards.discard", f"{source}: {who} has nothing of the kind to lose.")
    if player.room is None or isinstance(amount, str):
        return None
    if name in ("health", "gold", "steps"):
        _change(dungeon, state, seat, name, amount, source, rule)
    elif name == "levels":
        change_level(dungeon, state, seat, amount)
    elif name == "slow":
        player.slowed += amount
        dungeon.say(state, rule, f"{source}: {who} will have {plural(amount, 'Step')} fewer next turn.")
    elif name == "treasures":
        dungeon.say(state, rule, f"{source}: {who} draws {plural(amount, 'Treasure')}.")
        dungeon.push(state, "draw", seat, "treasure", amount)
    elif name == "monster":
        dungeon.bring_monster(state, player.room, seat, "quest.combat.owner")
    elif name == "revive":
        _revive(dungeon, state, seat, player.room, rule)
    elif name == "home":
        dungeon.say(state, rule, f"{source}: {who} goes straight to the Entrance.")
        enter(dungeon, state, seat, dungeon.entrance)
    return None


@steps.answer("effect")
def lose(
    dungeon: Dungeon, state: State, option: Option, seat: int, name: str, amount: int | str, source: str, rule: str
) -> None:
    """Give up a worn card, or discard one from the hand."""
    player, card = state.players[seat], str(option.card)
    if option.verb == "lose":
        player.worn = without(player.worn, card)
    else:
        player.hand = without(player.hand, card)
        dungeon.push(state, "effect", seat, name, int(amount) - 1, source, rule)
    dungeon.discard(state, card)
    dungeon.say(state, rule, f"{source}: {dungeon.names[seat]} loses {CARDS[card].name}.")
