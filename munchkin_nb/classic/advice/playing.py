"""One card played into a fight scenario, by the game itself."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from ...core.engine import Option
from ...core.errors import IllegalMove
from ...core.scenario import read_scenario
from ...core.words import quoted
from ..cards import Card, CardSet
from ..cards.convert import playable
from .position import Position, rivals
from .stand_ins import AnyFight

Aim = int | str | None

_ON_A_PLAYER = ("curse", "level_up", "steal_level", "transfer")
_UNKNOWN = "What it does here turns on chance, or on what the Gear is made of. Enter what it changes by hand."


class Refusal(IllegalMove):
    """Why a card can't go into a fight, and the rule that says so."""

    def __init__(self, text: str, rule: str = "") -> None:
        super().__init__(text)
        self.rule = rule


def _position(fight: AnyFight, hand: Sequence[Card], cards: CardSet) -> Position:
    # The player knows the table and we don't, so the rival is one that lets the most cards be played.
    level = min(fight.fighter.level + 1, fight.rulings.winning_level - 1)
    return Position.of(fight, hand, cards, rivals(fight, level))


@lru_cache(maxsize=2)
def _begun(fight: str, hand: tuple[Card, ...], cards: CardSet) -> Position:
    """Kept, as a Hand asks about each of its cards in turn."""
    return _position(cast(AnyFight, read_scenario(json.loads(fight))), hand, cards).begun()


def _monsters(position: Position, places: Sequence[int]) -> list[Aim]:
    in_fight = [position.fight.monsters[place] for place in places]
    return [name for monster in in_fight for name in (monster.family, position.game.name(monster.card))]


def _aims(position: Position, option: Option) -> list[Aim]:
    """Each way to name what an option is played on. None is among them if it may go unsaid."""
    fight, (verb, _, target, _) = position.fight, option
    if isinstance(target, int) and verb in _ON_A_PLAYER:
        role = "fighter" if target == fight.fighter else "helper" if target == fight.helper else "rival"
        return [role, position.game.names[target], role if target and verb in ("curse", "level_up") else None]
    if isinstance(target, int):
        return [None, *_monsters(position, [target])]
    if verb == "boost":
        return [target, *(_monsters(position, fight.standing) if target == "monsters" else [None])]
    return [None, target and position.game.name(target)]


def play(card: Card, fight: AnyFight, cards: CardSet, held: Sequence[Card], on: Aim) -> tuple[AnyFight, list[Card]]:
    card, dealt = playable(card, card.kind), cards.decks.by_id
    hand = tuple(dealt[each.id] for each in held if each.id in dealt)
    position = _begun(fight.model_dump_json(), hand if card in hand else (*hand, card), cards)
    id = next(id for id, each in position.game.held.items() if each == card)
    # A monster is the target of the Wandering Monster card that brings it.
    ways = [each for each in position.options if id in (each.card, each.target)]
    # It goes without an escort if it can, and a one-shot that does more than add to a side does that.
    ways.sort(key=lambda each: (each.card != id, each.verb == "boost"))
    aimed = [each for each in ways if on in _aims(position, each)]
    if ways and not aimed and on not in (None, *_monsters(position, position.fight.standing)):
        what = "munchkin" if ways[0].verb in _ON_A_PLAYER else "monster"
        raise Refusal(f"No {what} {quoted(on)} is in this fight.", "classic.combat.interference")
    if not aimed:
        why = position.why_not(ways[0]._replace(target=0) if ways else Option("play", id))
        raise Refusal(why.text, why.rule)
    if not (ends := position.after(aimed[0], lambda end: end.tally.margin)):
        raise Refusal(_UNKNOWN)
    end = max(ends, key=lambda end: end.tally.margin)
    return end.scenario(), [each for other, each in end.game.held.items() if other not in (id, *end.hand)]


def put(card: Card, fight: AnyFight, cards: CardSet, place: str, monster: int = 0) -> AnyFight:
    """The fight with a card's effect in it, whoever played the card and whenever."""
    position = _position(fight, [playable(card, card.kind)], cards)
    (id,), seat = position.hand, position.fight.helper if place == "helper" else 0
    if place == "monsters":
        option = Option("enhance" if card.kind == "enhancer" else "mate", id, monster)
    elif place in ("fighter", "helper"):
        option = Option("curse", id, seat) if card.kind == "curse" else Option("play", id)
    elif place == "munchkin_boosts" and "double" in card.does:
        option = Option("double", id)
    else:
        option = Option("boost", id, "monsters" if place == "monster_boosts" else "munchkins")
    return position.forced(option, seat or 0).scenario()
