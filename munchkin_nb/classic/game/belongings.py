"""Putting cards on the table and arranging them: Items, Classes, Races, Cheat! and the Hireling."""

from collections.abc import Sequence
from functools import lru_cache

from ...core.engine import Option
from ..cards import Card
from ..rules.character import replaceable
from .catalog import Catalog, wearing
from .market import sale_options
from .moves import ANY_TIME, MOVES, OUT_OF_A_FIGHT, No, Timing, answer, card_of, move, option, step, target_of, use
from .state import Ids, Kit, State, without
from .table import Table

_CHARACTER = Timing(
    (*OUT_OF_A_FIGHT.moments, "fight"),
    No("Play this on your own turn, or just after you get it.", "classic.class.timing"),
)
_ONE_BIG = No("You already carry a Big item. Sell it or trade it away first.", "classic.item.big")
_HAVE_IT = No("You already have that in play.", "classic.class.two")
_NO_CLASS = No("Super Munchkin needs a Class in play.", "classic.class.timing")
_NO_RACE = No("Half-Breed needs a Race in play.", "classic.class.timing")
_ONE_HIRELING = No("You already have a Hireling.", "classic.item.hireling")
_NOTHING_TO_CHEAT = No("You have no Item to put it on.", "classic.item.cheat")

Options = tuple[Option, ...]


@use(OUT_OF_A_FIGHT, "item", "one-shot")
def item_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if card.id not in s.hands[seat]:
        return ()
    return _ONE_BIG if card.big and not g.sheet(s.kits[seat]).room_for_big else (option("play", card.id),)


@use(_CHARACTER, "class", "race", "super_munchkin", "half_breed")
def character_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if s.fight and seat != s.active:
        return _CHARACTER.otherwise
    kit = s.kits[seat]
    for_class = card.kind == "class" or "super_munchkin" in card.does
    own, second = (kit.classes, kit.super_munchkin) if for_class else (kit.races, kit.half_breed)
    if not card.trait:
        return _HAVE_IT if second else (option("play", card.id),) if own else _NO_CLASS if for_class else _NO_RACE
    traits = {g.cards[old].trait: old for old in own}
    beside = [option("play", card.id)] if len(own) < (2 if second else 1) and card.trait not in traits else []
    return beside + [option("play", card.id, traits[old]) for old in replaceable([*traits], card.trait)]


@use(Timing(("setup", *ANY_TIME.moments), ANY_TIME.otherwise), "hireling")
def hireling_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    return _ONE_HIRELING if s.kits[seat].hireling else (option("play", card.id),)


@move("play")
def play(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, name, kit = g.cards[card_of(chosen)], g.names[seat], s.kits[seat]
    g.take(s, seat, card.id)
    if card.is_item:
        _play_item(g, s, seat, card)
    elif card.kind == "hireling":
        g.say(s, "classic.item.hireling", f"{name} takes on {card.name}.")
        g.set_kit(s, seat, kit._replace(hireling=card.id))
    elif card.trait:
        old = () if chosen.target is None else (str(chosen.target),)
        g.bin(s, old)
        become(g, s, seat, card, old)
    elif "super_munchkin" in card.does:
        g.say(s, "classic.class.super_munchkin", f"{name} plays {card.name}.")
        g.set_kit(s, seat, kit._replace(super_munchkin=card.id))
    else:
        g.say(s, "classic.race.half_breed", f"{name} plays {card.name}.")
        g.set_kit(s, seat, kit._replace(half_breed=card.id))


def _play_item(g: Table, s: State, seat: int, card: Card) -> None:
    name, second_big = g.names[seat], card.big and g.sheet(s.kits[seat]).bigs
    g.receive(s, seat, card.id)
    kit = s.kits[seat]
    if card.id in kit.equipped:
        rule = "classic.dwarf.big" if second_big else "classic.item.big" if card.big else "classic.item.equipped"
        g.say(s, rule, f"{name} equips {card.name}.")
    elif card.kind == "one-shot":
        g.say(s, "classic.item.play", f"{name} puts {card.name} on the table.")
    elif g.catalog.works(card.id, kit):
        g.say(s, "classic.item.slots", f"{name} carries {card.name}, with no room to equip it.")
    else:
        g.say(s, "classic.item.restrictions", f"{name} carries {card.name}, but can't use it.")


def _a(card: Card) -> str:
    return f"{'an' if card.trait == 'elf' else 'a'} {card.name}"


def become(g: Table, s: State, seat: int, card: Card, old: Ids) -> None:
    """Take on a loose Class or Race card. Super Munchkin and Half-Breed outlast the swap."""
    kit = s.kits[seat]
    own = (*[each for each in (kit.classes if card.kind == "class" else kit.races) if each not in old], card.id)
    outlasts = old and (kit.super_munchkin if card.kind == "class" else kit.half_breed)
    rule = "classic.class.swap" if outlasts else "classic.class.two" if len(own) > 1 else f"classic.{card.kind}.one"
    instead = f", in place of {g.catalog.names(old)}" if old else ""
    g.say(s, rule, f"{g.names[seat]} is now {_a(card)}{instead}.")
    g.set_kit(s, seat, kit._replace(classes=own) if card.kind == "class" else kit._replace(races=own))


@lru_cache(maxsize=8192)
def arranging(catalog: Catalog, kit: Kit) -> tuple[Options, Options, Options]:
    """The ways to equip an Item, to unequip one, and to give up a Class or Race."""
    equip = [
        option("equip", item, off[0] if len(off) == 1 else None)
        for item in kit.carried
        if catalog.cards[item].kind == "item" and catalog.works(item, kit)
        for off in catalog.ways_to_equip(kit, item)
    ]
    kept = [item for _, item in kit.cheats]
    if kit.load and catalog.cards[kit.load].big and not catalog.sheet(kit).room_for_big:
        kept.append(kit.load)
    return (
        tuple(equip),
        tuple([option("unequip", item) for item in kit.equipped if item not in kept]),
        tuple([option("drop", card) for card in kit.classes + kit.races]),
    )


@move("equip")
def equip(g: Table, s: State, seat: int, chosen: Option) -> None:
    item, kit = card_of(chosen), s.kits[seat]
    off = g.catalog.ways_to_equip(kit, item)[0] if chosen.target is None else (str(chosen.target),)
    s.free_moves[seat] -= 1
    instead = f" in place of {g.catalog.names(off)}" if off else ""
    g.say(
        s, "classic.item.slots" if off else "classic.item.equipped", f"{g.names[seat]} equips {g.name(item)}{instead}."
    )
    g.set_kit(s, seat, wearing(kit, item, off))


@move("unequip")
def unequip(g: Table, s: State, seat: int, chosen: Option) -> None:
    item = card_of(chosen)
    kit = s.kits[seat].less(item)[0]
    s.free_moves[seat] -= 1
    g.say(s, "classic.item.equipped", f"{g.names[seat]} unequips {g.name(item)}.")
    g.set_kit(s, seat, kit._replace(carried=(*kit.carried, item)))


@move("drop")
def drop(g: Table, s: State, seat: int, chosen: Option) -> None:
    rule = "classic.class.lost_in_combat" if s.fight else "classic.class.discard"
    g.say(s, rule, f"{g.names[seat]} gives up being {_a(g.cards[card_of(chosen)])}.")
    g.discard(s, seat, (card_of(chosen),))


@use(OUT_OF_A_FIGHT, "cheat")
def cheat_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    kit = s.kits[seat]
    taken = [item for _, item in kit.cheats]
    items = [item for item in kit.items + s.hands[seat] if g.cards[item].kind == "item" and item not in taken]
    return [option("cheat", card.id, item) for item in items] or _NOTHING_TO_CHEAT


@move("cheat")
def cheat(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, item, kit = card_of(chosen), str(chosen.target), s.kits[seat]
    s.hands[seat] = tuple(each for each in s.hands[seat] if each not in (card, item))
    g.say(s, "classic.item.cheat", f"{g.names[seat]} plays {g.name(card)} on {g.name(item)}.")
    load = None if kit.load == item else kit.load
    g.set_kit(s, seat, wearing(kit, item)._replace(cheats=(*kit.cheats, (card, item)), load=load))


def loading(g: Table, s: State, seat: int) -> Sequence[Option]:
    """The Items that a Hireling could carry, and the player could not use otherwise."""
    kit = s.kits[seat]
    if not kit.hireling or kit.load or "carries_item" not in g.cards[kit.hireling].does:
        return ()
    room = g.sheet(kit).room_for_big
    return [
        option("load", item)
        for item in kit.items + s.hands[seat]
        if g.cards[item].kind == "item"
        and g.catalog.works(item, kit)
        and (
            (g.cards[item].big and not room and all(item != cheated for _, cheated in kit.cheats))
            or (item not in kit.equipped and g.catalog.ways_to_equip(kit, item) != ((),))
        )
    ]


@move("load")
def load(g: Table, s: State, seat: int, chosen: Option) -> None:
    item = card_of(chosen)
    if item in s.hands[seat]:
        s.hands[seat] = without(s.hands[seat], item)
    s.free_moves[seat] -= 1
    g.say(s, "classic.item.hireling", f"{g.names[seat]} has the Hireling carry {g.name(item)}.")
    g.set_kit(s, seat, wearing(s.kits[seat], item)._replace(load=item))


@step("big")
def too_many_big(g: Table, s: State, seat: int) -> Sequence[Option] | None:
    sheet = g.sheet(s.kits[seat])
    if not sheet.overloaded:
        return None
    able = [other for other in g.rivals(s, seat) if g.sheet(s.kits[other]).room_for_big]
    lowest = min((s.levels[other] for other in able), default=0)
    options = [option("give", item, other) for item in sheet.bigs for other in able if s.levels[other] == lowest]
    options = options or [option("discard", item) for item in sheet.bigs]
    if seat == s.active and s.turn and not s.fight and s.free_moves[seat]:
        options += sale_options(g, s, seat)
    return options


@answer("big")
def shed_big(g: Table, s: State, chosen: Option, seat: int) -> None:
    if chosen.verb == "sell":
        g.push(s, "big", seat)
        MOVES["sell"](g, s, seat, chosen)
        return
    item, name = card_of(chosen), g.names[seat]
    g.take(s, seat, item)
    if chosen.verb == "give":
        g.say(
            s, "classic.item.excess_big", f"{name} can't carry {g.name(item)}, so {g.names[target_of(chosen)]} gets it."
        )
        g.receive(s, target_of(chosen), item)
    else:
        g.say(s, "classic.item.excess_big", f"Nobody can carry {name}'s {g.name(item)}, so it is discarded.")
        g.bin(s, (item,))
