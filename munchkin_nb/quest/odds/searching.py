"""The exact odds of searching a room out."""

from fractions import Fraction

from ...core.distribution import Distribution
from ...core.errors import MunchkinError
from ...core.words import quoted
from ..rules.search import FACES, Row, search_row

_TITLE = "Gold from searching a room out at {:+d}"


def _rows(modifier: int) -> tuple[list[Row], list[Row]]:
    """By face of the die: the rows that leave the room as it was, and those that leave a token."""
    rows = [search_row(face, modifier) for face in FACES]
    last = [row for row in rows if row.token]
    if not last:
        raise MunchkinError(
            f"sign: at {modifier:+d} no roll leaves a token, so the room is never Looted and its gold has no end. "
            "Use -1 or more."
        )
    return [row for row in rows if not row.token], last


def search_out_weights(sign: int, bucket: int = 10_000) -> dict[int, int]:
    """`search_out_gold` as integer weights."""
    if not 100 <= bucket <= 100_000 or bucket % 100:
        raise MunchkinError(f"bucket: {quoted(bucket)} is not allowed. Use whole hundreds, from 100 to 100,000.")
    again, last = _rows(sign)
    # A roll that finds nothing changes nothing, so it is left off the die.
    finds, endings = [row.gold // 100 for row in again if row.gold], [row.gold // 100 for row in last]
    faces, size = len(finds) + len(endings), bucket // 100
    whole = faces ** (size // min(finds, default=size) + 1)
    reached, ended = [0] * (size + 10), [0] * (size + 10)
    reached[0] = whole
    for hundreds in range(size):
        if share := reached[hundreds] // faces:
            for found in finds:
                reached[hundreds + found] += share
            for found in endings:
                ended[hundreds + found] += share
    weights = {hundreds * 100: ways for hundreds, ways in enumerate(ended[:size]) if ways}
    if rest := whole - sum(weights.values()):
        weights[bucket] = rest
    return Distribution(weights, _TITLE.format(sign))


def search_out_gold(sign: int, bucket: int = 10_000) -> dict[int, Fraction]:
    """The chance of each total of gold from searching a room until it is Looted or Cleared, that last Search included.

    `sign` includes any bonus. Totals from `bucket` up are counted as `bucket`.
    """
    weights = search_out_weights(sign, bucket)
    whole = sum(weights.values())
    return Distribution({gold: Fraction(ways, whole) for gold, ways in weights.items()}, _TITLE.format(sign))


def expected_searches(sign: int) -> Fraction:
    """How many searches it takes, on average, to leave a token."""
    return Fraction(len(FACES), len(_rows(sign)[1]))


def expected_search_out_gold(sign: int) -> Fraction:
    """The mean of `search_out_gold`, with no bucket."""
    again, last = _rows(sign)
    return Fraction(sum(row.gold for row in again + last), len(last))
