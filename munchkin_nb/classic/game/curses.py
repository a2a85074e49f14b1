"""Playing a Curse, and the chance to cancel it."""

from collections.abc import Sequence
from functools import lru_cache

from ...core.engine import Option
from ..cards import Card
from .harm import LASTING, inflict
from .moves import ANY_TIME, PASS, No, Timing, answer, card_of, move, option, step, target_of, use
from .state import State, without
from .table import Table

_NO_CURSE = No("There is no Curse to cancel. You'll be asked when one strikes.", "classic.curse.cancel")


@lru_cache(maxsize=1024)
def _aimed(curse: str, victims: tuple[int, ...]) -> Sequence[Option]:
    """A Curse is held for many turns, and offered at every chance."""
    return tuple([option("curse", curse, victim) for victim in victims])


@use(ANY_TIME, "curse")
def curse_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    return _aimed(card.id, g.living(s))


@move("curse")
def curse(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, victim = card_of(chosen), target_of(chosen)
    g.take(s, seat, card)
    g.say(s, "classic.curse.play", f"{g.names[seat]} curses {g.names[victim]} with {g.name(card)}.")
    strike(g, s, victim, card)


def strike(g: Table, s: State, victim: int, card: str) -> None:
    """A loose Curse falls on a player, unless someone cancels it."""
    s.shown += (card,)
    g.push(s, "curse", victim, victim, card)


@use(Timing(("curse",), _NO_CURSE), "cancel_curse")
def warding_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    return (option("cancel_curse", card.id, s.shown[-1]),)


@step("curse")
def ward(g: Table, s: State, seat: int, victim: int, card: str) -> Sequence[Option] | None:
    if options := g.card_options(s, seat, "curse"):
        return [PASS, *options]
    after_warding(g, s, PASS, seat, victim, card)
    return None


@answer("curse")
def after_warding(g: Table, s: State, chosen: Option, seat: int, victim: int, card: str) -> None:
    if chosen.verb != "pass":
        g.push(s, "put_away", card)
        cancel(g, s, seat, chosen)
    elif g.left[seat] != victim:
        g.push(s, "curse", g.left[seat], victim, card)
    else:
        if LASTING.isdisjoint(g.cards[card].does):
            g.push(s, "put_away", card)
        else:
            g.push(s, "linger", victim, card)
        inflict(g, s, victim, card)


@step("linger")
def linger(g: Table, s: State, seat: int, card: str) -> None:
    kit, s.shown = s.kits[seat], without(s.shown, card)
    g.say(s, "classic.curse.lasting", f"{g.name(card)} stays in front of {g.names[seat]}.")
    g.set_kit(s, seat, kit._replace(curses=(*kit.curses, card)))
    if s.fight and s.fight.running:
        s.fight = s.fight._replace(late_curses=(*s.fight.late_curses, card))


@use(ANY_TIME, "cancel_curse")
def lifting_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    return [option("cancel_curse", card.id, curse) for kit in s.kits for curse in kit.curses] or _NO_CURSE


@move("cancel_curse")
def cancel(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, curse = card_of(chosen), str(chosen.target)
    g.say(s, "classic.curse.cancel", f"{g.names[seat]} cancels {g.name(curse)} with {g.name(card)}.")
    g.discard(s, seat, (card,))
    for victim in g.seats:
        g.discard(s, victim, (curse,))
