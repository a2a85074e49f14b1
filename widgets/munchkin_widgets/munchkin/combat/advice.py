"""The lab's advice on a fight, as the calculator shows it."""

from collections.abc import Iterator, Sequence
from typing import Any

from munchkin_nb import MunchkinError
from munchkin_nb.classic.advice.fight import MAX_HELPERS, working_on_a_stop, working_on_a_win
from munchkin_nb.classic.advice.gear import for_a_fighter

_MOST_PLANS = 3


def advise(goal: str, thief: bool, fight: Any, hand: Sequence[str], helpers: list[Any], cards: Any) -> Iterator[Any]:
    """None for each bit of work, and last the advice. A refusal is its headline, so that the fight is still shown."""
    try:
        if goal == "gear":
            advice = for_a_fighter(fight, hand, cards)
        elif goal == "win":
            advice = yield from working_on_a_win(fight, hand, helpers[:MAX_HELPERS], cards)
        else:
            advice = yield from working_on_a_stop(fight, hand, thief, cards)
        plans = [plan.to_dict() for plan in getattr(advice, "plans", ())[:_MOST_PLANS]]
        # The first plan, which ends the headline, is drawn as steps.
        headline = advice.headline.partition(": ")[0] if plans else advice.headline
        yield {"headline": headline, "assumes": advice.assumes, "plans": plans}
    except MunchkinError as error:
        yield {"headline": str(error), "plans": []}
