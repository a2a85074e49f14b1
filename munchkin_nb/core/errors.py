"""The errors that a user can cause."""

__all__ = ["FileError", "IllegalMove", "MunchkinError", "SaveError", "ScenarioError"]


class MunchkinError(Exception):
    """Bad input. The message names the cause and the mend."""

    def _render_traceback_(self) -> list[str]:
        # IPython's hook: the user needs the message, not our stack.
        return [f"{type(self).__name__}: {self}"]


class ScenarioError(MunchkinError):
    """Data that is misspelt, out of range or impossible at a table."""


class FileError(MunchkinError):
    """A file or share link that can't be read or written."""


class SaveError(FileError):
    """A saved game that is damaged, or newer than this release."""


class IllegalMove(MunchkinError):
    """A move that the game does not offer. The game is unchanged."""


class NotRegistered(MunchkinError):
    """Something names a function that this process has not been given."""
