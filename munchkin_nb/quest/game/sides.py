"""A game's fight as a `quest.combat` scenario, so that the game and the referee can't disagree."""

from collections.abc import Sequence
from functools import lru_cache

from ...core.rulings import Rulings
from ..board import Room
from ..cards import CARDS
from ..parts import Enhancer, Monster, Munchkin
from ..rules.gear import as_munchkin
from ..scenarios import Combat
from .dungeon import Dungeon
from .state import Play, Standee, State


@lru_cache(maxsize=2048)
def as_monster(card: str, follower: bool = False, harder_to_flee: int = 0, enhancers: tuple[str, ...] = ()) -> Monster:
    printed = CARDS[card].monster
    assert printed
    played = tuple(
        Enhancer(name=CARDS[id].name, bonus=CARDS[id].amount("enhance"), treasures=CARDS[id].amount("hoard"))
        for id in enhancers
    )
    rewards = {"treasures": 0, "levels": 0} if follower else {}
    return printed.model_copy(update={"flee": printed.flee + harder_to_flee, "enhancers": played, **rewards})


def any_undead(standees: Sequence[Standee]) -> bool:
    return any(CARDS[each.card].undead for each in standees)


def combat_of(
    munchkins: Sequence[Munchkin],
    standees: Sequence[Standee],
    room: Room | None,
    rulings: Rulings,
    plays: Sequence[Play] = (),
) -> Combat:
    """Unchecked, for speed: every part comes from the game. `room` is None while it is face down."""
    harder = room.rule.flee if room else 0
    return Combat.model_construct(
        rulings=rulings,
        fighter=munchkins[0],
        helper=munchkins[1] if len(munchkins) > 1 else None,
        monsters=tuple(
            as_monster(each.card, each.follower, harder, tuple(play.card for play in plays if play.target == each.id))
            for each in standees
        ),
        signs=room.signs if room else (),
        munchkin_boosts=tuple(play.amount for play in plays if play.target == "munchkins"),
        monster_boosts=tuple(play.amount for play in plays if play.target == "monsters"),
    )


def present_combat(dungeon: Dungeon, state: State) -> Combat:
    fight, standees = state.fighting, state.opponents
    munchkins = [
        as_munchkin(
            dungeon.names[seat],
            state.players[seat].level,
            state.players[seat].worn,
            any_undead(standees),
            sum(play.amount for play in fight.plays if play.target is None and play.seat == seat),
        )
        for seat in fight.side
    ]
    return combat_of(munchkins, standees, dungeon.rooms[fight.room], dungeon.rulings, fight.plays)
