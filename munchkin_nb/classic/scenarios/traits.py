"""Classes and Races in a scenario. Each part says which home-made ones it names, so that it stands alone."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationInfo, model_validator

from ...core.model import Fault, Model
from ...core.words import quoted, suggestion, tidy
from ..rules import TRAITS, Trait
from ..rules.abilities import PRINTED
from ..vocabulary.phrases import read_effects, trait_name, write_effects

MAX_NAMED = 30

_HOLDING = ("classes", "races")
_NAMING = ("only", "never", "extra", "against", "chases", "extra_treasures", "refuses")
_PARTS = ("fighter", "helper", "monsters", "items")


def _split(key: object) -> list[str]:
    return [trait.strip() for trait in re.split(r" or |[/|,]", tidy(str(key)[:400]))]


def _named(part: Mapping[str, Any], fields: Iterable[str], known: Mapping[str, str]) -> list[str]:
    values = (part.get(field) or () for field in fields)
    keys = (key for value in values for key in (value if isinstance(value, Mapping | list | tuple) else [value]))
    given = {trait for key in keys for trait in _split(key)}
    # A near miss is refused all the same, but with the right suggestion.
    misses = [trait for trait in sorted(given) if trait not in known and trait not in TRAITS][:1]
    return sorted(given.intersection(known).union(*(get_close_matches(miss, known, 1) for miss in misses)))


def _own(part: object) -> Mapping[str, Any]:
    own = part.get("home_made") if isinstance(part, Mapping) else getattr(part, "home_made", None)
    return {trait_name(str(name)): words for name, words in own.items()} if isinstance(own, Mapping) else {}


def in_words(traits: Iterable[Trait]) -> dict[str, str]:
    """Those that aren't as printed, as a munchkin's `home_made` has them."""
    return {each.name: write_effects(each.abilities) for each in traits if each != PRINTED.get(each.name)}


def declaring(part: Any, known: Mapping[str, str]) -> Any:
    """Plain data in which each munchkin, Item and monster lists those of the `known` traits that it names."""
    if known and isinstance(part, list | tuple):
        return [declaring(each, known) for each in part]
    if not (known and isinstance(part, Mapping)):
        return part
    named = {name: "" for name in _named(part, _NAMING, known) if name not in TRAITS}
    named |= {name: known[name] for name in _named(part, _HOLDING, known)}
    nested = {field: declaring(part[field], known) for field in _PARTS if field in part}
    sound = isinstance(part.get("home_made") or {}, Mapping)
    return {**part, **nested, **({"home_made": named | dict(_own(part))} if named and sound else {})}


class HandsDownTraits(Model):
    """A munchkin's home-made Class or Race may be named by any Item or monster beside them."""

    @model_validator(mode="before")
    @classmethod
    def _hand_down(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        return declaring(data, {**_own(data.get("helper")), **_own(data.get("fighter")), **_own(data)})


def _entries(value: Any, example: str) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise Fault(f"{quoted(value)} is not a set of fields. Write it as {example}.")
    if len(value) > MAX_NAMED:
        raise Fault(f"{len(value):,} entries are too many. Give at most {MAX_NAMED}.")
    return value


def _home_made(value: Any) -> dict[str, str]:
    checked = {}
    for key, words in _entries(value, '{"plumber": "+2 in combat"}').items():
        name = trait_name(str(key)[:80])
        if not name or (name in TRAITS and name not in PRINTED):
            raise Fault(f"{quoted(key)} can't be the name of a Class or Race. Choose another.")
        if not isinstance(words, str) or len(words) > 2000:
            raise Fault(f'{quoted(words)} is not a short text. Give its abilities, such as "+2 in combat".', name)
        effects = read_effects(words, "class")
        for effect in effects:
            if effect.name == "unmodelled":
                raise Fault(f'{quoted(effect.what)} is not an ability. Use words such as "+2 in combat".', name)
        checked[name] = write_effects(effects)
    return checked


HomeMade = Annotated[dict[str, str], BeforeValidator(_home_made)]
"""It must be a part's first field, as those after it are checked against it."""


def _known(value: Any, what: str, printed: Iterable[str], info: ValidationInfo) -> str:
    known = (*printed, *(name for name in info.data.get("home_made", ()) if name not in TRAITS))
    if isinstance(value, str) and tidy(value) in known:
        return tidy(value)
    raise Fault(f"{quoted(value)} is not a known {what}. {suggestion(value, known)}")


def trait(what: str = "Class or Race", printed: Iterable[str] = TRAITS) -> BeforeValidator:
    """`Annotated[str, trait()]` is a printed trait, or one of the part's `home_made`, in any case or padding."""
    return BeforeValidator(lambda value, info: _known(value, what, printed, info))


def by_trait(either: bool = False) -> BeforeValidator:
    """A dict with keys such as "Elf", and with `either` such as "dwarf or halfling"."""

    def check(value: Any, info: ValidationInfo) -> dict[str, Any]:
        tidied = {}
        for key, amount in _entries(value, '{"elf": 4}').items():
            traits = dict.fromkeys(_known(each, "Class or Race", TRAITS, info) for each in _split(key))
            name = " or ".join(traits)
            if name in tidied:
                raise Fault(f"{quoted(name)} is given twice. Keep one.")
            if len(traits) > 1 and not either:
                raise Fault(f"{quoted(name)} names more than one Class or Race. Give each its own entry.")
            tidied[name] = amount
        return tidied

    return BeforeValidator(check)
