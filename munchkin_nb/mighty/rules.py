"""The rules as functions, for the referee, the game and the batched simulation alike."""

from collections.abc import Collection, Sequence

from ..core.verdict import Step
from ..core.words import listed, plural
from .printed import CARDS

FEWEST_PLAYERS = 2  # mighty.players, mighty.deal
PRINTED_PLAYERS = 3  # mighty.players
MOST_PLAYERS = 6  # mighty.players, mighty.deal
DEFEATS_TO_LOSE = 3  # mighty.end.three_defeats
DEFEAT_CARDS = 12  # mighty.round.supply

MATCHES = {
    name: frozenset(
        other.name
        for other in CARDS.values()
        if other != card and (other.suit == card.suit or other.number == card.number)
    )
    for name, card in CARDS.items()
}
"""The cards that may follow each card."""

OPENERS = tuple(name for name, card in CARDS.items() if card.suit == "Spyke")
"""The first of these that was dealt opens the round."""


def hand_size(players: int) -> int:
    return len(CARDS) // players


def opening_card(aside: Collection[str]) -> str:
    return next(card for card in OPENERS if card not in aside)


def choices(top: str | None, hand: Sequence[str]) -> tuple[bool, Sequence[str]]:
    """Whether this hand must take the pile, and the cards that it may then play."""
    if top is None or not hand:
        return False, hand
    matches, matching = MATCHES[top], []
    for card in hand:  # On every move, and a comprehension is slower over so few cards.
        if card in matches:
            matching.append(card)
    return not matching, matching or hand


def wanted(top: str) -> str:
    """What follows a card, in words: "a green Elf or any 3"."""
    card = CARDS[top]
    return f"a {card.colour} {card.suit} or any {card.number}"


def why_barred(card: str, top: str | None, hand: Sequence[str]) -> Step | None:
    """Why a held card can't be played, or None if it can."""
    if top is None or card in choices(top, hand)[1]:
        return None
    return Step(f"It doesn't match {top}. You hold {wanted(top)}, so you must play one.", "mighty.turn.match")


def defeated(piles: Sequence[int]) -> list[int]:
    """The seats that take a Defeat for a round."""
    most = max(piles)
    return [seat for seat, taken in enumerate(piles) if taken == most]


def defeats_after(piles: Sequence[int], defeats: Sequence[int]) -> list[int]:
    beaten = defeated(piles)
    return [count + (seat in beaten) for seat, count in enumerate(defeats)]


def is_over(defeats: Sequence[int]) -> bool:
    return max(defeats) >= DEFEATS_TO_LOSE


def winners(defeats: Sequence[int]) -> list[int]:
    """Empty while the game goes on, and when everyone has lost."""
    return [seat for seat, count in enumerate(defeats) if count < DEFEATS_TO_LOSE] if is_over(defeats) else []


def does(names: Sequence[str], one: str, many: str) -> str:
    """Some players and their verb: "Ann takes", "Ann and Bo each take"."""
    return f"{listed(names)} {one if len(names) == 1 else many}"


def scoring(piles: Sequence[int], defeats: Sequence[int], names: Sequence[str]) -> list[tuple[str, str]]:
    """The end of a round as sentences, each with its rule. `defeats` are those from before it."""
    beaten, after = [names[seat] for seat in defeated(piles)], defeats_after(piles, defeats)
    counts = ", ".join(f"{name} has {taken}" for name, taken in zip(names, piles, strict=True))
    lines = [(f"Piles of Bad Stuff: {counts}.", "mighty.round.count_piles")]
    most = plural(max(piles), "pile")
    if not max(piles):
        lines.append(("Nobody took a pile, so all tie and each takes a Defeat.", "mighty.round.no_piles"))
    elif len(beaten) > 1:
        lines.append((f"{listed(beaten)} tie on {most}, and each takes a Defeat.", "mighty.round.ties"))
    else:
        lines.append((f"{beaten[0]} has the most, {most}, and takes a Defeat.", "mighty.round.defeat"))
    if sum(after) > DEFEAT_CARDS:
        lines.append(
            (f"That makes {sum(after)} Defeats, more than the box holds. They all count.", "mighty.round.supply")
        )
    won = [names[seat] for seat in winners(after)]
    if won:
        lost = [name for name, count in zip(names, after, strict=True) if count >= DEFEATS_TO_LOSE]
        ending = f"{does(lost, 'loses', 'lose')} with {DEFEATS_TO_LOSE} Defeats. {does(won, 'wins', 'win')}."
        lines.append((ending, "mighty.end.three_defeats"))
    elif is_over(after):
        lines.append(
            (f"Everyone has {DEFEATS_TO_LOSE} Defeats, so nobody wins. Have a rematch.", "mighty.end.all_lose")
        )
    else:
        lines.append((f"Nobody has {DEFEATS_TO_LOSE} Defeats, so all the cards are dealt again.", "mighty.round.next"))
    return lines
