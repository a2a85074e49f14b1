"""The course of a fight: monsters arrive, everyone has their say, and it is settled."""

from collections.abc import Sequence

from ...core.engine import Option
from ...core.words import listed
from ..rules import Rewards
from ..rules.combat import helper_bar, may_walk_past, price_due, refuses
from .abilities import fight_abilities, resurrect, resurrections
from .belongings import arranging
from .catalog import REFUSALS
from .helping import help_options, must_ask, pay_helper
from .moves import MOVES, PASS, answer, card_of, move, option, step, target_of
from .referee import walked_off
from .state import Beast, Fight, Ids, State, without
from .table import Table, fight_of
from .treasures import take_effect

_ON_ARRIVAL = REFUSALS | {"optional_fight", "toll", "no_helper"}
_FOR_ONE_FIGHT = frozenset(("next_combat", "armor_only", "must_ask_for_help"))
_DRAW = Option("draw")


def begin_fight(g: Table, s: State, seat: int, monsters: Ids, boss: str | None = None) -> None:
    """`monsters` and `boss` are loose cards."""
    beasts = tuple([Beast(card, place) for place, card in enumerate(monsters)])
    s.fight = Fight(seat, beasts, (boss, *monsters) if boss else monsters, boss=boss)
    g.push(s, "reopen")
    for place in reversed(range(len(monsters))):
        arrive(g, s, place)


def arrive(g: Table, s: State, place: int, late: bool = False) -> None:
    """A monster meets the munchkins. It is `late` once the fight has begun."""
    if not _ON_ARRIVAL.isdisjoint(g.cards[fight_of(s).monsters[place].card].does):
        g.push(s, "arrive", place, int(late))


@step("arrive")
def arrival(g: Table, s: State, place: int, late: int) -> None:
    fight = fight_of(s)
    card, seat, name = g.cards[fight.monsters[place].card], fight.fighter, g.referee.foe(fight, place).name
    refusal = g.referee.refusal(fight, place, s.kits)
    sleepy = card.effect("optional_fight")
    optional = sleepy and may_walk_past(sleepy.who, *g.referee.traits(fight, s.kits))
    if place not in fight.removable:
        if refusal or optional:
            g.say(s, "bosses.fight.always", f"As a Boss, {name} fights all the same.")
    elif refusal:
        spared = next(each for each in fight.seats if refuses(refusal.who, g.sheet(s.kits[each]).traits))
        g.say(s, "classic.monster.refuses", f"{name} won't fight {g.names[spared]}, and leaves.")
        s.fight = walked_off(fight, place, refusal)
        if refusal.name == "no_fight_swap":
            g.push(s, "swap_treasures", spared, refusal.amount, 0)
        return
    _drop_barred_helper(g, s)
    if price := price_due(card.amount("toll"), bool(late)):
        g.push(s, "lose", seat, "", price, card.id)
    elif "toll" in card.does:
        g.say(s, "classic.monster.price", f"The fight has begun, so {name} is too late to take its price.")
    if optional and place in fight.removable:
        g.push(s, "meet", seat, place)


def _drop_barred_helper(g: Table, s: State) -> None:
    fight = fight_of(s)
    if fight.helper is None or len(g.tally(s).heroes) > 1:
        return
    if bar := helper_bar(g.referee.battle(fight, s.levels, s.kits), g.rulings):
        g.say(s, bar.rule, f"{g.names[fight.helper]} drops out, unpaid: {bar.text}.")
        s.fight = fight._replace(helper=None, deal=None)
        spend_curses(g, s, [fight.helper])


@step("meet")
def meet(g: Table, s: State, seat: int, place: int) -> Sequence[Option]:
    return (option("walk", None, place), PASS)


@answer("meet")
def after_meeting(g: Table, s: State, chosen: Option, seat: int, place: int) -> None:
    if chosen.verb == "walk":
        g.say(s, "classic.monster.refuses", f"{g.names[seat]} walks past {g.referee.foe(fight_of(s), place).name}.")
        s.fight = fight_of(s).less(place, "without_treasure")


@step("swap_treasures")
def swap_treasures(g: Table, s: State, seat: int, most: int, swapped: int) -> Sequence[Option] | None:
    if swapped < most:
        return [PASS, *[option("discard", card) for card in s.hands[seat] if g.cards[card].deck == "treasure"]]
    after_swapping(g, s, PASS, seat, most, swapped)
    return None


@answer("swap_treasures")
def after_swapping(g: Table, s: State, chosen: Option, seat: int, most: int, swapped: int) -> None:
    if chosen.verb == "discard":
        g.push(s, "swap_treasures", seat, most, swapped + 1)
        g.say(s, "classic.monster.powers", f"{g.names[seat]} hands in {g.name(card_of(chosen))}.")
        g.discard(s, seat, (card_of(chosen),))
    elif swapped:
        g.draw_treasures(s, seat, swapped, "classic.monster.powers")


@step("reopen")
def reopen(g: Table, s: State) -> None:
    """After anything happens, everyone is asked again, the fighter first."""
    fight = fight_of(s)
    if fight.fighter in s.dead:
        end_fight(g, s)
        return
    if not (standing := fight.standing):
        g.say(s, "classic.combat.last_call", "No monster is left, so the fight is over.")
        end_fight(g, s, won=True)
        return
    # Whatever happened may have raised the stakes, or changed who the monsters face.
    _drop_barred_helper(g, s)
    for place in standing:
        if g.referee.refusal(fight_of(s), place, s.kits) and place in fight.removable:
            g.push(s, "reopen")
            arrive(g, s, place, late=True)
            return
    g.push(s, "fight", fight.fighter)


@step("fight")
def poll(g: Table, s: State, seat: int) -> Sequence[Option] | None:
    fight, kit = fight_of(s), s.kits[seat]
    options = g.card_options(s, seat, "fight") if seat not in s.dead else []
    if kit.classes and seat not in s.dead:
        options += fight_abilities(g, s, seat, fight)
    if seat in (fight.fighter, fight.helper):
        options += _weak_spots(g, s, seat, fight)
        options += arranging(g.catalog, kit)[2]
    if seat == fight.fighter:
        asks = help_options(g, s, fight)
        return [*asks, *options] if asks and must_ask(g, s, fight) else [PASS, *asks, *options]
    if options:
        return [PASS, *options]
    after_poll(g, s, PASS, seat)
    return None


@answer("fight")
def after_poll(g: Table, s: State, chosen: Option, seat: int) -> None:
    if chosen.verb != "pass":
        g.push(s, "reopen")
        MOVES[chosen.verb](g, s, seat, chosen)
    elif g.left[seat] != (fight := fight_of(s)).fighter:
        g.push(s, "fight", g.left[seat])
    else:
        g.push(s, "settle_boss" if fight.boss else "settle")


def _weak_spots(g: Table, s: State, seat: int, fight: Fight) -> list[Option]:
    """What the monsters' own cards let a munchkin do."""
    options = []
    for place in fight.removable:
        card = g.cards[fight.monsters[place].card]
        if not card.does:
            continue
        if (feared := card.effect("dismissed_by")) and not g.perks(s, seat).isdisjoint(feared.who):
            options.append(option("chase_off", None, place))
        if (price := card.effect("bribe")) and seat == fight.fighter:
            items = [item for item in s.kits[seat].items if not (fight.deal and item in fight.deal.cards)]
            options += [option("pay_off", item, place) for item in items if (g.cards[item].gold or 0) >= price.amount]
    return options


@move("chase_off")
def chase_off(g: Table, s: State, seat: int, chosen: Option) -> None:
    fight, place = fight_of(s), target_of(chosen)
    text = f"{g.names[seat]} chases off {g.referee.foe(fight, place).name}, which leaves its Treasure."
    g.say(s, "classic.combat.removed", text)
    s.fight = fight.less(place, "with_treasure")


@move("pay_off")
def pay_off(g: Table, s: State, seat: int, chosen: Option) -> None:
    fight, place, item = fight_of(s), target_of(chosen), card_of(chosen)
    text = f"{g.names[seat]} buys off {g.referee.foe(fight, place).name} with {g.name(item)}."
    g.say(s, "classic.monster.powers", text)
    g.discard(s, seat, (item,))
    s.fight = fight.less(place, "without_treasure")


def announce(g: Table, s: State, tie_rule: str = "classic.combat.ties") -> bool:
    """Log how the fight came out, and say whether it is won."""
    fight, count = fight_of(s), g.tally(s)
    who = listed([g.names[seat] for seat in fight.seats])
    verb = ("win" if count.wins else "lose") + "s" * (fight.helper is None)
    if count.margin:
        rule = "classic.monster.several" if len(fight.standing) > 1 else "classic.combat.compare"
    else:
        rule = "classic.warrior.ties" if count.wins else tie_rule
    g.say(s, rule, f"{who} {verb} the fight, {count.munchkin_strength} to {count.monster_strength}.")
    return count.wins


@step("settle")
def settle(g: Table, s: State) -> None:
    if announce(g, s):
        end_fight(g, s, won=True)
    else:
        run_away(g, s)


def run_away(g: Table, s: State) -> None:
    fight = s.fight = fight_of(s)._replace(running=True)
    runners = g.roll_off(fight.seats)
    if len(runners) > 1:
        g.say(s, "classic.run.both", f"Both must run, and the dice say that {g.names[runners[0]]} goes first.")
    if any(beast.removed in ("killed", "with_treasure") for beast in fight.monsters):
        g.say(s, "classic.reward.wait", "The monsters that were dealt with pay nothing, as the fight is lost.")
    g.push(s, "ran")
    if fight.removable:
        for seat in reversed(runners):
            give_chase(g, s, seat, fight.removable)


def give_chase(g: Table, s: State, runner: int, places: Sequence[int]) -> None:
    """The runner faces these monsters next, once the others have had their say."""
    g.push(s, "run", runner, *places)
    if places:
        g.push(s, "chase", g.left[runner], runner)


@step("ran")
def ran(g: Table, s: State) -> None:
    fight = fight_of(s)
    # A lone monster that was sent away after a failed roll still leaves its Treasure.
    end_fight(g, s, won=len(fight.monsters) == 1 and bool(fight.monsters[0].removed))


def _pay_levels(g: Table, s: State, fight: Fight) -> Rewards:
    seat, helper, paid = fight.fighter, fight.helper, g.referee.rewards(fight, s.levels, s.kits)
    g.change_level(s, seat, paid.fighter_level - s.levels[seat], "classic.reward.levels", may_win=True)
    if helper is not None and paid.helper_level and helper not in s.dead:
        g.change_level(s, helper, paid.helper_level - s.levels[helper], "classic.elf.helper", may_win=True)
    return paid


def _pay_treasures(g: Table, s: State, fight: Fight, treasures: int) -> None:
    seat, helper, deal = fight.fighter, fight.helper, fight.deal
    if treasures and deal and helper is not None and helper not in s.dead:
        g.push(s, "divide", seat, helper, deal.treasures, int(deal.first_pick))
        g.push(s, "spoils", seat, treasures, 0)
    elif treasures:
        g.push(s, "reward", seat, treasures)


def _pay(g: Table, s: State, won: Sequence[Fight]) -> None:
    """Everyone's levels come at once, and Treasure is drawn in this order."""
    treasures = [_pay_levels(g, s, fight).treasures for fight in won]
    winners = [seat for seat in g.seats if s.levels[seat] == g.goal]
    alone = len(winners) == 1 and any(fight.fighter in winners for fight in won)
    g.crown(s, winners, "classic.win.kill" if alone else "classic.win.shared")
    for fight, count in reversed(list(zip(won, treasures, strict=True))):
        _pay_treasures(g, s, fight, count)


def end_fight(g: Table, s: State, won: bool = False) -> None:
    fight = fight_of(s)
    kept, s.handed_over = [each for each in s.handed_over if each.fighter not in s.dead], ()
    for each in kept:
        text = f"{g.names[each.fighter]} is paid for the kill made before the fight was handed over."
        g.say(s, "classic.reward.handed_over", text)
    if won or kept:
        _pay(g, s, [*kept, fight] if won else kept)
        if s.winners:
            return
    s.fight, s.waiting, s.fought = s.waiting, None, True
    g.bin(s, fight.cards)
    pay_helper(g, s, fight)
    spend_curses(g, s, fight.seats, fight.late_curses)


def spend_curses(g: Table, s: State, seats: Sequence[int], but: Ids = ()) -> None:
    """These players' part in a fight is over, and with it any Curse on their next fight."""
    for seat in seats:
        for curse in s.kits[seat].curses:
            if curse not in but and not _FOR_ONE_FIGHT.isdisjoint(g.cards[curse].does):
                g.say(s, "classic.curse.lasting", f"{g.name(curse)} has run its course on {g.names[seat]}.")
                g.discard(s, seat, (curse,))


@step("reward")
def reward(g: Table, s: State, seat: int, treasures: int) -> None:
    g.draw_treasures(s, seat, treasures, "classic.reward.treasure")


@step("spoils")
def spoils(g: Table, s: State, seat: int, left: int, owed: int) -> Sequence[Option] | None:
    """The face-up draw after a win with a helper. A Cleric pays for the cards raised once all are drawn."""
    if left and (raising := resurrections(g, s, seat, s.treasure_discards, owed)):
        return [_DRAW, *raising]
    after_spoils(g, s, _DRAW, seat, left, owed)
    return None


@answer("spoils")
def after_spoils(g: Table, s: State, chosen: Option, seat: int, left: int, owed: int) -> None:
    if chosen.verb == "resurrect":
        s.spoils += (resurrect(g, s, seat, s.treasure_discards, pay_now=False),)
        g.push(s, "spoils", seat, left - 1, owed + 1)
        return
    if cards := g.draw(s, "treasure", left):
        s.spoils += cards
        g.say(s, "classic.reward.face_up", f"{g.names[seat]} draws, face up: {g.catalog.names(cards)}.")
    for _ in range(owed):
        g.push(s, "pay", seat, "resurrection")


@step("divide")
def divide(g: Table, s: State, fighter: int, helper: int, share: int, helper_first: int) -> None:
    for card in s.spoils:
        if "draw_treasures" in g.cards[card].does:
            s.spoils = without(s.spoils, card)
            g.push(s, "divide", fighter, helper, share, helper_first)
            take_effect(g, s, fighter, card, face_up=True)
            return
    share = min(share, len(s.spoils))
    if helper_first:
        g.push(s, "share", helper, fighter, share)
    else:
        g.push(s, "share", fighter, helper, len(s.spoils) - share)


@step("share")
def share(g: Table, s: State, seat: int, other: int, due: int) -> Sequence[Option] | None:
    """The two pick in turn. `due` is how many of the cards on the table are still this player's."""
    if 0 < due < len(s.spoils):
        return [option("take", card) for card in s.spoils]
    if s.spoils:
        _take_spoils(g, s, seat if due else other, s.spoils)
    return None


@answer("share")
def after_sharing(g: Table, s: State, chosen: Option, seat: int, other: int, due: int) -> None:
    g.push(s, "share", other, seat, len(s.spoils) - due)
    _take_spoils(g, s, seat, (card_of(chosen),))


def _take_spoils(g: Table, s: State, seat: int, cards: Ids) -> None:
    s.spoils = tuple([card for card in s.spoils if card not in cards])
    g.say(s, "classic.help.bribe", f"{g.names[seat]} takes {g.catalog.names(cards)}.")
    g.gain(s, seat, cards)
