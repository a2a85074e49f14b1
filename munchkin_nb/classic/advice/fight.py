"""The cheapest way to win a fight, or to stop a rival's."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from ...core.answer import Answer
from ...core.charts import Bar, Bars
from ...core.described import described
from ...core.errors import MunchkinError
from ...core.model import Model
from ...core.scenario import read_scenario
from ...core.verdict import Step
from ...core.words import listed, plural
from .. import Munchkin
from ..cards import Card, CardSet
from ..odds.deck import Seen, shelf
from .position import Position, rivals, stand_in_for
from .search import Search, given_up, spent
from .stand_ins import AnyFight as Fight

MAX_HAND = 15
MAX_HELPERS = 5
MAX_FOES = 10


@described
class Plan(NamedTuple):
    """One way to do it."""

    steps: list[Step]
    """The moves to make, each with its rule."""
    cards: list[Card]
    """Those played or discarded from the hand."""
    helper: str | None
    """The name of whoever has to be asked for help."""
    result: str
    """The referee's word on the fight afterwards."""
    scenario: Fight
    """The fight afterwards."""
    given_up: Sequence[str] = ()
    """The names of any cards in play that it costs, such as a Race."""

    @property
    def gold(self) -> int:
        """What its cards would have sold for."""
        return sum(card.gold or 0 for card in self.cards)

    def to_dict(self) -> dict[str, Any]:
        """As JSON data."""
        return {
            "steps": [step.to_dict() for step in self.steps],
            "cards": [card.id for card in self.cards],
            "gold": self.gold,
            "given_up": list(self.given_up),
            "helper": self.helper,
            "result": self.result,
            "scenario": self.scenario.to_dict(),
        }


@described
@dataclass(frozen=True, repr=False)
class Advice(Answer):
    """An answer whose rows are `plans`, the cheapest first."""

    plans: Sequence[Plan] = ()
    """The ways to do it."""


Working = Generator[None, None, Advice]
"""Advice that is worked out a little at each `next`."""


class _Helpers(Model):
    helpers: tuple[Munchkin, ...]


def _plan(end: Position, ending: str, helper: int | None) -> Plan:
    game = end.game
    fight = game.entered if ending == "gone" else end.scenario()
    gone = "Another player fights in their place." if end.fight.fighter else "The fighter dies."
    result, cards = gone if ending == "gone" else fight.judge().headline, [game.held[id] for id in spent(end)]
    name = game.names[helper] if helper else None
    return Plan(end.steps(), cards, name, result, fight, [game.name(id) for id in given_up(end)])


def _finished(working: Working) -> Advice:
    try:
        while True:
            next(working)
    except StopIteration as stop:
        advice: Advice = stop.value
        return advice


def _fight_and_hand(scenario: object, hand: Seen, cards: object) -> tuple[Fight, list[Card]]:
    fight = cast(Fight, read_scenario(scenario))
    stand_in_for(fight)
    if len(fight.battle().foes) > MAX_FOES:
        raise MunchkinError(f"monsters: advice covers {MAX_FOES} monsters, Mates included. Take some out.")
    return fight, shelf(cards).pick(hand, "hand", MAX_HAND)


def _advice(headline: str, assumes: str, plans: list[Plan], cut_short: bool = False) -> Advice:
    texts = [" ".join(step.text for step in plan.steps) for plan in plans]
    costs = ([*filter(None, [plan.helper]), *(card.name for card in plan.cards), *plan.given_up] for plan in plans)
    bars = [Bar(listed(cost) or "No card", len(plan.cards)) for cost, plan in zip(costs, plans, strict=True)]
    more = " With so many special cards, not every mix of them was tried." * cut_short
    return Advice(
        headline + (f" {texts[0]}" if plans else ""),
        f"Cheapest means the fewest cards, then the least gold. {assumes} Nobody plays a card back.{more}",
        [
            {"plan": text, "cards": len(plan.cards), "gold": plan.gold, "helper": plan.helper, "result": plan.result}
            for text, plan in zip(texts, plans, strict=True)
        ],
        [Bars("Cards spent", bars or [Bar("No plan", 0)], unit="number")],
        list(dict.fromkeys(step.rule for plan in plans for step in plan.steps)),
        plans,
    )


def working_on_a_win(scenario: object, hand: Seen, helpers: object, cards: object) -> Working:
    fight, held = _fight_and_hand(scenario, hand, cards)
    if isinstance(helpers, Sequence) and len(helpers) > MAX_HELPERS:
        raise MunchkinError(f"helpers: {len(helpers):,} are too many. Give at most {MAX_HELPERS}.")
    named = (
        each.replace(name=each.name or f"Helper {n}") for n, each in enumerate(_Helpers(helpers=helpers).helpers, 1)
    )
    willing = [each for each in named if each.level <= fight.rulings.winning_level]
    others = rivals(fight, 1)
    start = Position.of(fight, held, CardSet.of(cards), [*others, *willing]).begun()
    assumes = (
        "A helper's bribe counts as one card, a card in play is given up only when the hand isn't enough, and any kill "
        "comes before a way out that gains no level."
    )
    if not (needed := start.tally.needed):
        return _advice("You are winning already: keep your cards.", assumes, [])
    search = Search(start, range(1 + len(others), 1 + len(others) + len(willing)))
    yield from search.run()
    alone = search.found.get(("fight", None))
    ranked = sorted(
        (ending != "fight", cost._replace(cards=cost.cards + bool(helper)), helper or 0, ending, end)
        for (ending, helper), (cost, end) in search.found.items()
        if not (helper and ending != "fight")
        and (not alone or (cost < alone[0] if helper else cost[:2] <= alone[0][:2]))
    )
    if not ranked:
        headline = f"Nothing at hand makes up the {plural(needed, 'point')} that you need."
    else:
        headline = "No kill is in reach, but there is a way out:" if ranked[0][0] else "The cheapest kill:"
    plans = [_plan(end, ending, helper) for *_, helper, ending, end in ranked]
    return _advice(headline, assumes, plans, start.game.cut_short)


def working_on_a_stop(scenario: object, hand: Seen, thief: bool, cards: object) -> Working:
    fight, held = _fight_and_hand(scenario, hand, cards)
    others = [*rivals(fight, 1), Munchkin(level=1, name="You", classes=["thief"] if thief else [])]
    search = Search(start := Position.of(fight, held, CardSet.of(cards), others, seat=len(others)).begun())
    assumes = "A Curse counts only for what its victim can't dodge with the cards that were entered."
    if search.short_by(start) <= 0:
        return _advice("They aren't killing anything as it stands: keep your cards.", assumes, [])
    yield from search.run()
    plans = [_plan(end, *ending) for ending, (_, end) in sorted(search.found.items(), key=lambda each: each[1][0])]
    swing = f"Nothing at hand swings the fight by the {plural(start.tally.spare + 1, 'point')} that it takes."
    return _advice("The cheapest stop:" if plans else swing, assumes, plans, start.game.cut_short)


def cheapest_win(
    scenario: Fight | Mapping[str, Any],
    hand: Seen = (),
    helpers: Sequence[Munchkin | Mapping[str, Any]] = (),
    *,
    cards: object = None,
) -> Advice:
    """The fighter's cheapest plans: alone, with each of the willing `helpers`, and without a kill."""
    return _finished(working_on_a_win(scenario, hand, helpers, cards))


def cheapest_stop(
    scenario: Fight | Mapping[str, Any], hand: Seen = (), *, thief: bool = False, cards: object = None
) -> Advice:
    """A rival's cheapest plans: to make the munchkins lose, and to leave them nothing to kill."""
    return _finished(working_on_a_stop(scenario, hand, thief, cards))
