"""Words in a card's text that belong in its other fields, such as "Big", "Wizard only" or "Bad Stuff: ..."."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from ...core.words import tidy
from .vocabulary import trait_named

_SENSES = {"only": "only", "not": "never", "no": "never", "non": "never", "never": "never"}
_FILLERS = ("usable", "by", "for", "a", "an")
_EMPTY = ("none", "no", "0")


def restriction(text: str) -> tuple[str, str] | None:
    """("only", "elf") for "Usable by Elves only", ("never", "thief") for "Not Thief", ("", "elf") for "Elf"."""
    words = re.findall(r"\w+", text.casefold())
    senses = {_SENSES[word] for word in words if word in _SENSES}
    rest = [word for word in words if word not in _SENSES and word not in _FILLERS]
    if len(rest) == 1 and len(senses) < 2 and trait_named(rest[0]):
        return "".join(senses), trait_named(rest[0])
    return None


def sort_keywords(words: str, has: Collection[str], given: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The rest of the words, and the fields that they gave. `has` are the fields of this kind of card."""
    found: dict[str, Any] = {}
    if "bad_stuff" in has and not given.get("bad_stuff"):
        words, *bad_stuff = re.split(r"(?i)\bbad stuff ?:", words, maxsplit=1)
        found["bad_stuff"] = "".join(bad_stuff)
    rest = []
    for clause in words.split(";"):
        word = tidy(clause).removesuffix(".")
        sense, trait = (restriction(clause) if "only" in has else None) or ("", "")
        if word in ("undead", "big") and word in has:
            found[word] = True
        elif sense and (found.get(sense) or given.get(sense) or trait) == trait:
            found[sense] = trait
        elif word not in _EMPTY and not (word == "usable once only" and "slot" not in has and "gold" in has):
            rest.append(clause)
    return ";".join(rest), found
