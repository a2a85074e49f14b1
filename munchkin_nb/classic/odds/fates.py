"""What Bad Stuff or a Curse does to a character, as the game itself carries it out."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from ...core.chance import Chance
from ...core.engine import Decision, Option, Setup
from ..cards import SLOTS, Card, CardSet, Effect
from ..cards.effects import TAGS
from ..game.catalog import Catalog, catalog_holding
from ..game.engine import Munchkin
from ..game.harm import inflict
from ..game.rehearsal import Outcomes, outcomes
from ..game.state import FREE_MOVES, Kit, State
from ..rules.levels import LOWEST_LEVEL
from .character import Character

Fates = Mapping[Character, int | Fraction]
"""The chance of each thing that a character may become."""

HARM_ASSUMES = "Lost Items and cards aren't priced, and the lowest player is Level 1"

# Items and cards aren't tracked, so a character is taken to have whichever one is asked for.
_WORN = tuple(
    Card(slot, slot, "item", bonus=1, gold=10**6, slot=slot, big=slot == "armor", tags=TAGS) for slot in SLOTS[:3]
)
_HELD = Card("held", "held", "door")


class _Victim(Munchkin):
    """A character with one rival, and no cards but those that a harm needs."""

    def __init__(self, who: Character, effects: tuple[Effect, ...]) -> None:
        own = [Card(each, each, kind, trait=each) for kind in ("class", "race") for each in self._own(who, kind)]
        self._cards = (Card("harm", "harm", "monster", level=1, treasures=1, bad_stuff=effects), *own, *_WORN, _HELD)
        super().__init__(Setup.model_construct(players=2, seed=0), _UNUSED)

    @staticmethod
    def _own(who: Character, kind: str) -> tuple[str, ...]:
        return who.classes if kind == "class" else who.races

    def make_catalog(self, cards: CardSet) -> Catalog:
        return catalog_holding(self._cards)


_UNUSED = Chance(0)


def _shortlist(decision: Decision) -> Sequence[Option]:
    return decision.options if decision.topic == "either" else decision.options[:1]


def _badness(ends: Outcomes) -> tuple[Any, ...]:
    parts = [(share, (0 in end.dead, -end.levels[0], -len(end.kits[0].character))) for share, end in ends]
    return tuple(sum(share * part[place] for share, part in parts) for place in range(3))


@lru_cache(maxsize=8192)
def harmed(who: Character, effects: tuple[Effect, ...]) -> Fates:
    """What becomes of Level, Class, Race, sex and life. Given a choice, the victim spares those."""
    stage = _Victim(who, effects).referee.stage
    second_class, second_race = (_HELD.id if own[1:] else None for own in (who.classes, who.races))
    kit = Kit(who.sex, who.classes, who.races, second_class, second_race, tuple(item.id for item in _WORN))
    state = State((who.level, LOWEST_LEVEL), (kit, Kit()), [(_HELD.id,), ()], [], [], fresh=[(), ()])
    state.free_moves, state.dead = [FREE_MOVES] * 2, (0,) * who.dead
    inflict(stage, state, 0, "harm")
    fates: dict[Character, int | Fraction] = {}
    for share, end in outcomes(stage, state, _shortlist, _badness):
        sex, classes, races = end.kits[0][:3]
        fate = who._replace(level=end.levels[0], classes=classes, races=races, sex=sex, dead=0 in end.dead)
        fates[fate] = fates.get(fate, 0) + share
    return fates
