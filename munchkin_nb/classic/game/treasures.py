"""The cards that give levels, cards or a better roll."""

from collections.abc import Sequence
from functools import lru_cache

from ...core.engine import Option
from ..cards import Card
from ..rules import level_after
from ..rules.levels import LOWEST_LEVEL
from .moves import ANY_TIME, PASS, No, Timing, answer, card_of, move, option, step, target_of, use
from .state import Roll, State, without
from .table import Table

_AFTER_A_ROLL = Timing(("rolled",), No("Play this just after you roll the die.", "classic.combat.one_shots"))
_AFTER_A_FIGHT = No("This card can be played only after a fight, in the same turn.", "classic.cards.override")
_NOT_FOR_A_LEADER = No("Nobody has a higher Level than you, so you can't play this.", "classic.cards.override")
_NO_HIRELING = No("This card needs a Hireling in play.", "classic.cards.override")
_NO_WINNING_LEVEL = No("A card like this can't give the winning level.", "classic.level.card_limit")
_NOTHING_TO_TAKE = No("No rival is above Level 1.", "classic.level.minimum")
_NO_DISCARDS = No("Both discard piles are empty.", "classic.cards.discards")


@lru_cache(maxsize=256)
def _able_to_rise(levels: tuple[int, ...], seats: tuple[int, ...], goal: int) -> tuple[int, ...]:
    return tuple([seat for seat in seats if level_after(levels[seat], 1, goal) > levels[seat]])


def can_rise(g: Table, s: State, seat: int) -> bool:
    return seat in _able_to_rise(s.levels, g.seats, g.goal)


@use(ANY_TIME, "level")
def level_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    owners: Sequence[int | None] = (None,)
    if card.does:
        if "after_combat" in card.does and (s.fight or not s.fought):
            return _AFTER_A_FIGHT
        if "not_for_leader" in card.does and s.levels[seat] == max(s.levels):
            return _NOT_FOR_A_LEADER
        if "removes_hireling" in card.does and not (owners := [each for each in g.seats if s.kits[each].hireling]):
            return _NO_HIRELING
    seats = _able_to_rise(s.levels, g.living(s), g.goal)
    return [option("level_up", card.id, each, owner) for each in seats for owner in owners] or _NO_WINNING_LEVEL


@move("level_up")
def level_up(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, target = g.cards[card_of(chosen)], target_of(chosen)
    whom = "" if target == seat else f" on {g.names[target]}"
    g.say(s, "classic.level.card", f"{g.names[seat]} plays {card.name}{whom}.")
    g.discard(s, seat, (card.id,))
    if isinstance(owner := chosen.amount, int) and (hireling := s.kits[owner].hireling):
        g.say(s, "classic.item.hireling", f"{g.names[owner]} loses {g.name(hireling)}.")
        g.discard(s, owner, (hireling,))
    g.change_level(s, target, card.levels or 0, "classic.level.card")


@use(ANY_TIME, "steal_level")
def steal_level_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if not can_rise(g, s, seat):
        return _NO_WINNING_LEVEL
    rivals = [other for other in g.rivals(s, seat) if s.levels[other] > LOWEST_LEVEL]
    return [option("steal_level", card.id, other) for other in rivals] or _NOTHING_TO_TAKE


@move("steal_level")
def steal_level(g: Table, s: State, seat: int, chosen: Option) -> None:
    card, victim = card_of(chosen), target_of(chosen)
    g.say(s, "classic.level.card", f"{g.names[seat]} plays {g.name(card)} on {g.names[victim]}.")
    g.discard(s, seat, (card,))
    g.change_level(s, victim, -1, "classic.level.card")
    g.change_level(s, seat, 1, "classic.level.card")


@step("instant")
def instant(g: Table, s: State, seat: int, id: str) -> None:
    if id in s.hands[seat]:
        g.take(s, seat, id)
        take_effect(g, s, seat, id)


def take_effect(g: Table, s: State, seat: int, id: str, face_up: bool = False) -> None:
    """A loose card that acts at once. If it was drawn `face_up`, to be shared, so are the cards that it draws."""
    card = g.cards[id]
    # It stays out of the discards until it is done, or it could draw itself.
    s.shown += (id,)
    g.push(s, "put_away", id)
    g.say(s, "classic.cards.override", f"{g.names[seat]} shows {card.name}, which takes effect at once.")
    if not s.free_moves[seat]:
        g.say(s, "classic.turn.free_moves", "That is one too many in a turn, so it does nothing.")
        return
    if "draw_treasures" in card.does:
        s.free_moves[seat] -= 1
        if face_up:
            g.push(s, "spoils", seat, card.amount("draw_treasures"), 0)
        else:
            g.draw_treasures(s, seat, card.amount("draw_treasures"), "classic.cards.override")
    if blessing := card.effect("all_gain_level"):
        for each in g.living(s):
            if not g.perks(s, each).isdisjoint(blessing.who):
                g.change_level(s, each, 1, "classic.win.card", may_win=True)
        g.crown(s, [each for each in g.seats if s.levels[each] == g.goal], "classic.win.card")


@step("put_away")
def put_away(g: Table, s: State, card: str) -> None:
    s.shown = without(s.shown, card)
    g.bin(s, (card,))


@use(ANY_TIME, "take_discard")
def salvage_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    if not s.free_moves[seat]:
        return ()
    return (option("take_discard", card.id),) if s.door_discards or s.treasure_discards else _NO_DISCARDS


@move("take_discard")
def take_discard(g: Table, s: State, seat: int, chosen: Option) -> None:
    card = card_of(chosen)
    # Two such cards could otherwise fetch each other for ever.
    s.free_moves[seat] -= 1
    g.say(s, "classic.cards.discards", f"{g.names[seat]} uses {g.name(card)} to search the discards.")
    g.push(s, "put_away", card)
    g.push(s, "salvage", seat)
    g.take(s, seat, card)
    s.shown += (card,)


@step("salvage")
def salvage(g: Table, s: State, seat: int) -> Sequence[Option]:
    return [option("take", card) for card in s.treasure_discards[::-1] + s.door_discards[::-1]]


@answer("salvage")
def after_salvage(g: Table, s: State, chosen: Option, seat: int) -> None:
    card = g.cards[card_of(chosen)]
    g.piles(s, card.deck)[1].remove(card.id)
    g.say(s, "classic.cards.discards", f"{g.names[seat]} takes {card.name} from the discards.")
    g.gain(s, seat, (card.id,))


@use(_AFTER_A_ROLL, "choose_die")
def die_offers(g: Table, s: State, seat: int, card: Card) -> Sequence[Option]:
    assert s.roll
    return [option("choose_die", card.id, None, face) for face in range(1, 7) if face != s.roll.face]


@step("rolled")
def rolled(g: Table, s: State, seat: int, purpose: str, need: int) -> Sequence[Option] | None:
    options = g.card_options(s, seat, "rolled")
    return [PASS, *options] if options else None


@answer("rolled")
def after_rolled(g: Table, s: State, chosen: Option, seat: int, purpose: str, need: int) -> None:
    if s.roll and isinstance(face := chosen.amount, int):
        s.roll = Roll(seat, face, s.roll.number + 1)
        g.say(s, "classic.combat.one_shots", f"{g.names[seat]} uses {g.name(card_of(chosen))}: the die shows {face}.")
        g.discard(s, seat, (card_of(chosen),))
