"""Playing a card from the hand: when it may be, on what, and what follows."""

from collections.abc import Sequence

from ...core.engine import Atom, Frame, Option
from ..board import HEADINGS
from ..cards import CARDS, Card
from ..rules.gear import Refusal, perks, without
from ..rules.numbers import HEALTH
from .dungeon import Dungeon, steps
from .monsters import move_monster
from .state import Play, State
from .walking import enter

MOMENTS = {
    "turn": ("turn", "peace", "any"),
    "pause": ("peace", "any"),
    "fight": ("fight", "any"),
    "monsters": ("monsters",),
}
"""For each moment of the game, the cards' times that it suits."""

_WHEN = {
    "turn": "on your own turn, outside a fight",
    "fight": "in a fight, before it is settled",
    "peace": "outside a fight",
    "any": "at any moment but the Monster Turn",
    "monsters": "in the Monster Turn, once the die has picked a monster",
}


def _fight_targets(dungeon: Dungeon, state: State, seat: int, card: Card, deed: str) -> Sequence[Atom] | Refusal:
    fight = state.fighting
    foes = state.opponents
    boss = CARDS[foes[0].card].kind == "boss"
    if deed == "boost":
        return ("munchkins",) if boss else ("munchkins", "monsters")
    if boss:
        rule = {"summon": "quest.monsters.entrance", "escape": "quest.boss.defeat"}.get(deed, "quest.boss.level")
        return Refusal("It is no use in a fight with the Boss.", rule)
    if deed == "enhance":
        own = [each.id for each in foes if each.owner == seat or not card.own_only]
        return own or Refusal("None of these monsters is yours: you didn't reveal or place one.", "quest.combat.owner")
    if deed != "summon" and seat not in (fight.side if deed == "escape" else (fight.fighter,)):
        return Refusal("It can be played only in a fight of your own.", "quest.combat.cards")
    return [each.id for each in foes] if deed == "befriend" else (None,)


def targets(dungeon: Dungeon, state: State, seat: int, card: Card, moment: str) -> Sequence[Atom] | Refusal:
    """What the card can be played on now, or why it can't be played."""
    if card.time not in MOMENTS[moment]:
        return Refusal(f"It is played {_WHEN[card.time]}.", "quest.cards.timing")
    player, deed = state.players[seat], card.deed
    here = player.room
    assert here is not None
    if card.time == "fight":
        return _fight_targets(dungeon, state, seat, card, deed)
    if deed == "health" and player.health == HEALTH:
        return Refusal("Your Health is full.", "quest.hero.health")
    if deed == "levels" and player.level == dungeon.top_level:
        return Refusal(f"Nobody goes above Level {dungeon.top_level}.", "quest.hero.level")
    if deed == "home" and here == dungeon.entrance:
        return Refusal("You are in the Entrance already.", "quest.cards.timing")
    if deed == "key":
        locked = [
            number
            for number, ends in enumerate(dungeon.ends)
            if here in ends and dungeon.board.junctions[number].type == "locked" and not dungeon.crossing(state, *ends)
        ]
        return locked or Refusal("This room has no locked door.", "quest.move.locked")
    if deed == "send":
        rooms = [room for room, opened in enumerate(state.opened) if opened and room != dungeon.entrance]
        return rooms or Refusal("Only the Entrance is open, and no monster goes there.", "quest.monsters.entrance")
    if deed == "free_bout":
        danger = {each.room for each in dungeon.foes(state, seat)}
        rooms = [room for room in (here, *(way.to for way in dungeon.exits(state)[here])) if room in danger]
        return rooms or Refusal("There is no monster to fight in this room or the next.", "quest.combat.free_bout")
    return tuple(HEADINGS) if deed == "lure" else (None,)


def play_options(dungeon: Dungeon, state: State, seat: int, moment: str) -> list[Option]:
    options: list[Option] = []
    times = MOMENTS[moment]
    for id in dict.fromkeys(state.players[seat].hand):
        if CARDS[id].time in times and not isinstance(
            found := targets(dungeon, state, seat, CARDS[id], moment), Refusal
        ):
            options += [Option("play", id, target) for target in found]
    return options


def target_text(dungeon: Dungeon, state: State, seat: int, option: Option) -> str:
    """The words that follow a card's name."""
    deed, target = CARDS[str(option.card)].deed, option.target
    if target is None:
        return ""
    if isinstance(target, str):
        return f", to the {target}" if deed == "lure" else f" for the {target}"
    if deed in ("enhance", "befriend"):
        card = state.standee(target).card
        twins = [each.id for each in state.opponents if each.card == card]
        return f" on {CARDS[card].name}" + (f" {twins.index(target) + 1}" if len(twins) > 1 else "")
    if deed == "key":
        here = state.players[seat].room
        room, other = (dungeon.rooms[end] for end in sorted(dungeon.ends[target], key=lambda end: end != here))
        return f" on the door to the {room.heading_to(other.x, other.y)}"
    return f" in {dungeon.room_name(state, target)}"


@steps.move("play")
def play(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    player, card, target = state.players[seat], CARDS[str(option.card)], option.target
    deed = card.deed
    dungeon.say(
        state,
        _RULES.get(deed, "quest.cards.timing"),
        f"{dungeon.names[seat]} plays {card.name}{target_text(dungeon, state, seat, option)}.",
    )
    player.hand = without(player.hand, card.id)
    if state.stack[-1].step == "interfere":
        state.stack.pop()
    if deed in ("boost", "enhance", "escape"):
        size = card.amount(deed) + (perks(player.worn)["spells"] if deed == "boost" else 0)
        state.fight = state.fighting._replace(plays=(*state.fighting.plays, Play(card.id, seat, target, size)))
        return
    dungeon.discard(state, card.id)
    if deed == "lure":
        _, roll, monster = state.stack.pop().args
        move_monster(dungeon, state, roll, monster, str(target))
    elif deed == "slay":
        state.stack[-1] = Frame("victory")
    elif deed == "summon":
        dungeon.bring_monster(state, state.fighting.room, seat, "quest.combat.summoners")
    elif isinstance(target, int):
        _play_on(dungeon, state, seat, deed, target)
    else:
        dungeon.cause(state, seat, card.does, card.name, "quest.cards.timing")


def _play_on(dungeon: Dungeon, state: State, seat: int, deed: str, target: int) -> None:
    if deed == "key":
        state.unlocked += (target,)
    elif deed == "send":
        dungeon.bring_monster(state, target, seat, "quest.combat.owner")
    elif deed == "befriend":
        standee = state.standee(target)
        state.update(standee._replace(friends=(*standee.friends, seat)))
    elif target == state.players[seat].room:
        state.faced = ()
    else:
        enter(dungeon, state, seat, target)


_RULES = {
    "boost": "quest.combat.cards",
    "enhance": "quest.combat.cards",
    "escape": "quest.flee.roll",
    "summon": "quest.combat.summoners",
    "befriend": "quest.combat.friendly",
    "slay": "quest.combat.automatic",
    "free_bout": "quest.combat.free_bout",
    "key": "quest.move.locked",
    "lure": "quest.monsters.redirect",
}
