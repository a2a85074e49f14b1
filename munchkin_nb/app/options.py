"""How a site is served."""

from dataclasses import dataclass, field
from pathlib import Path

from .limits import Limits
from .store import usual_path


@dataclass(frozen=True, slots=True)
class Options:
    folder: Path
    host: str = "127.0.0.1"
    port: int = 8866
    base_url: str = "/"
    """Begins and ends with a slash."""
    token: str | None = None
    seats: int = 40
    """Pages open at once. Each has a kernel."""
    spares: int = 3
    """Kernels started ahead of their visitors."""
    idle: float = 3600
    """Seconds before an open page that nobody touches loses its kernel."""
    absent: float = 120
    """Seconds before a kernel with no page connected is ended."""
    store: Path = field(default_factory=usual_path)
    """The file for games in progress."""
    limits: Limits = field(default_factory=Limits)
