"""A base in play, and the rules that can be read off it. The referee, the sandbox and the game all ask here."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..core.drawing import Picture, drawn
from ..core.registry import drawn_by
from ..core.verdict import Modifier, Step, total
from ..core.words import plural
from .printed import BASTION, BIGFOOT, DRAGON, HIPPOGRIFF, KNIGHT, MONSTERS, POULTRYGEIST, TROLL, TUT, WHACK_A_GHOUL

FEWEST_PLAYERS = 2  # smashup.game.setup
MOST_PLAYERS = 4  # smashup.game.setup
EXTRA_BASES = 1  # smashup.game.setup
OPENING_HAND = 5  # smashup.game.practice, smashup.game.turn
MINIONS_A_TURN = 1  # smashup.game.turn
ACTIONS_A_TURN = 1  # smashup.game.turn
CARDS_A_TURN = 2  # smashup.game.turn, smashup.game.hand_limit
HAND_LIMIT = 10  # smashup.game.hand_limit
WINNING_VP = 15  # smashup.game.winning

BASTION_BOUNTY = 1  # smashup.bases.bastion
BIGFOOT_BONUS = 3  # smashup.bigfoot.power
DRAGON_REACH = 2  # smashup.dragon.burn
HIPPOGRIFF_REACH = 3  # smashup.hippogriff.strike
KNIGHT_BONUS = 1  # smashup.knight.power
POULTRYGEIST_BONUS = 1  # smashup.poultrygeist.power
TUT_DISCARDS = 1  # smashup.tut.discard
RALLY = 2  # smashup.scoring.before
"""The power that a minion's before-scoring ability gives it."""

MANDATORY, OPTIONAL = "mandatory", "optional"
DECLINED = "declined"
"""In the sandbox, an optional ability that its player has said they won't use."""


class Minion(NamedTuple):
    """A minion in play. A monster is a minion with no owner."""

    id: int
    name: str
    printed: int
    controller: int | None = None
    owner: int | None = None
    boost: int = 0
    turn_boost: int = 0
    """A change of power that ends with the turn."""
    cancelled: bool = False
    protected: bool = False
    rally: str = ""
    """Its before-scoring ability, if it has one: `MANDATORY` or `OPTIONAL`."""
    borrowed: bool = False
    """Whether control goes back to `lender` when the turn ends."""
    lender: int | None = None

    @property
    def is_monster(self) -> bool:
        return self.owner is None

    @property
    def undead(self) -> bool:
        return self.is_monster and MONSTERS[self.name].undead

    @property
    def treasures(self) -> int:
        return MONSTERS[self.name].treasures if self.is_monster else 0

    def acts_as(self, monster: str) -> bool:
        """Whether it is this monster, with its ability working."""
        return self.name == monster and self.is_monster and not self.cancelled


@drawn
class Base(NamedTuple):
    """A base in play. Mandatory before-scoring abilities happen in the order of `minions`, unless one is chosen."""

    name: str
    printed: int
    vp: tuple[int, ...]
    monster_number: int = 0
    modifier: int = 0
    turn_modifier: int = 0
    minions: tuple[Minion, ...] = ()

    @property
    def monsters(self) -> list[Minion]:
        return [minion for minion in self.minions if minion.is_monster]

    def adding(self, minion: Minion) -> "Base":
        return self._replace(minions=(*self.minions, minion))

    def without(self, id: int) -> "Base":
        return self._replace(minions=tuple(minion for minion in self.minions if minion.id != id))

    def changing(self, id: int, **changes: Any) -> "Base":
        return self._replace(
            minions=tuple(each._replace(**changes) if each.id == id else each for each in self.minions)
        )

    def _picture(self) -> Picture:
        return drawn_by("smashup", "base_in_play", self)


class Payout(NamedTuple):
    """What a scored base gives each seat. A seat with no minion there has no place."""

    places: tuple[int | None, ...]
    vp: tuple[int, ...]
    treasures: tuple[int, ...]
    discards: tuple[int, ...]
    draft: tuple[int, ...]
    """The seats in the order that they pick treasures."""


def monster(id: int, name: str) -> Minion:
    return Minion(id, name, MONSTERS[name].power)


def _ability_bonus(base: Base, minion: Minion) -> Modifier | None:
    if minion.acts_as(BIGFOOT) and len(base.monsters) == 1:
        return Modifier(BIGFOOT_BONUS, "the only monster here", "smashup.bigfoot.power")
    if minion.acts_as(KNIGHT) and (others := len(base.monsters) - 1):
        return Modifier(others * KNIGHT_BONUS, plural(others, "other monster"), "smashup.knight.power")
    if minion.acts_as(POULTRYGEIST) and (others := sum(each.undead for each in base.minions) - 1):
        return Modifier(others * POULTRYGEIST_BONUS, f"{others} other undead", "smashup.poultrygeist.power")
    return None


def power_parts(base: Base, minion: Minion) -> list[Modifier]:
    parts = [Modifier(minion.printed, "printed", "smashup.monsters.deck" if minion.is_monster else "smashup.game.turn")]
    if minion.is_monster and (bonus := _ability_bonus(base, minion)):
        parts.append(bonus)
    if minion.boost:
        parts.append(Modifier(minion.boost, "cards", "smashup.power.changes"))
    if minion.turn_boost:
        parts.append(Modifier(minion.turn_boost, "this turn", "smashup.power.changes"))
    if (short := -total(parts)) > 0:
        parts.append(Modifier(short, "never below 0", "smashup.power.floor"))
    return parts


def power(base: Base, minion: Minion) -> int:
    return total(power_parts(base, minion))


def breakpoint_parts(base: Base) -> list[Modifier]:
    parts = [Modifier(base.printed, "printed", "smashup.scoring.ready")]
    if change := base.modifier + base.turn_modifier:
        parts.append(Modifier(change, "cards", "smashup.breakpoint.order"))
    if (short := -total(parts)) > 0:
        parts.append(Modifier(short, "never below 0", "smashup.breakpoint.order"))
    guards = (each for each in base.minions if each.controller is None)
    return parts + [Modifier(power(base, each), each.name, "smashup.control.uncontrolled") for each in guards]


def true_breakpoint(base: Base) -> int:
    return total(breakpoint_parts(base))


def powers(base: Base) -> dict[int, int]:
    """The total power of each seat that has a minion here."""
    totals: dict[int, int] = {}
    for minion in base.minions:
        if minion.controller is not None:
            totals[minion.controller] = totals.get(minion.controller, 0) + power(base, minion)
    return totals


def missing(base: Base) -> int:
    """The power still needed. At 0 the base is ready to score."""
    return max(0, true_breakpoint(base) - sum(powers(base).values()))


def treasure_pool(base: Base) -> int:
    return sum(minion.treasures for minion in base.minions)


def clockwise(first: int, players: int) -> list[int]:
    return [(first + step) % players for step in range(players)]


def payout(base: Base, totals: Mapping[int, int], players: int, current: int) -> Payout:
    """What the base pays when `totals` is the power of each seat with a minion there."""
    places = {seat: 1 + sum(other > own for other in totals.values()) for seat, own in totals.items()}
    draft = sorted((seat for seat in clockwise(current, players) if seat in places), key=places.__getitem__)
    monsters = base.monsters
    picks = [draft[pick % len(draft)] for pick in range(treasure_pool(base))] if draft else []
    tuts = sum(each.acts_as(TUT) for each in monsters)
    prizes: dict[int | None, int] = dict(enumerate(base.vp, 1))
    seats = range(players)
    return Payout(
        places=tuple(places.get(seat) for seat in seats),
        vp=tuple(prizes.get(places.get(seat), 0) for seat in seats),
        treasures=tuple(picks.count(seat) for seat in seats),
        discards=tuple(tuts * TUT_DISCARDS if places.get(seat) == 1 else 0 for seat in seats),
        draft=tuple(draft),
    )


def mandatory_abilities(base: Base) -> list[Minion]:
    """The minions that must act before the base scores."""
    return [
        each for each in base.minions if each.acts_as(HIPPOGRIFF) or (each.rally == MANDATORY and not each.cancelled)
    ]


def optional_abilities(base: Base) -> list[Minion]:
    """The minions that may act once the mandatory ones have."""
    return [
        each for each in base.minions if each.rally == OPTIONAL and not each.cancelled and each.controller is not None
    ]


def abilities(base: Base) -> list[Minion]:
    """The minions that act before the base scores, in order."""
    return mandatory_abilities(base) + optional_abilities(base)


def order_matters(abilities: Iterable[Minion]) -> bool:
    return len({minion.acts_as(HIPPOGRIFF) for minion in abilities}) > 1


def rallied(base: Base, minion: Minion) -> Base:
    return base.changing(minion.id, turn_boost=minion.turn_boost + RALLY)


def hippogriff_prey(base: Base) -> list[Minion]:
    return [each for each in base.minions if not each.is_monster and power(base, each) <= HIPPOGRIFF_REACH]


def dragon_at(base: Base) -> Minion | None:
    return next((each for each in base.minions if each.acts_as(DRAGON)), None)


def dragon_prey(base: Base) -> list[Minion]:
    return [each for each in base.minions if power(base, each) <= DRAGON_REACH] if dragon_at(base) else []


def bounty(base: Base) -> int:
    """The extra treasures that a player gets for destroying a monster here."""
    return BASTION_BOUNTY if base.name == BASTION else 0


def is_buried(base: Base, name: str) -> bool:
    """Whether this monster goes under the deck as it is played here."""
    return base.name == WHACK_A_GHOUL and MONSTERS[name].undead


def brings_another(name: str, replacement: bool = False) -> bool:
    return name == TROLL and not replacement


def over_limit(hand: int) -> int:
    return max(0, hand - HAND_LIMIT)


def winner(vp: list[int]) -> int | None:
    """Who has won, as a turn ends."""
    most = max(vp)
    return vp.index(most) if most >= WINNING_VP and vp.count(most) == 1 else None


ANY, YOURS, RIVALS = "a minion", "your minion", "another player's minion"
OWNED, FACTION, A_MONSTER = "its owner", "a faction", "a monster"
WORDINGS = {
    ANY: "smashup.targeting.minion",
    YOURS: "smashup.targeting.players",
    RIVALS: "smashup.targeting.players",
    OWNED: "smashup.targeting.owner",
    FACTION: "smashup.targeting.faction",
    A_MONSTER: "smashup.targeting.minion",
}
"""The ways that a card can name its target, each with its rule."""


def out_of_reach(wording: str, minion: Minion, seat: int) -> Step | None:
    """Why this seat's card, so worded, can't be used on the minion. None if it can."""
    if wording in (YOURS, RIVALS) and minion.controller is None:
        why = "An uncontrolled monster is no player's minion."
    elif wording == YOURS and minion.controller != seat:
        why = "Another player controls it."
    elif wording == RIVALS and minion.controller == seat:
        why = "It is that player's own minion."
    elif wording == OWNED and minion.is_monster:
        why = "A monster has no owner."
    elif wording == FACTION and minion.is_monster:
        why = "A monster has no faction."
    elif wording == A_MONSTER and not minion.is_monster:
        why = "It is not a monster."
    else:
        return None
    return Step(why, WORDINGS[wording])


def other_players(minion: Minion, players: int) -> list[int]:
    """The seats that are "other players" from this minion's point of view."""
    return [seat for seat in range(players) if seat != minion.controller]
