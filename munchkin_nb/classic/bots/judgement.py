"""What cards and dangers are worth to a player, in points. A level is about 5, and +1 of lasting strength about 3."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ...core.engine import Option
from ..cards import ALL, DIE, Card, Effect
from ..game import View
from ..game.catalog import Catalog
from ..game.harm import harms
from ..game.state import Kit

Advice = tuple[Option, str]

LEVEL = 5.0
STRENGTH = 3.0
TREASURE = 3.0
JUNK = 1.6
"""A card worth no more than this won't be missed."""

_BY_KIND = {"level": LEVEL + 1, "treasure": LEVEL + 2, "hireling": 6.0, "curse": 2.5, "door": 2.5, "monster": 1.0}
_SLOT_LOSSES = ("lose_worn", "lose_items", "lose_best_item", "lose_gold", "take_item", "take_item_or_card", "tax")


def me(view: View) -> int:
    assert view.seat is not None
    return view.seat


def asked(view: View, place: int) -> int:
    """A number among the arguments of the question."""
    assert view.asked
    return int(view.asked.args[place] or 0)


def strength(view: View, seat: int, kit: Kit | None = None) -> int:
    return view.referee.strength(seat, view.levels[seat], kit or view.kits[seat])


def leader(view: View) -> int:
    """The rival who is nearest to winning."""
    return max((seat for seat in range(len(view.levels)) if seat != view.seat), key=view.levels.__getitem__)


@lru_cache(maxsize=1 << 14)
def gain(catalog: Catalog, kit: Kit, item: str) -> float:
    """The strength that an Item adds to this kit, less that of whatever it would displace."""
    if catalog.cards[item].kind != "item" or not catalog.works(item, kit):
        return 0
    own = _use(catalog, kit, item)
    if item in kit.equipped:
        return own
    return own - min(sum([_use(catalog, kit, each) for each in off]) for off in catalog.ways_to_equip(kit, item))


def _use(catalog: Catalog, kit: Kit, item: str) -> float:
    return catalog.bonus(item, kit) + 0.5 * bool(catalog.cards[item].does - {"bonus_for"})


@lru_cache(maxsize=1 << 14)
def _worth(catalog: Catalog, kit: Kit, id: str) -> float:
    card = catalog.cards[id]
    price = (card.gold or 0) / 400
    if card.kind == "item":
        return price + STRENGTH * max(0, gain(catalog, kit, id))
    if card.kind == "one-shot":
        return price + (abs(card.bonus or 0) or 3)
    if card.trait:
        wanted = not (kit.classes if card.kind == "class" else kit.races)
        return 7.0 if id in kit.character else 5.0 if wanted else 0.5
    return 1 + abs(card.bonus or 0) / 3 if card.kind == "enhancer" else _BY_KIND.get(card.kind, 1.0)


def worth(view: View, card: object, seat: int | None = None) -> float:
    return _worth(view.referee.catalog, view.kits[me(view) if seat is None else seat], str(card))


def cheapest(view: View, options: Iterable[Option]) -> Option:
    return min(options, key=lambda option: worth(view, option.card))


def spare_cards(view: View) -> int:
    """How many cards could pay for an ability without being missed."""
    return sum([worth(view, card) <= JUNK for card in view.hand + view.kits[me(view)].carried])


def pain(view: View, effect: Effect, seat: int) -> float:
    """Roughly what a harm would cost this player."""
    name, kit, level = effect.name, view.kits[seat], view.levels[seat]
    amount = 3 if effect.amount == DIE else effect.amount
    if effect.parts:
        pains = [pain(view, part, seat) for part in effect.parts]
        return min(pains) if name == "either" else sum(pains) / len(pains)
    if name in ("death", "deadly_roll") or (name == "lose_items" and amount == ALL and not effect.what):
        return STRENGTH * (strength(view, seat) - level) + LEVEL
    if name in ("lose_levels", "drop_to_level", "drop_to_lowest"):
        floor = {"lose_levels": level - amount, "drop_to_level": amount}.get(name, min(view.levels))
        return LEVEL * max(0, level - max(1, floor))
    if name == "lose_worn":
        return sum([worth(view, item, seat) for item in kit.equipped if view.card(item).slot == effect.what])
    if name in _SLOT_LOSSES:
        return LEVEL * bool(kit.equipped)
    if name in ("lose_cards", "lose_items_or_cards", "take_card"):
        return 2.0 * min(amount or 2, view.hand_sizes[seat])
    if name in ("lose_class", "swap_class", "lose_race", "swap_race"):
        return LEVEL * bool(kit.classes if name.endswith("class") else kit.races)
    return 0.0 if name in ("nothing", "unmodelled", "change_sex") else LEVEL


def danger(view: View, card: Card, seat: int) -> float:
    """Of a Curse, or of a monster's Bad Stuff."""
    return sum([pain(view, effect, seat) for effect in harms(card)])


def with_verb(options: Sequence[Option], *verbs: str) -> list[Option]:
    return [option for option in options if option.verb in verbs]
