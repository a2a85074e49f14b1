"""The base of the widgets whose inputs are settings, each a trait of its own."""

from numbers import Integral
from typing import Any

import traitlets

from munchkin_nb import MunchkinError
from munchkin_nb.core.words import quoted

from .keeping import Keeper
from .traits import Checked
from .widget import action
from .wording import worded

_ANY = 2**53 - 1
"""The most that a script can count."""


class Count(Checked[int]):
    """A whole number, which `count()` in `controls.js` draws."""

    def __init__(self, default: int, low: int = -_ANY, high: int = _ANY) -> None:
        super().__init__(self.check, default)
        self._range = low, high

    def range(self, widget: Any) -> tuple[int, int]:
        return self._range

    def check(self, widget: Any, value: Any) -> int:
        low, high = self.range(widget)
        if isinstance(value, bool) or not (isinstance(value, Integral) and low <= int(value) <= high):
            ends = f" from {low:,}" * (low > -_ANY) + (f" to {high:,}" if high < _ANY else ", of up to 15 digits")
            raise MunchkinError(f"{self.name}: {quoted(value)} is not allowed. Use a whole number{ends}.")
        return int(value)


class Form(Keeper):
    """Typing that one of the `_kept` traits refuses stays in its field, with the reason, until it is mended."""

    def __init__(self, **traits: Any) -> None:
        self._mistakes: dict[str, tuple[Any, str]] = {}
        super().__init__(**traits)

    @traitlets.observe(traitlets.All)
    def _mended(self, change: Any) -> None:
        self._mistakes.pop(change.name, None)

    @action
    def _type(self, name: str, value: Any) -> None:
        self._mistakes.pop(name, None)
        try:
            self._assign(name, value)
        except MunchkinError as error:
            self._mistakes[name] = value, worded(error, None, self._labels())

    @action
    def _nudge(self, name: str, by: int) -> None:
        low, high = getattr(type(self), name).range(self)
        self._type(name, max(low, min(high, getattr(self, name) + by)))

    @action
    def _ready(self) -> None:
        """For what would otherwise go ahead with a value that is not the one on screen."""
        for _, why in self._mistakes.values():
            raise MunchkinError(f"Mend this first. {why}")

    def _entry(self) -> dict[str, Any]:
        return {name: self._mistakes.get(name, [getattr(self, name)])[0] for name in self._kept}

    def _pack(self) -> dict[str, Any]:
        return super()._pack() | self._entry()

    def _unpack(self, kept: dict[str, Any]) -> None:
        for name in self._kept:
            if name in kept:
                self._type(name, kept[name])

    def _show(self) -> dict[str, Any]:
        counts = (trait for name in self._kept if isinstance(trait := getattr(type(self), name), Count))
        return {
            "entry": self._entry(),
            "ranges": {trait.name: trait.range(self) for trait in counts},
            "mistake": " ".join(why for _, why in self._mistakes.values()),
        }
