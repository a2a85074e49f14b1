"""The game's questions, its buttons and its reasons for refusing."""

from ...core.engine import Decision, Option
from ...core.words import plural
from ..cards import CARDS
from ..rules.gear import WEARABLE, Refusal, in_the_way, stuck, wear_barred
from ..rules.movement import walk_barred
from ..rules.numbers import SEARCH_COST
from . import gear
from .dungeon import MAX_CHORES, Dungeon
from .fighting import monsters_named
from .helping import cant_ask, terms_text
from .playing import target_text, targets
from .sides import present_combat
from .state import State
from .turn import cant_leave
from .walking import cant_search, stops_for

_PROMPTS = {
    "despair": ("Die on purpose? Your items go to the loot pile, and you return next turn.", "quest.death.choice"),
    "pause": ("Before the next turn you may change gear, trade or play a card.", "quest.items.equip"),
    "terms": ("What do you offer for their help, if you win?", "quest.help.rewards"),
    "give": ("What do you offer?", "quest.trade.nearby"),
    "gift": ("They are too far away to trade, but you may give them gold.", "quest.hero.gold"),
    "want": ("What do you want in return?", "quest.trade.nearby"),
    "lure": ("The die has picked a monster. Do you want to lure it?", "quest.monsters.redirect"),
}
_LABELS = {
    "end": "End my turn",
    "search": f"Search ({plural(SEARCH_COST, 'Step')})",
    "leave": "Leave the dungeon and win",
    "despair": "Die on purpose…",
    "die": "Die",
    "pass": "Pass",
    "cancel": "Never mind",
    "accept": "Take the deal",
    "refuse": "Refuse",
    "help": "Help",
    "suffer": "Stay and take the Bad Stuff",
}
_CARD_LABELS = {
    "stow": "Take off {}",
    "renounce": "Discard {}",
    "drop": "Drop {}",
    "take": "Take {}",
    "lose": "Lose {}",
    "discard": "Discard {}",
}
_MOMENTS = {"turn": "turn", "pause": "pause", "fight": "fight", "interfere": "fight", "lure": "monsters"}
_CHORES = ("wear", "stow", "renounce", "drop", "take")


def prompt(dungeon: Dungeon, state: State, decision: Decision) -> tuple[str, str]:
    seat, options, topic = decision
    player, fight, offer = state.players[seat], state.fight, state.offer
    if topic in _PROMPTS:
        return _PROMPTS[topic]
    if topic in ("lose", "discard"):
        return f"{state.stack[-1].args[3]}: choose a card to {topic}.", "quest.cards.discard"
    if topic == "limit":
        return f"You may keep {plural(dungeon.hand_limit(state, seat), 'loose item')}. Drop one.", "quest.items.limit"
    if offer and topic == "trade":
        return f"{dungeon.names[offer.seat]} offers you {gear.offer_text(offer)}.", "quest.trade.nearby"
    if offer:
        return (
            f"{dungeon.names[offer.seat]} offers {terms_text(offer.share, offer.gold)} for your help.",
            "quest.help.ask",
        )
    if topic == "flee":
        if options[0].verb != "flee":
            return "The fight is lost, and there is nowhere to run.", "quest.flee.nowhere"
        return "The fight is lost. Choose a room to run to.", "quest.flee.roll"
    if fight and topic == "interfere":
        return f"{dungeon.names[fight.fighter]} is about to settle the fight. Play a card?", "quest.combat.settled"
    if fight:
        foes = monsters_named(state.opponents)
        return f"You face {foes}. Play cards, ask for help, or settle it.", "quest.combat.strength"
    if player.steps:
        return f"Your turn: {plural(player.steps, 'Step')} left. Choose a room to walk to.", "quest.move.steps"
    return "You have no Steps left. Sort out your gear, then end your turn.", "quest.turn.order"


def _room_text(dungeon: Dungeon, state: State, seat: int, number: int) -> str:
    """A face-down room is told by where it lies."""
    room, here = dungeon.rooms[number], dungeon.rooms[state.players[seat].room or 0]
    if state.opened[number]:
        return room.name
    dx, dy = room.x - here.x, room.y - here.y
    ways = [(dy, "south" if dy > 0 else "north"), (dx, "east" if dx > 0 else "west")]
    return "the room " + ", ".join(f"{abs(far)} {way}" for far, way in ways if far)


def _settle_text(dungeon: Dungeon, state: State) -> str:
    odds = present_combat(dungeon, state).odds()
    if 1 not in odds:
        return "Roll the dice"
    return "Finish it off" if odds.win else "Settle for a draw" if odds.draw else "Give up the fight"


def describe(dungeon: Dungeon, state: State, seat: int, option: Option) -> str:
    verb, card, target, amount = option
    if verb in _LABELS:
        return _LABELS[verb]
    if verb in ("give", "want"):
        return f"{'Offer' if verb == 'give' else 'Ask for'} {gear.goods_text(card, amount)}"
    if verb == "settle":
        return _settle_text(dungeon, state)
    if isinstance(card, str):
        name = CARDS[card].name
        if verb == "wear":
            off = " and ".join(CARDS[old].name for old in in_the_way(state.players[seat].worn, card))
            return f"{'Put on' if CARDS[card].item else 'Become'} {name}{f', in place of {off}' if off else ''}"
        if verb == "play":
            return f"Play {name}{target_text(dungeon, state, seat, option)}"
        return _CARD_LABELS[verb].format(name)
    assert isinstance(target, int)
    if verb == "offer":
        return f"Offer {terms_text(target, int(amount or 0))}"
    if verb == "ask":
        return f"Ask {dungeon.names[target]} for help"
    if verb == "trade":
        return f"{'Trade with' if dungeon.near(state, seat, target) else 'Give gold to'} {dungeon.names[target]}"
    where = _room_text(dungeon, state, seat, target)
    if verb == "flee":
        return f"Run to {where}"
    return f"{'Go to' if state.opened[target] else 'Open'} {where} ({plural(int(amount or 0), 'Step')})"


def _cant_go(dungeon: Dungeon, state: State, seat: int, room: int) -> Refusal | None:
    player = state.players[seat]
    assert player.room is not None
    junctions = dict(zip(dungeon.ends, dungeon.board.junctions, strict=True))
    why = walk_barred(dungeon.exits(state), junctions, player.room, room, player.steps, stops_for(dungeon, state, seat))
    return Refusal(why.text, why.rule) if why else None


def _cant_use(dungeon: Dungeon, state: State, decision: Decision, verb: str, card: str) -> Refusal | None:
    seat, topic = decision.seat, decision.topic
    player = state.players[seat]
    held, place = (state.pile, "in the loot pile") if verb == "take" else (player.hand, "in your hand")
    if verb in ("stow", "renounce"):
        held, place = player.worn, "among what you wear"
    if card not in held:
        return Refusal(f"That card is not {place}.", "quest.cards.timing")
    if verb == "play" and CARDS[card].time:
        if topic not in _MOMENTS:
            return Refusal("No card can be played until this choice is made.", "quest.cards.timing")
        found = targets(dungeon, state, seat, CARDS[card], _MOMENTS[topic])
        return found if isinstance(found, Refusal) else None
    if verb == "wear" and CARDS[card].kind in WEARABLE and (barred := wear_barred(player.worn, card)):
        return barred
    if verb == "take" and topic != "turn":
        return Refusal("The loot pile is open to you on your own turn, outside a fight.", "quest.loot.pile")
    if state.fight:
        return Refusal("Gear can't be changed during a fight.", "quest.items.equip")
    if state.chores >= MAX_CHORES:
        return Refusal(f"That is {MAX_CHORES} changes of gear this turn already.", "quest.turn.fiddling")
    return gear.cant_take(dungeon, state, seat) if verb == "take" else stuck(card) if verb == "stow" else None


def why_not(dungeon: Dungeon, state: State, decision: Decision, option: Option) -> Refusal:
    seat, topic = decision.seat, decision.topic
    verb, card, target, _ = option
    found = None
    if verb in ("play", *_CHORES):
        found = _cant_use(dungeon, state, decision, verb, str(card))
    elif topic == "turn" and verb in ("search", "leave"):
        found = (cant_search if verb == "search" else cant_leave)(dungeon, state, seat)
    elif isinstance(target, int) and target in range(
        dungeon.players if verb in ("ask", "trade") else len(dungeon.rooms)
    ):
        if (verb, topic) == ("go", "turn"):
            found = _cant_go(dungeon, state, seat, target)
        elif (verb, topic) == ("flee", "flee"):
            found = Refusal("You can run only to a next room that holds no danger.", "quest.flee.nowhere")
        elif (verb, topic) == ("ask", "fight"):
            found = cant_ask(dungeon, state, target)
        elif verb == "trade" and state.fight:
            found = Refusal("There is no trading during a fight.", "quest.trade.nearby")
        elif verb == "trade":
            found = gear.cant_trade(dungeon, state, seat, target)
    text, rule = prompt(dungeon, state, decision)
    return found or Refusal(f"That is not one of your choices now. {text}", rule)
