"""The abilities that are paid for with discards."""

from collections.abc import Iterator, Sequence

from ...core.engine import Option
from ..rules.character import may_steal
from ..rules.combat import BACKSTAB, BERSERK_BONUS, CHARM_CARDS, MOST_DISCARDS, TURNING_BONUS, limits_of
from .moves import No, answer, card_of, move, option, step, target_of
from .state import Boost, Fight, Ids, State
from .table import Table, fight_of

THEFT_ROLL = 4

ABILITIES = {
    "berserk": ("warrior", "classic.warrior.berserk"),
    "turning": ("cleric", "classic.cleric.turning"),
    "resurrection": ("cleric", "classic.cleric.resurrection"),
    "backstab": ("thief", "classic.thief.backstab"),
    "theft": ("thief", "classic.thief.theft"),
    "flight": ("wizard", "classic.wizard.flight"),
    "retry": ("halfling", "classic.halfling.reroll"),
}
"""Each one's Class or Race, and its rule."""

_STEAL = (Option("steal"),)
_NO_THEFT = No(
    "Only a Thief with a card to discard can steal, only a rival's small Item, and neither may be in a fight.",
    "classic.thief.theft",
)


def payable(g: Table, s: State, seat: int, ability: str) -> Ids:
    if ability == "resurrection":
        return s.hands[seat]
    kit, trait = s.kits[seat], ABILITIES[ability][0]
    kept = [card for card in kit.classes + kit.races if g.cards[card].trait == trait]
    kept += [card for card, own in ((kit.super_munchkin, kit.classes), (kit.half_breed, kit.races)) if card and own[1:]]
    kept += s.fight.promised(seat, kit) if s.fight else ()
    return s.hands[seat] + tuple([card for card in kit.belongings + kit.character if card not in kept])


def can_use(g: Table, s: State, seat: int, ability: str) -> bool:
    return ABILITIES[ability][0] in g.perks(s, seat) and bool(s.hands[seat] or payable(g, s, seat, ability))


@step("pay")
def pay(g: Table, s: State, seat: int, ability: str) -> Sequence[Option]:
    return [option("discard", card) for card in payable(g, s, seat, ability)]


@answer("pay")
def after_pay(g: Table, s: State, chosen: Option, seat: int, ability: str) -> None:
    g.say(s, "classic.ability.discards", f"{g.names[seat]} pays by discarding {g.name(card_of(chosen))}.")
    g.discard(s, seat, (card_of(chosen),))


def resurrections(g: Table, s: State, seat: int, discards: list[str], owed: int = 0) -> Sequence[Option]:
    if discards and s.kits[seat].classes and len(s.hands[seat]) > owed and "cleric" in g.perks(s, seat):
        return (option("resurrect", discards[-1]),)
    return ()


def resurrect(g: Table, s: State, seat: int, discards: list[str], pay_now: bool = True) -> str:
    """The top discard, made loose."""
    card = discards.pop()
    g.say(s, "classic.cleric.resurrection", f"{g.names[seat]} raises {g.name(card)} from the discards.")
    if pay_now:
        g.push(s, "pay", seat, "resurrection")
    return card


def fight_abilities(g: Table, s: State, seat: int, fight: Fight) -> list[Option]:
    options: list[Option] = []
    perks = g.perks(s, seat)
    if "thief" in perks and can_use(g, s, seat, "backstab"):
        stabbed = [boost.victim for boost in fight.boosts if boost.seat == seat]
        options += [option("backstab", None, each) for each in fight.seats if each != seat and each not in stabbed]
        options += theft_options(g, s, seat)
    if seat in fight.seats:
        if fight.berserk.count(seat) < MOST_DISCARDS and can_use(g, s, seat, "berserk"):
            options.append(option("berserk"))
        if fight.turning.count(seat) < MOST_DISCARDS and can_use(g, s, seat, "turning") and any_undead(g, fight):
            options.append(option("turning"))
        if len(s.hands[seat]) >= CHARM_CARDS and "wizard" in perks:
            options += [option("charm", None, place) for place in fight.removable]
    return options


def any_undead(g: Table, fight: Fight) -> bool:
    return limits_of([g.referee.foe(fight, place) for place in fight.standing]).undead


@move("berserk", "turning")
def buy_bonus(g: Table, s: State, seat: int, chosen: Option) -> None:
    fight = fight_of(s)
    if chosen.verb == "berserk":
        s.fight, deed = fight._replace(berserk=(*fight.berserk, seat)), f"goes Berserk: {BERSERK_BONUS:+d}"
    else:
        s.fight, deed = fight._replace(turning=(*fight.turning, seat)), f"turns the Undead: {TURNING_BONUS:+d}"
    g.say(s, ABILITIES[chosen.verb][1], f"{g.names[seat]} {deed}.")
    g.push(s, "pay", seat, chosen.verb)


@move("backstab")
def backstab(g: Table, s: State, seat: int, chosen: Option) -> None:
    fight, victim = fight_of(s), target_of(chosen)
    s.fight = fight._replace(boosts=(*fight.boosts, Boost(seat, None, victim=victim)))
    g.say(s, "classic.thief.backstab", f"{g.names[seat]} backstabs {g.names[victim]}: {BACKSTAB}.")
    g.push(s, "pay", seat, "backstab")


@move("charm")
def charm(g: Table, s: State, seat: int, chosen: Option) -> None:
    fight, place, hand = fight_of(s), target_of(chosen), s.hands[seat]
    monster = g.referee.foe(fight, place).name
    text = f"{g.names[seat]} discards {g.catalog.names(hand)} to charm {monster}, which leaves its Treasure."
    g.say(s, "classic.wizard.charm", text)
    g.discard(s, seat, hand)
    s.fight = fight.less(place, "with_treasure")


def _stealable(g: Table, s: State, seat: int) -> Iterator[Option]:
    fighting = g.fighting(s)
    for other, kit in enumerate(s.kits):
        if other != seat and (items := kit.items) and may_steal(seat, other, fighting):
            for item in items:
                if item not in g.catalog.bigs:
                    yield option("steal", item, other)


def theft_options(g: Table, s: State, seat: int) -> Sequence[Option]:
    able = s.kits[seat].classes and can_use(g, s, seat, "theft")
    return _STEAL if able and any(_stealable(g, s, seat)) else _NO_THEFT


@move("steal")
def open_theft(g: Table, s: State, seat: int, chosen: Option) -> None:
    g.push(s, "steal", seat)


@step("steal")
def steal(g: Table, s: State, seat: int) -> Sequence[Option]:
    return list(_stealable(g, s, seat))


@answer("steal")
def after_steal(g: Table, s: State, chosen: Option, seat: int) -> None:
    text = f"{g.names[seat]} tries to steal {g.name(card_of(chosen))} from {g.names[target_of(chosen)]}."
    g.say(s, "classic.thief.theft", text)
    g.push(s, "theft_result", seat, chosen.target, chosen.card)
    g.push(s, "theft_roll", seat)
    g.push(s, "pay", seat, "theft")


@step("theft_roll")
def theft_roll(g: Table, s: State, seat: int) -> None:
    g.roll(s, seat, "theft", THEFT_ROLL - g.sheet(s.kits[seat]).die_bonus, "classic.thief.theft")


@step("theft_result")
def theft_result(g: Table, s: State, seat: int, victim: int, item: str) -> None:
    if g.rolled(s) < THEFT_ROLL:
        g.say(s, "classic.thief.theft", f"{g.names[seat]} is caught in the act.")
        g.change_level(s, seat, -1, "classic.thief.theft")
    else:
        g.say(s, "classic.thief.theft", f"{g.names[seat]} gets away with {g.name(item)}.")
        g.take(s, victim, item)
        g.receive(s, seat, item)
