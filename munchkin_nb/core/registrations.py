"""Named things that a user adds to this process, such as rulesets, and how they reach another process."""

from collections.abc import Callable, Iterator, MutableMapping
from functools import cache
from typing import Any, TypeVar, cast

from .errors import MunchkinError
from .words import quoted

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])

ADDED: dict[str, dict[str, Any]] = {}
"""All that the user has registered, by kind and name. A simulation sends it to its workers."""

_forgetters: list[Callable[[], None]] = []


def cache_until_registration(function: F) -> F:
    """`functools.cache`, for a result that depends on what is registered."""
    cached = cache(function)
    _forgetters.append(cached.cache_clear)
    return cast(F, cached)


def _forget() -> None:
    for forget in _forgetters:
        forget()


def adopt(kind: str, name: str, thing: object) -> None:
    """Register something, or take over what another process registered."""
    ADDED.setdefault(kind, {})[name] = thing
    _forget()


class Registrations(MutableMapping[str, T]):
    """Things of one kind by name: `EFFECTS = Registrations[Effect]("effect")`, then `EFFECTS[name] = effect`.

    A name may be assigned again, as when a notebook's cell is run twice, unless it is one of `built_in`.
    """

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.built_in: dict[str, T] = {}
        self._added: dict[str, T] = ADDED.setdefault(kind, {})

    def __getitem__(self, name: str) -> T:
        return self.built_in[name] if name in self.built_in else self._added[name]

    def __setitem__(self, name: str, thing: T) -> None:
        if name in self.built_in:
            raise MunchkinError(f"name: the {self.kind} {quoted(name)} is built in. Give yours another name.")
        adopt(self.kind, name, thing)

    def __delitem__(self, name: str) -> None:
        del self._added[name]
        _forget()

    def __iter__(self) -> Iterator[str]:
        return iter([*self.built_in, *self._added])

    def __len__(self) -> int:
        return len(self.built_in) + len(self._added)
