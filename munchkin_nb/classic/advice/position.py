"""A fight scenario and a hand as a position of the real game, to be played a move at a time and read back."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ...core.engine import Decision, Frame, Option
from ...core.errors import MunchkinError
from ...core.registry import ruleset_module
from ...core.verdict import Step
from .. import Munchkin
from ..cards import Card, CardSet
from ..game.fights import poll
from ..game.moves import PASS
from ..game.state import Fight, Ids, State
from ..game.table import fight_of
from ..rules import Tally
from .stand_ins import AnyFight, StandInGame

_MOST_ANSWERS = 200
"""In following up one move, such as a Curse that takes three Items of twenty."""
_FIRST_ANSWER = ("bribe", "help_offer", "curse", "rolled")
"""Nobody haggles with a willing helper, or cancels what they have just played."""


def stand_in_for(fight: AnyFight) -> type[StandInGame]:
    advice = ruleset_module(fight.kind.partition(".")[0], "advice")
    games: dict[str, type[StandInGame]] = getattr(advice, "STAND_INS", {})
    if fight.kind not in games:
        raise MunchkinError(f'kind: there is no advice on "{fight.kind}". Give a fight, such as a classic.combat.')
    return games[fight.kind]


class _Choice(NamedTuple):
    asked: State
    option: Option
    rule: str


@dataclass(frozen=True)
class Position:
    """The fight, waiting for `seat` to play. It stops short of being settled, so that it can still be judged."""

    game: StandInGame
    state: State
    seat: int
    choices: tuple[_Choice, ...] = ()

    @staticmethod
    def of(
        fight: AnyFight, hand: Sequence[Card], cards: CardSet, onlookers: Sequence[Munchkin], seat: int = 0
    ) -> "Position":
        """The fighter has seat 0, the `onlookers` follow, and any helper is last."""
        game = stand_in_for(fight)(fight, hand, cards, onlookers, seat)
        return Position(game, game.start(), seat)

    @property
    def fight(self) -> Fight:
        return fight_of(self.state)

    @property
    def hand(self) -> Ids:
        return self.state.hands[self.seat]

    @cached_property
    def tally(self) -> Tally:
        return self.game.tally(self.state)

    @cached_property
    def options(self) -> list[Option]:
        if self.fight.fighter in self.state.dead or not self.fight.standing:
            return []
        return [each for each in poll(self.game, self.state.copy(), self.seat) or () if each != PASS]

    def _asked(self) -> State:
        state = self.state.copy()
        state.stack = [Frame("fight", (self.seat,))]
        return state

    def why_not(self, option: Option) -> Step:
        if not self.fight.standing:
            return Step("No monster is left, so the fight is over.", "classic.combat.last_call")
        return self.game.why_not(self._asked(), Decision(self.seat, tuple(self.options), "fight"), option)

    def begun(self) -> "Position":
        """Without any monster that won't fight, or helper who may not."""
        state = self.state.copy()
        state.stack = [Frame("reopen")]
        self.game.advance(state)
        return replace(self, state=state)

    def forced(self, option: Option, seat: int) -> "Position":
        """What a card of this hand does for any seat, whether or not it is allowed."""
        state = self.state.copy()
        state.hands[self.seat], state.hands[seat] = (), self.hand
        self.game.make(state, seat, option)
        while decision := self.game.advance(state):
            self.game.apply(state, decision, decision.options[0])
        return replace(self, state=state)

    def after(self, option: Option, merit: Callable[["Position"], int], payer: str | None = None) -> list["Position"]:
        """Where one of the `options` is sure to lead: a position for each choice that the seat has on the way.

        Other players choose what has least `merit`. `payer` is the card that pays for an ability.
        """
        game, last = self.game, self.game.answers + _MOST_ANSWERS

        def answered(asked: State, question: Decision, option: Option, before: tuple[_Choice, ...]) -> list[Position]:
            game.answers += 1
            game.log.clear()
            state, dice = asked.copy(), game.chance.mark()
            game.apply(state, question, option)
            decision = game.advance(state)
            if game.chance.mark() != dice or game.lumps.difference(*(kit.equipped for kit in state.kits)):
                return []
            choices = (*before, _Choice(asked, option, game.log[0].rule if game.log else ""))
            if not decision:
                return [Position(game, state, self.seat, choices)]
            options = decision.options[:1] if decision.topic in _FIRST_ANSWER else decision.options
            if game.answers + len(options) > last:
                game.cut_short = True
                return []
            ways = [
                answered(state, decision, each, choices)
                for each in options
                if decision.topic != "pay" or each.card == payer
            ]
            if decision.seat == self.seat:
                return [end for way in ways for end in way]
            return min(ways, key=lambda way: max(map(merit, way))) if all(ways) else []

        return answered(self._asked(), Decision(self.seat, (option,), "fight"), option, self.choices)

    def steps(self) -> list[Step]:
        """The seat's moves so far, in the words of the game's buttons."""
        moves: list[list[tuple[str, str]]] = []
        for asked, option, rule in self.choices:
            topic, args = asked.stack[-1]
            own = args[0] == self.seat and topic not in _FIRST_ANSWER
            moves += [[]] * (topic == "fight")
            moves[-1].append((f"{self.game.describe(asked, option)}. " if own else "", rule))
        return [Step("".join(text for text, _ in move).strip(), next(r for _, r in move if r)) for move in moves]

    def _munchkin(self, seat: int) -> Munchkin:
        game, kit, entered = self.game, self.state.kits[seat], self.game.munchkins[seat]
        now = game.referee.munchkin(seat, self.state.levels[seat], kit, self.fight)
        items, escape_bonus = tuple(map(game.catalog.item, kit.equipped)), entered.escape_bonus + now.escape_bonus
        return now.replace(name=entered.name, items=items, escape_bonus=escape_bonus)

    def scenario(self) -> AnyFight:
        """The fight as it now stands, in the form in which it was entered."""
        game, fight, levels = self.game, self.fight, self.state.levels
        battle = game.referee.battle(fight, levels, self.state.kits)
        monsters = []
        for in_play, count in Counter(
            sorted(fight.monsters, key=lambda each: (each.family, bool(each.removed)))
        ).items():
            monster = game.as_entered(in_play)
            monsters += [monster] * count if in_play.removed or count > 10 else [monster.replace(mates=count - 1)]
        now = {"fighter": self._munchkin(fight.fighter), "monsters": monsters, "doubles": fight.doubles}
        for side in ("munchkin_boosts", "monster_boosts", "fire_boosts"):
            now[side] = [boost.amount for boost in getattr(battle, side)]
        helper = None if fight.helper is None else self._munchkin(fight.helper)
        return game.entered.replace(**now, **game.read_back(fight, levels, helper))


def rivals(fight: AnyFight, level: int) -> list[Munchkin]:
    """Those that the scenario lists, or else one of this Level."""
    levels = stand_in_for(fight).rival_levels(fight) or [level]
    return [Munchkin(level=each, name=f"Rival {n}" if levels[1:] else "Rival") for n, each in enumerate(levels, 1)]
