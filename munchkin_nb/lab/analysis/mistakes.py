"""Whether a move was a mistake, given what its player knew: a cheap search for a better one, then a strict trial."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core.engine import Option
from ...core.game import Game
from ...core.registry import ruleset_part
from ...core.verdict import Step
from ..intervals import Estimate, paired_rate_change
from ..simulation.plan import game_seed
from .chances import forecasts, lead
from .effort import Deals, T, Work, is_clear
from .history import History
from .options import MOST_OPTIONS, Outcome, outcomes, shortlist, usual_move

MATTERS = 0.03
"""A smaller lead is not worth a player's thought, and may be no more than the model's error."""

_HEATS = ((6, MOST_OPTIONS), (18, 3), (54, 2), (162, 1))
"""The deals by the end of each heat, and how many options may enter it."""
_LOOKS = (24, 72, 216, 432)


def _may_matter(change: Estimate) -> bool:
    """Whether more deals are worth their cost, given the benefit of some of the doubt."""
    return change.value + (change.high - change.value) / 4 >= MATTERS


def in_short(lines: list[T]) -> list[T]:
    """How it began, and how it ended."""
    return lines[:2] + lines[2:][-1:]


class Mistake(NamedTuple):
    better: str
    lead: Estimate
    why: list[Step]


class Inquiry:
    """One move under review."""

    def __init__(self, history: History, move: int, seed: int) -> None:
        self.move, self._history = move, history
        self._game: Game[Any, Any] = history.position(move)
        self._seat, self._played = history.moves[move]
        self._seed, self._fresh = game_seed(seed, 2 * move), game_seed(seed, 2 * move + 1)
        self._usual = usual_move(self._game, history.decisions[move], self._seed)
        self.promise = MATTERS if self._played == self._usual else 4 * MATTERS
        """How large a mistake this looks so far. A review that is short of time takes the largest first."""
        self.mistake: Mistake | None = None
        self.settled = False

    def work(self) -> Work[None]:
        if better := (yield from self._search()):
            self.mistake = yield from self._try(better)
        self.settled = True

    def _search(self) -> Work[Option | None]:
        # What could still be done a moment later was not missed. The usual move stays, to show up a harmful one.
        later = self._history.still_open(self.move)
        missed = [each for each in self._history.decisions[self.move].options if each not in later]
        field = [each for each in shortlist(self._usual, missed) if each != self._played]
        deals = {
            option: Deals(ends[0][self._seat] for ends in forecasts(self._game, self._seat, self._seed, [option]))
            for option in (self._played, *field)
        }
        for count, entrants in _HEATS:
            if not field:
                return None
            played, leads = (yield from deals[self._played].up_to(count)), {}
            for option in field[:entrants]:
                leads[option] = lead(played, (yield from deals[option].up_to(count)))
            field = [option for option in leads if _may_matter(leads[option])]
            # Most blunders are a missed usual move, so a few unlucky deals must not put that one out.
            if self._usual in leads.keys() - field and count == _HEATS[0][0] and leads[self._usual].high >= MATTERS:
                field.append(self._usual)
            field.sort(key=lambda option: -leads[option].value)
            self.promise = max(each.value for each in leads.values())
            if field and leads[field[0]].low > 0:
                break
        return field[0] if field else None

    def _try(self, better: Option) -> Work[Mistake | None]:
        """On fresh deals, as the best of several was probably lucky. It must beat each way to follow the move up."""
        lines = [(self._played,), (self._played, *self._history.follow_up(self.move))]
        lines += [(self._played, better)] * (better in self._history.still_open(self.move))
        challenger, *defences = (
            Deals(outcomes(self._game, self._seat, self._fresh, line)) for line in [(better,), *dict.fromkeys(lines)]
        )
        leads = []
        for defence in defences:
            if not (found := (yield from _clear_lead(defence, challenger))):
                return None
            leads.append(found)
        why = self._why(better, defences[0].seen, challenger.seen)
        return Mistake(self._game.describe(better), min(leads), why)

    def _why(self, better: Option, after_played: Sequence[Outcome], after_better: Sequence[Outcome]) -> list[Step]:
        game, decision = self._game, self._history.decisions[self.move]
        asked = game._engine.prompt(game._state, decision)
        why = [
            *_contrast("As played", after_played, after_better),
            *_contrast("With the better move", after_better, after_played),
        ]
        if (hint := ruleset_part(game.ruleset, "hint")) and better == self._usual:
            advised, reason = hint(game.view(self._seat), decision.options)
            why += [Step(reason, asked.rule)] * (advised == better)
        return why or [asked]


def _clear_lead(worse: Deals[Outcome], better: Deals[Outcome]) -> Work[Estimate | None]:
    for count in _LOOKS:
        before, after = (yield from worse.up_to(count)), (yield from better.up_to(count))
        # The interval for rates allows for a rare disaster that these deals did not happen to hold.
        found = paired_rate_change([end.chance for end in before], [end.chance for end in after])
        if found.value >= MATTERS and is_clear(found):
            return found
        if not _may_matter(found):
            break
    return None


def _contrast(lead_in: str, these: Sequence[Outcome], those: Sequence[Outcome]) -> list[Step]:
    """The lines of the log that mostly follow one move, and not the other."""
    here, there = (
        Counter(line for end in ends for line in dict.fromkeys(each[:2] for each in end.told))
        for ends in (these, those)
    )
    marked = [line for line in here if here[line] / len(these) - there[line] / len(those) >= 1 / 3]
    return [
        Step(f"{lead_in}: " * (place == 0) + text + _how_often(here[text, rule] / len(these)), rule)
        for place, (text, rule) in enumerate(in_short(marked))
    ]


def _how_often(share: float) -> str:
    return "" if share == 1 else f" (In {min(9, round(10 * share))} deals of 10.)"
