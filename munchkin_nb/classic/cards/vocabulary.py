"""Reading effects from words, and writing them back. What isn't wholly understood is kept as text."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from ...core.words import listed
from ..rules import TRAITS
from .effects import ALL, DIE, EFFECTS, Effect

_PLURALS = {trait: trait + "s" for trait in TRAITS} | {"thief": "thieves", "elf": "elves", "dwarf": "dwarves"}
_TRAIT_WORDS = (
    {trait: trait for trait in TRAITS}
    | {many: trait for trait, many in _PLURALS.items()}
    | {"dwarfs": "dwarf", "elfs": "elf", "woman": "female", "women": "female", "man": "male", "men": "male"}
)
_NUMBERS = {word: str(n) for n, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
_SPELLINGS = _NUMBERS | {
    **dict.fromkeys(("vs", "v", "versus"), "against"),
    **dict.fromkeys(("gp", "g"), "gold"),
    "armour": "armor",
    "footwear": "footgear",
    "neighbor": "neighbour",
    "neighbors": "neighbours",
    "lvl": "level",
    "lvls": "levels",
    "1d6": "d6",
    "otherwise": "else",
}
_FILLERS = {"a", "an", "the", "you", "your"}
_TOKEN = re.compile(r"1?d6\b|[+-]?\d+(?:,\d{3})*(?:\.\d+)?|[^\W\d]+|[^\s.,:!'()-]")
_SIGNS = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-") | {"’": "'", "“": '"', "”": '"'})
_MOST = {"lose_gold": 100_000, "bribe": 100_000, "escape": 2, "deadly_roll": 6, "more_monsters": 3, "preview": 10}
_LONGEST = 200
"""Characters in a clause that is worth trying to read."""
_HARMFUL = ("harm", "curse", "boss")
_COMPOUNDS = {"if": "WHO: A / WHO: A, else B", "else": "A, else B", "either": "A or B"}


class _Phrase(NamedTuple):
    name: str
    text: str
    what: str
    amount: int | None
    """None when the words give it."""


def plain_signs(text: str) -> str:
    """With a word processor's dashes and quotation marks made plain."""
    return text.translate(_SIGNS)


def trait_named(word: str) -> str:
    """A Class, Race or sex in any case or number, or "" for another word."""
    return _TRAIT_WORDS.get(word.strip().casefold(), "")


def _shape(text: str) -> tuple[str, list[str], tuple[str, ...]]:
    """The words with their numbers and traits taken out, then those numbers and traits."""
    words: list[str] = []
    numbers: list[str] = []
    who: list[str] = []
    for token in _TOKEN.findall(text.casefold()):
        word = _SPELLINGS.get(token, token)
        if word in _TRAIT_WORDS:
            who.append(_TRAIT_WORDS[word])
            if words[-2:] in (["@", "or"], ["@", "and"], ["@", "/"]):
                words.pop()
            if words[-1:] != ["@"]:
                words.append("@")
        elif word.lstrip("+-")[:1].isdecimal():
            numbers.append(word.replace(",", ""))
            words.append(word[0] + "#" if word[0] in "+-" else "#")
        elif word not in _FILLERS:
            words.append(word)
    return " ".join(words), numbers, tuple(dict.fromkeys(who))


def _expand(name: str, phrase: str, what: str) -> Iterator[_Phrase]:
    text, _, fixed = phrase.replace("{what}", "Big" if what == "big" else what).partition(" =")
    text = " ".join(text.split())
    if "{count}" in text:
        yield _Phrase(name, text.replace("{count}", "all").replace("(s)", "s"), what, ALL)
        yield _Phrase(name, text.replace("{count}", "d6").replace("(s)", "s"), what, DIE)
        text = text.replace("{count}", "{n}")
    numbered = "n}" in text
    yield _Phrase(name, text, what, None if numbered else ALL if fixed == "all" else int(fixed or 0))
    if "(s)" in text and "-{n}" not in text:
        yield _Phrase(name, text.replace("{n}", "a").replace("(s)", ""), what, 1)


@cache
def _phrases(name: str) -> list[_Phrase]:
    meaning = EFFECTS[name]
    return [
        each
        for phrase in filter(None, meaning.phrases)
        for what in meaning.whats or ("",)
        for each in _expand(name, phrase, what)
    ]


@cache
def _shapes() -> dict[str, list[tuple[_Phrase, list[str]]]]:
    """Each shape's phrases, with the numbers in their fixed words, as in "have two Races"."""
    shapes: dict[str, list[tuple[_Phrase, list[str]]]] = {}
    for phrase in (each for name in EFFECTS if name != "kill" for each in _phrases(name)):
        text = phrase.text.replace("{whos}", "elf").replace("{who}", "elf").replace("{n}", "7")
        for sample in {text.replace("{+n}", n).replace("(s)", s) for n in ("+7", "-7") for s in ("", "s")}:
            shape, numbers, _ = _shape(sample)
            shapes.setdefault(shape, []).append((phrase, numbers))
    return shapes


def _simple(text: str, place: str) -> Effect | None:
    if place == "one-shot" and (named := re.fullmatch(r'kills? "([^"]{1,80})"\.?', text.strip(), re.IGNORECASE)):
        return Effect("kill", what=named[1])
    shape, numbers, who = _shape(text)
    for phrase, worded in _shapes().get(shape, ()):
        places = EFFECTS[phrase.name].places
        if place not in places and not ("harm" in places and place in _HARMFUL):
            continue
        if phrase.amount is not None:
            return Effect(phrase.name, phrase.amount, who, phrase.what) if numbers == worded else None
        if numbers[0].lstrip("+-").isdecimal() and 0 < abs(int(numbers[0])) <= _MOST.get(phrase.name, 99):
            amount = int(numbers[0])
            return Effect(phrase.name, amount if "{+n}" in phrase.text else abs(amount), who, phrase.what)
    return None


def _compound(text: str) -> Effect | None:
    """`elf: A, else B`, `A, else B` or `A or B`, where A and B are simple harms."""
    head, colon, rest = text.partition(":")
    shape, _, who = _shape(head)
    conditional = bool(colon) and shape in ("@", "if @", "if are @")
    halves = re.split(r"\b(?:or else|else|otherwise)\b", rest if conditional else text, flags=re.IGNORECASE)
    name = "if" if conditional else "else"
    if not conditional and len(halves) == 1:
        name, halves = "either", re.split(r"\bor\b", text, flags=re.IGNORECASE)
    if len(halves) > 2:
        return None
    parts = tuple(filter(None, (_simple(half, "harm") for half in halves)))
    if len(parts) < len(halves) or (len(parts) == 1 and not conditional):
        return None
    return Effect(name, who=who if conditional else (), parts=parts)


def _clause(text: str, place: str) -> Effect | None:
    return _simple(text, place) or (_compound(text) if place in _HARMFUL else None)


def _piece(text: str, place: str, first: str) -> Effect | None:
    """Never a compound, as in "elf: A and B" it isn't clear how far the condition reaches."""
    effect = _simple(text, place)
    if not effect and text is not first and _shape(first)[0].startswith("lose "):
        return _simple("lose " + text, place)
    return effect


def _clauses(text: str, place: str) -> list[Effect]:
    if whole := _clause(text, place):
        return [whole]
    # Sentences are split only when all are understood: an unknown one may change what the others mean.
    for joint in (r"[.!] ", r"[.!] |,(?!\d{3})(?: and )?| and | & "):
        pieces = [piece for piece in re.split(joint, text) if piece.strip()]
        if len(pieces) > 1:
            effects = list(takewhile(bool, (_piece(piece, place, pieces[0]) for piece in pieces)))
            if len(effects) == len(pieces):
                return list(filter(None, effects))
    return []


@lru_cache(maxsize=4096)
def read_effects(text: str, place: str) -> tuple[Effect, ...]:
    """The effects in some words. `place` is the card's kind, or "harm" for Bad Stuff."""
    effects: list[Effect] = []
    for clause in filter(None, (" ".join(part.split()) for part in text.split(";"))):
        found = _clauses(plain_signs(clause), place) if len(clause) <= _LONGEST else []
        effects += found or [Effect("unmodelled", what=clause)]
    return tuple(effects)


def _who(traits: Iterable[str], many: bool) -> str:
    words = (_PLURALS[trait] if many else trait for trait in traits)
    return listed((word if "male" in word else word.capitalize() for word in words), "or")


def write_effect(effect: Effect) -> str:
    """An effect in the words that `read_effects` turns back into it."""
    name, amount, who, what, parts = effect
    if name == "unmodelled":
        return what
    if name == "kill":
        return f'kills "{what}"'
    if parts:
        words = (" or " if name == "either" else ", else ").join(map(write_effect, parts))
        return f"{_who(who, False)}: {words}" if who else words
    text = next(
        phrase.text
        for phrase in _phrases(name)
        if phrase.what == what and phrase.amount in (amount, None) and ("{who" in phrase.text) == bool(who)
    )
    text = text.replace("{n}", f"{amount:,}").replace("{+n}", f"{amount:+}").replace("(s)", "s" * (amount != 1))
    return text.replace("{whos}", _who(who, True)).replace("{who}", _who(who, False))


def write_effects(effects: Iterable[Effect]) -> str:
    return "; ".join(map(write_effect, effects))


def examples(name: str) -> str:
    """How an effect is written, for a reader of the vocabulary."""
    meaning = EFFECTS[name]
    if not meaning.phrases[0]:
        return _COMPOUNDS[name]
    # Besides the first, the phrases that say something new rather than the same in other words.
    forms = {(phrase.partition(" =")[2], "{who" in phrase): phrase for phrase in reversed(meaning.phrases)}
    text = " / ".join(phrase.partition(" =")[0] for phrase in meaning.phrases if phrase in forms.values())
    whats = "|".join(filter(None, meaning.whats))
    blanks = {"{n}": "N", "{+n}": "±N", "{count}": "N|d6|all", "{whos}": "WHO", "{who}": "WHO", "{name}": '"NAME"'}
    for blank, shown in (blanks | {"{what}": f"[{whats}]" if "" in meaning.whats else whats, "(s)": "s"}).items():
        text = text.replace(blank, shown)
    return text
