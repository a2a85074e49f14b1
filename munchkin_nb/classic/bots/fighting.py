"""Sensible play in a fight: winning cheaply, bargaining for help, and stopping a rival who is about to win."""

from collections.abc import Sequence

from ...core.engine import Option
from ..game import View
from ..game.moves import PASS, card_of, target_of
from ..game.state import Boost, Fight, replaced
from ..rules import Tally
from ..rules.combat import BACKSTAB, MOST_DISCARDS
from .judgement import JUNK, LEVEL, TREASURE, Advice, asked, danger, me, with_verb, worth
from .keeping import NEAR_WIN

_REMOVALS = ("charm", "remove_monster", "remove_own_monster", "end_fight", "remove_all_monsters")
_OFFERS_EACH = 2


def _fight(view: View) -> Fight:
    assert view.fight
    return view.fight


def _imagine(view: View, fight: Fight, option: Option) -> Tally | None:
    """The totals after an option, where that takes no luck or choice."""
    verb, card, seat, levels, kits = option.verb, card_of(option), me(view), view.levels, view.kits
    if verb == "boost":
        fight = fight._replace(boosts=(*fight.boosts, Boost(seat, card, str(option.target))))
    elif verb == "enhance":
        fight = fight.enhanced(target_of(option), card)
    elif verb == "mate":
        fight = fight.mated(target_of(option))
    elif verb in ("wandering_monster", "join"):
        fight = fight.joined(card if verb == "join" else str(option.target))
    elif verb == "swap_monster":
        fight = fight.less(target_of(option), "without_treasure").joined(str(option.amount))
    elif verb == "berserk":
        fight = fight._replace(berserk=(*fight.berserk, seat))
    elif verb == "turning":
        fight = fight._replace(turning=(*fight.turning, seat))
    elif verb == "double":
        fight = fight._replace(doubles=fight.doubles + 1)
    elif verb == "level_up" and option.target == seat:
        levels = replaced(levels, seat, levels[seat] + 1)
    elif verb == "drop" or (verb == "cancel_curse" and option.target in kits[seat].curses):
        kits = replaced(kits, seat, kits[seat].less(card if verb == "drop" else str(option.target))[0])
    elif verb in _REMOVALS[:3] and len(fight.standing) > 1:
        fight = fight.less(target_of(option), "with_treasure")
    else:
        return None
    return view.referee.suppose(fight, levels, kits)


def _may_help_us(view: View, option: Option, fight: Fight) -> bool:
    """A quick sieve, as imagining is slow."""
    if option.verb in ("boost", "enhance"):
        return (option.target == "munchkins") == ((view.card(card_of(option)).bonus or 0) >= 0)
    if option.verb == "drop":
        return any(view.referee.foe(fight, place).against for place in fight.standing)
    return option.verb not in ("mate", "wandering_monster", "join")


def _way_to_win(view: View, options: Sequence[Option], count: Tally) -> Option | None:
    """The first card of a set that closes the gap, if there is one."""
    fight, seat = _fight(view), me(view)
    # By card, or for an ability its verb: the swing of all its uses, and one of them.
    best: dict[object, tuple[int, Option]] = {}
    for option in options:
        after = _imagine(view, fight, option) if _may_help_us(view, option, fight) else None
        if after and (swing := after.margin - count.margin) > 0:
            if option.verb in ("berserk", "turning"):
                used = (fight.berserk if option.verb == "berserk" else fight.turning).count(seat)
                swing *= min(MOST_DISCARDS - used, len(view.hand) + len(view.kits[seat].carried))
            key = option.card or option.verb
            if swing > best.get(key, (0, option))[0]:
                best[key] = (swing, option)
    ways = sorted(best.values(), key=lambda way: way[0])
    if sum([swing for swing, _ in ways]) < count.needed:
        return None
    return next((option for swing, option in ways if swing >= count.needed), ways[-1][1])


def _helper_to_ask(view: View, options: Sequence[Option]) -> Option | None:
    fight = _fight(view)
    tries = [deal.seat for deal in fight.refused]
    able = [
        option
        for option in with_verb(options, "ask", "compel")
        if (option.verb == "compel" or tries.count(target_of(option)) < _OFFERS_EACH)
        and view.referee.suppose(view.referee.helped(fight, target_of(option), view.kits), view.levels, view.kits).wins
    ]
    return min(
        able, key=lambda o: (o.verb == "ask", tries.count(target_of(o)), view.levels[target_of(o)]), default=None
    )


def _inside(view: View, options: Sequence[Option], count: Tally) -> Advice:
    fight, seat = _fight(view), me(view)
    if options[0] != PASS:
        return _helper_to_ask(view, options) or options[0], "A card says that you must ask."
    if count.wins:
        return PASS, "You are winning. Keep your cards in case someone interferes."
    for option in with_verb(options, "kill", "take_item_to_win"):
        return option, "This card is made for this very fight."
    if way := _way_to_win(view, options, count):
        return way, f"You need {count.needed} more, and your own cards can make that up."
    if ask := _helper_to_ask(view, options):
        return ask, "You can't win alone, but the two of you together would."
    for option in with_verb(options, "chase_off"):
        return option, "You can't kill it, and this gets its Treasure for nothing."
    risk = sum([danger(view, view.card(fight.monsters[place].card), seat) for place in fight.removable])
    for option in with_verb(options, *_REMOVALS, "pay_off", "transfer") if not fight.pinned else ():
        cost = sum([worth(view, card) for card in view.hand]) if option.verb == "charm" else worth(view, option.card)
        prize = TREASURE * view.referee.foe(fight, target_of(option)).treasures if option.verb in _REMOVALS[:3] else 0
        if risk * 2 / 3 + prize > cost and (option.verb != "transfer" or option.target != seat):
            return option, "You can't win, and this costs less than running would."
    return PASS, f"You are {count.needed} short, and nothing that you hold makes that up. Save your cards."


def _outside(view: View, options: Sequence[Option], count: Tally) -> Advice:
    fight = _fight(view)
    if not count.wins:
        return PASS, "They are losing already."
    if not fight.pinned and max([view.levels[seat] for seat in fight.seats]) < view.winning_level - NEAR_WIN - 1:
        return PASS, "Hold your cards back for a rival who is about to win."
    paid = view.referee.rewards(fight, view.levels, view.kits)
    last_chance = view.referee.for_the_game(fight, view.levels, view.kits)
    best, most = PASS, 0.0
    for option in options:
        if (swing := _setback(view, option, count)) > count.spare:
            # Of the cards that are enough, the smallest.
            swing = 1000 - swing
        if swing > most:
            best, most = option, swing
    if last_chance and best != PASS:
        return best, "If they win this fight they win the game, so spend what you have."
    if most > count.spare and paid.fighter_level >= view.winning_level - 1 and len(view.hand) > 3:
        return best, "One card stops them from getting within a kill of the win."
    return PASS, "Hold your cards back for the fight that would win the game."


def _setback(view: View, option: Option, count: Tally) -> float:
    """Roughly how far an option would swing the fight against the munchkins."""
    fight, verb = _fight(view), option.verb
    if verb == "backstab":
        return -BACKSTAB
    if verb in ("curse", "steal_level"):
        if option.target != fight.fighter:
            return 0
        return 1 if verb == "steal_level" else danger(view, view.card(card_of(option)), fight.fighter) / LEVEL
    if verb in ("end_fight", "remove_all_monsters", "remove_monster", "transfer"):
        ends_it = not fight.pinned and (verb != "remove_monster" or len(fight.standing) == 1)
        safe = (
            verb != "transfer"
            or option.target == view.seat
            or view.levels[target_of(option)] < view.winning_level - NEAR_WIN
        )
        return 100 * (ends_it and safe)
    after = _imagine(view, fight, option)
    return count.margin - after.margin if after else 0


def fight(view: View, options: Sequence[Option]) -> Advice:
    count = view.tally()
    assert count
    return (_inside if view.seat in _fight(view).seats else _outside)(view, options, count)


def meet(view: View, options: Sequence[Option]) -> Advice:
    count = view.tally()
    if count and count.wins:
        return PASS, "You can beat it."
    return options[0], "It is stronger than you, and walking past is free."


def bribe(view: View, options: Sequence[Option]) -> Advice:
    fight, offers = _fight(view), with_verb(options, "offer")
    if all(deal.seat != asked(view, 1) for deal in fight.refused):
        return offers[len(offers) // 2], "Open with about half the Treasure. You keep the level."
    spares = [each for each in with_verb(options, "pick") if worth(view, each.card) <= JUNK]
    if spares and not view.picked:
        return max(spares, key=lambda each: worth(view, each.card, asked(view, 1))), "You don't need it, and they may."
    return offers[-1], "They have refused once. A level and no Bad Stuff are worth all the Treasure."


def help_offer(view: View, options: Sequence[Option]) -> Advice:
    (accept, refuse), seat = options, me(view)
    together = view.referee.helped(_fight(view), seat, view.kits)
    if not view.referee.tally(together, view.levels, view.kits).wins:
        return refuse, "Even together you would lose, and you would both have to run."
    paid = view.referee.rewards(together, view.levels, view.kits)
    if paid.winners:
        wins = "helper" in paid.winners
        return (accept, "Helping wins you the game.") if wins else (refuse, "Helping would hand them the game.")
    pay = TREASURE * min(asked(view, 1), paid.treasures) + sum([worth(view, card) for card in view.picked])
    pay += LEVEL * ((paid.helper_level or 0) - view.levels[seat])
    # The further ahead the fighter would get, the more their level costs everyone else.
    if pay >= 2 + 1.5 * max(0, paid.fighter_level - view.levels[seat] - 1):
        return accept, "Together you win, and the pay is fair."
    return refuse, "The offer is too low for the level that you would be giving them."


TOPICS = {"fight": fight, "meet": meet, "bribe": bribe, "help_offer": help_offer}
