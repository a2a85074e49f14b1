"""What one visitor to the served app may ask for. The server tells its kernels through the environment."""

import os
from dataclasses import asdict, dataclass, fields

_PREFIX = "MUNCHKIN_NB_MAX_"


@dataclass(frozen=True, slots=True)
class Limits:
    upload: int = 2_000_000
    """Bytes in one file."""
    games: int = 2_000
    """Games simulated in one run, over all of its arms."""
    seconds: int = 60
    """The length of one run. Stop there, and show what has been found."""

    def environment(self) -> dict[str, str]:
        return {_PREFIX + name.upper(): str(value) for name, value in asdict(self).items()}


def visitor_limits() -> Limits | None:
    """The caps in a kernel of `munchkin-nb serve`, and None anywhere else.

    A visitor also gets one process, and no way to name a file or a cluster.
    """
    try:
        return Limits(*(int(os.environ[_PREFIX + field.name.upper()]) for field in fields(Limits)))
    except (KeyError, ValueError):
        return None
