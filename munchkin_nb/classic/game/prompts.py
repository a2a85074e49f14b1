"""What each decision asks, in words for a newcomer, with its rule."""

from collections.abc import Callable

from ...core.words import listed, plural
from ..rules import ESCAPE_ROLL, LEVEL_PRICE, hand_limit
from .abilities import ABILITIES, THEFT_ROLL
from .harm import harm_rule
from .helping import help_options, must_ask, terms, treasures_at_stake
from .market import sides, takings
from .running import roll_total
from .state import Deal, State
from .table import Table, fight_of
from .turns import charity_of

Prompt = tuple[str, str]

_LOST = {
    "": "Item",
    "hand": "card",
    "any": "Item or card",
    "big": "Big item",
    "classes": "Class",
    "races": "Race",
    "best": "best Item",
}


def _monster(g: Table, s: State, place: int) -> str:
    return g.referee.foe(fight_of(s), place).name


def _turn(g: Table, s: State, seat: int) -> Prompt:
    if s.phase == "room":
        return "No monster there. Loot the room for a card, or fight a monster from your hand.", "classic.turn.loot"
    if s.phase == "end":
        limit = hand_limit("dwarf" in g.perks(s, seat))
        if (extra := len(s.hands[seat]) - limit) > 0:
            text = f"You may keep {limit} cards. Play or sell {extra} more, or end your turn and lose the extra."
            return text, "classic.charity.limit"
        return "Play, equip or sell anything that you want to, then end your turn.", "classic.turn.order"
    door = "listen at the door" if s.phase == "door" and g.rulings.listen_at_door else "kick open the door"
    boss = ", or call a Boss" if s.phase == "door" and g.other_doors(s, seat) else ""
    return f"Your turn. Play any cards that you want to, then {door}{boss}.", "classic.turn.kick"


def _fight(g: Table, s: State, seat: int) -> Prompt:
    fight, count = fight_of(s), g.tally(s)
    foes = listed([_monster(g, s, place) for place in fight.standing])
    score = f"{'winning' if count.wins else 'losing'} {count.munchkin_strength} to {count.monster_strength}"
    if seat not in fight.seats:
        text = f"{g.names[fight.fighter]} is {score} against {foes}. Play a card for either side, or pass."
        return text, "classic.combat.interference"
    if seat != fight.fighter:
        return f"You and {g.names[fight.fighter]} are {score} against {foes}. Play a card, or pass.", "classic.help.ask"
    if must_ask(g, s, fight) and help_options(g, s, fight):
        return f"You are {score} against {foes}, and a card says that you must ask for help.", "classic.cards.override"
    if count.wins:
        return (
            f"You are {score} against {foes}. Go for the kill, and see if anyone interferes.",
            "classic.combat.last_call",
        )
    ways = (
        f"Play cards, {'ask for help, ' * bool(help_options(g, s, fight))}or {'give up' if fight.boss else 'run away'}"
    )
    rule = "classic.combat.strength" if count.margin else "classic.combat.ties"
    return f"You are {score} against {foes}, and need {count.needed} more. {ways}.", rule


def _sale(g: Table, s: State, seat: int) -> Prompt:
    gold, levels = takings(g, s, seat, s.picked)
    text = f"Pick Items to sell, at {LEVEL_PRICE:,} gold a level. So far: {gold:,} gold, for {plural(levels, 'level')}."
    if gold // LEVEL_PRICE > levels:
        return f"{text} The winning level can't be bought, so the rest would be wasted.", "classic.sale.no_win"
    return text, "classic.sale.levels"


def _trade(g: Table, s: State, seat: int) -> Prompt:
    ours, theirs = sides(s, seat)
    if not ours:
        return "Pick an Item from your table to offer.", "classic.trade.items"
    deal = f"{g.catalog.names(ours)} for {g.catalog.names(theirs) or 'nothing'}"
    return f"So far: {deal}. Pick more from either table, or make the offer.", "classic.trade.items"


def _trade_offer(g: Table, s: State, seat: int, other: int) -> Prompt:
    gives, gets = sides(s, seat)
    price = f"for your {g.catalog.names(gives)}" if gives else "as a gift"
    return f"{g.names[other]} offers you {g.catalog.names(gets)} {price}.", "classic.trade.items"


def _bribe(g: Table, s: State, seat: int, helper: int) -> Prompt:
    extra = f" on top of {g.catalog.names(s.picked)}" if s.picked else ", after picking any Items to add"
    stake = plural(treasures_at_stake(g, s), "Treasure")
    return f"The fight is worth {stake}. Name {g.names[helper]}'s share{extra}.", "classic.help.bribe"


def _help_offer(g: Table, s: State, seat: int, share: int, first: int) -> Prompt:
    fight = fight_of(s)
    count = g.referee.suppose(g.referee.helped(fight, seat, s.kits), s.levels, s.kits)
    return (
        f"{g.names[fight.fighter]} offers {terms(g, Deal(seat, share, bool(first), s.picked))} for your help. Together "
        f"you would be {'winning' if count.wins else 'losing'} {count.munchkin_strength} to {count.monster_strength}.",
        "classic.help.bribe",
    )


def _charity(g: Table, s: State, seat: int, *given: int) -> Prompt:
    excess, recipients, _ = charity_of(g, s, seat)
    fate = f"give to {listed([g.names[each] for each in recipients], 'or')}" if recipients else "discard"
    rule = "classic.charity.dead" if s.dead else "classic.dwarf.hand" if "dwarf" in g.perks(s, seat) else ""
    return f"You hold {plural(excess, 'card')} too many. Choose one to {fate}.", rule or "classic.charity.limit"


def _lose(g: Table, s: State, seat: int, what: str, count: int, source: str) -> Prompt:
    thing = _LOST.get(what, f"{what} Item")
    more = f" ({count} to go)" * (count > 1)
    return f"{g.name(source)}: choose which {thing} to discard{more}.", harm_rule(g, s, source)


def _rolled(g: Table, s: State, seat: int, purpose: str, need: int) -> Prompt:
    assert s.roll
    aim = "" if purpose == "harm" else f", and need {need} or more"
    return f"You rolled a {s.roll.face}{aim}. Keep it, or use a card to change it.", "classic.combat.one_shots"


PROMPTS: dict[str, Callable[..., Prompt]] = {
    "setup": lambda g, s, seat: (
        "Make your character: play any Class, Race and Items from your hand.",
        "classic.setup.deal",
    ),
    "turn": _turn,
    "pause": lambda g, s, seat: (f"{g.names[s.active]}'s turn is over. Play or trade, or pass.", "classic.turn.pause"),
    "charity": _charity,
    "big": lambda g, s, seat: ("You can carry only one Big item. Choose one to part with.", "classic.item.excess_big"),
    "sale": _sale,
    "trade": _trade,
    "trade_offer": _trade_offer,
    "pay": lambda g, s, seat, ability: ("Choose the card that pays for it.", ABILITIES[ability][1]),
    "steal": lambda g, s, seat: (
        f"Choose an Item to steal. You need {THEFT_ROLL} or more on the die, or you lose a level.",
        "classic.thief.theft",
    ),
    "salvage": lambda g, s, seat: ("Choose any card from the discards.", "classic.cards.discards"),
    "rolled": _rolled,
    "meet": lambda g, s, seat, place: (
        f"You may walk past {_monster(g, s, place)}, or fight it.",
        "classic.monster.refuses",
    ),
    "swap_treasures": lambda g, s, seat, most, swapped: (
        f"You may discard {plural(most - swapped, 'more Treasure')} from your hand, to draw as many as you discard.",
        "classic.monster.powers",
    ),
    "fight": _fight,
    "bribe": _bribe,
    "help_offer": _help_offer,
    "spoils": lambda g, s, seat, left, owed: (
        f"You have {plural(left, 'Treasure')} to draw. A Cleric may pay a card to take the top discard.",
        "classic.cleric.resurrection",
    ),
    "share": lambda g, s, seat, other, due: (f"Pick a Treasure. You are due {due} of these.", "classic.help.bribe"),
    "run": lambda g, s, seat, *places: (
        f"The fight is lost, so run! You escape on {ESCAPE_ROLL} or more, or the monster does its Bad Stuff.",
        "classic.run.roll",
    ),
    "chase": lambda g, s, seat, quarry: (
        f"{g.names[quarry]} is about to run away. Play a card first, such as a Curse, or pass.",
        "classic.curse.play",
    ),
    "failed": lambda g, s, seat, place, flown, again: (
        f"Your {roll_total(g, s, seat, place, flown)} is short of {ESCAPE_ROLL}, and {_monster(g, s, place)} is "
        "about to catch you. Do something, or take the Bad Stuff.",
        "classic.run.bad_stuff",
    ),
    "escaped": lambda g, s, seat, quarry, place, flown: (
        f"{g.names[quarry]} is about to escape {_monster(g, s, place)}. Make them roll again?",
        "classic.combat.interference",
    ),
    "curse": lambda g, s, seat, victim, card: (
        f"{g.name(card)} is about to strike {'you' if victim == seat else g.names[victim]}. Cancel it?",
        "classic.curse.cancel",
    ),
    "either": lambda g, s, seat, source, index: (
        f"{g.name(source)} lets you choose your fate.",
        harm_rule(g, s, source),
    ),
    "lose": _lose,
    "lose_gold": lambda g, s, seat, gold, source: (
        f"You owe {g.name(source)} {gold:,} gold more. Choose an Item to discard.",
        harm_rule(g, s, source),
    ),
    "tax": lambda g, s, seat, source: (
        f"{g.name(source)}: choose an Item to discard. Every rival must match its gold.",
        harm_rule(g, s, source),
    ),
    "swap_trait": lambda g, s, seat, what, source: (
        f"{g.name(source)}: choose the {_LOST[what]} to give up.",
        harm_rule(g, s, source),
    ),
    "take": lambda g, s, seat, victim, items, hand, source: (
        f"Thanks to {g.name(source)}, you take something from {g.names[victim]}.",
        harm_rule(g, s, source),
    ),
    "loot_body": lambda g, s, seat, body: (
        f"{g.names[body]} is dead. Take one of their cards.",
        "classic.death.looting",
    ),
}
"""By topic. Each takes its frame's arguments."""
