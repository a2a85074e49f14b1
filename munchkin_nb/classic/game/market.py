"""Selling Items for levels, trading them and giving them away."""

from collections.abc import Sequence
from functools import lru_cache

from ...core.engine import Option
from ..rules import LEVEL_PRICE, sale_gold, sale_levels
from ..rules.character import too_many_bigs
from .moves import ACCEPT_OR_REFUSE, CANCEL, No, answer, card_of, move, option, step, target_of
from .state import Ids, Kit, State
from .table import Table

_SELL, _TRADE, _DONE = (Option("sell"),), (Option("trade"),), Option("done")
_TOO_POOR = No(f"Your Items don't add up to {LEVEL_PRICE:,} gold.", "classic.sale.no_change")
_NO_WIN = No("The winning level can't be bought.", "classic.sale.no_win")
_NOTHING_TO_TRADE = No("You have no Item on the table to offer.", "classic.trade.items")


def may_double(g: Table, s: State, seat: int) -> bool:
    return not s.sold_double and "halfling" in g.perks(s, seat)


def takings(g: Table, s: State, seat: int, cards: Ids) -> tuple[int, int]:
    """The gold that these cards would fetch, and the levels that it buys."""
    gold = sale_gold(g.catalog.gold(cards), may_double(g, s, seat))
    return gold, sale_levels(s.levels[seat], gold, g.goal)


def sale_options(g: Table, s: State, seat: int) -> Sequence[Option]:
    sheet, hand = g.sheet(s.kits[seat]), s.hands[seat]
    # Asked at every move of a turn, and the answer is usually plain.
    gold = sheet.gold + sum(map(g.catalog.prices.__getitem__, hand))
    if gold < LEVEL_PRICE and "halfling" in sheet.races:
        gold = takings(g, s, seat, sheet.items + hand)[0]
    if gold < LEVEL_PRICE:
        return _TOO_POOR
    return _SELL if sale_levels(s.levels[seat], gold, g.goal) else _NO_WIN


@move("sell", "trade")
def open_market(g: Table, s: State, seat: int, chosen: Option) -> None:
    s.free_moves[seat] -= 1
    g.push(s, "sale" if chosen.verb == "sell" else "trade", seat)


@step("sale")
def sale(g: Table, s: State, seat: int) -> Sequence[Option]:
    cards = s.kits[seat].items + s.hands[seat]
    picks = [option("pick", card) for card in cards if g.cards[card].is_item and card not in s.picked]
    return [_DONE, *picks, CANCEL] if takings(g, s, seat, s.picked)[1] else [*picks, CANCEL]


@answer("sale")
def after_sale(g: Table, s: State, chosen: Option, seat: int) -> None:
    if chosen.verb == "pick":
        s.picked += (card_of(chosen),)
        g.push(s, "sale", seat)
        return
    sold, s.picked = s.picked, ()
    if chosen.verb == "cancel":
        return
    gold, levels = takings(g, s, seat, sold)
    plain, rule = sale_gold(g.catalog.gold(sold)), "classic.sale.levels"
    # The Halfling's double is kept for a later sale unless it makes a difference to this one.
    if sale_levels(s.levels[seat], plain, g.goal) < levels:
        s.sold_double, rule = True, "classic.halfling.sale"
    else:
        gold = plain
    g.say(s, rule, f"{g.names[seat]} sells {g.catalog.names(sold)} for {gold:,} gold.")
    g.discard(s, seat, sold)
    spare = gold - levels * LEVEL_PRICE
    rule = (
        "classic.sale.no_win" if spare >= LEVEL_PRICE else "classic.sale.no_change" if spare else "classic.sale.levels"
    )
    g.change_level(s, seat, levels, rule)


def trade_options(g: Table, s: State, seat: int) -> Sequence[Option]:
    kit = s.kits[seat]
    return _TRADE if kit.equipped or kit.carried else _NOTHING_TO_TRADE


def can_carry(g: Table, s: State, seat: int, gets: Ids, gives: Ids = ()) -> bool:
    """Whether a player stays within the limit on Big items."""
    if g.catalog.bigs.isdisjoint(gets):
        return True
    coming, sheet = len(g.catalog.bigs.intersection(gets)), g.sheet(s.kits[seat])
    return not too_many_bigs(coming + sum([item not in gives for item in sheet.bigs]), sheet.traits)


def sides(s: State, seat: int) -> tuple[Ids, Ids]:
    """The picked Items that are this player's, and those that are the other's."""
    own = s.kits[seat].items
    return tuple([item for item in s.picked if item in own]), tuple([item for item in s.picked if item not in own])


@lru_cache(maxsize=1024)
def _picks(kit: Kit) -> tuple[Option, ...]:
    return tuple([option("pick", item) for item in kit.items])


@step("trade")
def trade(g: Table, s: State, seat: int) -> Sequence[Option]:
    """First an Item of one's own, then any more from either table."""
    if not s.picked:
        return (*_picks(s.kits[seat]), CANCEL)
    ours, theirs = sides(s, seat)
    partners = [other for other in g.rivals(s, seat) if not theirs or theirs[0] in s.kits[other].items]
    takers = partners if can_carry(g, s, seat, theirs, ours) else ()
    options = [option("offer", None, other) for other in takers if can_carry(g, s, other, ours, theirs)]
    for owner in (seat, *partners):
        options += [pick for pick in _picks(s.kits[owner]) if pick.card not in s.picked]
    return [*options, CANCEL]


@answer("trade")
def after_trade(g: Table, s: State, chosen: Option, seat: int) -> None:
    if chosen.verb == "pick":
        s.picked += (card_of(chosen),)
        g.push(s, "trade", seat)
    elif chosen.verb == "cancel":
        s.picked = ()
    else:
        ours, theirs = sides(s, seat)
        price = f"for {g.catalog.names(theirs)}" if theirs else "as a gift"
        text = f"{g.names[seat]} offers {g.names[target_of(chosen)]} {g.catalog.names(ours)} {price}."
        g.say(s, "classic.trade.items" if theirs else "classic.trade.gifts", text)
        s.traders += (seat,) * (seat not in s.traders)
        g.push(s, "trade_offer", chosen.target, seat)


@step("trade_offer")
def trade_offer(g: Table, s: State, seat: int, other: int) -> Sequence[Option]:
    return ACCEPT_OR_REFUSE


@answer("trade_offer")
def after_trade_offer(g: Table, s: State, chosen: Option, seat: int, other: int) -> None:
    gives, gets = sides(s, seat)
    s.picked = ()
    rule = "classic.trade.items" if gives else "classic.trade.gifts"
    g.say(s, rule, f"{g.names[seat]} {'accepts' if chosen.verb == 'accept' else 'says no'}.")
    if chosen.verb == "accept":
        for owner, items in ((seat, gives), (other, gets)):
            for item in items:
                g.take(s, owner, item)
        for owner, items in ((seat, gets), (other, gives)):
            for item in items:
                g.receive(s, owner, item)
