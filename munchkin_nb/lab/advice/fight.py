"""The cheapest way to win a fight, or to stop a rival's."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from typing import Any, NamedTuple

from ...bosses import BossFight
from ...classic import Combat, Munchkin
from ...classic.cards import Card
from ...classic.rules.combat import stays_with_killer
from ...core.errors import MunchkinError, ScenarioError
from ...core.model import Model
from ...core.scenario import read_scenario
from ...core.verdict import Step
from ...core.words import listed, plural
from ..answer import Answer
from ..charts import Bar, Bars
from ..exact.deck import Seen, shelf
from .moves import Fight, Move, count, kills, stopping_moves, winning_moves

MAX_HAND = 15
MAX_HELPERS = 5
MAX_FOES = 10

_MOST_TRIES = 200
"""Combinations of cards that do more than add a number, tried for each helper."""


class Plan(NamedTuple):
    """One way to do it."""

    steps: list[Step]
    cards: list[Card]
    """Those played or discarded."""
    helper: str | None
    result: str
    """The referee's word on the fight afterwards."""
    scenario: Fight
    """The fight afterwards."""

    @property
    def gold(self) -> int:
        return sum(card.gold or 0 for card in self.cards)

    def to_dict(self) -> dict[str, Any]:
        return {
            "steps": [step.to_dict() for step in self.steps],
            "cards": [card.id for card in self.cards],
            "gold": self.gold,
            "helper": self.helper,
            "result": self.result,
            "scenario": self.scenario.to_dict(),
        }


@dataclass(frozen=True, repr=False)
class Advice(Answer):
    """An answer whose rows are `plans`, the cheapest first."""

    plans: Sequence[Plan] = ()


class _Helpers(Model):
    helpers: tuple[Munchkin, ...]


class _Spend(NamedTuple):
    cards: int = 0
    gold: int = 0
    moves: tuple[Move, ...] = ()
    discarded: tuple[int, ...] = ()


def _after(fight: Fight, moves: Iterable[Move]) -> Fight | None:
    try:
        return reduce(lambda so_far, move: move.made(so_far), moves, fight)
    except ScenarioError:
        return None


class _Search:
    """Tries every mix of the moves that reshape a fight, and tops each up with the cheapest plain boosts."""

    def __init__(self, hand: list[Card], moves: Callable[[Fight], Iterable[Move]], side: int) -> None:
        """`side` is 1 to win and -1 to stop."""
        self._hand, self._moves, self._side = hand, moves, side
        self.cut_short = False

    def _short_by(self, fight: Fight) -> int:
        tally = count(fight)
        return tally.needed if self._side > 0 else tally.spare + 1 if tally.wins and kills(fight) else 0

    def _mixes(self, fight: Fight, limit: Callable[[], int]) -> Iterator[tuple[Move, ...]]:
        moves, tries = [move for move in self._moves(fight) if not move.is_boost], 0
        for size in range(len(moves) + 1):
            for mix in combinations(moves, size) if size <= limit() else ():
                used, tries = [place for move in mix for place in move.cards], tries + 1
                if tries > _MOST_TRIES:
                    self.cut_short = True
                    return
                if len(set(used)) == len(used):
                    yield mix

    def _topped_up(self, fight: Fight, free: list[int]) -> _Spend | None:
        """The cheapest use of the `free` cards that closes the gap: a knapsack over (gain, discards owed)."""
        short, margin = self._short_by(fight), count(fight).margin
        if not short:
            return _Spend()
        options: dict[object, list[tuple[int, Move]]] = {}
        gains: dict[object, int] = {}
        for move in self._moves(fight):
            if move.is_boost and set(move.cards) <= set(free):
                if (effect := (move.path, move.value)) not in gains:
                    gains[effect] = (count(_after(fight, [move]) or fight).margin - margin) * self._side
                if gains[effect] > 0:
                    options.setdefault(move.cards or move.path, []).append((gains[effect], move))
        best = {(0, 0): _Spend()}
        # Abilities come first, so that the cards after them can pay what is owed.
        singles: list[object] = [(place,) for place in free]
        for group in [*(key for key in options if key not in singles), *singles]:
            place = group[0] if isinstance(group, tuple) and isinstance(group[0], int) else None
            gold = 0 if place is None else self._hand[place].gold or 0
            for (gained, owed), spend in list(best.items()):
                paid = spend if place is None else spend._replace(cards=spend.cards + 1, gold=spend.gold + gold)
                choices = [
                    ((min(short, gained + gain), owed + move.discards), paid._replace(moves=(*spend.moves, move)))
                    for gain, move in options.get(group, ())
                ]
                if owed and place is not None:
                    choices.append(((gained, owed - 1), paid._replace(discarded=(*spend.discarded, place))))
                for key, choice in choices:
                    if key not in best or choice[:2] < best[key][:2]:
                        best[key] = choice
        return best.get((short, 0))

    def cheapest(self, fight: Fight) -> dict[bool, tuple[_Spend, Fight]]:
        """The best that leaves something to kill, and the best that doesn't."""
        found: dict[bool, tuple[_Spend, Fight]] = {}
        for mix in self._mixes(fight, lambda: found[True][0].cards if True in found else len(self._hand)):
            used = [place for move in mix for place in move.cards]
            if not (reshaped := _after(fight, mix)):
                continue
            rest = self._topped_up(reshaped, [place for place in range(len(self._hand)) if place not in used])
            if rest and (end := _after(reshaped, rest.moves)) and not self._short_by(end):
                gold = rest.gold + sum(self._hand[place].gold or 0 for place in used)
                spend, kill = _Spend(rest.cards + len(used), gold, mix + rest.moves, rest.discarded), kills(end)
                if kill not in found or spend[:2] < found[kill][0][:2]:
                    found[kill] = spend, end
        return found

    def plan(self, spend: _Spend, end: Fight, helper: str | None = None) -> Plan:
        hand, fodder = self._hand, iter(spend.discarded)
        steps = [Step(f"Ask {helper} for help.", "classic.help.ask")] if helper else []
        for move in spend.moves:
            names = ", ".join(hand[next(fodder)].name for _ in range(move.discards))
            steps.append(Step(f"{move.step.text}: {names}.", move.step.rule) if names else move.step)
        places = [*(place for move in spend.moves for place in move.cards), *spend.discarded]
        return Plan(steps, [hand[place] for place in places], helper, end.judge().headline, end)


def _fight_and_hand(scenario: object, hand: Seen, cards: object) -> tuple[Fight, list[Card]]:
    fight = read_scenario(scenario)
    if not isinstance(fight, Combat | BossFight):
        raise MunchkinError(f'kind: there is no advice on "{fight.kind}". Give a classic.combat or a bosses.fight.')
    if len(fight.battle().foes) > MAX_FOES:
        raise MunchkinError(f"monsters: advice covers {MAX_FOES} monsters, Mates included. Take some out.")
    return fight, shelf(cards).pick(hand, "hand", MAX_HAND)


def _advice(headline: str, assumes: str, plans: list[Plan], cut_short: bool = False) -> Advice:
    texts = [" ".join(step.text for step in plan.steps) for plan in plans]
    costs = (listed([*filter(None, [plan.helper]), *(card.name for card in plan.cards)]) for plan in plans)
    bars = [Bar(cost, len(plan.cards)) for cost, plan in zip(costs, plans, strict=True)] or [Bar("No plan", 0)]
    more = " With so many special cards, not every mix of them was tried." * cut_short
    return Advice(
        headline + (f" {texts[0]}" if plans else ""),
        f"Cheapest means the fewest cards, then the least gold. {assumes} Nobody plays a card back.{more}",
        [
            {"plan": text, "cards": len(plan.cards), "gold": plan.gold, "helper": plan.helper, "result": plan.result}
            for text, plan in zip(texts, plans, strict=True)
        ],
        [Bars("Cards spent", bars, unit="number")],
        list(dict.fromkeys(step.rule for plan in plans for step in plan.steps)),
        plans,
    )


def cheapest_win(
    scenario: Fight | Mapping[str, Any],
    hand: Seen = (),
    helpers: Sequence[Munchkin | Mapping[str, Any]] = (),
    *,
    cards: object = None,
) -> Advice:
    """The fighter's cheapest plans: alone, with each of the willing `helpers`, and without a kill."""
    fight, held = _fight_and_hand(scenario, hand, cards)
    if isinstance(helpers, Sequence) and len(helpers) > MAX_HELPERS:
        raise MunchkinError(f"helpers: {len(helpers):,} are too many. Give at most {MAX_HELPERS}.")
    willing = _Helpers(helpers=helpers).helpers
    assumes = "A helper's bribe counts as one card, and any kill comes before a way out that gains no level."
    if not (needed := count(fight).needed):
        return _advice("You are winning already: keep your cards.", assumes, [])
    search = _Search(held, lambda now: winning_moves(now, held), 1)
    found = search.cheapest(fight)
    plans = [search.plan(*each) for each in found.values()]
    for number, helper in enumerate(willing if isinstance(fight, Combat) and len(count(fight).heroes) == 1 else (), 1):
        name = helper.name or f"Helper {number}"
        joined = {"helper": helper.replace(name=name), "forced_help": False}
        asked = _after(fight, [Move(Step("", "classic.help.ask"), (), (), "merge", joined)])
        best = search.cheapest(asked).get(True) if asked and len(count(asked).heroes) > 1 else None
        if best and (True not in found or best[0][:2] < found[True][0][:2]):
            plans.append(search.plan(*best, name))
    plans.sort(key=lambda plan: (not kills(plan.scenario), len(plan.cards) + bool(plan.helper), plan.gold))
    if not plans:
        headline = f"Nothing at hand makes up the {plural(needed, 'point')} that you need."
    else:
        headline = "The cheapest kill:" if kills(plans[0].scenario) else "No kill is in reach, but there is a way out:"
    return _advice(headline, assumes, plans, search.cut_short)


def cheapest_stop(
    scenario: Fight | Mapping[str, Any], hand: Seen = (), *, thief: bool = False, cards: object = None
) -> Advice:
    """A rival's cheapest plans: to make the munchkins lose, and to leave them nothing to kill."""
    fight, held = _fight_and_hand(scenario, hand, cards)
    assumes = "A Curse counts only for what its victim can't dodge."
    tally = count(fight)
    if not tally.wins or not kills(fight):
        return _advice("They aren't killing anything as it stands: keep your cards.", assumes, [])
    search = _Search(held, lambda now: stopping_moves(now, held, thief), -1)
    plans = [search.plan(*each) for each in search.cheapest(fight).values()]
    keeps_a_kill = any(map(stays_with_killer, fight.battle().foes))
    for card in held if isinstance(fight, Combat) and not keeps_a_kill else ():
        if "transfer" in card.does:
            step = Step(f"Hand the fight to someone else with {card.name}.", "classic.combat.handed_over")
            plans.append(Plan([step], [card], None, "Another player fights in their place.", fight))
    plans.sort(key=lambda plan: (len(plan.cards), plan.gold))
    swing = f"Nothing at hand swings the fight by the {plural(tally.spare + 1, 'point')} that it takes."
    return _advice("The cheapest stop:" if plans else swing, assumes, plans, search.cut_short)
