"""A card as the part of a scenario that stands for it. Effects that are choices, not sums, are left to the game."""

from collections import Counter
from collections.abc import Iterable

from ...core.errors import ScenarioError
from ...core.words import quoted
from ..rules import TRAITS
from ..rules.effects import Effect
from ..scenarios.parts import Enhancer, Item, Monster
from .card import Card
from .cardset import for_play

ITEM_SLOTS = {"1 hand": "one_hand", "2 hands": "two_hands", "-1 hand": "extra_hand"}


def playable(card: Card, *kinds: str) -> Card:
    """The card as a game would deal it, if it is of one of these kinds and has the number that matters."""
    if card.kind not in kinds:
        raise ScenarioError(
            f"{quoted(card.name)} is of the kind {quoted(card.kind)}. Choose a card of the kind {quoted(kinds[0])}."
        )
    dealt, _ = for_play(card)
    if not dealt:
        raise ScenarioError(f"The {card.unknown[0]} of {quoted(card.name)} is unknown. Add it to your list of cards.")
    return dealt


def _named(card: Card, *names: str) -> list[Effect]:
    return [effect for effect in card.effects if effect.name in names]


def _by_trait(effects: Iterable[Effect]) -> dict[str, int]:
    amounts: Counter[str] = Counter()
    for effect in effects:
        amounts.update(dict.fromkeys(effect.who, effect.amount))
    return dict(amounts)


def _who(effects: Iterable[Effect]) -> list[str]:
    return list(_by_trait(effects))


def home_made(card: Card) -> dict[str, str]:
    """The home-made Classes and Races that a card names, as a scenario's Item or monster lists them."""
    named = (card.only, card.never, *_who(card.against + card.effects))
    return {trait: "" for trait in named if trait and trait not in TRAITS}


def against(card: Card) -> dict[str, int]:
    """A monster's or Boss card's modifiers, keyed as a scenario keys them."""
    amounts: Counter[str] = Counter()
    for effect in card.against:
        amounts[" or ".join(effect.who)] += effect.amount
    return dict(amounts)


def as_monster(card: Card) -> Monster:
    card = playable(card, "monster")
    spares = _named(card, "spares")
    return Monster.from_dict(
        {
            "name": card.name,
            "level": card.level,
            "treasures": card.treasures,
            "levels": card.levels,
            "undead": card.undead,
            "against": against(card),
            "level_only": "level_only" in card.does,
            "bonuses_only": "bonuses_only" in card.does,
            "fire_immune": "immune" in card.does,
            "no_helper": "no_helper" in card.does,
            "escape": "impossible"
            if "no_escape" in card.does
            else "automatic"
            if "auto_escape" in card.does
            else "roll",
            "escape_bonus": card.amount("escape_bonus"),
            "spares_up_to": max((effect.amount for effect in spares), default=None),
            "chases": _who(spares),
            "toll": card.amount("running_costs"),
            "fire_levels": card.amount("extra_level_with"),
            "unaided_levels": card.amount("extra_level_unaided"),
            "extra_treasures": _by_trait(_named(card, "extra_treasure")),
            "refuses": _who(_named(card, "no_fight", "no_fight_swap")),
            "gift": card.amount("no_fight"),
            "strength_from": [effect.what for effect in _named(card, "strength")],
            "home_made": home_made(card),
        }
    )


def as_item(card: Card) -> Item:
    card = playable(card, "item", "one-shot")
    return Item.from_dict(
        {
            "name": card.name,
            "bonus": card.bonus or 0,
            "only": card.only or None,
            "never": card.never or None,
            "slot": ITEM_SLOTS.get(card.slot, card.slot or None),
            "fire": "fire" in card.tags,
            "extra": _by_trait(_named(card, "bonus_for")),
            "escape_bonus": card.amount("escape_bonus"),
            "strength_from": [effect.what for effect in _named(card, "strength")],
            "home_made": home_made(card),
        }
    )


def as_enhancer(card: Card) -> Enhancer:
    card = playable(card, "enhancer")
    return Enhancer.from_dict({"name": card.name, "bonus": card.bonus, "treasures": card.treasures})
