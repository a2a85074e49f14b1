"""The cards that are played into a fight."""

from collections.abc import Sequence

from ...core.engine import Option
from ...core.words import tidy
from ..cards import Card
from ..rules.combat import stays_with_killer
from ..scenarios.parts import MAX_MONSTERS
from .abilities import any_undead
from .catalog import wearing
from .fights import arrive, spend_curses
from .helping import compellable, help_options, pay_helper
from .moves import IN_A_FIGHT, No, card_of, move, option, target_of, use
from .state import Boost, Fight, Ids, Kit, State, replaced
from .table import Table, fight_of

MOST_DOUBLES = 9

_NO_BONUS = No("This card has no bonus to add to this fight.", "classic.combat.one_shots")
_NOT_DISMISSED = No("Nothing sends a Boss away, and no other monster is here.", "bosses.fight.no_dismissal")
_NOT_KILLED = No("A Boss can't be killed outright.", "bosses.fight.no_automatic_kill")
_WRONG_MONSTER = No("The monster that it kills is not in this fight.", "classic.combat.removed")
_NO_MONSTER = No("This card needs a monster from your hand to go with it.", "classic.monster.wandering")
_NOT_UNDEAD = No("It isn't Undead, so it needs a Wandering Monster card to join a fight.", "classic.monster.wandering")
_NO_UNDEAD = No("No Undead is in this fight, so it needs a Wandering Monster card.", "classic.monster.undead")
_CROWDED = No(f"A fight holds at most {MAX_MONSTERS} monsters.", "classic.monster.several")
_NOT_ALONE = No("Only a fighter with no helper can have a double.", "classic.combat.double")
_NOT_YOURS = No("This works only in your own fight, on your own turn.", "classic.cards.override")
_NO_DIFFERENCE = No("This needs you to be losing a fight that one rival's Item would win.", "classic.cards.override")
_NOBODY = No("There is nobody to hand the fight to.", "classic.combat.handed_over")


def lay(g: Table, s: State, seat: int, *cards: str) -> Fight:
    """Move a player's cards into the fight."""
    for card in cards:
        g.take(s, seat, card)
    fight = fight_of(s)
    s.fight = fight._replace(cards=fight.cards + cards)
    return s.fight


def _monsters_in_hand(g: Table, s: State, seat: int) -> list[str]:
    return [card for card in s.hands[seat] if g.cards[card].kind == "monster"]


def _add(g: Table, s: State, fight: Fight) -> None:
    s.fight = fight
    arrive(g, s, len(fight.monsters) - 1, late=True)


@use(IN_A_FIGHT, "one-shot")
def boost_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if card.bonus:
        return (option("boost", card.id, "munchkins"), option("boost", card.id, "monsters"))
    if "bonus_per" not in card.does:
        return ()
    useful = g.referee.boost(card.id, "munchkins", fight_of(s), s.kits)
    return (option("boost", card.id, "munchkins"),) if useful else _NO_BONUS


@move("boost")
def boost(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, side = card_of(chosen), str(chosen.target)
    fight = lay(g, s, seat, card)
    s.fight = fight._replace(boosts=(*fight.boosts, Boost(seat, card, side)))
    rule = "classic.combat.one_shots" if seat in fight.seats else "classic.combat.interference"
    amount = g.referee.boost(card, side, fight, s.kits)
    g.say(s, rule, f"{g.names[seat]} uses {g.name(card)}: {amount:+d} for the {side}.")


@use(IN_A_FIGHT, "enhancer")
def enhancer_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    return [option("enhance", card.id, place) for place in fight_of(s).standing]


@move("enhance")
def enhance(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, place = g.cards[card_of(chosen)], target_of(chosen)
    fight = s.fight = lay(g, s, seat, card.id).enhanced(place, card.id)
    text = f"{g.names[seat]} plays {card.name} on {g.referee.foe(fight, place).name}: {card.bonus or 0:+d}."
    g.say(s, "classic.monster.enhancers", text)


@use(IN_A_FIGHT, "mate")
def mate_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    fight = fight_of(s)
    return (
        _CROWDED if len(fight.monsters) >= MAX_MONSTERS else [option("mate", card.id, each) for each in fight.standing]
    )


@move("mate")
def mate(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, place = card_of(chosen), target_of(chosen)
    fight = lay(g, s, seat, card)
    rule = "classic.monster.mate" if place in fight.removable else "bosses.fight.mate"
    g.say(s, rule, f"{g.names[seat]} plays {g.name(card)}, and a second {g.name(fight.monsters[place].card)} joins in.")
    _add(g, s, fight.mated(place))


@use(IN_A_FIGHT, "wandering_monster")
def wanderer_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if len(fight_of(s).monsters) >= MAX_MONSTERS:
        return _CROWDED
    return [option("wandering_monster", card.id, monster) for monster in _monsters_in_hand(g, s, seat)] or _NO_MONSTER


@move("wandering_monster")
def wander(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, monster = card_of(chosen), str(chosen.target)
    fight = lay(g, s, seat, card, monster)
    rule = "bosses.fight.others" if fight.boss else "classic.monster.wandering"
    g.say(s, rule, f"{g.names[seat]} plays {g.name(card)}, and {g.name(monster)} joins the fight.")
    _add(g, s, fight.joined(monster))


@use(IN_A_FIGHT, "monster")
def undead_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    """An enhancer that makes a monster Undead may go with it, as the option's target."""
    makers: list[str | None] = [None]
    if not card.undead:
        makers = [each for each in s.hands[seat] if each in g.catalog.undead_makers] if g.catalog.undead_makers else []
    if not makers:
        return _NOT_UNDEAD
    if not any_undead(g, fight_of(s)):
        return _NO_UNDEAD
    return _CROWDED if len(fight_of(s).monsters) >= MAX_MONSTERS else [option("join", card.id, each) for each in makers]


@move("join")
def join(g: Table, s: State, seat: int, chosen: Option) -> None:
    monster, makers = card_of(chosen), () if chosen.target is None else (str(chosen.target),)
    g.say(s, "classic.monster.undead", f"{g.names[seat]} sends {g.name(monster)} to join its fellow Undead.")
    _add(g, s, lay(g, s, seat, monster, *makers).joined(monster, makers))


@use(IN_A_FIGHT, "swap_monster")
def swap_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    fight, monsters = fight_of(s), _monsters_in_hand(g, s, seat)
    if len(fight.monsters) >= MAX_MONSTERS:
        return _CROWDED
    options = [option("swap_monster", card.id, place, monster) for place in fight.removable for monster in monsters]
    return options or (_NOT_DISMISSED if monsters else _NO_MONSTER)


@move("swap_monster")
def swap_monster(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, place, monster = card_of(chosen), target_of(chosen), str(chosen.amount)
    fight = lay(g, s, seat, card, monster)
    text = f"{g.names[seat]} plays {g.name(card)}: {g.name(monster)} replaces {g.referee.foe(fight, place).name}."
    g.say(s, "classic.combat.interference", text)
    _add(g, s, fight.less(place, "without_treasure").joined(monster))


@use(IN_A_FIGHT, "kill")
def kill_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    fight, prey = fight_of(s), [tidy(each.what) for each in card.effects if each.name == "kill"]
    places = [place for place in fight.standing if tidy(g.name(fight.monsters[place].card)) in prey]
    options = [option("kill", card.id, place) for place in places if place in fight.removable]
    return options or (_NOT_KILLED if places else _WRONG_MONSTER)


@use(IN_A_FIGHT, "remove_monster")
def removal_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    return [option("remove_monster", card.id, place) for place in fight_of(s).removable] or _NOT_DISMISSED


@use(IN_A_FIGHT, "remove_own_monster")
def own_removal_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if not seat == s.active == fight_of(s).fighter:
        return _NOT_YOURS
    return [option("remove_own_monster", card.id, place) for place in fight_of(s).removable] or _NOT_DISMISSED


@move("kill", "remove_monster", "remove_own_monster")
def remove(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, place = card_of(chosen), target_of(chosen)
    fight = lay(g, s, seat, card)
    if chosen.verb == "kill":
        how, words = "killed", "dies"
    elif chosen.verb == "remove_monster" or len(fight.monsters) == 1:
        how, words = "with_treasure", "goes, and leaves its Treasure"
    else:
        how, words = "without_treasure", "goes, with its Treasure"
    text = f"{g.names[seat]} uses {g.name(card)}: {g.referee.foe(fight, place).name} {words}."
    g.say(s, "classic.combat.removed", text)
    s.fight = fight.less(place, how)


@use(IN_A_FIGHT, "remove_all_monsters", "end_fight")
def clearing_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    verb = "end_fight" if "end_fight" in card.does else "remove_all_monsters"
    return (option(verb, card.id),) if fight_of(s).removable else _NOT_DISMISSED


@move("remove_all_monsters", "end_fight")
def clear(g: Table, s: State, seat: int, chosen: Option) -> None:
    card = g.cards[card_of(chosen)]
    fight = lay(g, s, seat, card.id)
    if fight.boss:
        g.say(s, "bosses.fight.no_dismissal", f"{g.names[seat]} plays {card.name}: all but the Boss leave.")
    else:
        g.say(s, "classic.combat.removed", f"{g.names[seat]} plays {card.name}: every monster leaves.")
    whole_reward = chosen.verb == "end_fight" and not fight.boss
    for place in range(len(fight.monsters)) if whole_reward else fight.removable:
        fight = fight.less(place, "without_treasure")
    s.fight = fight.less(0, "with_treasure", card.amount("end_fight")) if whole_reward else fight


@use(IN_A_FIGHT, "double")
def double_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    fight = fight_of(s)
    return (option("double", card.id),) if fight.seats == (seat,) and fight.doubles < MOST_DOUBLES else _NOT_ALONE


@move("double")
def double(g: Table, s: State, seat: int, chosen: Option) -> None:
    fight = lay(g, s, seat, card_of(chosen))
    s.fight = fight._replace(doubles=fight.doubles + 1)
    g.say(s, "classic.combat.double", f"{g.names[seat]} uses {g.name(card_of(chosen))}, and gains a double.")


@use(IN_A_FIGHT, "transfer")
def transfer_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    fight = fight_of(s)
    if not fight.removable:
        return _NOT_DISMISSED
    others = [other for other in g.rivals(s, fight.fighter) if not (s.waiting and other == s.waiting.fighter)]
    return [option("transfer", card.id, other) for other in others] or _NOBODY


@move("transfer")
def transfer(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, other = card_of(chosen), target_of(chosen)
    fight = rest = kills = lay(g, s, seat, card)
    for place in range(len(fight.monsters)):
        if stays_with_killer(g.referee.foe(fight, place)):
            rest = rest.less(place, "without_treasure")
        else:
            kills = kills.less(place, "without_treasure")
    if fight.boss:
        text = f"{g.names[seat]} uses {g.name(card)}: the Boss stays, and {g.names[other]} gets the other monsters."
        g.say(s, "bosses.fight.no_dismissal", text)
        s.fight = Fight(other, rest.less(0, "without_treasure").monsters, ())
        for place in fight.removable:
            fight = fight.less(place, "without_treasure")
        s.waiting = fight
        g.push(s, "reopen")
    else:
        text = f"{g.names[seat]} uses {g.name(card)}, and the fight is now {g.names[other]}'s."
        g.say(s, "classic.combat.handed_over", text)
        s.fight = Fight(other, rest.monsters, fight.cards, boosts=fight.boosts)
        if rest is not fight:
            s.handed_over += (kills._replace(cards=()),)
        pay_helper(g, s, fight)
        spend_curses(g, s, [each for each in fight.seats if each != other])
    for place in reversed(s.fight.standing):
        arrive(g, s, place, late=True)


def _winning_kit(g: Table, s: State, seat: int, item: str) -> Kit | None:
    """The fighter's kit with a rival's Item equipped, if that wins the fight: by its bonus, or the help it compels."""
    fight, kit = fight_of(s), s.kits[seat]
    compels = "compel_help" in g.cards[item].does and "compel_help" not in g.sheet(kit).powers
    if g.cards[item].kind != "item" or not g.catalog.works(item, kit):
        return None
    if not compels and g.catalog.bonus(item, kit) <= 0:
        return None
    ways: list[Ids] = sorted(
        g.catalog.ways_to_equip(kit, item), key=lambda off: sum([g.catalog.bonus(each, kit) for each in off])
    )
    better = wearing(kit, item, ways[0])
    kits = replaced(tuple([each.less(item)[0] if item in each.items else each for each in s.kits]), seat, better)
    helpers = compellable(g, s, kits) if compels and help_options(g, s, fight) else ()
    fights = [fight, *[g.referee.helped(fight, helper, kits) for helper in helpers]]
    return better if any(g.referee.suppose(each, s.levels, kits).wins for each in fights) else None


@use(IN_A_FIGHT, "take_item_to_win")
def borrowing_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    fight = fight_of(s)
    if seat != fight.fighter or g.tally(s).wins:
        return _NO_DIFFERENCE
    items = [item for other in g.seats if other not in fight.seats for item in s.kits[other].items]
    return [
        option("take_item_to_win", card.id, item) for item in items if _winning_kit(g, s, seat, item)
    ] or _NO_DIFFERENCE


@move("take_item_to_win")
def borrow(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, item = card_of(chosen), str(chosen.target)
    owner, kit = next(other for other in g.seats if item in s.kits[other].items), _winning_kit(g, s, seat, item)
    assert kit
    g.say(
        s,
        "classic.cards.override",
        f"{g.names[seat]} plays {g.name(card)}, and takes {g.names[owner]}'s {g.name(item)}.",
    )
    lay(g, s, seat, card)
    g.take(s, owner, item)
    g.set_kit(s, seat, kit)
