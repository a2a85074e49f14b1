"""Putting things on and taking them off, the loot pile, and trade."""

from functools import lru_cache

from ...core.engine import Decision, Frame, Option
from ...core.words import listed
from ..cards import CARDS
from ..rules.gear import WEARABLE, Cards, Refusal, in_the_way, items_among, stuck, wear_barred, without
from .dungeon import MAX_OFFERS, Dungeon, steps
from .helping import ACCEPT, CANCEL, REFUSE, SUMS
from .state import Offer, Player, State


@lru_cache(maxsize=4096)
def wear_options(hand: Cards, worn: Cards) -> tuple[Option, ...]:
    cards = (card for card in dict.fromkeys(hand) if CARDS[card].kind in WEARABLE)
    return tuple(Option("wear", card) for card in cards if not wear_barred(worn, card))


@lru_cache(maxsize=4096)
def shed_options(worn: Cards) -> tuple[Option, ...]:
    loose = (card for card in dict.fromkeys(worn) if not stuck(card))
    return tuple(Option("stow" if CARDS[card].item else "renounce", card) for card in loose)


@lru_cache(maxsize=4096)
def item_options(verb: str, cards: Cards) -> tuple[Option, ...]:
    return tuple(Option(verb, card) for card in dict.fromkeys(items_among(cards)))


def cant_take(dungeon: Dungeon, state: State, seat: int) -> Refusal | None:
    if len(items_among(state.players[seat].hand)) >= dungeon.hand_limit(state, seat):
        return Refusal("You are at your hand limit. Wear or drop something first.", "quest.items.limit")
    return None


@steps.move("wear")
def wear(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    player, card = state.players[seat], CARDS[str(option.card)]
    off = in_the_way(player.worn, card.id)
    player.hand = without(player.hand, card.id)
    for old in off:
        player.worn = without(player.worn, old)
        if card.item:
            player.hand += (old,)
        else:
            dungeon.discard(state, old)
    player.worn += (card.id,)
    state.chores += 1
    instead = f", in place of {listed(CARDS[old].name for old in off)}" if off else ""
    if card.item:
        rule = "quest.items.big" if card.big else "quest.items.slots" if off else "quest.items.equip"
        dungeon.say(state, rule, f"{dungeon.names[seat]} puts on {card.name}{instead}.")
    else:
        dungeon.say(
            state, "quest.hero.class_race", f"{dungeon.names[seat]} takes the {card.kind.title()} {card.name}{instead}."
        )


@steps.move("stow", "renounce", "drop", "take")
def shift(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    """Stow, renounce, drop or take one card."""
    player, card = state.players[seat], str(option.card)
    state.chores += 1
    if option.verb == "take":
        state.pile = without(state.pile, card)
    elif option.verb == "drop":
        player.hand = without(player.hand, card)
    else:
        player.worn = without(player.worn, card)
    if option.verb in ("take", "stow"):
        player.hand += (card,)
    else:
        dungeon.discard(state, card)
    words, rule = _SHIFTS["limit" if state.stack[-1].step == "limit" else option.verb]
    dungeon.say(state, rule, f"{dungeon.names[seat]} {words.format(CARDS[card].name)}.")


_SHIFTS = {
    "take": ("takes {} from the loot pile", "quest.loot.pile"),
    "drop": ("drops {} on the loot pile", "quest.loot.pile"),
    "limit": ("is over the hand limit, and drops {}", "quest.items.limit"),
    "stow": ("takes off {}", "quest.items.equip"),
    "renounce": ("discards {}", "quest.hero.class_race"),
}


def _loose(player: Player) -> list[str]:
    """The worn items that can change hands."""
    return [card for card in items_among(player.worn) if not stuck(card)]


def cant_trade(dungeon: Dungeon, state: State, seat: int, other: int) -> Refusal | None:
    if other == seat or state.players[other].room is None:
        return Refusal("You can trade only with another living munchkin.", "quest.trade.nearby")
    if state.offers >= MAX_OFFERS:
        return Refusal(f"You have made your {MAX_OFFERS} offers for now.", "quest.turn.fiddling")
    if (seat != state.active or state.players[seat].gold < SUMS[0]) and not dungeon.near(state, seat, other):
        return Refusal(f"{dungeon.names[other]} is not in your room or the next.", "quest.trade.nearby")
    return None


def trade_options(dungeon: Dungeon, state: State, seat: int) -> list[Option]:
    return [
        Option("trade", None, other) for other in range(dungeon.players) if not cant_trade(dungeon, state, seat, other)
    ]


@steps.move("trade")
def trade(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    state.offers += 1
    state.offer = Offer(seat, int(option.target or 0))
    dungeon.push(state, "give")


def _goods(verb: str, cards: list[str], gold: int) -> list[Option]:
    return [Option(verb, card) for card in dict.fromkeys(cards)] + [Option(verb, amount=n) for n in SUMS if n <= gold]


@steps.step("give")
def what_to_give(dungeon: Dungeon, state: State) -> Decision:
    seat, player = state.offered.seat, state.players[state.offered.seat]
    if not dungeon.near(state, seat, state.offered.partner):
        return Decision(seat, (*_goods("give", [], player.gold), CANCEL), "gift")
    cards = [*items_among(player.hand), *_loose(player)]
    return Decision(seat, (*_goods("give", cards, player.gold), Option("give"), CANCEL), "give")


@steps.move("give")
def give(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    state.offer = state.offered._replace(card=_card(option), gold=int(option.amount or 0))
    if dungeon.near(state, seat, state.offered.partner):
        state.stack[-1] = Frame("want")
    else:
        accept(dungeon, state, state.offered.partner, ACCEPT)


@steps.step("want")
def what_to_want(dungeon: Dungeon, state: State) -> Decision:
    offer = state.offered
    partner = state.players[offer.partner]
    gift = [Option("want")] if offer.card or offer.gold else []
    return Decision(
        offer.seat, (*_goods("want", _loose(partner), 0 if offer.gold else partner.gold), *gift, CANCEL), "want"
    )


def _card(option: Option) -> str | None:
    return None if option.card is None else str(option.card)


def goods_text(card: object, gold: object) -> str:
    return CARDS[str(card)].name if card else f"{gold:,} gold" if gold else "nothing"


def offer_text(offer: Offer) -> str:
    return f"{goods_text(offer.card, offer.gold)} for {goods_text(offer.wanted_card, offer.wanted_gold)}"


@steps.move("want")
def want(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    state.offer = offer = state.offered._replace(wanted_card=_card(option), wanted_gold=int(option.amount or 0))
    dungeon.say(
        state, "quest.trade.nearby", f"{dungeon.names[seat]} offers {dungeon.names[offer.partner]} {offer_text(offer)}."
    )
    state.stack[-1] = Frame("reply")


@steps.step("reply")
def reply(dungeon: Dungeon, state: State) -> Decision:
    return Decision(state.offered.partner, (ACCEPT, REFUSE), "trade")


@steps.move("accept")
def accept(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    offer, gift = state.offered, state.stack.pop().step == "give"
    one, other = state.players[offer.seat], state.players[offer.partner]
    if offer.card:
        if offer.card in one.hand:
            one.hand = without(one.hand, offer.card)
        else:
            one.worn = without(one.worn, offer.card)
        other.hand += (offer.card,)
    if offer.wanted_card:
        other.worn = without(other.worn, offer.wanted_card)
        one.hand += (offer.wanted_card,)
    one.gold += offer.wanted_gold - offer.gold
    other.gold += offer.gold - offer.wanted_gold
    state.offer = None
    if gift:
        dungeon.say(
            state, "quest.hero.gold", f"{dungeon.names[offer.seat]} gives {dungeon.names[seat]} {offer.gold:,} gold."
        )
    else:
        dungeon.say(state, "quest.trade.nearby", f"{dungeon.names[seat]} takes the deal.")


@steps.move("cancel", "refuse")
def call_off(dungeon: Dungeon, state: State, seat: int, option: Option) -> None:
    """Cancel, or refuse, whatever was being arranged."""
    state.stack.pop()
    state.offer = None
    if option == REFUSE:
        dungeon.say(state, "quest.help.ask" if state.fight else "quest.trade.nearby", f"{dungeon.names[seat]} refuses.")
