"""A room tile, and the special rules that one can carry."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import Field

from ..core.model import Model, Name, at_most, one_of, whole
from .parts import Coordinate, RoomName, SearchSign, Sign

HEADINGS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
"""Each direction's step in `x` and `y`."""

Heading = Annotated[str, one_of("direction", HEADINGS)]


class Special(NamedTuple):
    """A room's own rule. `opened` and `entered` are effects, as on a card."""

    text: str
    opened: tuple[tuple[str, int], ...] = ()
    entered: tuple[tuple[str, int], ...] = ()
    pockets: int = 0
    flee: int = 0
    breeds: bool = False


SPECIALS = {
    "spring": Special("Gain 1 Health each time you enter.", entered=(("health", 1),)),
    "mud": Special("Lose a Step each time you enter.", entered=(("steps", -1),)),
    "trap": Special("Whoever opens it loses 1 Health.", opened=(("health", -1),)),
    "hoard": Special("Whoever opens it finds 500 gold.", opened=(("gold", 500),)),
    "nest": Special("Enter with no monster here, and one appears.", breeds=True),
    "slippery": Special("Fleeing takes a roll 1 higher.", flee=1),
    "cramped": Special("Your hand limit is 2 lower here.", pockets=-2),
    "storeroom": Special("Your hand limit is 2 higher here.", pockets=2),
}
"""The rules that a room can carry, by name."""
_ORDINARY = Special("")


class Automonster(Model):
    """A room's own monster. Its Bad Stuff is 1 Health."""

    name: Annotated[Name, Field(min_length=1)] = "Automonster"
    """What the log calls it."""
    level: Annotated[int, whole(1, 99)]
    """Its strength in a fight."""
    treasures: Annotated[int, whole(0, 9)] = 1
    """What killing it pays."""


class Room(Model):
    """A tile on its square: `x` runs east and `y` south."""

    name: RoomName
    """Unique on its map."""
    x: Coordinate = 0
    """Its column, counting east."""
    y: Coordinate = 0
    """Its row, counting south."""
    entrance: bool = False
    """Whether munchkins start and leave here."""
    arrow: Heading | None = None
    """The way that monsters leave it."""
    search: SearchSign = None
    """Its Search sign, -2 to +2. With none it can't be searched."""
    signs: Annotated[tuple[Sign, ...], at_most(8)] = ()
    """The bonuses that it gives in a fight."""
    opening: Annotated[str, one_of("deck", ("monster", "dxm"))] | None = None
    """The deck to draw from when it is opened."""
    automonster: Automonster | None = None
    """The monster that appears when it is opened."""
    special: Annotated[str, one_of("special rule", SPECIALS)] | None = None
    """Its own rule, as a key of `SPECIALS`."""
    openings: Annotated[tuple[Heading, ...], at_most(4)] = ()
    """Ways out with no room beyond, by which a monster can leave play."""
    note: Annotated[str, Field(max_length=300)] = ""
    """Any other text on the tile. It is shown, and has no effect."""
    icon: Annotated[str, Field(max_length=20)] = "castle"
    """The picture on the tile."""

    @property
    def rule(self) -> Special:
        """What its `special` does. An ordinary room's does nothing."""
        return SPECIALS[self.special] if self.special else _ORDINARY

    def beyond(self, heading: str) -> tuple[int, int]:
        """The next square in this direction."""
        dx, dy = HEADINGS[heading]
        return self.x + dx, self.y + dy

    def heading_to(self, x: int, y: int) -> str | None:
        """The direction of that square, if it is the next one."""
        return next((heading for heading in HEADINGS if self.beyond(heading) == (x, y)), None)

    @property
    def about(self) -> str:
        """All that the tile shows, in words."""
        return " ".join(self._sentences())

    def _sentences(self) -> Iterator[str]:
        yield "No Search sign." if self.search is None else f"Search {self.search:+d}."
        for sign in self.signs:
            yield f"{'Everyone' if sign.who == 'all' else sign.who.title()} {sign.bonus:+d} in a fight."
        if self.arrow:
            yield f"Monsters leave to the {self.arrow}."
        if self.automonster:
            yield f"Automonster: {self.automonster.name}, level {self.automonster.level}."
        if self.opening:
            yield f"Draw a {'Monster' if self.opening == 'monster' else 'DxM'} card on opening it."
        yield from filter(None, (self.rule.text, self.note))
