"""What a user edits: it can be undone, saved, opened and kept."""

from typing import Any, ClassVar

import traitlets

from munchkin_nb.core.files import FilePath, read_bytes, write_atomically

from .files import Files, reading
from .keeping import Keeper
from .widget import action


class Undoable(Keeper):
    """Each step that changes one of the attributes in `_undone` can be taken back, whoever made it."""

    _undone: ClassVar[tuple[str, ...]] = ()
    """Traits or other attributes, in the order in which to put them back. Replace their values; never edit them."""
    _undo_depth: ClassVar[int] = 200

    _undoable = traitlets.Bool(False).tag(sync=True)
    _states: tuple[tuple[Any, ...], ...] = ()
    """The past, and last the present."""
    _noticed: object = None

    def _state(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self._undone)

    def _revert(self, state: tuple[Any, ...]) -> None:
        for name, value in zip(self._undone, state, strict=True):
            if self.has_trait(name):
                self.set_trait(name, value)
            else:
                setattr(self, name, value)

    def _can_undo(self) -> bool:
        return len(self._states) > 1

    def _changed(self) -> None:
        if (self._state(),) != self._states[-1:]:
            self._states = (*self._states[-self._undo_depth :], self._state())
            if self._notice is self._noticed and self._notice.get("undo"):
                self._notice = {}  # Its button would now undo something else.
        self._noticed, self._undoable = self._notice, self._can_undo()
        super()._changed()

    @action
    def undo(self) -> None:
        """Take back the last change."""
        self._step_back()

    @action
    def _step_back(self) -> None:
        """Also the button beside a word that was said with `undo=True`."""
        if len(self._states) > 1:
            self._revert(self._states[-2])
            self._states = (*self._states[:-2], self._state())

    def _take_up(self, kept: dict[str, Any], first: bool, elsewhere: bool) -> None:
        following = self._notice.get("following")
        super()._take_up(kept, first, elsewhere)
        if first:
            self._states = ()  # Undo must not lead back to the example.
        elif elsewhere:
            if following:
                self._states = (*self._states[:-1], self._state())  # All that the other tab did is one step here.
            self._say("This was changed in another tab. What you see is up to date.", undo=True, following=True)


class Document(Undoable, Files):
    """A subclass lists `_undone`, writes `_file` and `_read`, and calls `_keep_in`."""

    def save(self, path: FilePath) -> None:
        """Write the file that the Save button gives."""
        write_atomically(path, self._file()[1].encode())

    def load(self, path: FilePath) -> None:
        """Open a file, as the Open button does. This can be undone."""
        with self._at_once(), reading(path):
            self._read(str(path), read_bytes(path))
