"""What a user's function may do when its card strikes, or is played."""

from collections.abc import Callable, Sequence
from numbers import Integral
from typing import NamedTuple

from ...core.described import described
from ...core.errors import MunchkinError
from ...core.words import printable, quoted
from ..rules.functions import Enemy, F, Person, call, registrar
from ..vocabulary.meanings import EFFECTS
from ..vocabulary.phrases import read_effects, write_effect

MOST = 99
"""The largest amount of one deed, and the most deeds of one call."""
MOST_ROLLS = 20
SIDES = ("munchkins", "monsters")
VERBS = ("say", "suffer", "levels", "door", "treasure", *SIDES)


class NeedsDie(BaseException):
    """Stops a function until the game has rolled for it. It is no `Exception`, so that the function can't catch it."""


class Deed(NamedTuple):
    """One thing that a function asked for. It is plain data, so a game can be saved before it is done."""

    seat: int
    verb: str
    amount: int = 0
    words: str = ""


def register_effect(name: str) -> Callable[[F], F]:
    """Decorate a function that takes a `Happening`. A card then says `does "name"`.

    That can be Bad Stuff, a Curse, or the text of a Boss card, Door, Treasure or one-shot. Registering a name again
    replaces its function.
    """
    return registrar("does", name)


def is_simple_harm(words: str) -> bool:
    effects = read_effects(words, "harm")
    return (
        len(effects) == 1
        and "harm" in EFFECTS[effects[0].name].places
        and not effects[0].parts
        and effects[0].name != "does"
    )


@described
class Happening:
    """A card taking effect, as its function sees it.

    What the function asks for is done once it has returned, in that order, so the players that it is shown don't
    change meanwhile. `who` is one of those players, or by default `player`.
    """

    def __init__(self, card: str, people: dict[int, Person], monsters: tuple[Enemy, ...], faces: Sequence[int]) -> None:
        self.card = card
        """The card's name."""
        self.player, *rivals = people.values()
        """Whom the card strikes, or who plays it."""
        self.rivals = tuple(rivals)
        """The other living players, starting on the player's left."""
        self.monsters = monsters
        """Those in the present fight. Empty outside one."""
        self._people, self._faces, self._rolled = people, faces, 0
        self._deeds: list[Deed] = []

    def _add(self, who: Person | None, verb: str, amount: object = 0, words: str = "", least: int = 0) -> None:
        if len(self._deeds) == MOST:
            raise MunchkinError(f"a card may do at most {MOST} things at once")
        seat = next((seat for seat, each in self._people.items() if each is (who or self.player)), None)
        if seat is None:
            raise MunchkinError(f"who: {quoted(who)} is not the player or one of the rivals")
        if not isinstance(amount, Integral) or not least <= int(amount) <= MOST:
            raise MunchkinError(f"{quoted(amount)} is not a whole number from {least} to {MOST}")
        self._deeds.append(Deed(seat, verb, int(amount), words))

    def roll(self) -> int:
        """The player rolls the game's die, from 1 to 6. Cards that change their rolls apply.

        The function is run again from its start after each roll, so it should do nothing but use this object.
        """
        if self._rolled == MOST_ROLLS:
            raise MunchkinError(f"a card may roll at most {MOST_ROLLS} dice")
        if self._rolled == len(self._faces):
            raise NeedsDie
        self._rolled += 1
        return self._faces[self._rolled - 1]

    def say(self, text: str) -> None:
        """Add a line to the log, which everyone sees."""
        self._add(None, "say", words=printable(str(text))[:200])

    def suffer(self, words: str, who: Person | None = None) -> None:
        """Do harms of the vocabulary, such as "lose 2 small items; lose 1 level". The victim makes any choice."""
        for harm in map(write_effect, read_effects(str(words), "harm")):
            if not is_simple_harm(harm):
                raise MunchkinError(f"{quoted(harm)} is not a simple harm of the vocabulary")
            self._add(who, "suffer", words=harm)

    def gain_levels(self, levels: int = 1, who: Person | None = None) -> None:
        """Go up, but never to the winning Level."""
        self._add(who, "levels", levels)

    def draw_treasures(self, count: int = 1, who: Person | None = None) -> None:
        """Draw Treasures, face down."""
        self._add(who, "treasure", count)

    def draw_doors(self, count: int = 1, who: Person | None = None) -> None:
        """Draw Doors, face down."""
        self._add(who, "door", count)

    def boost(self, amount: int, side: str = "munchkins") -> None:
        """Add to the "munchkins" or the "monsters", as a one-shot does. With no fight to decide, it does nothing."""
        if side not in SIDES:
            raise MunchkinError(f'side: {quoted(side)} is neither "munchkins" nor "monsters"')
        self._add(None, side, amount, least=-MOST)


def deeds_of(function: str, happening: Happening) -> list[Deed] | None:
    """What a function asks for, or None if it wants another die first."""
    try:
        call(happening.card, "does", function, happening)
    except NeedsDie:
        return None
    return happening._deeds
