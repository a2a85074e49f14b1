"""Words in a card's text that belong in its other fields, such as "Big", "Wizard only" or "Bad Stuff: ..."."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from ...core.model import Fault
from ...core.words import quoted, suggestion, tidy
from ..rules import TRAITS
from ..vocabulary.phrases import Names, tokens, trait_named

_SENSES = {"only": "only", "not": "never", "no": "never", "non": "never", "never": "never"}
_FILLERS = ("usable", "by", "for", "a", "an", "restriction")
_EMPTY = ("none", "no", "0")


def restriction(text: str, names: Names = ()) -> tuple[str, str] | None:
    """("only", "elf") for "Usable by Elves only", ("never", "thief") for "Not Thief", ("", "elf") for "Elf"."""
    words = [word for word in tokens(text, names) if re.search(r"\w", word)]
    senses = {_SENSES[word] for word in words if word in _SENSES}
    rest = [word for word in words if word not in _SENSES and word not in _FILLERS]
    if len(rest) == 1 and len(senses) < 2 and (trait := trait_named(rest[0], names)):
        # The reader of lists writes "restriction: Plumber" for a name that it doesn't know yet.
        return "".join(senses) or "only" * ("restriction" in words and trait in names), trait
    return None


def sort_keywords(
    words: str, has: Collection[str], given: Mapping[str, Any], names: Names = ()
) -> tuple[str, dict[str, Any]]:
    """The rest of the words, and the fields that they gave. `has` are the fields of this kind of card."""
    found: dict[str, Any] = {}
    if "bad_stuff" in has and not given.get("bad_stuff"):
        words, *bad_stuff = re.split(r"(?i)\bbad stuff ?:", words, maxsplit=1)
        found["bad_stuff"] = "".join(bad_stuff)
    rest = []
    for clause in words.split(";"):
        word = tidy(clause).removesuffix(".")
        sense, trait = (restriction(clause, names) if "only" in has else None) or ("", "")
        if word in ("undead", "big") and word in has:
            found[word] = True
        elif sense and (found.get(sense) or given.get(sense) or trait) == trait:
            found[sense] = trait
        elif word not in _EMPTY and not (word == "usable once only" and "slot" not in has and "gold" in has):
            rest.append(clause)
    return ";".join(rest), found


def with_restrictions(fields: Mapping[str, Any], names: Names) -> dict[str, Any]:
    """A card's fields, with any home-made `only` or `never` said in its effects, in place of what they said of it.

    A card is thus whole without the Class or Race that it names, and its words outlast that card's removal.
    """
    fields = dict(fields)
    for sense, words in (("only", "{} only"), ("never", "not for {}")):
        given, effects = fields.get(sense), fields.get("effects") or ""
        if not (isinstance(given, str) and isinstance(effects, str)):
            continue
        if given.strip() and not trait_named(given, names):
            raise Fault(
                f"{quoted(given)} is not a known Class, Race or sex. {suggestion(given, TRAITS + names)}", sense
            )
        own = trait_named(given, names) in names
        kept = [
            each for each in effects.split(";") if restriction(each, names) not in [(sense, name) for name in names]
        ]
        fields |= {sense: "" if own else given, "effects": ";".join(kept + [words.format(given.strip())] * own)}
    return fields
