"""A fight from its start to its rewards or Bad Stuff."""

from collections import Counter
from collections.abc import Sequence

from ...core.engine import Decision, Option
from ...core.verdict import total
from ...core.words import listed, plural
from ..cards import CARDS
from ..rules.combat import escapes, outcome_of, treasures_of
from ..rules.numbers import BANE_DAMAGE
from .dungeon import Dungeon, steps
from .effects import change_level
from .helping import ask_options, terms_text
from .playing import play_options
from .sides import present_combat
from .state import Fight, Standee, State
from .walking import enter

SETTLE, PASS, SUFFER, DIE = Option("settle"), Option("pass"), Option("suffer"), Option("die")


def monsters_named(standees: Sequence[Standee]) -> str:
    counts = Counter(CARDS[each.card].name for each in standees)
    return listed(name if count == 1 else f"{name} (×{count})" for name, count in counts.items())


def begin(dungeon: Dungeon, state: State) -> None:
    seat, room = state.active, state.players[state.active].room
    assert room is not None
    foes = dungeon.foes(state, seat, room)
    state.fight = Fight(seat, room, tuple(each.id for each in foes))
    rule = "quest.combat.several" if len(foes) > 1 else "quest.combat.start"
    dungeon.say(state, rule, f"{dungeon.names[seat]} fights {monsters_named(foes)} in {dungeon.rooms[room].name}.")
    dungeon.push(state, "after_fight")
    dungeon.push(state, "fight")


@steps.step("fight")
def fight(dungeon: Dungeon, state: State) -> Decision | None:
    """The fighter's choices. Monsters that have arrived or been won over join or leave first."""
    seat, foes = state.fighting.fighter, dungeon.foes(state, state.fighting.fighter, state.fighting.room)
    state.fight = state.fighting._replace(monsters=tuple(each.id for each in foes))
    if not foes:
        return None
    if summoner := next((each for each in foes if CARDS[each.card].summoner and not each.summoned), None):
        state.update(summoner._replace(summoned=True))
        dungeon.say(state, "quest.combat.summoners", f"{CARDS[summoner.card].name} summons help.")
        dungeon.bring_monster(state, summoner.room, seat, "quest.combat.summoners")
        dungeon.push(state, "fight")
        return None
    return Decision(seat, (SETTLE, *play_options(dungeon, state, seat, "fight"), *ask_options(dungeon, state)), "fight")


@steps.move("settle")
def ready(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    dungeon.push(state, "interfere", 1)


@steps.step("interfere")
def interfere(dungeon: Dungeon, state: State, places: int) -> Decision | None:
    """The others, in turn. A card played sends the choice back to the fighter."""
    if places == dungeon.players:
        _settle(dungeon, state)
    elif options := play_options(dungeon, state, seat := dungeon.seat_after(state, places), "fight"):
        return Decision(seat, (PASS, *options), "interfere")
    else:
        dungeon.push(state, "interfere", places + 1)
    return None


def _settle(dungeon: Dungeon, state: State) -> None:
    fight = state.fighting
    state.stack.pop()  # The fighter has no more choices.
    combat, foes = present_combat(dungeon, state), state.opponents
    sides = combat.sides()
    for rule, what in _NOTABLE.items():
        if noted := [each for side in sides for each in side if each.rule == rule]:
            parts = (f"{each.label}, {each.amount:+d}" if each.amount else each.label for each in noted)
            dungeon.say(state, rule, f"{what}: {'; '.join(parts)}.")
    rolls = [[dungeon.chance.roll(die) for die in dice] for dice in combat.dice()]
    for side, rolled in zip(("munchkins", "monsters"), rolls, strict=True):
        if rolled:
            rule = "quest.combat.rolled" if dungeon.rulings.quest_dice == "none" else "quest.combat.dice"
            dungeon.say(state, rule, f"The {side} roll {listed(rolled)}.")
    ours, theirs = (total(side) + sum(rolled) for side, rolled in zip(sides, rolls, strict=True))
    outcome = outcome_of(ours - theirs, dungeon.rulings.quest_tie)
    verb = {"win": "wins", "draw": "draws", "lose": "loses"}[outcome]
    rule = "quest.combat.ties" if ours == theirs else "quest.combat.strength"
    dungeon.say(state, rule, f"{dungeon.names[fight.fighter]} {verb}, {ours} against {theirs}.")
    state.faced = fight.monsters
    if outcome == "win":
        dungeon.push(state, "victory")
    elif combat.against_boss:
        dungeon.say(state, "quest.boss.defeat", f"{monsters_named(foes)} holds the Entrance.")
        for seat in reversed(fight.side):
            dungeon.cause(state, seat, CARDS[foes[0].card].bad, CARDS[foes[0].card].name, "quest.boss.defeat")
    elif outcome == "lose":
        for seat in reversed(fight.side):
            dungeon.push(state, "flee", seat)


_NOTABLE = {
    "quest.combat.signs": "Room signs",
    "quest.combat.squeamish": "Not counted",
    "quest.combat.banes": "Banes",
}


@steps.step("victory")
def victory(dungeon: Dungeon, state: State) -> None:
    fight = state.fighting
    combat, foes, name = present_combat(dungeon, state), state.opponents, dungeon.names[fight.fighter]
    dungeon.remove(state, foes)
    if combat.against_boss:
        dungeon.say(state, "quest.boss.victory", f"{name} beats the Boss, and leaves with the Golden Fish.")
        after_fight(dungeon, state)
        state.winner = fight.fighter
        state.stack.clear()
        return
    treasures = treasures_of(combat.monsters)
    share = min(fight.share, treasures)
    loot = plural(treasures - share, "Treasure")
    dungeon.say(state, "quest.combat.victory", f"{name} kills {monsters_named(foes)}, and draws {loot}.")
    if levels := sum(monster.levels for monster in combat.monsters):
        change_level(dungeon, state, fight.fighter, levels)
    cards = [CARDS[each.card] for each in reversed(foes) if not each.follower]
    if fight.helper is not None:
        state.players[fight.fighter].gold -= fight.fee
        state.players[fight.helper].gold += fight.fee
        dungeon.say(state, "quest.help.rewards", f"{dungeon.names[fight.helper]} gets {terms_text(share, fight.fee)}.")
        for card in cards:
            dungeon.cause(state, fight.helper, card.helper_reward, card.name, "quest.help.rewards")
        dungeon.push(state, "draw", fight.helper, "treasure", share)
    for card in cards:
        dungeon.cause(state, fight.fighter, card.reward, card.name, "quest.combat.victory")
    dungeon.push(state, "draw", fight.fighter, "treasure", treasures - share)


@steps.step("flee")
def flee(dungeon: Dungeon, state: State, seat: int) -> Decision | None:
    room = state.players[seat].room
    assert room is not None
    danger = {each.room for each in dungeon.foes(state, seat)}
    ways = [Option("flee", None, way.to) for way in dungeon.exits(state)[room] if way.to not in danger]
    return Decision(seat, (*ways, SUFFER, DIE), "flee")


@steps.move("flee")
def run(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    fight = state.fighting
    assert isinstance(option.target, int)
    state.stack.pop()
    combat, foes, name = present_combat(dungeon, state), state.opponents, dungeon.names[seat]
    munchkin, catchers = combat.munchkins[fight.side.index(seat)], []
    for standee, monster in zip(foes, combat.monsters, strict=True):
        roll = dungeon.chance.roll()
        away = escapes(roll, munchkin, monster)
        bonus = f"{munchkin.escape_bonus:+d}" if munchkin.escape_bonus else ""
        text = f"{name} rolls {roll}{bonus}, needing {monster.flee}, and {'escapes' if away else 'is caught by'}"
        dungeon.say(state, "quest.flee.each" if len(foes) > 1 else "quest.flee.roll", f"{text} {monster.name}.")
        if not away:
            catchers.append(standee)
    if catchers:
        _bad_stuff(dungeon, state, seat, catchers)
    else:
        dungeon.say(state, "quest.flee.roll", f"{name} runs to {dungeon.room_name(state, option.target)}.")
        enter(dungeon, state, seat, option.target)


@steps.move("suffer")
def suffer(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    state.stack.pop()
    dungeon.say(state, "quest.combat.bad_stuff", f"{dungeon.names[seat]} stays, and takes the Bad Stuff.")
    _bad_stuff(dungeon, state, seat, state.opponents)


def _bad_stuff(dungeon: Dungeon, state: State, seat: int, standees: Sequence[Standee]) -> None:
    for standee in reversed(standees):
        card = CARDS[standee.card]
        if card.monster and any(trait in state.players[seat].worn for trait in card.monster.against):
            dungeon.cause(state, seat, [("health", -BANE_DAMAGE)], f"{card.name}, as a Bane", "quest.combat.banes")
        dungeon.cause(state, seat, card.bad, card.name, "quest.combat.bad_stuff")


@steps.step("after_fight")
def after_fight(dungeon: Dungeon, state: State) -> None:
    for play in state.fighting.plays:
        dungeon.discard(state, play.card)
    state.fight = None
