"""A sandbox's position as plain data: what it saves, and what a lesson or the FAQ starts from."""

from collections import Counter
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ...core.chance import Chance
from ...core.envelope import Envelope, Stored
from ...core.model import Bonus, Fault, Model, Name, at_most, one_of, whole
from ...core.words import quoted, suggestion
from .. import rules
from ..checks import MOST_MINIONS, Breakpoint, MonsterName, Prizes, Seat, base_name, check_copies, check_seat
from ..play_area import Board
from ..printed import BASES, HIPPOGRIFF, MONSTER_DECK
from ..rules import EXTRA_BASES, FEWEST_PLAYERS, MOST_PLAYERS, Base, Minion

MOST_BASES = MOST_PLAYERS + EXTRA_BASES
MOST_ABILITIES = 8
"""Before-scoring abilities at one base, besides the Hippogriffs'. Each multiplies the work of the exact odds."""

_Count = Annotated[int, whole(0, 999)]
_Pile = Annotated[tuple[MonsterName, ...], at_most(len(MONSTER_DECK))]
_Timing = Annotated[str, one_of("timing", (rules.MANDATORY, rules.OPTIONAL, rules.DECLINED))]


class Player(Model):
    """`hand` is a count of cards, or None where it is not being followed."""

    name: Annotated[str, Field(max_length=30)] = ""
    vp: _Count = 0
    treasures: _Count = 0
    hand: _Count | None = None


class MinionEntry(Model):
    """Either a `monster` by name, or a player's minion with its `power` and its `owner`."""

    monster: MonsterName | None = None
    name: Annotated[str, Field(max_length=30)] = ""
    power: Annotated[int, whole(0, 99)] | None = None
    owner: Seat | None = None
    controller: Seat | None = None
    """The owner, unless given."""
    boost: Bonus = 0
    turn_boost: Bonus = 0
    cancelled: bool = False
    protected: bool = False
    ability: _Timing | None = None
    borrowed: bool = False
    lender: Seat | None = None

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if self.monster and (self.owner is not None or self.power is not None or self.name):
            raise Fault("a monster has no owner, and its own name and power. Give controller or boost instead.")
        if not self.monster and (self.owner is None or self.power is None):
            raise Fault("say what this is. Give monster, or both power and owner.")
        if self.monster == HIPPOGRIFF and self.ability:
            raise Fault("a Hippogriff has a before-scoring ability already. Choose another minion.", "ability")
        return self

    def in_play(self, id: int) -> Minion:
        card = rules.monster(id, self.monster) if self.monster else Minion(id, self.name, self.power or 0)
        return card._replace(
            owner=self.owner,
            controller=self.owner if self.controller is None else self.controller,
            rally=self.ability or "",
            lender=self.owner if self.lender is None and self.borrowed else self.lender,
            **{name: getattr(self, name) for name in _SAME},
        )


_SAME = ("boost", "turn_boost", "cancelled", "protected", "borrowed")


class BaseEntry(Model):
    """A Munchkin base needs only its name. Any other needs its `breakpoint` and `vp` too."""

    name: Annotated[Name, AfterValidator(base_name)] = ""
    breakpoint: Breakpoint | None = None
    vp: Prizes | None = None
    monster_number: Annotated[int, whole(0, 9)] | None = None
    modifier: Bonus = 0
    turn_modifier: Bonus = 0
    minions: Annotated[tuple[MinionEntry, ...], at_most(MOST_PLAYERS * MOST_MINIONS + len(MONSTER_DECK))] = ()

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.name not in BASES and (self.breakpoint is None or self.vp is None):
            mend = f"{suggestion(self.name, BASES)} For a base of your own, give breakpoint and vp."
            raise Fault(f"{quoted(self.name)} is not a Munchkin base. {mend}", "name")
        owners = Counter(each.owner for each in self.minions if each.owner is not None)
        if max(owners.values(), default=0) > MOST_MINIONS:
            raise Fault(f"a player may have {MOST_MINIONS} minions at a base. Remove some.", "minions")
        if sum(bool(each.ability) for each in self.minions) > MOST_ABILITIES:
            raise Fault(f"at most {MOST_ABILITIES} here may have a before-scoring ability. Remove one.", "minions")
        return self

    def in_play(self, last_id: int) -> Base:
        card = BASES.get(self.name)
        printed = card.breakpoint if card and self.breakpoint is None else self.breakpoint
        number = card.monster_number if card and self.monster_number is None else self.monster_number
        return Base(
            self.name or "The base",
            printed or 0,
            self.vp or BASES[self.name].vp,
            number or 0,
            self.modifier,
            self.turn_modifier,
            tuple(each.in_play(id) for id, each in enumerate(self.minions, last_id + 1)),
        )


def _named(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


class Position(Stored):
    """Monsters that are nowhere else in it are shuffled, and lie under those in `deck`."""

    _envelope = Envelope("smashup.sandbox", 'this is not a sandbox position. Use "smashup.sandbox".')

    kind: str = _envelope.kind
    """What marks a file as a sandbox position."""
    format: int = _envelope.format
    """The version of the file's layout."""
    players: Annotated[
        tuple[Annotated[Player, BeforeValidator(_named)], ...], Field(min_length=FEWEST_PLAYERS), at_most(MOST_PLAYERS)
    ] = Field(default_factory=lambda: (Player(), Player()))
    """By seat: a name, or `name`, `vp`, `treasures` and `hand`."""
    current: Seat = 0
    """The seat whose turn it is."""
    bases: Annotated[tuple[Annotated[BaseEntry, BeforeValidator(_named)], ...], at_most(MOST_BASES)] = ()
    """Each is a Munchkin base's name, or a base's fields with its `minions`."""
    deck: _Pile = ()
    """The top of the monster deck, top card first."""
    discard: _Pile = ()
    """The discarded monsters."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        check_seat(self.current, len(self.players), "current")
        for at, base in enumerate(self.bases):
            if base.name in BASES and any(each.name == base.name for each in self.bases[:at]):
                raise Fault(f"{base.name} is on the table already. Pick another base.", "bases")
            for place, minion in enumerate(base.minions):
                for role in ("owner", "controller", "lender"):
                    check_seat(getattr(minion, role), len(self.players), "bases", at, "minions", place, role)
        check_copies(self._in_play(), "bases")
        check_copies([*self._in_play(), *self.deck, *self.discard], "deck")
        return self

    def _in_play(self) -> list[str]:
        return [minion.monster for base in self.bases for minion in base.minions if minion.monster]

    def board(self, chance: Chance) -> Board:
        """The position laid out, with the rest of the monster deck shuffled."""
        unseen = Counter(MONSTER_DECK) - Counter([*self._in_play(), *self.deck, *self.discard])
        deck = [*self.deck, *chance.shuffled(unseen.elements())]
        board = Board([], deck, list(self.discard), [player.vp for player in self.players], self.current)
        for base in self.bases:
            board.bases.append(base.in_play(board.last_id))
            board.last_id += len(base.minions)
        return board

    def to_dict(self) -> dict[str, Any]:
        """What a sandbox's file holds."""
        return self._envelope.seal(super().to_dict())


def _minion_data(minion: Minion) -> dict[str, Any]:
    card = {"name": minion.name, "power": minion.printed, "owner": minion.owner}
    return ({"monster": minion.name} if minion.is_monster else card) | {
        "controller": None if minion.controller == minion.owner else minion.controller,
        "ability": minion.rally or None,
        "lender": minion.lender,
        **{name: getattr(minion, name) for name in _SAME},
    }


def base_data(base: Base) -> dict[str, Any]:
    """A base in play as the fields of a `BaseEntry`."""
    return {
        "name": base.name,
        "breakpoint": base.printed,
        "vp": base.vp,
        "monster_number": base.monster_number,
        "modifier": base.modifier,
        "turn_modifier": base.turn_modifier,
        "minions": [_minion_data(minion) for minion in base.minions],
    }
