"""Users' Python functions as cards' effects: finding one by its name, and what a strength function is shown."""

from collections.abc import Callable
from itertools import count
from numbers import Integral
from typing import Any, NamedTuple, TypeVar

from ...core.described import described
from ...core.errors import MunchkinError
from ...core.registrations import Registrations, cache_until_registration
from ...core.words import quoted, tidy
from ..limits import MOST_STRENGTH

F = TypeVar("F", bound=Callable[..., object])

RULE = "classic.cards.function"
REGISTERS = {"does": "register_effect", "strength": "register_strength"}
"""The two effects that name a function, each with the decorator that registers one."""

_FUNCTIONS = {effect: Registrations[Callable[..., object]](f"card function ({effect})") for effect in REGISTERS}


@described
class Person(NamedTuple):
    """A munchkin, as a card's function sees them."""

    name: str
    """The player's name."""
    level: int
    """Their Level."""
    traits: frozenset[str]
    """Their Classes, Races (or "human") and sex, in lower case."""
    items: tuple[str, ...]
    """The names of the Items that they have equipped."""


@described
class Enemy(NamedTuple):
    """A monster, as a card's function sees it."""

    name: str
    """As on its card."""
    level: int
    """As on its card, without enhancers."""
    undead: bool
    """Whether it is Undead, or was made so."""


@described
class Matchup(NamedTuple):
    """The fight that a strength function is asked about."""

    owner: Person
    """Who has the Item, Class or Race. For a monster, the fighter."""
    munchkins: tuple[Person, ...]
    """The fighter, then any helper."""
    monsters: tuple[Enemy, ...]
    """Those still in the fight."""


registered = cache_until_registration(count().__next__)
"""Gives a new number after each registration, by which a cache can tell that it is stale."""


def registrar(effect: str, name: str) -> Callable[[F], F]:
    if not isinstance(name, str) or not 0 < len(tidy(name)) <= 80 or {*name} & {*'";'}:
        raise MunchkinError(
            f"name: {quoted(name)} can't be written on a card. Use up to 80 characters, with no quotation mark or "
            f'semicolon, as in @{REGISTERS[effect]}("my rule").'
        )

    def register(function: F) -> F:
        if not callable(function):
            raise MunchkinError(f"{quoted(function)} is not a function. Put @{REGISTERS[effect]}(...) above a def.")
        _FUNCTIONS[effect][tidy(name)] = function
        return function

    return register


def register_strength(name: str) -> Callable[[F], F]:
    """Decorate a function from a `Matchup` to a whole number. A card then says `strength from "name"`.

    It counts for an equipped Item, a Class, a Race or a monster. It is asked whenever the fight is added up, so it
    must give the same number for the same matchup. Registering a name again replaces its function.
    """
    return registrar("strength", name)


def missing(card: str, effect: str, name: str) -> str:
    """What to register, if the function that a card names is unknown."""
    if tidy(name) in _FUNCTIONS[effect]:
        return ""
    return (
        f"{quoted(card)} needs a Python function that isn't registered. Define it first, under "
        f'@munchkin_nb.classic.cards.{REGISTERS[effect]}("{name}").'
    )


def call(card: str, effect: str, name: str, handle: object) -> Any:
    if why := missing(card, effect, name):
        raise MunchkinError(why)
    try:
        return _FUNCTIONS[effect][tidy(name)](handle)
    except Exception as error:
        raise MunchkinError(
            f"The function {quoted(name)} of {quoted(card)} failed ({type(error).__name__}: {error}). "
            "Mend it, and register it again."
        ) from error


def computed(card: str, name: str, matchup: Matchup) -> int:
    """What a strength function says."""
    amount = call(card, "strength", name, matchup)
    if not isinstance(amount, Integral) or abs(int(amount)) > MOST_STRENGTH:
        raise MunchkinError(
            f"The function {quoted(name)} of {quoted(card)} gave {'nothing' if amount is None else quoted(amount)}. "
            f"Return a whole number from -{MOST_STRENGTH} to {MOST_STRENGTH}."
        )
    return int(amount)
