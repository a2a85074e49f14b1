"""Long work in a widget. The script asks for it a slice at a time, so that taps are heard in between."""

from time import monotonic
from typing import ClassVar

from .widget import Widget, chore


class Sliced(Widget):
    """A subclass writes `_work_until`, and while there is work shows `_slice`, for `working` in `slices.js`."""

    _seconds_a_slice: ClassVar[float] = 0.05
    _slice = 1

    def _work_until(self, until: float) -> object:
        """Carry on, up to this time of `monotonic`."""
        raise NotImplementedError

    @chore
    def _think(self, slice: int) -> None:
        if slice == self._slice:
            self._slice += 1
            self._work_until(monotonic() + self._seconds_a_slice)
