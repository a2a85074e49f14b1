"""Quest's bot, and the same reasoning as a hint."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from ..core.bots import BotMaker
from ..core.engine import Hint, Option
from ..core.rulings import Rulings
from ..core.words import percent
from .board import Room
from .cards import CARDS
from .game.sides import any_undead, combat_of
from .game.state import Standee
from .game.view import Seat, View
from .rules.combat import Dice, treasures_of
from .rules.dice import fight_odds
from .rules.gear import Cards, as_munchkin, in_the_way, items_among, perks, usable_bonus, wear_barred
from .rules.movement import cheapest_ways
from .rules.numbers import HEALTH, STEPS
from .scenarios import Combat

_GOOD_ODDS = 0.6
_PERK_WORTH = {"bonus": 1, "spells": 0.6, "undead": 0.25, "search": 0.3, "escape": 0.4, "stride": 1, "pockets": 0.1}

Options = Sequence[Option]


def _deed(option: Option) -> str:
    return CARDS[str(option.card)].deed if option.verb == "play" else option.verb


def _first(options: Options, deed: str) -> Option | None:
    return next((option for option in options if _deed(option) == deed), None)


def _me(view: View) -> Seat:
    return view.seats[view.seat or 0]


def _worth(worn: Cards, card: str) -> float:
    """Roughly, in points of strength."""
    found = CARDS[card]
    gives = sum(_PERK_WORTH[name] * amount for name, amount in found.perks.items())
    unlocks = sum(item.bonus for each in worn if (item := CARDS[each].item) and item.only == card)
    return usable_bonus(worn, card) + gives + unlocks + (1.5 if found.does else 0)


@lru_cache(maxsize=16384)
def _gain(worn: Cards, card: str) -> float:
    if wear_barred(worn, card):
        return 0
    return _worth(worn, card) - sum(_worth(worn, old) for old in in_the_way(worn, card))


def _boost(view: View, card: str) -> int:
    boost = CARDS[card].amount("boost")
    return boost and boost + perks(_me(view).worn)["spells"]


@lru_cache(maxsize=4096)
def _match(level: int, worn: Cards, foes: tuple[Standee, ...], room: Room | None, rulings: Rulings) -> tuple[int, Dice]:
    combat = combat_of([as_munchkin("", level, worn, any_undead(foes))], foes, room, rulings)
    return combat.margin(), combat.dice()


def _chance_against(view: View, foes: Sequence[Standee], reserve: int) -> float:
    me = _me(view)
    margin, dice = _match(me.level, me.worn, tuple(foes), view.rooms[foes[0].room], view.rulings)
    if any("boosts" in monster.squeamish for each in foes if (monster := CARDS[each.card].monster)):
        reserve = 0
    return float(fight_odds(margin + reserve, dice, view.rulings.quest_tie).win)


def _chance_with(combat: Combat, helper: Seat) -> float:
    return float(combat.model_copy(update={"helper": as_munchkin(helper.name, helper.level, helper.worn)}).odds().win)


def _tidy_up(view: View, options: Options) -> Iterator[Hint]:
    me = _me(view)
    wearable = [option for option in options if option.verb in ("wear", "take")]
    if wearable:
        best = max(wearable, key=lambda option: (_gain(me.worn, str(option.card)), option.verb == "wear"))
        if _gain(me.worn, str(best.card)) > 0:
            yield Hint(best, "It is better than what you have on.")
    if option := _first(options, "levels"):
        yield Hint(option, "A level costs nothing, and here a card may even give the last one.")
    if me.health <= HEALTH - 2 and (option := _first(options, "health")):
        yield Hint(option, "You are badly hurt.")
    full = len(items_among(view.hand)) >= me.hand_limit
    if full and _first(options, "drop") and any(_gain(me.worn, card) > 0 for card in view.pile):
        yield _least(view, [option for option in options if option.verb == "drop"])


def _least(view: View, options: Options) -> Hint:
    worn = _me(view).worn
    return Hint(min(options, key=lambda option: _worth(worn, str(option.card))), "It is worth the least to you.")


def _attractions(view: View, chances: dict[int, float]) -> Iterator[tuple[int, float, str]]:
    """Rooms worth walking to: how much, and why."""
    me = _me(view)
    if me.level == view.rulings.winning_level and chances.get(view.layout.entrance, 1) >= _GOOD_ODDS:
        yield view.layout.entrance, 1000, "You are ready: head for the Entrance."
    for number, room in enumerate(view.rooms):
        if number in chances:
            if chances[number] >= _GOOD_ODDS:
                yield number, 12 * chances[number], "There is a monster that way that you should beat."
        elif not room:
            yield number, 8 if me.health > 1 else 3, "New rooms hold the monsters that give levels."
        elif room.rule.breeds:
            yield number, 6, f"{room.name} breeds monsters to fight."
        elif me.health <= HEALTH - 2 and ("health", 1) in room.rule.entered:
            yield number, 7, f"{room.name} will heal you."
        elif _worth_searching(view, number):
            yield number, 2, f"{room.name} has not been Looted yet."


def _worth_searching(view: View, number: int) -> bool:
    room = view.rooms[number]
    return bool(room and room.search is not None and room.search >= -1 and not view.tokens[number])


def _turn(view: View, options: Options) -> Iterator[Hint]:
    me = _me(view)
    assert me.room is not None
    if option := _first(options, "leave"):
        yield Hint(option, "That wins the game.")
    yield from _tidy_up(view, options)
    lairs: dict[int, list[Standee]] = {}
    for foe in view.foes(view.active):
        lairs.setdefault(foe.room, []).append(foe)
    reserve = sum(_boost(view, card) for card in view.hand)
    chances = {room: _chance_against(view, foes, reserve) for room, foes in lairs.items()}
    climbing = me.level < view.rulings.winning_level
    for option in options:
        deed = _deed(option)
        if deed == "key":
            yield Hint(option, "An open door gives you more ways to go, and to run.")
        elif deed == "free_bout" and chances[int(option.target or 0)] >= _GOOD_ODDS:
            yield Hint(option, "You should win that fight, and it costs no Steps.")
        elif deed == "send" and option.target == me.room and climbing and me.room not in lairs and me.health > 1:
            yield Hint(option, "A monster of your own to fight is a chance of a level.")
        elif deed == "home" and not climbing and chances.get(view.layout.entrance, 1) >= _GOOD_ODDS:
            yield Hint(option, "You are ready: go straight to the Entrance.")
    if climbing and _worth_searching(view, me.room) and (option := _first(options, "search")):
        yield Hint(option, "This room has not been Looted, so it may hold Treasure.")
    yield from _walk(view, options, chances)
    if _worth_searching(view, me.room) and (option := _first(options, "search")):
        yield Hint(option, "You need better gear, and this room may hold some.")
    yield Hint(Option("end"), "There is nothing more to gain this turn.")


def _walk(view: View, options: Options, chances: dict[int, float]) -> Iterator[Hint]:
    me = _me(view)
    walks = {option.target: option for option in options if option.verb == "go"}
    more = _first(options, "steps")
    if me.room is None or not (walks or more):
        return
    exits = [[way for way in ways if way.cost <= max(STEPS, me.steps)] for ways in view.exits]
    ways = cheapest_ways(exits, me.room, stops={room for room, chance in chances.items() if chance < _GOOD_ODDS})
    goals = [goal for goal in _attractions(view, chances) if goal[0] in ways and goal[0] != me.room]
    if goals:
        goal, _, reason = max(goals, key=lambda goal: goal[1] / (ways[goal[0]].cost + 1))
        for crossing in reversed(ways[goal].crossings):
            if crossing.to in walks:
                yield Hint(walks[crossing.to], reason)
        if more:
            yield Hint(more, "With more Steps you can go on.")
    elif me.room in chances or me.room == view.layout.entrance:
        for room, option in walks.items():
            if room not in chances and room != view.layout.entrance:
                yield Hint(option, "Move on: no fight that you can win will find you here.")


def _fight(view: View, options: Options) -> Iterator[Hint]:
    combat, fight = view.combat, view.fight
    assert combat
    assert fight
    margin, dice = combat.margin(), combat.dice()

    def chance(more: int) -> float:
        return float(fight_odds(margin + more, dice, view.rulings.quest_tie).win)

    now = chance(0)
    if now < (1 if combat.against_boss else 0.8):
        counted = not any("boosts" in monster.squeamish for monster in combat.monsters)
        lifts = {each: _boost(view, str(each.card)) for each in options if each.target == "munchkins" and counted}
        lifts |= {each: -CARDS[str(each.card)].amount("enhance") for each in options if _deed(each) == "enhance"}
        lifts = {option: lift for option, lift in lifts.items() if lift > 0}
        reserve = sum({each.card: lift * view.hand.count(str(each.card)) for each, lift in lifts.items()}.values())
        if chance(reserve) > now and (chance(reserve) >= _GOOD_ODDS or combat.against_boss):
            best = max(lifts, key=lambda option: (chance(lifts[option]), -lifts[option]))
            yield Hint(best, f"Your cards can raise your chance of a win to {percent(chance(reserve))}.")
    if now < _GOOD_ODDS:
        if option := _first(options, "slay"):
            yield Hint(option, "It wins a fight that you would probably lose.")
        for option in options:
            fresh = option.verb == "ask" and option.target not in fight.asked and not combat.against_boss
            if fresh and _chance_with(combat, view.seats[int(option.target or 0)]) >= _GOOD_ODDS:
                yield Hint(option, "A helper adds their whole strength, for a share of the Treasure.")
        if friends := [option for option in options if _deed(option) == "befriend"]:
            levels = {each.id: CARDS[each.card].face().value for each in view.monsters}
            yield Hint(max(friends, key=lambda each: levels[int(each.target or 0)]), "It takes the worst monster away.")
        if not now and combat.odds().lose and (option := _first(options, "escape")):
            yield Hint(option, "You will have to run, so make it easier.")
    yield Hint(options[0], f"Your chance of a win is {percent(now)}, and no card or helper is worth spending.")


def _interfere(view: View, options: Options) -> Iterator[Hint]:
    combat, fight = view.combat, view.fight
    assert combat
    assert fight
    if view.seat == fight.helper:
        if combat.odds().win < _GOOD_ODDS:
            yield from (Hint(each, "You share this fight's risk.") for each in options if each.target == "munchkins")
    elif view.seats[fight.fighter].level >= max(_me(view).level + 1, view.rulings.winning_level - 3):
        margin = combat.margin()
        for option in options:
            size = CARDS[str(option.card)].amount(_deed(option)) if option.card else 0
            hurts = _deed(option) == "enhance" or option.target == "monsters"
            if margin > 0 and ((hurts and size >= margin) or _deed(option) == "summon"):
                yield Hint(option, "They are ahead of you and close to the top, and this may cost them the fight.")
    yield Hint(options[0], "Keep your cards for a fight that matters more to you.")


def _terms(view: View, options: Options) -> Iterator[Hint]:
    assert view.combat
    share = (treasures_of(view.combat.monsters) + 1) // 2
    offers = [option for option in options if option.verb == "offer" and int(option.target or 0) <= share]
    best = max(offers, key=lambda option: (option.target, option.amount == 300))
    yield Hint(best, "Half the Treasure is a fair price, and you keep the levels.")


def _help(view: View, options: Options) -> Iterator[Hint]:
    combat, offer = view.combat, view.offer
    assert combat
    assert offer
    if combat.fighter.level >= view.rulings.winning_level - 1:
        yield Hint(options[1], "They are too close to winning.")
    if _chance_with(combat, _me(view)) < _GOOD_ODDS:
        yield Hint(options[1], "Even together you would probably lose.")
    yield Hint(options[0], "You should win, and be paid.") if offer.share else Hint(options[1], "It pays no Treasure.")


def _trade(view: View, options: Options) -> Iterator[Hint]:
    offer, worn = view.offer, _me(view).worn
    assert offer
    given = (_gain(worn, offer.card) if offer.card else 0) + offer.gold / 10_000
    asked = (_worth(worn, offer.wanted_card) if offer.wanted_card else 0) + offer.wanted_gold / 10_000
    yield Hint(options[0], "You gain by it.") if given >= asked else Hint(options[1], "You would lose by it.")


def _flee(view: View, options: Options) -> Iterator[Hint]:
    runs = [option for option in options if option.verb == "flee"]
    for option in sorted(runs, key=lambda option: not view.rooms[int(option.target or 0)]):
        yield Hint(option, "Running costs nothing, and a failed roll is no worse than staying.")
    yield Hint(Option("suffer"), "There is no way out, and the Bad Stuff is no worse than dying.")


def _pause(view: View, options: Options) -> Iterator[Hint]:
    yield from _tidy_up(view, options)
    yield Hint(options[0], "There is nothing to gain just now.")


def _adviser(view: View, verbs: set[str]) -> Callable[[View, Options], Iterator[Hint]] | None:
    if "pass" in verbs:
        return _interfere if view.fight else _pause
    advisers = {"end": _turn, "settle": _fight, "offer": _terms, "help": _help, "accept": _trade, "suffer": _flee}
    return next((adviser for verb, adviser in advisers.items() if verb in verbs), None)


def hint(view: View, options: Options) -> Hint:
    """What the sensible bot would do, and why."""
    verbs = {option.verb for option in options}
    if adviser := _adviser(view, verbs):
        return next(adviser(view, options))
    if "cancel" in verbs:
        return Hint(Option("cancel"), "You are better off as you are.")
    return _least(view, options)


BOTS: dict[str, BotMaker] = {"sensible": lambda chance: lambda view, options: hint(view, options).option}
DEFAULT = "sensible"
