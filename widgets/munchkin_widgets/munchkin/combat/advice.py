"""The lab's advice on a fight, as the calculator shows it."""

from collections.abc import Sequence
from typing import Any

from munchkin_nb import MunchkinError
from munchkin_nb.classic import Munchkin
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.lab.advice import cheapest_stop, cheapest_win, equip_or_sell
from munchkin_nb.lab.advice.fight import MAX_HELPERS

_MOST_PLANS = 3


def _gear_advice(fight: Any, hand: Sequence[str], cards: CardSet) -> dict[str, Any]:
    fighter = fight.fighter
    names = {card.name for card in cards.of_kind("item")}
    items = [item.name for item in fighter.items if item.name in names] + [id for id in hand if cards[id].is_item]
    if not items:
        return {"headline": "Add the Items that you hold, or pick the fighter's from Cards.", "plans": []}
    answer = equip_or_sell(
        items, fighter.level, fighter.classes, fighter.races, sex=fighter.sex, cards=cards, rulings=fight.rulings
    )
    assumes = f"For your own turn, outside a fight. Only named cards count, not Gear. {answer.assumes}"
    return {"headline": answer.headline, "assumes": assumes, "plans": []}


def advise(
    goal: str, fight: Any, hand: Sequence[str], helpers: Sequence[Munchkin], thief: bool, cards: CardSet
) -> dict[str, Any]:
    """`goal` is "win", "stop" or "gear". A refusal becomes the headline, so that the fight itself is still shown."""
    try:
        if goal == "gear":
            return _gear_advice(fight, hand, cards)
        if goal == "win":
            advice = cheapest_win(fight, hand, helpers[:MAX_HELPERS], cards=cards)
        else:
            advice = cheapest_stop(fight, hand, thief=thief, cards=cards)
    except MunchkinError as error:
        return {"headline": str(error), "plans": []}
    plans = [plan.to_dict() for plan in advice.plans[:_MOST_PLANS]]
    # The first plan, which ends the headline, is drawn as steps.
    headline = advice.headline.partition(": ")[0] if plans else advice.headline
    return {"headline": headline, "assumes": advice.assumes, "plans": plans}
