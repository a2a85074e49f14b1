"""The Monster Turn."""

from collections.abc import Sequence

from ...core.engine import Atom
from ...core.verdict import Step
from ..cards import CARDS
from ..rules.numbers import MONSTER_DIE
from ..rules.wandering import Wander, picked_monster, wander
from .dungeon import Dungeon, steps
from .state import Standee, State, Wandered


def wanderers(standees: Sequence[Standee]) -> list[Standee]:
    """The monsters that the Monster Die counts along."""
    return [each for each in standees if CARDS[each.card].kind != "boss"]


def die_order(standees: Sequence[Standee], rooms: Sequence[str]) -> list[str]:
    """The monsters as the Monster Die counts them."""
    return [f"{CARDS[each.card].name} in {rooms[each.room]}" for each in wanderers(standees)]


def gang_of(standees: Sequence[Standee], one: Standee) -> list[Standee]:
    """Who moves when this monster does."""
    if CARDS[one.card].gang == 1:
        return [one]
    return [each for each in standees if (each.card, each.room) == (one.card, one.room)]


@steps.step("monsters")
def monster_turn(dungeon: Dungeon, state: State) -> None:
    if monsters := wanderers(state.monsters):
        roll = dungeon.chance.roll(MONSTER_DIE)
        picked = monsters[picked_monster(roll, len(monsters))]
        text = f"The Monster Die shows {roll}: {CARDS[picked.card].name}, in {dungeon.room_name(state, picked.room)}."
        dungeon.say(state, "quest.monsters.turn", text)
        dungeon.push(state, "lure", 0, roll, picked.id)
    elif state.players[state.active].room is not None:
        dungeon.say(
            state, "quest.monsters.none", f"No monster can move, so {dungeon.names[state.active]} draws a DxM card."
        )
        dungeon.push(state, "draw", state.active, "dxm", 1)


def after_move(standees: Sequence[Standee], picked: Standee, move: Wander) -> tuple[Standee, ...]:
    gang = gang_of(standees, picked)
    if move.ending == "edge":
        return tuple(each for each in standees if each not in gang)
    return tuple(each._replace(room=move.path[-1]) if each in gang else each for each in standees)


def move_told(standees: Sequence[Standee], picked: Standee, move: Wander, rooms: Sequence[str]) -> Step:
    name, together = CARDS[picked.card].name, len(gang_of(standees, picked)) > 1
    rule = "quest.monsters.gangs" if together and move.ending == "arrived" else move.rule
    return Step(move.told(f"The gang of {name}" if together else name, rooms), rule)


def move_monster(dungeon: Dungeon, state: State, roll: Atom, id: Atom, lure: str | None = None) -> None:
    picked = state.standee(id)
    move = wander(dungeon.rooms, dungeon.exits(state), picked.room, CARDS[picked.card].moves, lure)
    state.wandered = Wandered(state.turn, int(roll or 0), picked.id, move)
    told = move_told(
        state.monsters, picked, move, [dungeon.room_name(state, room) for room in range(len(dungeon.rooms))]
    )
    dungeon.say(state, told.rule, told.text)
    if move.ending == "edge":
        dungeon.remove(state, gang_of(state.monsters, picked))
    else:
        state.monsters = after_move(state.monsters, picked, move)
