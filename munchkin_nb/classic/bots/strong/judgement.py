"""The sensible bot's points, with an eye to what a card could do later."""

from collections.abc import Callable, Sequence

from ....core.engine import Option
from ...game import View
from ...game.referee import Kits, Levels
from ...game.state import Fight, State
from ..judgement import LEVEL, TREASURE, me, strength, worth
from ..outlook import chances, position_features, weights

Usual = Callable[[Sequence[Option]], Option]
"""What the sensible bot would choose among some of the options."""

GAME = 100.0
"""In points."""

_OWN_CHANCE = 0.3
"""About what a player gives up by ending the game."""
_A_HELPER = 6
"""About the strength that one brings."""


def value(view: View, id: object) -> float:
    """Of one's own card. A monster is a level in waiting, and so is a card that adds one to an easy fight."""
    card = view.card(str(id))
    if card.kind == "monster":
        short = (card.level or 0) - strength(view, me(view))
        monsters = [each for each in map(view.card, view.hand) if each.kind == "monster"]
        easier = sum([(each.level or 0, each.id) < (card.level or 0, card.id) for each in monsters])
        return (LEVEL + 1 if short < 0 else TREASURE if short < _A_HELPER else 1) / (1 + easier)
    if card.kind == "enhancer":
        return 1 + 0.4 * abs(card.bonus or 0)
    return worth(view, id) if card.does.isdisjoint(("mate", "wandering_monster")) else LEVEL - 0.5


def prize(view: View, fight: Fight, levels: Levels, kits: Kits) -> float:
    """What the fighter gets by winning. That may be to see the helper win the game."""
    paid = view.referee.rewards(fight, levels, kits)
    ending = ("fighter" in paid.winners) / len(paid.winners) - _OWN_CHANCE if paid.winners else 0
    return LEVEL * (paid.fighter_level - view.levels[fight.fighter]) + TREASURE * paid.treasures + GAME * ending


def chance_in(view: View, state: State) -> float:
    """One's own chance of winning, by the fitted model."""
    stage = view.referee.stage
    return chances(position_features(stage, state, view.active), weights(stage.ruleset)["position"])[me(view)]


def keeps(view: View, id: object) -> bool:
    """Whether it is a Go Up a Level that can be played at any time, and so may as well wait."""
    return (card := view.card(str(id))).kind == "level" and not card.does


def levels_in_hand(view: View) -> int:
    return sum([view.card(card).levels or 0 for card in view.hand if keeps(view, card)])


def within_reach(view: View, fight: Fight) -> bool:
    """Whether the levels in hand would make this the winning kill."""
    paid = view.referee.rewards(fight, view.levels, view.kits)
    return paid.kills > 0 and paid.fighter_level + levels_in_hand(view) >= view.winning_level
