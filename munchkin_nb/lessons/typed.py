"""Numbers and chances, in the many ways that people type them."""

import re
import unicodedata
from fractions import Fraction

from ..core.errors import MunchkinError
from ..core.words import quoted

_LONGEST = 60
_UNITS = r"levels?|treasures?|gold(?: pieces)?|gp|steps?|cards?|piles?|vp|points?|chance"
_PADDING = re.compile(rf"^(?:about|roughly|approx\.?|level|[~≈=]) ?| ?(?:{_UNITS})?\.*$")
_PERCENT = re.compile(r"^% ?| ?(?:%|per ?cent)$")
_RATIO = re.compile(r"(?:(\d+)[ -])?(\d+) ?(?:/|÷|in|of|out of|over) ?(0*[1-9]\d*)")
_ODDS = re.compile(r"\d+ ?(?::|to) ?\d+(?: against| on)?")
_DECIMAL = re.compile(r"\d*[.,]\d+|\d+")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*")


class Rounded(Fraction):
    """What was typed as a decimal or a percentage, and so need not be exact."""


def _plain(given: object) -> str:
    # Without the space, 33⅓ would become 331/3.
    spaced = "".join(
        f" {char}" if "FRACTION" in unicodedata.name(char, "") else char for char in str(given)[: _LONGEST + 1]
    )
    text = unicodedata.normalize("NFKC", spaced).casefold().translate(str.maketrans("−–\u2044\u2019", "--/'"))
    return " ".join(text.split()) if len(spaced) <= _LONGEST else ""


def _readings(text: str, kind: str) -> set[Fraction]:
    """All that the text could mean as a number of this kind."""
    text, percent = _PERCENT.subn("", _PADDING.sub("", text))
    sign, text = -1 if text.startswith("-") else 1, re.sub(r"^[+-] ?", "", text)
    found: list[tuple[type[Fraction], Fraction]] = []
    if ratio := _RATIO.fullmatch(text):
        found.append((Fraction, int(ratio[1] or 0) + Fraction(int(ratio[2]), int(ratio[3]))))
    thousands = _THOUSANDS.fullmatch(text)
    if thousands:
        found.append((Fraction, Fraction(re.sub(r"\D", "", text))))
    # Our own cards write a thousand as 1,000.
    if _DECIMAL.fullmatch(text) and not (kind == "whole" and thousands and thousands[1] == ","):
        found.append((Rounded, Fraction(text.replace(",", "."))))
    readings = set()
    for exactness, size in found:
        # No chance is over 1, so 33.3 can only be a percentage.
        hundredths = percent or (kind == "chance" and size > 1 and (exactness is Rounded or (ratio and ratio[1])))
        readings.add(exactness(sign * size / (100 if hundredths else 1)))
    if kind == "whole":
        return {number for number in readings if number.denominator == 1 and not percent}
    return {number for number in readings if kind == "chance" and 0 <= number <= 1} or readings


def near(answer: Fraction, exact: Fraction) -> bool:
    """33% or 0.33 will do for 1/3, and 0.66 for 2/3, but another fraction that is merely close will not."""
    if not isinstance(answer, Rounded) or 1 in (answer.denominator, exact.denominator):
        return answer == exact
    return abs(answer - exact) <= Fraction(1, 200) or answer == Fraction(int(exact * 100), 100)


def read_number(given: object, kind: str) -> Fraction:
    """`kind` is "whole", "chance" or "any". What has no meaning, or two, is refused and not guessed at."""
    text = _plain(given)
    readings = _readings(text, kind)
    # As we write a chance ourselves: 1/3 (33.3%).
    if both := re.fullmatch(r"(.+?) ?[(=≈](.+?)\)?", text):
        rounded = _readings(both[2].strip(), kind)
        readings = {exact for exact in _readings(both[1], kind) if any(near(each, exact) for each in rounded)}
    if len(readings) == 1:
        return readings.pop()
    if readings:
        doubt = f"could mean {float(min(readings)):g} or {float(max(readings)):g}"
    else:
        doubt = "could be odds or a share" if kind == "chance" and _ODDS.fullmatch(text) else "can't be read"
    wanted = {
        "whole": "a whole number, in digits",
        "chance": "a fraction, such as 1/4, or a percentage",
        "any": "a fraction, such as 7/2, or a decimal",
    }
    raise MunchkinError(f"{quoted(given)} {doubt}, so it isn't marked. Answer with {wanted[kind]}.")
