"""Help, bought for as little as a sensible rival would take, and sold dearly when nobody else can give it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....core.engine import Frame, Option
from ...game import View
from ...game.helping import MOST_OFFERED
from ...game.moves import ACCEPT_OR_REFUSE, option
from ...game.state import Fight
from ..fighting import help_offer
from ..judgement import LEVEL, TREASURE, asked, me
from .judgement import GAME, Usual

_OFFERS_EACH = 3


class Terms(NamedTuple):
    cost: float
    """To the fighter, in points."""
    helper: int
    share: int


def terms(view: View, fight: Fight, helper: int) -> Terms | None:
    """The least offer that this rival hasn't refused, and that would be worth taking in their place."""
    referee, levels = view.referee, view.levels
    together = referee.helped(fight, helper, view.kits)
    refused = [deal.treasures for deal in fight.refused if deal.seat == helper]
    if helper in view.dead or len(refused) >= _OFFERS_EACH or not referee.tally(together, levels, view.kits).wins:
        return None
    paid = referee.rewards(together, levels, view.kits)
    if paid.winners == ("helper",):
        return None
    for share in range(max(refused, default=-1) + 1, min(MOST_OFFERED, paid.treasures) + 1):
        offer = Frame("help_offer", (helper, share, 0))
        theirs = view._replace(seat=helper, hand=(), picked=(), fight=fight, asked=offer)
        if help_offer(theirs, ACCEPT_OR_REFUSE)[0].verb == "accept":
            # What the helper gains is a loss too, and the more so the further on they are.
            gift = 1 + TREASURE * share + LEVEL * ((paid.helper_level or 0) - levels[helper])
            cost = TREASURE * share + gift * levels[helper] / sum(levels) + GAME / 2 * bool(paid.winners)
            return Terms(cost, helper, share)
    return None


def best_terms(view: View, fight: Fight, but: Iterable[int] = ()) -> Terms | None:
    helpers = [seat for seat in range(len(view.levels)) if seat not in (fight.fighter, *but)]
    return min(filter(None, [terms(view, fight, helper) for helper in helpers]), default=None)


def bribe(view: View, options: Sequence[Option], usual: Usual) -> Option:
    assert view.fight
    deal = None if view.picked else terms(view, view.fight, asked(view, 1))
    return offer if deal and (offer := option("offer", None, deal.helper, deal.share)) in options else usual(options)


def offered(view: View, options: Sequence[Option], usual: Usual) -> Option:
    fight, seat, referee = view.fight, me(view), view.referee
    assert fight
    paid = referee.rewards(referee.helped(fight, seat, view.kits), view.levels, view.kits)
    could_rise = asked(view, 1) < paid.treasures and all(deal.seat != seat for deal in fight.refused)
    if could_rise and not paid.winners and not best_terms(view, fight, but=(seat,)):
        return options[1]
    return usual(options)


TOPICS = {"bribe": bribe, "help_offer": offered}
