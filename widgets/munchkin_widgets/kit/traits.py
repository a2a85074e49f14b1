"""The two kinds of trait that keep a widget's state from going stale."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NoReturn, TypeVar

import traitlets

from munchkin_nb import MunchkinError

T = TypeVar("T")


def _refuse(*_args: object, **_kwargs: object) -> NoReturn:
    raise MunchkinError(
        "A widget's value can't be edited in place. Assign a changed copy: "
        "edited = copy.deepcopy(widget.value), and after your edits, widget.value = edited."
    )


class _FrozenDict(dict[Any, Any]):
    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse
    # So that `widget.value |= changes` assigns a changed copy.
    __ior__ = dict.__or__  # type: ignore[assignment]

    def __reduce__(self) -> Any:
        return dict, (dict(self),)  # So a copy is an ordinary one.


class _FrozenList(list[Any]):
    __setitem__ = __delitem__ = __imul__ = _refuse
    __iadd__ = list.__add__  # type: ignore[assignment]
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> Any:
        return list, (list(self),)


def frozen(data: Any) -> Any:
    """The same data, with dicts and lists that refuse to be edited."""
    if isinstance(data, dict):
        return _FrozenDict({key: frozen(part) for key, part in data.items()})
    return _FrozenList(map(frozen, data)) if isinstance(data, list) else data


class Checked(traitlets.TraitType[T, Any]):
    """Holds what `check(widget, value)` makes of an assignment. A dict refuses edits, which would bypass that."""

    def __init__(self, check: Callable[[Any, Any], T], default: T | None = None) -> None:
        super().__init__(frozen(default), allow_none=True)
        self._check = check

    def set(self, widget: Any, value: Any) -> None:
        value = self._check(widget, value)
        super().set(widget, frozen(value) if isinstance(value, dict) else value)


class Derived(traitlets.TraitType[Any, Any]):
    """A property that can be observed and linked. It is announced when `stamp` changes, or else when it does itself."""

    def __init__(
        self,
        read: Callable[[Any], Any],
        write: Callable[[Any, Any], object] | None = None,
        stamp: Callable[[Any], Any] | None = None,
    ) -> None:
        super().__init__(read_only=write is None)
        self._read, self._write, self.stamp = read, write, stamp or read

    def get(self, widget: Any, cls: Any = None) -> Any:
        return frozen(self._read(widget))

    def set(self, widget: Any, value: Any) -> None:
        if self._write:
            with widget._at_once():
                self._write(widget, value)


def alias(name: str, *, writable: bool = True) -> Derived:
    """Another name for a trait, as in `value = alias("scenario")`."""
    return Derived(attrgetter(name), (lambda widget, value: setattr(widget, name, value)) if writable else None)
