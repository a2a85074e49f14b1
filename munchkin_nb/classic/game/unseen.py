"""Dealing afresh what one seat can't see."""

from ...core.chance import Chance
from ...core.dealing import deal_afresh
from ...core.engine import Frame
from .state import State
from .table import Table

_DRAFTS = ("sale", "trade", "bribe")


def shuffle_unseen(g: Table, s: State, seat: int | None, chance: Chance) -> State:
    s = s.copy()
    rivals = [each for each in g.seats if each != seat]
    # What a rival has picked stays private until it is offered. From then on it is known, and stays where it is.
    if s.stack and s.stack[-1].step in _DRAFTS and s.stack[-1].args[0] != seat:
        s.picked = ()
    known = {each: tuple([card for card in s.picked if card in s.hands[each]]) for each in rivals}
    hidden = [[card for card in s.hands[each] if card not in s.picked] for each in rivals]

    def never_held(card: str) -> bool:
        """A card that acts at once stays in a hand only if it is a Door, until the characters are made."""
        return card in g.catalog.instants and (s.turn > 0 or g.cards[card].deck != "door")

    decks = {deck: g.piles(s, deck)[0] for deck in ("door", "treasure", "boss")}
    dealt, hands = deal_afresh(decks, hidden, lambda card: g.cards[card].deck, never_held, chance)
    for deck, cards in decks.items():
        cards[:] = dealt[deck]
    s.stack = [frame for frame in s.stack if frame.step != "instant" or frame.args[0] == seat]
    for each, hand in zip(rivals, hands, strict=True):
        s.hands[each], s.fresh[each] = known[each] + hand, hand[: len(s.fresh[each])]
        # Just above the first turn, where the deal leaves them.
        s.stack[1:1] = [Frame("instant", (each, card)) for card in hand if card in g.catalog.instants]
    return s
