"""Players' names."""

from collections import Counter
from collections.abc import Sequence

from .errors import MunchkinError
from .words import quoted, tidy


def refuse_namesakes(names: Sequence[str], before: Sequence[str] = ()) -> None:
    """No two players may come to share a name. Those who did `before`, as in an old file, may go on so."""
    now, then = Counter(map(tidy, names)), Counter(map(tidy, before))
    for name in reversed(names):
        if name and now[tidy(name)] > max(1, then[tidy(name)]):
            raise MunchkinError(f"Two players are called {quoted(name)}. Tell them apart.")
