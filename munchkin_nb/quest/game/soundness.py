"""Whether a saved position hangs together: all that it refers to exists, and its unfinished work can be done."""

from collections.abc import Container

from ...core.register import rules
from ...core.soundness import arguments, require, require_known, require_order
from ..cards import CARDS, DECKS
from ..rules.numbers import MONSTER_DIE
from ..rules.search import TABLE
from ..rules.wandering import ENDINGS
from .dungeon import Dungeon
from .state import Fight, Offer, State

_FIGHT = "after_fight (fight (interfere |terms |answer )?|victory |(flee )*)"
_MOVE = f"move (despair |(cross )*|{_FIGHT})"
_ORDER = f"turn pause (lure |monsters limit ({_MOVE})?)?(give |want |reply )?"
_TRADING, _ASKING = ("give", "want", "reply"), ("terms", "answer")


def check(dungeon: Dungeon, state: State) -> None:
    seats, rooms, monsters = range(dungeon.players), range(len(dungeon.rooms)), state.monsters
    require(len(state.opened) == len(state.tokens) == len(rooms), "the position is for another map")
    require({*state.decks} == {*state.discards} == {*DECKS}, "a deck is missing")
    for piles in (state.decks, state.discards):
        require(all(CARDS[card].deck == deck for deck in DECKS for card in piles[deck]), "a pile is mixed up")
    owners = [seat for each in monsters for seat in (each.owner, *each.friends)]
    require_known("the seat", [state.first, state.active, state.winner, *owners], seats)
    require_known("the room", [each.room for each in state.players] + [each.room for each in monsters], rooms)
    require_known("the junction", state.unlocked, range(len(dungeon.ends)))
    require_known("the token", state.tokens, [row.token for row in TABLE])
    require(all(CARDS[each.card].monster for each in monsters), "something in the dungeon is no monster")
    require(len({each.id for each in monsters if each.id <= state.arrivals}) == len(monsters), "monsters share an id")
    if searched := state.searched:
        require(searched.seat in seats and searched.room in rooms, "the last search can't have happened")
    if wandered := state.wandered:
        path, ending = wandered.move.path, wandered.move.ending
        require(path and {*path} <= {*rooms} and ending in ENDINGS, "the last monster's move can't have happened")
    if state.winner is not None or state.turn > dungeon.setup.max_turns:
        require(not state.fight and not state.offer, "the game has ended in the middle of something")
        return
    require_order(state.stack, _ORDER)
    known: dict[str, Container[object]] = {
        "seat": seats,
        "places": range(dungeon.players + 1),
        "start": rooms,
        "to": rooms,
        "deck": DECKS,
        "roll": range(1, MONSTER_DIE + 1),
        "monster": [each.id for each in monsters],
        "rule": [rule.id for rule in rules("quest")],
    }
    for frame in state.stack:
        given = arguments(frame, dungeon.steps.work.get(frame.step), known)
        # Only a loss names a sort of card in place of a number.
        require(given.get("name") == "lose" or not isinstance(given.get("amount"), str), "an effect has no amount")
    waiting = [frame.step for frame in state.stack]
    require(bool(state.fight) == ("after_fight" in waiting), "part of a fight is missing")
    require({*waiting[:-1]}.isdisjoint(_TRADING + _ASKING), "an offer has been left unanswered")
    require(bool(state.offer) == (waiting[-1] in _TRADING + _ASKING), "part of an offer is missing")
    if state.fight:
        _check_fight(dungeon, state, state.fight)
    if state.offer:
        _check_offer(dungeon, state, state.offer)


def _check_fight(dungeon: Dungeon, state: State, fight: Fight) -> None:
    require_known("the seat", [*fight.side, *fight.asked, *[play.seat for play in fight.plays]], range(dungeon.players))
    require_known("the room", [fight.room], range(len(dungeon.rooms)))
    require(fight.fighter == state.active != fight.helper, "the wrong players are in the fight")
    require(fight.share >= 0 and fight.fee >= 0, "the helper's pay is less than nothing")
    for step, args in state.stack:
        if step == "flee":
            require(args[0] in fight.side, "someone flees who wasn't in the fight")
        if step in ("flee", "victory", "interfere", *_ASKING) or state.stack[-1].step == "fight":
            present = {each.id for each in state.monsters}
            require(fight.monsters and {*fight.monsters} <= present, "the fight's monsters are missing")


def _check_offer(dungeon: Dungeon, state: State, offer: Offer) -> None:
    require_known("the seat", [offer.seat, offer.partner], range(dungeon.players))
    require(offer.seat != offer.partner, "someone makes an offer to themselves")
    sides = (offer.seat, offer.card, offer.gold), (offer.partner, offer.wanted_card, offer.wanted_gold)
    for seat, card, gold in sides:
        player = state.players[seat]
        require(card in (None, *player.hand, *player.worn) and 0 <= gold <= player.gold, "an offer can't be met")
    if state.stack[-1].step in _ASKING:
        require(offer.seat == state.active and offer.share >= 0, "the wrong player asks for help")
