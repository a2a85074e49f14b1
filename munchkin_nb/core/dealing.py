"""Dealing hidden hands and decks afresh, for a sample of a game."""

from collections.abc import Callable, Mapping, Sequence

from .chance import Chance

Cards = tuple[str, ...]


def deal_afresh(
    decks: Mapping[str, Sequence[str]],
    hands: Sequence[Sequence[str]],
    deck_of: Callable[[str], str],
    never_held: Callable[[str], bool],
    chance: Chance,
) -> tuple[dict[str, Cards], list[Cards]]:
    """Decks and hands of the same sizes and the same cards, with no trace of where each card was.

    A card that is `never_held` goes to a hand only if there are too few others.
    """
    pools = {name: list(cards) for name, cards in decks.items()}
    for hand in hands:
        for card in hand:
            pools[deck_of(card)].append(card)
    dealt, held = {}, []
    for name in sorted(pools):
        cards, count = chance.shuffled(sorted(pools[name])), len(pools[name]) - len(decks[name])
        cards.sort(key=never_held)
        held += cards[:count]
        dealt[name] = tuple(chance.shuffled(cards[count:]))
    # How a hand is split between the decks is hidden too.
    held = chance.shuffled(held)
    return {name: dealt[name] for name in decks}, [tuple([held.pop() for _ in hand]) for hand in hands]
