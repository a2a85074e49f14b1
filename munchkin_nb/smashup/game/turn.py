"""A turn of the practice game, as steps on the state's stack."""

from typing import cast

from ...core.engine import Decision, Frame, Option
from ...core.machine import Machine, Steps
from ...core.words import plural
from .. import rules
from ..cards import ACTIONS, MINIONS, TREASURE, card_face, minion_card
from ..play_area import PlayArea, printed_base
from ..rules import Minion
from . import effects
from .state import State, View

SCORING_STEPS = ("mandatory", "optional", "award", "finish")

Practice = Machine[State, View]
steps = Steps()


class Turn(PlayArea):
    """The play area of a running game, which has its log, hands and decks."""

    def __init__(self, engine: Practice, state: State) -> None:
        super().__init__(state.board, engine.names, engine.chance)
        self.engine = engine
        self.state = state

    def say(self, rule: str, text: str) -> None:
        self.engine.say(self.state, rule, text)

    def gain_treasures(self, seat: int, count: int) -> None:
        self.state.hands[seat] += [TREASURE] * count

    def played_a_minion(self, seat: int) -> None:
        if self.state.guest_book and self.draw(seat, 1):
            self.say("smashup.monsters.credit", f"{self.names[seat]} played a minion, so Guest Book draws a card.")

    def give_back(self, minion: Minion, owner: int, to_hand: bool) -> None:
        (self.state.hands if to_hand else self.state.discards)[owner].append(minion_card(minion))

    def draw(self, seat: int, count: int) -> int:
        state = self.state
        for drawn in range(count):
            if not state.decks[seat]:
                if not state.discards[seat]:
                    return drawn
                state.decks[seat], state.discards[seat] = self.chance.shuffled(state.discards[seat]), []
                self.say("smashup.game.practice", f"{self.names[seat]} shuffles their discards into a new deck.")
            state.hands[seat].append(state.decks[seat].pop())
        return count

    def open_base(self, at: int) -> None:
        state = self.state
        if not state.base_deck:
            state.base_deck, state.base_discard = self.chance.shuffled(state.base_discard), []
        self.board.bases[at : at + 1] = [printed_base(state.base_deck.pop())]
        self.deal_monsters(at)


@steps.step("play")
def offer_plays(engine: Practice, state: State) -> Decision | None:
    if not state.minions_left and not state.actions_left:
        engine.push(state, "score")
        return None
    seat = state.board.current
    options = [
        option
        for card in sorted(set(state.hands[seat]))
        if (card in MINIONS and state.minions_left) or (card in ACTIONS and state.actions_left)
        for option in effects.plays(card, state.board.bases, seat, engine.players)
    ]
    return Decision(seat, (*options, Option("end")))


@steps.move("end")
def stop_playing(engine: Practice, state: State, seat: int, option: Option) -> None:
    state.stack[-1] = Frame("score")


@steps.move("play")
def play(engine: Practice, state: State, seat: int, option: Option) -> None:
    card = cast(str, option.card)
    text = engine.describe(state, option).replace("Play", f"{engine.names[seat]} plays", 1)
    engine.say(state, "smashup.game.turn", f"{text}.")
    state.hands[seat].remove(card)
    effects.carry_out(Turn(engine, state), seat, option)
    if card in MINIONS:
        state.minions_left -= 1
        return
    state.discards[seat].append(card)
    if ACTIONS[card].effect == "welcome":
        state.guest_book = True
    else:
        state.actions_left -= 1


@steps.step("score")
def ready_bases(engine: Practice, state: State) -> Decision | None:
    options = tuple(Option("score", target=at) for at in state.board.ready())
    if options[1:]:
        return Decision(state.board.current, options, "score")
    if options:
        score(engine, state, options[0])
    else:
        engine.push(state, "draw")
    return None


@steps.answer("score")
def score(engine: Practice, state: State, option: Option) -> None:
    at = cast(int, option.target)
    Turn(engine, state).begin_scoring(at)
    base, seats = state.board.bases[at], rules.clockwise(state.board.current, engine.players)
    optional = [each.id for seat in seats for each in rules.optional_abilities(base) if each.controller == seat]
    engine.push(state, "score")
    engine.push(state, "award", at)
    engine.push(state, "optional", at, *optional)
    engine.push(state, "mandatory", at, *(each.id for each in rules.mandatory_abilities(base)))


def _waiting(state: State, at: int, ids: tuple[int, ...]) -> list[Minion]:
    """Those of these minions that have lived to act."""
    here = {minion.id: minion for minion in state.board.bases[at].minions}
    return [here[id] for id in ids if id in here]


@steps.step("mandatory")
def mandatory_abilities(engine: Practice, state: State, at: int, *ids: int) -> Decision | None:
    waiting = _waiting(state, at, ids)
    if rules.order_matters(waiting):
        return Decision(state.board.current, tuple(Option("resolve", target=each.id) for each in waiting), "order")
    for minion in waiting:
        Turn(engine, state).use_ability(at, minion.id)
    return None


@steps.step("optional")
def optional_abilities(engine: Practice, state: State, at: int, *ids: int) -> Decision | None:
    if waiting := _waiting(state, at, ids):
        options = Option("use", target=waiting[0].id), Option("decline", target=waiting[0].id)
        return Decision(cast(int, waiting[0].controller), options, "optional")
    return None


@steps.move("resolve", "use", "decline")
def use_ability(engine: Practice, state: State, seat: int, option: Option) -> None:
    turn, id = Turn(engine, state), cast(int, option.target)
    step, (at, *ids) = state.stack.pop()
    engine.push(state, step, at, *(each for each in ids if each != id))
    if option.verb == "decline":
        turn.say("smashup.scoring.before", f"{turn.called(state.board.find(id)[1])} does not use its ability.")
    else:
        turn.use_ability(cast(int, at), id)


@steps.step("award")
def award(engine: Practice, state: State, at: int) -> None:
    paid = Turn(engine, state).award_vp(at)
    engine.push(state, "finish", at)
    for seat in reversed(paid.draft):
        engine.push(state, "discard", seat, paid.discards[seat], "smashup.tut.discard")


@steps.step("discard")
def offer_discards(engine: Practice, state: State, seat: int, count: int, rule: str) -> list[Option]:
    return [Option("discard", card) for card in sorted(set(state.hands[seat]))] if count else []


@steps.answer("discard")
def discard(engine: Practice, state: State, option: Option, seat: int, count: int, rule: str) -> None:
    card = cast(str, option.card)
    state.hands[seat].remove(card)
    if card != TREASURE:
        state.discards[seat].append(card)
    engine.say(state, rule, f"{engine.names[seat]} discards {card_face(card, seat).name}.")
    engine.push(state, "discard", seat, count - 1, rule)


@steps.step("finish")
def finish(engine: Practice, state: State, at: int) -> None:
    turn = Turn(engine, state)
    turn.finish_scoring(at)
    state.base_discard.append(state.board.bases[at].name)
    state.bases_scored += 1
    turn.open_base(at)


@steps.step("draw")
def draw(engine: Practice, state: State) -> None:
    seat = state.board.current
    drawn = Turn(engine, state).draw(seat, rules.CARDS_A_TURN)
    engine.say(state, "smashup.game.turn", f"{engine.names[seat]} draws {plural(drawn, 'card')}.")
    engine.push(state, "end")
    engine.push(state, "discard", seat, rules.over_limit(len(state.hands[seat])), "smashup.game.hand_limit")


@steps.step("end")
def end(engine: Practice, state: State) -> None:
    turn = Turn(engine, state)
    turn.burn()
    turn.expire()
    if not turn.declare_winner():
        state.turn += 1
        state.minions_left, state.actions_left, state.guest_book = rules.MINIONS_A_TURN, rules.ACTIONS_A_TURN, False
        turn.pass_turn()
        engine.push(state, "play")
