"""A fight from its start to its rewards or Bad Stuff."""

from collections import Counter
from collections.abc import Sequence

from ...core.engine import Decision, Option
from ...core.verdict import total
from ...core.words import listed, plural
from ..cards import CARDS
from ..rules.combat import escapes, outcome_of, treasures_of
from .effects import change_level
from .helping import ask_options, terms_text
from .playing import play_options
from .sides import foes_of, present_combat, side_of
from .state import Fight, Standee, State
from .table import Table
from .walking import enter

SETTLE, PASS, SUFFER, DIE = Option("settle"), Option("pass"), Option("suffer"), Option("die")
BANE_DAMAGE = 1


def monsters_named(standees: Sequence[Standee]) -> str:
    counts = Counter(CARDS[each.card].name for each in standees)
    return listed(name if count == 1 else f"{name} (×{count})" for name, count in counts.items())


def begin(table: Table, state: State) -> None:
    seat, room = state.active, state.players[state.active].room
    assert room is not None
    foes = table.foes(state, seat, room)
    state.fight = Fight(seat, room, tuple(each.id for each in foes))
    rule = "quest.combat.several" if len(foes) > 1 else "quest.combat.start"
    table.say(state, rule, f"{table.names[seat]} fights {monsters_named(foes)} in {table.rooms[room].name}.")
    state.push("after_fight")
    state.push("fight")


def fight(table: Table, state: State) -> Decision | None:
    """The fighter's choices. Monsters that have arrived or been won over join or leave first."""
    assert state.fight
    seat, foes = state.fight.fighter, table.foes(state, state.fight.fighter, state.fight.room)
    state.fight = state.fight._replace(monsters=tuple(each.id for each in foes))
    if not foes:
        state.stack.pop()
    elif summoner := next((each for each in foes if CARDS[each.card].summoner and not each.summoned), None):
        state.update(summoner._replace(summoned=True))
        table.say(state, "quest.combat.summoners", f"{CARDS[summoner.card].name} summons help.")
        table.bring_monster(state, summoner.room, seat, "quest.combat.summoners")
    else:
        return Decision(seat, (SETTLE, *play_options(table, state, seat, "fight"), *ask_options(table, state)), "fight")
    return None


def ready(table: Table, state: State, seat: int, option: Option) -> None:
    state.push("interfere", 1)


def interfere(table: Table, state: State, places: int) -> Decision | None:
    """The others, in turn. A card played sends the choice back to the fighter."""
    if places == table.players:
        state.stack.pop()
        _settle(table, state)
    elif options := play_options(table, state, seat := table.seat_after(state, places), "fight"):
        return Decision(seat, (PASS, *options), "interfere")
    else:
        state.instead("interfere", places + 1)
    return None


def _settle(table: Table, state: State) -> None:
    fight = state.fight
    assert fight
    state.stack.pop()
    combat, foes = present_combat(table, state, fight), foes_of(state, fight)
    sides = combat.sides()
    for rule, what in _NOTABLE.items():
        if noted := [each for side in sides for each in side if each.rule == rule]:
            parts = (f"{each.label}, {each.amount:+d}" if each.amount else each.label for each in noted)
            table.say(state, rule, f"{what}: {'; '.join(parts)}.")
    rolls = [[table.chance.roll(die) for die in dice] for dice in combat.dice()]
    for side, rolled in zip(("munchkins", "monsters"), rolls, strict=True):
        if rolled:
            rule = "quest.combat.rolled" if table.rulings.quest_dice == "none" else "quest.combat.dice"
            table.say(state, rule, f"The {side} roll {listed(rolled)}.")
    ours, theirs = (total(side) + sum(rolled) for side, rolled in zip(sides, rolls, strict=True))
    outcome = outcome_of(ours - theirs, table.rulings.quest_tie)
    verb = {"win": "wins", "draw": "draws", "lose": "loses"}[outcome]
    rule = "quest.combat.ties" if ours == theirs else "quest.combat.strength"
    table.say(state, rule, f"{table.names[fight.fighter]} {verb}, {ours} against {theirs}.")
    state.faced = fight.monsters
    if outcome == "win":
        state.push("victory")
    elif combat.against_boss:
        table.say(state, "quest.boss.defeat", f"{monsters_named(foes)} holds the Entrance.")
        for seat in reversed(side_of(fight)):
            table.cause(state, seat, CARDS[foes[0].card].bad, CARDS[foes[0].card].name, "quest.boss.defeat")
    elif outcome == "lose":
        for seat in reversed(side_of(fight)):
            state.push("flee", seat)


_NOTABLE = {
    "quest.combat.signs": "Room signs",
    "quest.combat.squeamish": "Not counted",
    "quest.combat.banes": "Banes",
}


def victory(table: Table, state: State) -> None:
    fight = state.fight
    assert fight
    state.stack.pop()
    combat, foes, name = present_combat(table, state, fight), foes_of(state, fight), table.names[fight.fighter]
    if combat.against_boss:
        table.say(state, "quest.boss.victory", f"{name} beats the Boss, and leaves with the Golden Fish.")
        table.remove(state, foes)
        after_fight(table, state)
        state.winner, state.stack = fight.fighter, []
        return
    table.remove(state, foes)
    treasures = treasures_of(combat.monsters)
    share = min(fight.share, treasures)
    loot = plural(treasures - share, "Treasure")
    table.say(state, "quest.combat.victory", f"{name} kills {monsters_named(foes)}, and draws {loot}.")
    if levels := sum(monster.levels for monster in combat.monsters):
        change_level(table, state, fight.fighter, levels)
    cards = [CARDS[each.card] for each in reversed(foes) if not each.follower]
    if fight.helper is not None:
        state.players[fight.fighter].gold -= fight.fee
        state.players[fight.helper].gold += fight.fee
        table.say(state, "quest.help.rewards", f"{table.names[fight.helper]} gets {terms_text(share, fight.fee)}.")
        for card in cards:
            table.cause(state, fight.helper, card.helper_reward, card.name, "quest.help.rewards")
        state.push("draw", fight.helper, "treasure", share)
    for card in cards:
        table.cause(state, fight.fighter, card.reward, card.name, "quest.combat.victory")
    state.push("draw", fight.fighter, "treasure", treasures - share)


def flee(table: Table, state: State, seat: int) -> Decision | None:
    room = state.players[seat].room
    assert room is not None
    danger = {each.room for each in table.foes(state, seat)}
    ways = [Option("flee", None, way.to) for way in table.exits(state)[room] if way.to not in danger]
    return Decision(seat, (*ways, SUFFER, DIE), "flee")


def run(table: Table, state: State, seat: int, option: Option) -> None:
    fight = state.fight
    assert fight
    assert isinstance(option.target, int)
    state.stack.pop()
    combat, foes, name = present_combat(table, state, fight), foes_of(state, fight), table.names[seat]
    munchkin, catchers = combat.munchkins[side_of(fight).index(seat)], []
    for standee, monster in zip(foes, combat.monsters, strict=True):
        roll = table.chance.roll()
        away = escapes(roll, munchkin, monster)
        bonus = f"{munchkin.escape_bonus:+d}" if munchkin.escape_bonus else ""
        text = f"{name} rolls {roll}{bonus}, needing {monster.flee}, and {'escapes' if away else 'is caught by'}"
        table.say(state, "quest.flee.each" if len(foes) > 1 else "quest.flee.roll", f"{text} {monster.name}.")
        if not away:
            catchers.append(standee)
    if catchers:
        _bad_stuff(table, state, seat, catchers)
    else:
        table.say(state, "quest.flee.roll", f"{name} runs to {table.room_name(state, option.target)}.")
        enter(table, state, seat, option.target)


def suffer(table: Table, state: State, seat: int, option: Option) -> None:
    assert state.fight
    state.stack.pop()
    table.say(state, "quest.combat.bad_stuff", f"{table.names[seat]} stays, and takes the Bad Stuff.")
    _bad_stuff(table, state, seat, foes_of(state, state.fight))


def _bad_stuff(table: Table, state: State, seat: int, standees: Sequence[Standee]) -> None:
    for standee in reversed(standees):
        card = CARDS[standee.card]
        if card.monster and any(trait in state.players[seat].worn for trait in card.monster.against):
            table.cause(state, seat, [("health", -BANE_DAMAGE)], f"{card.name}, as a Bane", "quest.combat.banes")
        table.cause(state, seat, card.bad, card.name, "quest.combat.bad_stuff")


def after_fight(table: Table, state: State) -> None:
    assert state.fight
    state.stack.pop()
    for play in state.fight.plays:
        table.discard(state, play.card)
    state.fight = None
