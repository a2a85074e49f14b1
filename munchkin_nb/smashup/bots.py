"""The practice game's bots, and its hints."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from ..core.bots import Bot, BotMaker
from ..core.chance import Chance
from ..core.engine import Hint, Option
from . import rules
from .cards import ACTIONS, MINIONS, TREASURE
from .game import effects
from .game.state import View
from .play_area import Board, PlayArea
from .printed import GHOUL, HIPPOGRIFF
from .rules import Base

_NO_DICE = Chance(0)
_SPARE_ID = 10**9
_WORTH_A_CARD = 0.04


def _lead(amounts: Sequence[float], seat: int) -> float:
    return amounts[seat] - (sum(amounts) - amounts[seat]) / (len(amounts) - 1)


def _standing(base: Base, seat: int, players: int) -> tuple[tuple[int, ...], list[int]]:
    """The VP and the power of each seat, with every rally counted and no Hippogriff."""
    for minion in rules.abilities(base):
        if not minion.acts_as(HIPPOGRIFF):
            base = rules.rallied(base, minion)
    totals = rules.powers(base)
    return rules.payout(base, totals, players, seat).vp, [totals.get(each, 0) for each in range(players)]


@lru_cache(maxsize=2048)
def _worth(base: Base, seat: int, players: int) -> float:
    """Roughly the VP that this base will win the seat over its average rival, as the seat's turn ends."""
    if not rules.missing(base):
        return _lead(_standing(base, seat, players)[0], seat)
    doomed = {minion.id for minion in rules.dragon_prey(base) if not minion.protected}
    lasting = tuple(
        minion._replace(turn_boost=0, controller=minion.lender if minion.borrowed else minion.controller)
        if minion.turn_boost or minion.borrowed
        else minion
        for minion in base.minions
        if minion.id not in doomed
    )
    base = base._replace(minions=lasting, turn_modifier=0)
    vp, powers = _standing(base, seat, players)
    progress = min(1, sum(powers) / max(1, rules.true_breakpoint(base)))
    return (0.05 + 0.5 * progress) * _lead(vp, seat) + 0.04 * _lead(powers, seat)


def _tried(view: View, option: Option) -> list[Base]:
    """The bases after a play. The deck is unseen, so it is taken to hold a middling monster."""
    board = Board(list(view.bases), [GHOUL], [], list(view.vp), view.current, _SPARE_ID)
    effects.carry_out(PlayArea(board, [""] * len(view.vp), _NO_DICE), view.current, option)
    return board.bases


def _gain(view: View, option: Option) -> float:
    seat, players = view.current, len(view.vp)
    gain, vp = 0.0, list(view.vp)
    for before, after in zip(view.bases, _tried(view, option), strict=True):
        if after is not before:
            gain += _worth(after, seat, players) - _worth(before, seat, players)
            if not rules.missing(after):
                vp = [had + won for had, won in zip(vp, _standing(after, seat, players)[0], strict=True)]
    winner = rules.winner(vp)
    return gain if winner is None else gain + (20 if winner == seat else -20)


def _reason(view: View, option: Option) -> str:
    seat, players = view.current, len(view.vp)
    changed = [pair for pair in zip(view.bases, _tried(view, option), strict=True) if pair[0] != pair[1]]
    if not changed:
        return "It costs no play, and draws you a card."
    before, after = max(changed, key=lambda pair: _worth(pair[1], seat, players) - _worth(pair[0], seat, players))
    vp, powers = _standing(after, seat, players)
    rivals = max(power for other, power in enumerate(powers) if other != seat)
    if not rules.missing(after):
        return f"{after.name} will score this turn, with {vp[seat]} VP for you as things stand."
    if not rules.missing(before):
        return f"It keeps {after.name} from scoring while that would suit others."
    return (
        f"At {after.name} you will have {powers[seat]} power, against {rivals} for your best rival, "
        f"with {rules.missing(after)} more needed to score."
    )


def _best_play(view: View, options: Sequence[Option]) -> Option:
    minions = [option for option in options if option.card in MINIONS]
    if minions and (book := Option("play", "guest-book")) in options:
        return book
    # A minion is played even at a small loss, as holding back would let the game stand still.
    for plays, least in ((minions, -10), ([option for option in options if option.card in ACTIONS], _WORTH_A_CARD)):
        gains = [_gain(view, option) for option in plays]
        if gains and max(gains) > least:
            return plays[gains.index(max(gains))]
    return Option("end")


def _side_choice(view: View, options: Sequence[Option]) -> Hint:
    seat = cast(int, view.seat)
    match options[0].verb:
        case "discard":
            card = min(options, key=lambda each: (each.card != TREASURE, MINIONS.get(cast(str, each.card), 0)))
            return Hint(card, "Treasures do nothing here." if card.card == TREASURE else "Your minions matter most.")
        case "score":
            best = max(options, key=lambda each: _worth(view.bases[cast(int, each.target)], seat, len(view.vp)))
            return Hint(best, "This base pays you best.")
        case "resolve":
            minions = {minion.id: minion for minion in view.bases[cast(int, view.scoring)].minions}
            for option in options:
                minion = minions[cast(int, option.target)]
                if minion.controller == seat and not minion.acts_as(HIPPOGRIFF):
                    return Hint(option, "Let your minion grow before the Hippogriff strikes.")
            strike = next(each for each in options if minions[cast(int, each.target)].acts_as(HIPPOGRIFF))
            return Hint(strike, "The Hippogriff may catch a rival's minion before it grows.")
    return Hint(options[0], "More power can only raise your place.")


def _is_turn(options: Sequence[Option]) -> bool:
    return options[-1].verb == "end"


def sensible(view: View, options: Sequence[Option]) -> Option:
    """Looks one play ahead, and goes for the most VP over its rivals."""
    return _best_play(view, options) if _is_turn(options) else _side_choice(view, options).option


def hasty(chance: Chance) -> Bot:
    """Plays its biggest minion at the base nearest to scoring, and never an action."""

    def choose(view: View, options: Sequence[Option]) -> Option:
        def urge(option: Option) -> tuple[int, int]:
            return MINIONS[cast(str, option.card)], -rules.missing(view.bases[cast(int, option.target)])

        if not _is_turn(options):
            return _side_choice(view, options).option
        return max((option for option in options if option.card in MINIONS), key=urge, default=options[-1])

    return choose


def hint(view: View, options: Sequence[Option]) -> Hint:
    if not _is_turn(options):
        return _side_choice(view, options)
    option = _best_play(view, options)
    return Hint(option, "No card that you can play would help." if option.verb == "end" else _reason(view, option))


BOTS: dict[str, BotMaker] = {"hasty": hasty, "sensible": lambda chance: sensible}
DEFAULT = "sensible"
