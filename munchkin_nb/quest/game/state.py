"""All that changes in a game. Cards go by id; rooms and junctions by their numbers on the board."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from ...core.described import described
from ...core.engine import Frame
from ..cards import CARDS, practice_cards
from ..rules.gear import Cards
from ..rules.numbers import GOLD, HEALTH, STEPS
from ..rules.wandering import Wander


@dataclass(slots=True)
class Player:
    level: int
    room: int | None
    """None while dead."""
    hand: Cards = ()
    worn: Cards = ()
    health: int = HEALTH
    gold: int = GOLD
    steps: int = STEPS
    slowed: int = 0
    """Steps that their next turn lacks."""
    searched: bool = False
    deaths: int = 0

    def copy(self) -> Self:
        return type(self)(
            self.level,
            self.room,
            self.hand,
            self.worn,
            self.health,
            self.gold,
            self.steps,
            self.slowed,
            self.searched,
            self.deaths,
        )


@described
class Standee(NamedTuple):
    """A monster in the dungeon."""

    id: int
    """Tells it from others of the same card."""
    card: str
    """Its card's id."""
    room: int
    """The number of the room that it is in."""
    owner: int | None = None
    """The seat that revealed or placed it."""
    follower: bool = False
    """One of a gang, but not the one who holds its card."""
    friends: tuple[int, ...] = ()
    """The seats that it has been made friendly to."""
    summoned: bool = False
    """Whether a Summoner has used its power."""

    @property
    def holds_card(self) -> bool:
        """Whether a card is discarded when it goes."""
        return not self.follower and self.card in practice_cards()

    def fights(self, seat: int, level: int, worn: Cards, top_level: int) -> bool:
        """Whether it would fight this player."""
        card = CARDS[self.card]
        if card.kind == "boss":
            return level >= top_level
        return seat not in self.friends and card.friendly not in worn


class Play(NamedTuple):
    """A card on the table in a fight. `target` is a side or a monster's id."""

    card: str
    seat: int
    target: int | str | None
    amount: int


class Fight(NamedTuple):
    fighter: int
    room: int
    monsters: tuple[int, ...]
    helper: int | None = None
    share: int = 0
    fee: int = 0
    """The helper's Treasures and gold."""
    plays: tuple[Play, ...] = ()
    asked: tuple[int, ...] = ()

    @property
    def side(self) -> tuple[int, ...]:
        return (self.fighter,) if self.helper is None else (self.fighter, self.helper)


class Offer(NamedTuple):
    """A trade on the table, or with `share` the terms for help."""

    seat: int
    partner: int
    card: str | None = None
    gold: int = 0
    wanted_card: str | None = None
    wanted_gold: int = 0
    share: int = 0


class Searched(NamedTuple):
    turn: int
    seat: int
    room: int
    roll: int
    modifier: int


@described
class Wandered(NamedTuple):
    """A monster's move in the Monster Turn."""

    turn: int
    """When it happened."""
    roll: int
    """What the Monster Die showed."""
    monster: int
    """The id of the one that it picked."""
    move: Wander
    """Its path, and why that ended."""


@dataclass(slots=True)
class State:
    players: list[Player]
    decks: dict[str, Cards]
    """The top card is the last."""
    discards: dict[str, Cards]
    bosses: Cards
    opened: tuple[bool, ...]
    tokens: tuple[str | None, ...]
    stack: list[Frame]
    first: int = 0
    active: int = 0
    turn: int = 0
    unlocked: tuple[int, ...] = ()
    monsters: tuple[Standee, ...] = ()
    arrivals: int = 0
    """Monsters that have appeared so far, which gives each its id."""
    pile: Cards = ()
    faced: tuple[int, ...] = ()
    """The monsters that the active player has already fought on this visit."""
    fight: Fight | None = None
    offer: Offer | None = None
    chores: int = 0
    offers: int = 0
    searched: Searched | None = None
    wandered: Wandered | None = None
    winner: int | None = None

    def copy(self) -> Self:
        return type(self)(
            [player.copy() for player in self.players],
            self.decks.copy(),
            self.discards.copy(),
            self.bosses,
            self.opened,
            self.tokens,
            self.stack[:],
            self.first,
            self.active,
            self.turn,
            self.unlocked,
            self.monsters,
            self.arrivals,
            self.pile,
            self.faced,
            self.fight,
            self.offer,
            self.chores,
            self.offers,
            self.searched,
            self.wandered,
            self.winner,
        )

    @property
    def fighting(self) -> Fight:
        """The fight, in a step that happens only during one."""
        assert self.fight
        return self.fight

    @property
    def offered(self) -> Offer:
        """The offer, in a step that happens only while there is one."""
        assert self.offer
        return self.offer

    @property
    def opponents(self) -> list[Standee]:
        """The monsters in the fight, if there is one."""
        return [each for each in self.monsters if each.id in self.fight.monsters] if self.fight else []

    def standee(self, id: object) -> Standee:
        return next(each for each in self.monsters if each.id == id)

    def update(self, standee: Standee) -> None:
        self.monsters = tuple(standee if each.id == standee.id else each for each in self.monsters)
