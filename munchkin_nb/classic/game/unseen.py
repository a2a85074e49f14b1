"""Dealing afresh what one seat can't see."""

from ...core.chance import Chance
from ...core.dealing import deal_afresh
from ...core.engine import Frame
from .state import State
from .table import Table

_DRAFTS = ("sale", "trade", "bribe")


def shuffle_unseen(table: Table, state: State, seat: int | None, chance: Chance) -> State:
    state = state.copy()
    rivals = [each for each in table.seats if each != seat]
    # What a rival has picked stays private until it is offered. From then on it is known, and stays where it is.
    if state.stack and state.stack[-1].step in _DRAFTS and state.stack[-1].args[0] != seat:
        state.picked = ()
    known = {each: tuple([card for card in state.picked if card in state.hands[each]]) for each in rivals}
    hidden = [[card for card in state.hands[each] if card not in state.picked] for each in rivals]

    def never_held(card: str) -> bool:
        """A card that acts at once stays in a hand only if it is a Door, until the characters are made."""
        return card in table.catalog.instants and (state.turn > 0 or table.cards[card].deck != "door")

    decks = {deck: table.piles(state, deck)[0] for deck in table.decks}
    dealt, hands = deal_afresh(decks, hidden, lambda card: table.cards[card].deck, never_held, chance)
    for deck, cards in decks.items():
        cards[:] = dealt[deck]
    state.stack = [frame for frame in state.stack if frame.step != "instant" or frame.args[0] == seat]
    for each, hand in zip(rivals, hands, strict=True):
        state.hands[each], state.fresh[each] = known[each] + hand, hand[: len(state.fresh[each])]
        # Just above the first turn, where the deal leaves them.
        state.stack[1:1] = [Frame("instant", (each, card)) for card in hand if card in table.catalog.instants]
    return state
