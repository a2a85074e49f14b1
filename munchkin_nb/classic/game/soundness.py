"""Whether a saved position hangs together: all that it refers to exists, and its unfinished work can be done."""

from collections.abc import Container
from typing import Any

from ...core.soundness import COUNTS, arguments, require, require_known, require_order
from ..rules import SEXES
from ..rules.combat import MOST_DISCARDS
from ..scenarios.parts import MAX_MONSTERS, REMOVALS
from .abilities import ABILITIES
from .harm import harms
from .moves import STEPS
from .state import Fight, Kit, State
from .table import Table
from .tactics import MOST_DOUBLES

_PHASES = ("setup", "door", "listened", "room", "end")
_TURN = "(begin_turn (setup )*|turn |pause (charity )?)"
_FIGHTING = "fight |settle |settle_boss |reopen (arrive |meet )*(bribe |help_offer )?"
_RUNNING = "ran (run (chase )?)*(escape_roll |flee |failed |escaped )?"
_ORDER = f"{_TURN}(reopen )?({_FIGHTING}|{_RUNNING})?"
_ONE_A_FIGHT = ("fight", "settle", "settle_boss", "reopen", "ran")
_ROLLED = ("rolled", "flee", "failed", "escaped", "harm_rolled")
_PICKING = ("sale", "trade", "trade_offer", "bribe", "help_offer")
_SEATS = ("seat", "victim", "other", "fighter", "helper", "quarry", "body", "given")


def check(g: Table, s: State) -> None:
    seats = (s.first, s.active, *s.traders, *s.dead, *s.reborn, *s.winners, s.roll and s.roll.seat)
    require_known("the seat", seats, g.seats)
    require_known("the phase", [s.phase], _PHASES)
    require_known("the roll", [s.roll and s.roll.face], range(1, 7))
    require(len(s.early) in (0, g.players), "the position is for another number of players")
    for kit in s.kits + s.early:
        _check_kit(g, kit)
    for deck in ("door", "treasure", "boss"):
        require(all(g.cards[card].deck == deck for pile in g.piles(s, deck) for card in pile), "a pile is mixed up")
    for fight in filter(None, (s.fight, s.waiting, *s.handed_over)):
        _check_fight(g, fight)
    if not s.winners and s.turn <= g.setup.max_turns:
        _check_work(g, s)


def _require_kind(g: Table, kind: str, *cards: str | None) -> None:
    for card in cards:
        require(card is None or (card in g.cards and g.cards[card].kind == kind), f"a card is taken for a {kind}")


def _check_kit(g: Table, kit: Kit) -> None:
    require_known("the sex", [kit.sex], SEXES)
    require_known("the card", kit.cards, g.cards)
    for kind, cards in (("class", kit.classes), ("race", kit.races), ("item", kit.equipped), ("curse", kit.curses)):
        _require_kind(g, kind, *cards)


def _check_fight(g: Table, fight: Fight) -> None:
    deals = [*filter(None, [fight.deal]), *fight.refused]
    seats = [*fight.seats, *fight.berserk, *fight.turning, *fight.escaping, *fight.caught]
    seats += [deal.seat for deal in deals]
    require_known("the seat", seats + [seat for boost in fight.boosts for seat in (boost.seat, boost.victim)], g.seats)
    require_known("the card", [card for deal in deals for card in deal.cards], g.cards)
    require_known("the share", [deal.treasures for deal in deals], COUNTS)
    require_known("the side", [boost.side for boost in fight.boosts], ("munchkins", "monsters"))
    _require_kind(g, "one-shot", *[boost.card for boost in fight.boosts])
    require((fight.deal and fight.deal.seat) == fight.helper, "the helper is not the one who was asked")
    require(fight.boss is None or (fight.boss in fight.cards and g.cards[fight.boss].deck == "boss"), "no such Boss")
    require(1 <= len(fight.monsters) <= MAX_MONSTERS, "the fight has no monsters, or too many")
    require(fight.doubles in range(MOST_DOUBLES + 1 if fight.helper is None else 1), "the fight has too many doubles")
    for seats_paid in (fight.berserk, fight.turning):
        require(all(seats_paid.count(seat) <= MOST_DISCARDS for seat in g.seats), "an ability is used too often")
    for monster in fight.monsters:
        _require_kind(g, "monster", monster.card)
        _require_kind(g, "enhancer", *monster.enhancers)
        require_known("the removal", [monster.removed], REMOVALS)
        require_known("the gift", [monster.gift], COUNTS)
    require(not (fight.boss and fight.monsters[0].removed), "the Boss has left its fight")


def _check_work(g: Table, s: State) -> None:
    fight, steps = s.fight, [frame.step for frame in s.stack]
    require_order(s.stack, _ORDER)
    require(fight or not (s.waiting or s.handed_over), "part of a fight is missing")
    require(sum(step in _ONE_A_FIGHT for step in steps) == bool(fight) + bool(s.waiting), "part of a fight is missing")
    require(("ran" in steps) == bool(fight and fight.running), "the fight is both lost and not")
    places = range(len(fight.monsters) if fight else 0)
    known: dict[str, Container[object]] = {
        **dict.fromkeys(_SEATS, g.seats),
        **dict.fromkeys(("place", "chasing"), places),
        **dict.fromkeys(("source", "id", "item", "card"), g.cards),
        **dict.fromkeys(("swapped", "due", "share"), COUNTS),
        "owed": range(len(g.cards)),
        "boss": () if fight else [card.id for card in g.catalog.bosses],
        "ability": ABILITIES,
    }
    taking_effect = []
    for frame in s.stack:
        given = arguments(frame, STEPS.get(frame.step), known)
        taking_effect += [str(given[name]) for name in ("card", "boss") if name in given]
        require(_can_be_done(g, s, frame.step, given), f"the step {frame.step} can't be done")
    require(sorted(taking_effect) == sorted(s.shown), "a face-up card has nothing to do")
    require(not s.picked or s.stack[-1].step in _PICKING, "cards are picked for nothing")
    require(len({*s.picked}) == len(s.picked), "a card is picked twice")


def _can_be_done(g: Table, s: State, step: str, given: dict[str, Any]) -> bool:
    """Whether the table holds what a step will look for."""
    seat, fight = given.get("seat", 0), s.fight
    if step in _ROLLED and not s.roll:
        return False
    match step:
        case "turn":
            return bool(seat == s.active)
        case "fight":
            return bool(fight and fight.standing)
        case "run" | "escape_roll" | "flee" | "failed":
            return bool(fight and seat in fight.seats)
        case "meet":
            return bool(fight and given["place"] in fight.removable)
        case "harm" | "either":
            effects, index = harms(g.cards[given["source"]]), given["index"]
            return index in range(len(effects)) and given.get("part", 0) in range(-1, len(effects[index].parts))
        case "swap_trait":
            return given["what"] in ("classes", "races") and bool(getattr(s.kits[seat], given["what"]))
        case "theft_result":
            rolls = s.roll or ("theft_roll", (seat,)) in s.stack
            return bool(rolls) and given["item"] in s.kits[given["victim"]].items
        case "sale":
            return {*s.picked} <= {*s.hands[seat], *s.kits[seat].items}
        case "trade":
            return {*s.picked} <= {item for kit in s.kits for item in kit.items}
        case "trade_offer":
            other = given["other"]
            return bool(seat != other) and {*s.picked} <= {*s.kits[seat].items, *s.kits[other].items}
        case "bribe" | "help_offer" if fight:
            own = {*s.hands[fight.fighter], *s.kits[fight.fighter].items}
            return given.get("helper", seat) != fight.fighter and not fight.boss and {*s.picked} <= own
    return True
