"""One thing that a card does, as data."""

from typing import NamedTuple

from ...core.described import described


@described
class Effect(NamedTuple):
    """One thing that a card does. `EFFECTS[name]` says what the other fields mean."""

    name: str
    """Its key in `EFFECTS`."""
    amount: int = 0
    """Its number, or `ALL`, or `DIE`."""
    who: tuple[str, ...] = ()
    """Traits, any one of which is enough."""
    what: str = ""
    """The slot, tag or name that it is about."""
    parts: tuple["Effect", ...] = ()
    """The harms that a condition or a choice is made of."""
    most: int = 0
    """The most cards that an ability takes."""
