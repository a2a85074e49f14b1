"""A soak: many seeded games, across player counts and bots, with the invariants checked after every move."""

import signal
import sys
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from traceback import extract_tb
from typing import Any, NamedTuple

from ..core.bots import default_bot, seat_bots
from ..core.described import described
from ..core.game import Game, engine_class
from ..core.register import rules
from ..core.registry import RULESETS
from ..core.words import plural
from .simulation.plan import Plan, game_seed
from .simulation.running import Progress, progress_bar
from .simulation.workers import check_executor, in_order

__all__ = ["Failure", "Report", "soak"]

MOVES_A_TURN = 5000
"""A turn with more moves than this counts as endless."""
SECONDS_A_GAME = 120
"""Of processor time. This catches a loop that never comes back with a decision."""
_SHOWN = 10


@described
class Failure(NamedTuple):
    """What went wrong, and how to see it again."""

    kind: str
    """One of: crash, fault, endless turn, stall."""
    detail: str
    """What happened, in words."""
    seed: int
    """The game's seed."""
    bots: tuple[str, ...]
    """The bots' names, by seat."""
    move: int
    """How many moves had been made."""

    def __str__(self) -> str:
        return f"{self.kind} at move {self.move}, seed={self.seed}, bots={list(self.bots)}: {self.detail}"


@described
@dataclass
class Report:
    """What a soak found, and how much of the game it reached."""

    ruleset: str
    """The name of the ruleset."""
    games: Counter[str] = field(default_factory=Counter)
    """By line-up: "random", the default bot's name, or "mixed"."""
    stalls: Counter[str] = field(default_factory=Counter)
    """By line-up, the games that reached `max_turns`."""
    moves: int = 0
    """How many moves were made in all."""
    failures: list[Failure] = field(default_factory=list)
    """What went wrong, at most once a game."""
    verbs: Counter[str] = field(default_factory=Counter)
    """How often each verb was played."""
    cards: Counter[str] = field(default_factory=Counter)
    """How many games each card was used in: chosen in a move, or named in the log."""
    cited: set[str] = field(default_factory=set)
    """The ids of the rules that a log line or a prompt cited."""

    def add(self, other: "Report") -> None:
        """Count another report's games into this one."""
        for counts in ("games", "stalls", "verbs", "cards", "cited"):
            getattr(self, counts).update(getattr(other, counts))
        self.moves += other.moves
        self.failures += other.failures

    @property
    def never_cited(self) -> list[str]:
        """The ruleset's rules that no log line or prompt cited."""
        return [rule.id for rule in rules(self.ruleset) if rule.id not in self.cited]

    @property
    def never_used(self) -> list[str]:
        """The names of the cards that no game used."""
        return sorted(card for card, games in self.cards.items() if not games)

    def __str__(self) -> str:
        kinds = Counter(failure.kind for failure in self.failures)
        found = ", ".join(f"{kind}: {count:,}" for kind, count in kinds.items())
        worst_first = sorted(self.failures, key=lambda failure: failure.kind == "stall")
        return "\n".join(
            [
                f"{RULESETS[self.ruleset]}: {plural(self.games.total(), 'game')}, {plural(self.moves, 'move')}.",
                *(
                    f"  {name} bots: {plural(n, 'game')}, {self.stalls[name]:,} stalled"
                    for name, n in self.games.items()
                ),
                "Verbs played: " + ", ".join(f"{verb} {count:,}" for verb, count in self.verbs.most_common()),
                f"Cards used: {len(+self.cards)} of {len(self.cards)}",
                f"Cards never used: {', '.join(self.never_used) or 'none'}",
                f"Rules never cited: {', '.join(self.never_cited) or 'none'}",
                f"Failures: {found or 'none'}",
                *(f"  {failure}" for failure in worst_first[:_SHOWN]),
            ]
        )


class _Broken(Exception):
    """Its arguments are a failure's kind and detail."""


@contextmanager
def _watchdog() -> Iterator[None]:
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return

    def bark(*_: object) -> None:
        raise _Broken("endless turn", f"the game was still running after {SECONDS_A_GAME} seconds")

    before = signal.signal(signal.SIGVTALRM, bark)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_GAME)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def _play(game: Game[Any, Any], bots: Sequence[str], report: Report) -> None:
    engine, seated = game._engine, seat_bots(game, bots)
    names = engine.card_names()
    chosen: set[Any] = set()
    offered: set[Any] = set(names)
    turn = moves_this_turn = 0
    while True:
        if faults := engine.faults(game._state):
            raise _Broken("fault", "; ".join(faults))
        if not (decision := game.decision):
            break
        seat, options, _ = decision
        if not 0 < len(options) == len(set(options)):
            raise _Broken("fault", "a decision has no options, or has one twice")
        turn, moves_this_turn = game.turns, moves_this_turn + 1 if game.turns == turn else 1
        if moves_this_turn > MOVES_A_TURN:
            raise _Broken("endless turn", f"turn {turn} has had {MOVES_A_TURN:,} moves")
        # As `play_out` does it, so that a failure's seed and bots replay there.
        option = seated[seat](game.view(seat), options) if len(options) > 1 else options[0]
        report.cited.add(engine.prompt(game._state, decision).rule)
        game.describe(option)
        game.play(option)
        report.verbs[option.verb] += 1
        chosen.add(option.card)
        if not names:
            offered.update(each.card for each in options)
    report.cited.update(line.rule for line in engine.log)
    told = "\n".join({line.text for line in engine.log})
    used = {names.get(card, str(card)) for card in chosen} | {name for name in names.values() if name in told}
    report.cards.update({name: int(name in used) for name in (names.get(c, str(c)) for c in offered - {None})})
    if game.stopped:
        raise _Broken("stall", f"the game reached max_turns, {game.turns:,}")


def _soak_span(plans: Sequence[Plan], span: range) -> Report:
    report = Report(plans[0].ruleset)
    sensible = default_bot(report.ruleset)
    for number in span:
        lap, table = divmod(number, len(plans))
        plan, line_up = plans[table], ("random", sensible, "mixed")[lap % 3]
        mix = [("random", sensible)[(seat + lap // 3) % 2] for seat in range(plan.setup.players)]
        bots, game = tuple(mix if line_up == "mixed" else [line_up] * len(mix)), None
        try:
            with _watchdog():
                game = plan.deal(number)
                _play(game, bots, report)
            found = None
        except _Broken as broken:
            found = broken.args
        except Exception as error:
            place = extract_tb(error.__traceback__)[-1]
            found = ("crash", f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})")
        moves = len(game.moves) if game else 0
        report.games[line_up] += 1
        report.moves += moves
        if found:
            report.failures.append(Failure(found[0], found[1], game_seed(plan.setup.seed, number), bots, moves))
            report.stalls[line_up] += found[0] == "stall"
    return report


def soak(
    ruleset: str,
    games: int = 1000,
    players: int | None = None,
    seed: int = 0,
    executor: Any = None,
    progress: Progress = False,
    **settings: Any,
) -> Report:
    """Play `games` games, taking in turn each player count, and random, default and mixed bots.

    `settings` go to `new_game`.
    """
    seating = engine_class(ruleset).seating
    counts = range(seating.fewest, seating.most + 1) if players is None else [players]
    plans = [Plan.checked(ruleset, games, count, seed, None, False, **settings) for count in counts]
    report, job = Report(plans[0].ruleset), partial(_soak_span, plans)
    check_executor(executor)
    with progress_bar(progress, games) as done, closing(in_order(job, plans[0].games, executor)) as parts:
        for span, part in parts:
            report.add(part)
            done(span.stop)
    return report
