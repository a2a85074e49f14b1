"""Each option as the words on a button."""

from collections.abc import Callable

from ...core.engine import Option
from ...core.words import percent, plural
from ..cards import write_effect
from ..rules.combat import BACKSTAB, BERSERK_BONUS, TURNING_BONUS
from ..rules.escape import FLIGHT_BONUS
from .harm import harms
from .market import takings
from .moves import card_of, target_of
from .running import prospects
from .state import State
from .table import Table, fight_of

# {card} is the option's card. Its target is read as a {player}, a {monster} or an {other} card.
WORDS = {
    "kick": "Kick open the door",
    "listen": "Listen at the door",
    "loot": "Loot the room",
    "end": "End my turn",
    "trouble": "Look for trouble: fight {card}",
    "resurrect": "Take {card} from the discards, for a card from my hand",
    "draw": "Draw from the deck",
    "unequip": "Unequip {card}",
    "drop": "Discard my {card} card",
    "load": "Have the Hireling carry {card}",
    "cheat": "Put {card} on {other}",
    "sell": "Sell Items for levels",
    "trade": "Trade or give away Items",
    "pick": "Add {card}",
    "cancel": "Never mind",
    "accept": "Accept",
    "refuse": "Refuse",
    "discard": "Discard {card}",
    "give": "Give {card} to {player}",
    "curse": "Curse {player} with {card}",
    "cancel_curse": "Cancel {other} with {card}",
    "steal_level": "Take a level from {player} with {card}",
    "take_discard": "Search the discards with {card}",
    "choose_die": "Make it a {amount} with {card}",
    "ask": "Ask {player} for help",
    "compel": "Make {player} help, with {card}",
    "berserk": f"Go Berserk: discard a card for {BERSERK_BONUS:+d}",
    "turning": f"Turn the Undead: discard a card for {TURNING_BONUS:+d}",
    "backstab": f"Backstab {{player}}: discard a card for {BACKSTAB}",
    "charm": "Charm {monster}: discard my whole hand",
    "chase_off": "Chase off {monster}",
    "pay_off": "Buy off {monster} with {card}",
    "walk": "Walk past {monster}",
    "enhance": "Play {card} on {monster}",
    "mate": "Play {card} on {monster}",
    "wandering_monster": "Add {other} to the fight with {card}",
    "kill": "Kill {monster} with {card}",
    "remove_monster": "Remove {monster} with {card}",
    "remove_all_monsters": "Remove the monsters with {card}",
    "end_fight": "Send the monsters off with {card}",
    "double": "Double my strength with {card}",
    "transfer": "Hand the fight to {player} with {card}",
    "take_item_to_win": "Take {other} with {card}",
    "flight": f"Cast Flight: discard a card for {FLIGHT_BONUS:+d}",
    "retry": "Discard a card to roll again",
    "escape_after_failing": "Escape after all with {card}",
    "reroll_escape": "Force another roll with {card}",
}
_PASSES = {
    "setup": "I'm ready",
    "meet": "Fight it",
    "rolled": "Keep the roll",
    "failed": "Take the Bad Stuff",
    "escaped": "Let them go",
    "curse": "Let it strike",
    "swap_treasures": "That's all",
}


def _pass(g: Table, s: State, seat: int, o: Option) -> str:
    topic = s.stack[-1].step
    if topic != "fight" or seat != fight_of(s).fighter:
        return _PASSES.get(topic, "Pass")
    return "Go for the kill" if g.tally(s).wins else "Give up" if fight_of(s).boss else "Run away"


def _play(g: Table, s: State, seat: int, o: Option) -> str:
    card, kit = g.cards[card_of(o)], s.kits[seat]
    if card.trait:
        return "Play {card}" if o.target is None else "Play {card} in place of {other}"
    if not card.is_item:
        return "Play {card}"
    if card.kind == "item" and g.catalog.works(card.id, kit) and g.catalog.ways_to_equip(kit, card.id) == ((),):
        return "Equip {card}"
    return "Put {card} on the table" + ", unequipped" * (card.kind == "item")


def _offer(g: Table, s: State, seat: int, o: Option) -> str:
    if not isinstance(o.amount, int):
        return "Make {player} this offer"
    share = plural(o.amount, "Treasure") if o.amount else "no Treasure"
    return f"Offer {{player}} {share}{', with first pick' * (o.verb == 'offer_first')}"


def _run(g: Table, s: State, seat: int, o: Option) -> str:
    way = prospects(g, s, seat, target_of(o))
    if way.rule == "classic.run.roll":
        return f"Roll to run from {{monster}} ({percent(way.chance)})"
    return "Slip away from {monster}" if way.faces else "Face {monster}: there is no escape"


def _boost(g: Table, s: State, seat: int, o: Option) -> str:
    return f"Use {{card}}: {g.referee.boost(card_of(o), str(o.target), fight_of(s), s.kits):+d} for the {o.target}"


def _level_up(g: Table, s: State, seat: int, o: Option) -> str:
    words = "Go up a level with {card}" if o.target == seat else "Give {player} a level with {card}"
    return words if o.amount is None else words + ", at the cost of {owner}'s Hireling"


def _escape(g: Table, s: State, seat: int, o: Option) -> str:
    if o.target is None:
        return "Escape with {card}" if o.amount == 1 else "Let us both escape with {card}"
    return "Give up {card} to escape {monster}"


_CHOSEN: dict[str, Callable[[Table, State, int, Option], str]] = {
    "pass": _pass,
    "play": _play,
    "offer": _offer,
    "offer_first": _offer,
    "run": _run,
    "boost": _boost,
    "level_up": _level_up,
    "escape": _escape,
    "equip": lambda g, s, seat, o: "Equip {card}" if o.target is None else "Equip {card} in place of {other}",
    "steal": lambda g, s, seat, o: "Try to steal an Item" if o.card is None else "Steal {card} from {player}",
    "take": lambda g, s, seat, o: "Take a random card from their hand" if o.card is None else "Take {card}",
    "done": lambda g, s, seat, o: f"Sell these for {plural(takings(g, s, seat, s.picked)[1], 'level')}",
    "join": lambda g, s, seat, o: "Add {card} to the fight" + ("" if o.target is None else ", made Undead by {other}"),
    "swap_monster": lambda g, s, seat, o: "Swap {monster} for {third} with {card}",
    "remove_own_monster": lambda g, s, seat, o: f"Remove {'it' if o.target is None else '{monster}'} with {{card}}",
}


class _Parts(dict[str, object]):
    """Looks a word up only when a label asks for it."""

    def __init__(self, g: Table, s: State, seat: int, o: Option) -> None:
        self.words: dict[str, Callable[[], object]] = {
            "card": lambda: g.name(card_of(o)),
            "other": lambda: g.name(str(o.target)),
            "third": lambda: g.name(str(o.amount)),
            "player": lambda: "myself" if o.target == seat else g.names[target_of(o)],
            "owner": lambda: g.names[int(o.amount or 0)],
            "monster": lambda: g.referee.foe(fight_of(s), target_of(o)).name,
            "amount": lambda: o.amount,
        }

    def __missing__(self, key: str) -> object:
        return self.words[key]()


def label(g: Table, s: State, o: Option) -> str:
    if o.verb == "choose":
        words = write_effect(harms(g.cards[card_of(o)])[target_of(o)].parts[int(o.amount or 0)])
        return words[0].upper() + words[1:]
    seat = int(s.stack[-1].args[0] or 0)
    return (WORDS.get(o.verb) or _CHOSEN[o.verb](g, s, seat, o)).format_map(_Parts(g, s, seat, o))
