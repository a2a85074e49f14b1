"""A turn of the practice game, as steps on the state's stack."""

from collections.abc import Callable
from typing import Any, cast

from ..core.engine import Decision, Engine, Frame, Option
from ..core.words import plural
from . import effects, rules
from .practice import ACTIONS, MINIONS, TREASURE, card_face, minion_card
from .rules import Minion
from .state import State, View
from .table import Table, printed_base

SCORING_STEPS = ("mandatory", "optional", "award", "finish")


class Turn(Table):
    """Each `_ask_STEP` does its step's work, or gives the decision that it waits for and changes nothing."""

    def __init__(self, engine: Engine[State, View], state: State) -> None:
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

    def _then(self, *frames: Frame) -> None:
        """The present step is done. These come next, in this order."""
        self.state.stack[-1:] = reversed(frames)

    def advance(self) -> Decision | None:
        while self.state.stack:
            step, args = self.state.stack[-1]
            ask: Callable[..., Decision | None] = getattr(self, f"_ask_{step}")
            if decision := ask(*args):
                return decision
        return None

    def apply(self, seat: int, option: Option) -> None:
        args: tuple[Any, ...] = self.state.stack[-1].args
        match option.verb:
            case "play":
                self._play(seat, option)
            case "end":
                self._then(Frame("score"))
            case "score":
                self._score(cast(int, option.target))
            case "discard":
                self._discard(cast(str, option.card), *args)
            case _:
                self._answer_ability(cast(int, option.target), option.verb != "decline")

    def _ask_play(self) -> Decision | None:
        state, seat = self.state, self.board.current
        if not state.minions_left and not state.actions_left:
            self._then(Frame("score"))
            return None
        options = [
            option
            for card in sorted(set(state.hands[seat]))
            if (card in MINIONS and state.minions_left) or (card in ACTIONS and state.actions_left)
            for option in effects.plays(card, self.board.bases, seat, len(self.names))
        ]
        return Decision(seat, (*options, Option("end")))

    def _play(self, seat: int, option: Option) -> None:
        state, card = self.state, cast(str, option.card)
        text = self.engine.describe(state, option).replace("Play", f"{self.names[seat]} plays", 1)
        self.say("smashup.game.turn", f"{text}.")
        state.hands[seat].remove(card)
        effects.carry_out(self, seat, option)
        if card in MINIONS:
            state.minions_left -= 1
            return
        state.discards[seat].append(card)
        if ACTIONS[card].effect == "welcome":
            state.guest_book = True
        else:
            state.actions_left -= 1

    def _ask_score(self) -> Decision | None:
        ready = self.board.ready()
        if ready[1:]:
            return Decision(self.board.current, tuple(Option("score", target=at) for at in ready), "score")
        if ready:
            self._score(ready[0])
        else:
            self._then(Frame("draw"))
        return None

    def _score(self, at: int) -> None:
        self.begin_scoring(at)
        base = self.board.bases[at]
        seats = rules.clockwise(self.board.current, len(self.names))
        optional = [each.id for seat in seats for each in rules.optional_abilities(base) if each.controller == seat]
        self._then(
            Frame("mandatory", (at, *(each.id for each in rules.mandatory_abilities(base)))),
            Frame("optional", (at, *optional)),
            Frame("award", (at,)),
            Frame("score"),
        )

    def _waiting(self, at: int, ids: tuple[int, ...]) -> list[Minion]:
        """Those of these minions that have lived to act."""
        here = {minion.id: minion for minion in self.board.bases[at].minions}
        return [here[id] for id in ids if id in here]

    def _ask_mandatory(self, at: int, *ids: int) -> Decision | None:
        waiting = self._waiting(at, ids)
        if rules.order_matters(waiting):
            return Decision(self.board.current, tuple(Option("resolve", target=each.id) for each in waiting), "order")
        for minion in waiting:
            self.use_ability(at, minion.id)
        self._then()
        return None

    def _ask_optional(self, at: int, *ids: int) -> Decision | None:
        if waiting := self._waiting(at, ids):
            options = Option("use", target=waiting[0].id), Option("decline", target=waiting[0].id)
            return Decision(cast(int, waiting[0].controller), options, "optional")
        self._then()
        return None

    def _answer_ability(self, id: int, used: bool) -> None:
        step, (at, *ids) = self.state.stack[-1]
        self._then(Frame(step, (at, *(each for each in ids if each != id))))
        if used:
            self.use_ability(cast(int, at), id)
        else:
            self.say("smashup.scoring.before", f"{self.called(self.board.find(id)[1])} does not use its ability.")

    def _ask_award(self, at: int) -> None:
        paid = self.award_vp(at)
        discards = (Frame("discard", (seat, paid.discards[seat], "smashup.tut.discard")) for seat in paid.draft)
        self._then(*discards, Frame("finish", (at,)))

    def _ask_discard(self, seat: int, count: int, rule: str) -> Decision | None:
        if count and (hand := self.state.hands[seat]):
            return Decision(seat, tuple(Option("discard", card) for card in sorted(set(hand))), "discard")
        self._then()
        return None

    def _discard(self, card: str, seat: int, count: int, rule: str) -> None:
        self.state.hands[seat].remove(card)
        if card != TREASURE:
            self.state.discards[seat].append(card)
        self.say(rule, f"{self.names[seat]} discards {card_face(card, seat).name}.")
        self._then(Frame("discard", (seat, count - 1, rule)))

    def _ask_finish(self, at: int) -> None:
        self.finish_scoring(at)
        self.state.base_discard.append(self.board.bases[at].name)
        self.state.bases_scored += 1
        self.open_base(at)
        self._then()

    def _ask_draw(self) -> None:
        seat = self.board.current
        drawn = self.draw(seat, rules.CARDS_A_TURN)
        self.say("smashup.game.turn", f"{self.names[seat]} draws {plural(drawn, 'card')}.")
        excess = rules.over_limit(len(self.state.hands[seat]))
        self._then(Frame("discard", (seat, excess, "smashup.game.hand_limit")), Frame("end"))

    def _ask_end(self) -> None:
        state = self.state
        self.burn()
        self.expire()
        if self.declare_winner():
            self._then()
            return
        state.turn += 1
        state.minions_left, state.actions_left, state.guest_book = 1, 1, False
        self.pass_turn()
        self._then(Frame("play"))
