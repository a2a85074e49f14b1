"""The place where the widgets run: what it allows, and what it can keep."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Host:
    """A notebook of one's own. The served app supplies a subclass, with `use_host`."""

    upload: int = 6_000_000
    """Bytes in one file."""
    games: int | None = None
    """Games simulated in one run. Where there is such a limit, a run also keeps to one process."""
    seconds: float = math.inf
    """The length of one run."""
    forgets: bool = False
    """Whether a reload starts Python afresh, so that entries must be kept outside it."""
    pictures: bool = True
    """Whether outputs may be stored, and so need a static picture beside the live widget."""

    def keep(self, game: bytes, token: str | None) -> str | None:
        """Store a saved game, and give the token that fetches it. Raises `FileError` if it should have, but can't."""
        return None

    def fetch(self, token: object) -> bytes | None:
        """The game kept under a token, if there is one. Raises `FileError` if the store can't be read."""
        return None


_host = Host()


def host() -> Host:
    return _host


def use_host(new: Host) -> None:
    global _host
    _host = new
