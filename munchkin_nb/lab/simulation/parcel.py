"""A job on its way to a worker, with all that the user has registered.

Plain pickle sends a function by its name, which a spawned process doesn't know if it comes from a notebook.
"""

import os
import pickle
import secrets
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Any, Generic, TypeVar

import cloudpickle

from ...core.errors import MunchkinError
from ...core.registrations import ADDED, adopt
from ...core.words import quoted

T = TypeVar("T")

_IMPORT = secrets.token_hex()


def _process() -> tuple[str, int]:
    """A fork differs in its number, and another machine in its token."""
    return _IMPORT, os.getpid()


def _packed(what: str, thing: object) -> bytes:
    try:
        return bytes(cloudpickle.dumps(thing))
    except Exception as error:
        raise MunchkinError(
            f"{what} can't be sent to another process ({error}). Keep open files, locks and widgets out of it."
        ) from None


@lru_cache(maxsize=1)  # Each registration empties caches that take a while to fill.
def _adopt_all(registered: tuple[tuple[str, str, bytes], ...]) -> None:
    for kind, name, thing in registered:
        adopt(kind, name, pickle.loads(thing))


def _open(sender: tuple[str, int], registered: tuple[tuple[str, str, bytes], ...], job: bytes, span: range) -> Any:
    try:
        if sender != _process():  # Dask pickles even for its own threads.
            _adopt_all(registered)
        work = pickle.loads(job)
    except ImportError as error:
        raise MunchkinError(f"executor: a worker lacks a module ({error}). Install it there too.") from None
    return work(span)


class Parcel(Generic[T]):
    """Runs as the job does. Only an executor that pickles it pays for the packing, and just once."""

    def __init__(self, job: Callable[[range], T]) -> None:
        self._job = job

    def __call__(self, span: range) -> T:
        return self._job(span)

    @cached_property
    def _contents(self) -> tuple[object, ...]:
        registered = tuple(
            (kind, name, _packed(f"The {kind} {quoted(name)}", thing))
            for kind, things in ADDED.items()
            for name, thing in things.items()
        )
        return _process(), registered, _packed("bots: this bot", self._job)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial, (_open, *self._contents)
