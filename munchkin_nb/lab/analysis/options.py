"""What each of a decision's options does to the chances of the player who must choose."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from ...core.answer import Answer
from ...core.bots import make_bot
from ...core.charts import Bar, Bars
from ...core.engine import Decision, LogLine, Option
from ...core.errors import MunchkinError
from ...core.game import Game
from ...core.registry import ruleset_part
from ...core.words import percent
from ..intervals import FEWEST
from ..simulation.plan import game_seed
from .chances import Forecast, asked, assumed, estimate, lead, played_out
from .effort import Deals, is_clear

MOST_OPTIONS = 8

_VISIBLE = 0.01
"""Chances are told in whole points, so a smaller gap is none."""


class Outcome(NamedTuple):
    """Where a line of play led on one deal."""

    chance: float
    told: list[LogLine]


def outcomes(game: Game[Any, Any], seat: int, seed: int, line: Sequence[Option]) -> Iterator[Outcome]:
    """Deal by deal, the seat makes these moves for as long as each is offered. One seed gives all lines the same luck.

    The usual bots finish the turn, as they follow a move up better than a quick playout does.
    """
    forecast: Forecast = ruleset_part(game.ruleset, "forecast", played_out)
    for number in count():
        guess = game.sample(seat, game_seed(seed, number))
        engine, state, left = guess._engine, guess._state, list(line)
        bot, turn, known = make_bot(game.ruleset, seed=f"{guess.seed}/turn"), state.turn, len(engine.log)
        while (decision := engine.advance(state)) and state.turn <= min(turn + bool(left), engine.setup.max_turns):
            mover, options, _ = decision
            if mover == seat and left and left[0] not in options:
                left.clear()
            if mover == seat and left:
                chosen = left.pop(0)
            else:
                chosen = bot(engine.view(state, mover), options) if options[1:] else options[0]
            engine.apply(state, decision, chosen)
        told = engine.log[known:]
        yield Outcome(forecast(engine, state)[seat], told)


def usual_move(game: Game[Any, Any], decision: Decision, seed: int) -> Option:
    return make_bot(game.ruleset, seed=seed)(game.view(decision.seat), decision.options)


def shortlist(first: Option, options: Iterable[Option]) -> list[Option]:
    """As varied as can be: each verb before any second use of it, and each card before its second target."""
    uses: Counter[object] = Counter()
    ranks = {}
    for option in dict.fromkeys([first, *options]):
        uses.update([option[:2]])
        uses.update([option.verb] * (uses[option[:2]] == 1))
        ranks[option] = uses[option[:2]], uses[option.verb]
    return sorted(ranks, key=ranks.__getitem__)[:MOST_OPTIONS]


class Weighing:
    """The options of a game's present decision, tried on more and more deals. `first` heads the list."""

    def __init__(self, game: Game[Any, Any], seed: int, first: Option | None = None) -> None:
        if not (decision := game.decision):
            raise MunchkinError("game: the game is over, so there is no option to weigh. Undo a move, or review it.")
        self._game, self._decision = game.copy(), decision
        self.options = shortlist(first or usual_move(game, decision, seed), decision.options)
        self._tried = {option: Deals(outcomes(self._game, decision.seat, seed, [option])) for option in self.options}
        self.deals = 0

    def work(self, samples: int) -> Iterator[None]:
        while self.deals < samples:
            for each in self._tried.values():
                yield from each.up_to(self.deals + 1)
            self.deals += 1

    def answer(self) -> Answer | None:
        """None until there are enough deals."""
        if self.deals < FEWEST:
            return None
        game, (seat, options, _) = self._game, self._decision
        found = {option: [end.chance for end in each.seen[: self.deals]] for option, each in self._tried.items()}
        chances = {option: estimate(shares) for option, shares in found.items()}
        best = max(chances, key=lambda option: chances[option].value)
        gaps = {option: lead(shares, found[best]) for option, shares in found.items()}
        behind = {option: gap.value >= _VISIBLE and is_clear(gap) for option, gap in gaps.items()}
        rows = [
            {"option": options.index(option), "move": game.describe(option), "chance": chance, "low": low, "high": high}
            | {"behind": behind[option]}
            for option, (chance, low, high) in chances.items()
        ]
        chance = percent(round(chances[best].value, 2))
        if sum(behind.values()) == len(found) - 1:
            headline = f"{game.describe(best)} does best, with a {chance} chance of winning."
        else:
            headline = f"No one move is clearly best. The chance of winning is up to {chance}."
        bars = [
            Bar(game.describe(option), each.value, "grey" if behind[option] else "teal", each.interval)
            for option, each in chances.items()
        ]
        some = f" {len(found)} of the {len(options)} moves were tried." * (len(found) < len(options))
        chart = Bars("The chance of winning after each move", bars)
        return Answer(headline, assumed(game, seat, self.deals) + some, rows, [chart])


def option_chances(game: Game[Any, Any], seed: int | None = 1, *, samples: int | None = None) -> Answer:
    """The deciding player's chance of winning after each option, as they know the position.

    The rows have `option` (its place in `game.decision.options`), `move`, `chance`, `low`, `high`, and `behind` if the
    best one clearly leads it. At most eight options are tried, all on the same `samples` deals.
    """
    seed, samples = asked(game, None, seed, samples)
    weighing = Weighing(game, seed)
    for _ in weighing.work(samples):
        pass
    answer = weighing.answer()
    assert answer
    return answer
