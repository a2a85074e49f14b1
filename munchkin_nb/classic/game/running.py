"""Running away."""

from collections.abc import Sequence

from ...core.engine import Option
from ...core.verdict import total
from ...core.words import plural
from ..cards import Card
from ..rules import ESCAPE_ROLL, Escape, Hero, escape
from ..rules.combat import MOST_DISCARDS
from ..rules.escape import FLIGHT_BONUS, gets_away, roll_modifiers
from .abilities import can_use
from .fights import give_chase
from .harm import inflict
from .moves import MOVES, PASS, No, Timing, answer, card_of, option, step, target_of, use
from .state import State
from .table import Table, fight_of
from .tactics import lay, remove

_IN_PLACE_OF_A_ROLL = Timing(
    ("run",), No("This takes the place of a roll to run away, after a lost fight.", "classic.run.automatic")
)
_AFTER_FAILING = Timing(("failed",), No("Play this when you fail a roll to run away.", "classic.run.roll"))
_AFTER_AN_ESCAPE = Timing(("escaped",), No("Play this when a rival's roll to run away succeeds.", "classic.run.roll"))
_NOT_IN_PLAY = No("It has to be on the table first.", "classic.cards.hand")
_NO_ESCAPE = No("It won't get you away from any monster that is chasing you.", "classic.run.impossible")


def runner(g: Table, s: State, seat: int) -> Hero:
    return g.referee.hero(seat, s.levels[seat], s.kits[seat], s.fight)


def prospects(g: Table, s: State, seat: int, place: int) -> Escape:
    return escape(runner(g, s, seat), g.referee.foe(fight_of(s), place))


def roll_bonus(g: Table, s: State, seat: int, place: int, flown: int) -> int:
    return total(roll_modifiers(runner(g, s, seat), g.referee.foe(fight_of(s), place))) + flown * FLIGHT_BONUS


def _rolled_for(g: Table, s: State, seat: int) -> list[int]:
    """The monsters that a card could save this runner a roll against."""
    return [place for place in fight_of(s).removable if prospects(g, s, seat, place).rule == "classic.run.roll"]


@use(_IN_PLACE_OF_A_ROLL, "escape")
def trapdoor_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if not _rolled_for(g, s, seat):
        return _NO_ESCAPE
    both = card.amount("escape") > 1 and fight_of(s).helper is not None
    return [option("escape", card.id, None, players) for players in range(1, 2 + both)]


@use(_IN_PLACE_OF_A_ROLL, "spend_to_escape")
def decoy_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if card.id in s.hands[seat]:
        return _NOT_IN_PLAY
    fight, most = fight_of(s), card.amount("spend_to_escape")
    places = [place for place in _rolled_for(g, s, seat) if g.referee.foe(fight, place).level <= most]
    return [option("escape", card.id, place) for place in places] or _NO_ESCAPE


@step("chase")
def chase(g: Table, s: State, seat: int, quarry: int) -> Sequence[Option] | None:
    """Before each roll to run away, the others may play whatever can be played at any time."""
    if seat == quarry or quarry in s.dead:
        return None
    if (options := g.card_options(s, seat, "chase")) and fight_of(s).removable:
        return [PASS, *options]
    after_chase(g, s, PASS, seat, quarry)
    return None


@answer("chase")
def after_chase(g: Table, s: State, chosen: Option, seat: int, quarry: int) -> None:
    if chosen.verb == "pass":
        g.push(s, "chase", g.left[seat], quarry)
    else:
        g.push(s, "chase", g.left[quarry], quarry)
        MOVES[chosen.verb](g, s, seat, chosen)


@step("run")
def run(g: Table, s: State, seat: int, *chasing: int) -> Sequence[Option] | None:
    fight = fight_of(s)
    places = [place for place in chasing if not fight.monsters[place].removed]
    if seat in s.dead:
        return None
    if not places:
        item = g.sheet(s.kits[seat]).powers.get("treasure_on_escape")
        if item and seat not in fight.caught and fight.removable:
            g.say(s, "classic.cards.override", f"{g.names[seat]} scoops something up with {g.name(item)}.")
            g.draw_treasures(s, seat, g.cards[item].amount("treasure_on_escape"), "classic.cards.override")
        return None
    options = [option("run", None, place) for place in places]
    for each in g.card_options(s, seat, "run"):
        saves_a_roll = each.amount == 2 or not set(places).isdisjoint(_rolled_for(g, s, seat))
        if each.target in places or (each.target is None and saves_a_roll):
            options.append(each)
    for place in places:
        if (lure := g.cards[fight.monsters[place].card].effect("escape_for_item")) and place in _rolled_for(g, s, seat):
            promised = fight.deal.cards if fight.deal else ()
            items = [item for item in s.kits[seat].items if lure.what in g.cards[item].tags and item not in promised]
            options += [each for item in items if (each := option("escape", item, place)) not in options]
    return options + g.card_options(s, seat, "chase")


@answer("run")
def after_run(g: Table, s: State, chosen: Option, seat: int, *chasing: int) -> None:
    if chosen.verb not in ("run", "escape"):
        give_chase(g, s, seat, chasing)
        MOVES[chosen.verb](g, s, seat, chosen)
        return
    name = g.names[seat]
    if chosen.target is None:
        g.push(s, "run", seat, *chasing)
        fight = lay(g, s, seat, card_of(chosen))
        s.fight = fight._replace(escaping=fight.escaping + (fight.seats if chosen.amount == 2 else (seat,)))
        g.say(
            s, "classic.run.automatic", f"{name} uses {g.name(card_of(chosen))}{', for both' * (chosen.amount == 2)}."
        )
        return
    place = target_of(chosen)
    give_chase(g, s, seat, [other for other in chasing if other != place])
    foe, way = g.referee.foe(fight_of(s), place), prospects(g, s, seat, place)
    if way.rule == "classic.run.spared":
        g.say(s, way.rule, f"{foe.name} doesn't bother to chase {name}.")
        return
    if foe.toll:
        g.say(s, "classic.run.toll", f"Running from {foe.name} costs {name} {plural(foe.toll, 'level')}.")
        g.change_level(s, seat, -foe.toll, "classic.run.toll")
    if chosen.verb == "escape":
        g.say(s, "classic.run.automatic", f"{name} gives up {g.name(card_of(chosen))}, and escapes {foe.name}.")
        g.discard(s, seat, (card_of(chosen),))
    elif way.rule == "classic.run.automatic":
        g.say(s, way.rule, f"{name} escapes {foe.name} without a roll.")
    elif way.rule == "classic.run.impossible":
        g.say(s, way.rule, f"There is no escape from {foe.name}.")
        caught(g, s, seat, place)
    else:
        rule = "classic.run.each" if len(chasing) > 1 else "classic.run.roll"
        g.say(s, rule, f"{name} runs from {foe.name}.")
        escape_roll(g, s, seat, place, 0, 0)


@step("escape_roll")
def escape_roll(g: Table, s: State, seat: int, place: int, flown: int, again: int) -> None:
    """`flown` counts a Wizard's discards, which hold for a second roll too."""
    g.push(s, "flee", seat, place, flown, again)
    rule = "classic.elf.escape" if "elf" in g.perks(s, seat) else "classic.run.roll"
    g.roll(s, seat, "run", ESCAPE_ROLL - roll_bonus(g, s, seat, place, flown), rule)


def roll_total(g: Table, s: State, seat: int, place: int, flown: int) -> int:
    assert s.roll
    return s.roll.face + roll_bonus(g, s, seat, place, flown)


@step("flee")
def flee(g: Table, s: State, seat: int, place: int, flown: int, again: int) -> None:
    if gets_away(roll_total(g, s, seat, place, flown)):
        g.push(s, "escaped", g.left[seat], seat, place, flown)
    else:
        if bonus := roll_bonus(g, s, seat, place, flown):
            short = f"With {bonus:+d} that is {roll_total(g, s, seat, place, flown)}, short of {ESCAPE_ROLL}."
            g.say(s, "classic.run.roll", short)
        g.push(s, "failed", seat, place, flown, again)


@use(_AFTER_FAILING, "escape_after_failing")
def disguise_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    return (option("escape_after_failing", card.id),)


@use(_AFTER_FAILING, "remove_own_monster")
def last_resort_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    return (option("remove_own_monster", card.id),) if seat == s.active == fight_of(s).fighter else ()


@step("failed")
def failed(g: Table, s: State, seat: int, place: int, flown: int, again: int) -> Sequence[Option] | None:
    options = g.card_options(s, seat, "failed")
    if flown < MOST_DISCARDS and can_use(g, s, seat, "flight"):
        options.append(option("flight"))
    if not again and can_use(g, s, seat, "retry"):
        options.append(option("retry"))
    if options:
        return [PASS, *options]
    caught(g, s, seat, place)
    return None


@answer("failed")
def after_failing(g: Table, s: State, chosen: Option, seat: int, place: int, flown: int, again: int) -> None:
    name = g.names[seat]
    if chosen.verb == "pass":
        caught(g, s, seat, place)
    elif chosen.verb == "flight":
        g.say(s, "classic.wizard.flight", f"{name} casts Flight: {FLIGHT_BONUS:+d} to the roll.")
        g.push(s, "flee", seat, place, flown + 1, again)
        g.push(s, "pay", seat, "flight")
    elif chosen.verb == "retry":
        g.say(s, "classic.halfling.reroll", f"{name}, a Halfling, tries again.")
        g.push(s, "escape_roll", seat, place, flown, 1)
        g.push(s, "pay", seat, "retry")
    elif chosen.verb == "remove_own_monster":
        remove(g, s, seat, chosen._replace(target=place))
    else:
        g.say(s, "classic.run.automatic", f"{name} uses {g.name(card_of(chosen))}, and gets away after all.")
        lay(g, s, seat, card_of(chosen))


@use(_AFTER_AN_ESCAPE, "reroll_escape")
def tripping_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    return (option("reroll_escape", card.id),)


@step("escaped")
def escaped(g: Table, s: State, seat: int, quarry: int, place: int, flown: int) -> Sequence[Option] | None:
    if seat == quarry:
        foe = g.referee.foe(fight_of(s), place)
        g.say(
            s, "classic.run.roll", f"With {roll_total(g, s, seat, place, flown)}, {g.names[seat]} escapes {foe.name}."
        )
    elif options := g.card_options(s, seat, "escaped"):
        return [PASS, *options]
    else:
        g.push(s, "escaped", g.left[seat], quarry, place, flown)
    return None


@answer("escaped")
def after_escaping(g: Table, s: State, chosen: Option, seat: int, quarry: int, place: int, flown: int) -> None:
    if chosen.verb == "pass":
        g.push(s, "escaped", g.left[seat], quarry, place, flown)
        return
    text = f"{g.names[seat]} uses {g.name(card_of(chosen))}, and {g.names[quarry]} must roll again."
    g.say(s, "classic.combat.interference", text)
    g.push(s, "escape_roll", quarry, place, flown, 1)
    lay(g, s, seat, card_of(chosen))


def caught(g: Table, s: State, seat: int, place: int) -> None:
    fight = fight_of(s)
    s.fight = fight._replace(caught=(*fight.caught, seat))
    g.say(s, "classic.run.bad_stuff", f"{g.referee.foe(fight, place).name} catches {g.names[seat]}.")
    inflict(g, s, seat, fight.monsters[place].card)
