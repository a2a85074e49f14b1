"""The ruling on one base, with its working."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from ..core.odds import chance, expectation
from ..core.verdict import DETAIL, Step, Verdict
from ..core.words import chance_text, listed, plural
from . import rules, words
from .forecast import Forecast, forecast
from .printed import BASES, HIPPOGRIFF
from .rules import Base


@dataclass(frozen=True, kw_only=True)
class BaseVerdict(Verdict):
    """A base's true numbers, and by seat what it would pay if it were scored now."""

    monster_powers: list[int]
    """Each monster's power as things stand."""
    breakpoint: int
    """With cards and uncontrolled monsters counted."""
    powers: list[int]
    """By seat, the total power here."""
    ready: bool
    """Whether the base would score."""
    missing: int
    """The power still needed for that."""
    treasures: int
    """How many the monsters here show."""
    expected_vp: list[Fraction]
    """By seat, averaged over the Hippogriffs' picks."""
    expected_treasures: list[Fraction]
    """By seat, averaged over the Hippogriffs' picks."""
    expected_discards: list[Fraction]
    """By seat, the cards lost to King Tut, averaged likewise."""
    vp_odds: list[dict[int, Fraction]] = field(metadata=DETAIL, repr=False)
    """By seat, the chance of each number of VP."""
    risks: dict[int, Fraction] = field(metadata=DETAIL, repr=False)
    """The chance that a Hippogriff destroys each minion that it could pick, by the minion's id."""


def _power_steps(base: Base, names: Sequence[str]) -> list[Step]:
    steps = []
    for minion in base.minions:
        if minion.is_monster or len(rules.power_parts(base, minion)) > 1:
            steps.append(words.power_step(base, minion, names))
        if minion.is_monster and minion.controller is not None:
            text = f"{minion.name} counts for {names[minion.controller]}, and not toward the breakpoint."
            steps.append(Step(text, "smashup.control.controlled"))
    parts = rules.breakpoint_parts(base)
    rule = parts[min(1, len(parts) - 1)].rule
    why = f": {words.added_up(parts)}" if parts[1:] else ", as printed"
    return [*steps, Step(f"The breakpoint is {rules.true_breakpoint(base)}{why}.", rule)]


def _before_steps(base: Base, odds: Forecast, names: Sequence[str]) -> list[Step]:
    steps = []
    abilities = rules.abilities(base)
    strikes = sum(each.acts_as(HIPPOGRIFF) for each in abilities)
    if len(abilities) > strikes:
        order = ", then ".join(words.called(each, names) for each in abilities)
        steps.append(Step(f"Before scoring, these act in turn: {order}.", "smashup.scoring.before"))
    if strikes and not odds.risks:
        steps.append(Step("No minion here is prey for a Hippogriff.", "smashup.hippogriff.strike"))
    elif strikes:
        who = "the Hippogriff picks" if strikes == 1 else f"each of {strikes} Hippogriffs picks"
        text = f"Before scoring, {who} at random among {plural(len(odds.risks), 'small minion')}."
        steps += [
            Step(text, "smashup.hippogriff.strike" if strikes == 1 else "smashup.hippogriff.several"),
            Step("Scoring goes on whatever dies, with the power that is left.", "smashup.scoring.continues"),
        ]
    return steps


def _payout_steps(base: Base, odds: Forecast, vp_odds: list[dict[int, Fraction]], names: Sequence[str]) -> list[Step]:
    pool = [words.pool_step(base)] if rules.treasure_pool(base) else []
    if len(odds.payouts) == 1:
        (paid,) = odds.payouts
        draft = words.draft_steps(paid, names) if pool else []
        return words.place_steps(paid, names) + words.tut_steps(paid, names) + pool + draft
    steps = []
    for name, chances in zip(names, vp_odds, strict=True):
        gets = [f"{vp} VP" + (f" with chance {chance_text(p)}" if p < 1 else "") for vp, p in chances.items()]
        steps.append(Step(f"{name} gets {listed(gets, 'or')}.", "smashup.scoring.places"))
    if any(any(paid.discards) for paid in odds.payouts):
        steps.append(Step("King Tut makes whoever wins discard.", "smashup.tut.discard"))
    if pool:
        pool.append(Step("They are picked one at a time, from first place down.", "smashup.treasure.draft"))
    return steps + pool


def _notes(base: Base) -> list[str]:
    notes = []
    if base.name in BASES and not BASES[base.name].text:
        notes.append(f"The ability printed on {base.name} is not modelled. Apply it yourself.")
    if rules.missing(base) and (prey := [each for each in rules.dragon_prey(base) if not each.protected]):
        notes.append(f"The Plutonium Dragon will destroy {plural(len(prey), 'minion')} here when the turn ends.")
    return notes


def judge_base(base: Base, names: Sequence[str], current: int) -> BaseVerdict:
    seats = range(len(names))
    odds = forecast(base, len(names), current)
    totals, needed, missing = rules.powers(base), rules.true_breakpoint(base), rules.missing(base)

    def by_seat(what: str) -> list[Fraction]:
        def expected(seat: int) -> Fraction:
            return expectation(odds.payouts, lambda paid: getattr(paid, what)[seat])

        return [expected(seat) for seat in seats]

    def vp_chances(seat: int) -> dict[int, Fraction]:
        def chance_of(vp: int) -> Fraction:
            return chance(odds.payouts, lambda paid: paid.vp[seat] == vp)

        return {vp: chance_of(vp) for vp in sorted({paid.vp[seat] for paid in odds.payouts}, reverse=True)}

    vp_odds = [vp_chances(seat) for seat in seats]
    have = sum(totals.values())
    shares = listed(f"{names[seat]} has {totals[seat]}" for seat in sorted(totals)) or "No player has any"
    result = f"{missing} short. What follows is how it would score now" if missing else "enough to score"
    return BaseVerdict(
        headline=f"{f'{missing} more power needed' if missing else 'Ready to score'}: {have} of {needed}.",
        steps=[
            *_power_steps(base, names),
            Step(f"{shares} power. That is {have} in all, {result}.", "smashup.scoring.ready"),
            *_before_steps(base, odds, names),
            *_payout_steps(base, odds, vp_odds, names),
        ],
        notes=_notes(base),
        monster_powers=[rules.power(base, each) for each in base.monsters],
        breakpoint=needed,
        powers=[totals.get(seat, 0) for seat in seats],
        ready=not missing,
        missing=missing,
        treasures=rules.treasure_pool(base),
        expected_vp=by_seat("vp"),
        expected_treasures=by_seat("treasures"),
        expected_discards=by_seat("discards"),
        vp_odds=vp_odds,
        risks=odds.risks,
    )
