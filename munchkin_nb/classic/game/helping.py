"""Asking for help, and the bribe."""

from collections.abc import Sequence

from ...core.engine import Option
from ...core.words import listed, plural
from ..rules.combat import limits_of, may_compel
from .market import can_carry
from .moves import ACCEPT_OR_REFUSE, CANCEL, No, answer, card_of, move, option, step, target_of
from .referee import Kits
from .state import Deal, Fight, State
from .table import Table, fight_of
from .treasures import can_rise, level_up

MOST_OFFERED = 20
"""The largest share of Treasure that can be named."""

_ALONE = No("A Boss must be fought alone.", "bosses.fight.alone")
_ONE_HELPER = No("Only one player can help.", "classic.help.ask")
_DOUBLED = No("A fighter with a double takes no helper.", "classic.combat.double")
_WINNING = No("You are winning, so you can't ask for help.", "classic.help.only_losing")
_BARRED = No("A monster in this fight allows no helper.", "classic.help.barred")
_ASKED_ENOUGH = No("You have made as many offers as one turn allows.", "classic.turn.free_moves")


def must_ask(g: Table, s: State, fight: Fight) -> bool:
    """Whether a card makes the fighter ask, and they haven't yet."""
    if fight.refused:
        return False
    if g.sheet(s.kits[fight.fighter]).must_ask:
        return True
    return any("must_ask_for_help" in g.cards[beast.card].does and not beast.removed for beast in fight.monsters)


def help_options(g: Table, s: State, fight: Fight) -> Sequence[Option]:
    seat = fight.fighter
    if fight.boss:
        return _ALONE
    if fight.helper is not None:
        return _ONE_HELPER
    if fight.doubles:
        return _DOUBLED
    if g.tally(s).wins and not must_ask(g, s, fight):
        return _WINNING
    if limits_of([g.referee.foe(fight, place) for place in fight.standing]).no_helper:
        return _BARRED
    if not s.free_moves[seat]:
        return _ASKED_ENOUGH
    options = [option("ask", None, other) for other in g.onlookers(s)]
    if item := g.sheet(s.kits[seat]).powers.get("compel_help"):
        options += [option("compel", item, other) for other in compellable(g, s, s.kits)]
    return options


def compellable(g: Table, s: State, kits: Kits) -> list[int]:
    """Whom an Item could force to help."""
    fight = fight_of(s)
    return [
        other
        for other in g.onlookers(s)
        if may_compel(g.referee.battle(fight._replace(helper=other), s.levels, kits), g.rulings)
    ]


@move("compel")
def compel(g: Table, s: State, seat: int, chosen: Option) -> None:
    helper = target_of(chosen)
    s.free_moves[seat] -= 1
    text = f"{g.names[seat]} uses {g.name(card_of(chosen))}, and {g.names[helper]} has to help."
    g.say(s, "classic.help.compelled", text)
    s.fight = fight_of(s)._replace(helper=helper, deal=Deal(helper, forced=True))


@move("ask")
def ask(g: Table, s: State, seat: int, chosen: Option) -> None:
    s.free_moves[seat] -= 1
    g.push(s, "bribe", seat, chosen.target)


def treasures_at_stake(g: Table, s: State) -> int:
    return g.referee.rewards(fight_of(s), s.levels, s.kits).treasures


@step("bribe")
def bribe(g: Table, s: State, seat: int, helper: int) -> Sequence[Option]:
    """Cards are picked first, and naming the share of Treasure makes the offer."""
    treasures = treasures_at_stake(g, s)
    shares = range(min(treasures, MOST_OFFERED) + 1)
    options = [option("offer", None, helper, share) for share in shares]
    options += [option("offer_first", None, helper, share) for share in shares if 0 < share < treasures]
    cards = [item for item in s.kits[seat].items if can_carry(g, s, helper, (*s.picked, item))]
    if can_rise(g, s, helper):
        cards += [card for card in s.hands[seat] if g.cards[card].kind == "level" and not g.cards[card].does]
    return [*options, *[option("pick", card) for card in cards if card not in s.picked], CANCEL]


def terms(g: Table, deal: Deal) -> str:
    parts = [g.name(card) for card in deal.cards]
    if deal.treasures:
        parts.append(plural(deal.treasures, "Treasure") + ", with first pick" * deal.first_pick)
    return listed(parts) or "nothing"


@answer("bribe")
def after_bribe(g: Table, s: State, chosen: Option, seat: int, helper: int) -> None:
    if chosen.verb == "pick":
        s.picked += (card_of(chosen),)
        g.push(s, "bribe", seat, helper)
    elif isinstance(share := chosen.amount, int):
        first = chosen.verb == "offer_first"
        offer = terms(g, Deal(helper, share, first, s.picked))
        rule = "classic.help.bribe" if share or s.picked else "classic.help.ask"
        g.say(s, rule, f"{g.names[seat]} asks {g.names[helper]} for help, and offers {offer}.")
        g.push(s, "help_offer", helper, share, int(first))
    else:
        s.picked = ()


@step("help_offer")
def help_offer(g: Table, s: State, seat: int, share: int, first: int) -> Sequence[Option]:
    return ACCEPT_OR_REFUSE


@answer("help_offer")
def after_help_offer(g: Table, s: State, chosen: Option, seat: int, share: int, first: int) -> None:
    fight, deal = fight_of(s), Deal(seat, share, bool(first), s.picked)
    s.picked = ()
    if chosen.verb == "refuse":
        g.say(s, "classic.help.ask", f"{g.names[seat]} says no.")
        s.fight = fight._replace(refused=(*fight.refused, deal))
        return
    g.say(s, "classic.help.ask", f"{g.names[seat]} joins the fight.")
    items = tuple([card for card in deal.cards if g.cards[card].is_item])
    s.fight = fight._replace(helper=seat, deal=deal._replace(cards=items))
    for card in deal.cards:
        if card not in items and can_rise(g, s, seat):
            level_up(g, s, fight.fighter, Option("level_up", card, seat))


def pay_helper(g: Table, s: State, fight: Fight) -> None:
    """Hand over the promised Items that the fighter still has."""
    if (deal := fight.deal) and deal.seat not in s.dead:
        for item in deal.cards:
            if item in s.kits[fight.fighter].items:
                text = f"{g.names[fight.fighter]} hands {g.name(item)} to {g.names[deal.seat]}, as promised."
                g.say(s, "classic.help.bribe", text)
                g.take(s, fight.fighter, item)
                g.receive(s, deal.seat, item)
