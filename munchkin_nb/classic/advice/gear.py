"""What to equip, and what to sell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...core.answer import Answer, Row
from ...core.charts import Bar, Bars
from ...core.errors import MunchkinError
from ...core.words import listed, plural
from ..cards import Card, CardSet
from ..cards.convert import as_item
from ..odds.character import Asked, Names, Switches, asked
from ..odds.deck import Seen, shelf
from ..rules import Gear, Traits, barred, fits, sale_gold, sale_levels
from ..rules.abilities import PRINTED
from ..rules.character import gear_bonus, too_many_bigs
from ..rules.levels import price_rule
from .stand_ins import AnyFight

MAX_ITEMS = 15

Places = tuple[int, ...]


def _outfits(usable: dict[int, Gear], items: Sequence[Card], traits: Traits) -> list[Places]:
    """Every set of the usable Items that can be worn together."""
    outfits: list[Places] = [()]
    # An extra hand goes on first, as it makes room for the rest.
    for place in sorted(usable, key=lambda place: usable[place].slot != "extra_hand"):
        for worn in [(*outfit, place) for outfit in outfits]:
            if fits(usable[each].slot for each in worn) and not too_many_bigs(sum(items[n].big for n in worn), traits):
                outfits.append(worn)
    return outfits


def _sales(spare: list[int], prices: Sequence[int], double: bool) -> Iterator[tuple[int, Places]]:
    """Each total that some of the spare Items can fetch, by the fewest of them."""
    fewest: dict[int, Places] = {0: ()}
    for place in sorted(spare, key=lambda place: -prices[place]):
        for sold in [(*some, place) for some in fewest.values()]:
            gold = sale_gold([prices[each] for each in sold], double)
            if gold not in fewest or len(sold) < len(fewest[gold]):
                fewest[gold] = sold
    yield from sorted(fewest.items())


def equip_or_sell(
    items: Seen,
    level: int = 1,
    classes: Names = (),
    races: Names = (),
    *,
    sex: str | None = None,
    cards: object = None,
    rulings: Switches = None,
) -> Answer:
    """The strongest way to wear your `items`, for each number of levels that selling the rest can buy."""
    return _equip_or_sell(
        items, asked(None, level, classes, races, sex, rulings=rulings, known=CardSet.of(cards).traits), cards
    )


def _equip_or_sell(items: Seen, question: Asked, cards: object) -> Answer:
    who, _, _, switches = question
    owned = shelf(cards).pick(items, "items", MAX_ITEMS, "item", "one-shot")
    if not owned:
        raise MunchkinError("items: there is nothing to equip or sell. Name an Item.")
    traits, prices = who.traits, [card.gold or 0 for card in owned]
    double, gear = (
        "double_sale" in traits.abilities,
        {n: as_item(c).gear() for n, c in enumerate(owned) if c.kind == "item"},
    )
    usable = {place: each for place, each in gear.items() if not barred(each, traits)}
    bonuses = {place: gear_bonus(each, traits) for place, each in usable.items()}

    def bought(gold: int) -> int:
        return sale_levels(who.level, gold, switches.winning_level, switches.level_price)

    best: dict[int, tuple[tuple[int, int], Places]] = {}
    for worn in _outfits(usable, owned, traits):
        # Between equal bonuses, wear what also does something else.
        merit = sum(bonuses[place] for place in worn), sum(bool(owned[place].effects) for place in worn)
        for levels in range(bought(sale_gold([p for n, p in enumerate(prices) if n not in worn], double)) + 1):
            if levels not in best or merit > best[levels][0]:
                best[levels] = merit, worn

    rows: list[Row] = []
    for levels, ((bonus, _), worn) in sorted(best.items()):
        sales = _sales([place for place in range(len(owned)) if place not in worn], prices, double)
        gold, sold = next((gold, sold) for gold, sold in sales if bought(gold) >= levels)
        if bought(gold) == levels:
            names = [listed(owned[place].name for place in sorted(places)) for places in (worn, sold)]
            rows.append(
                {"level": who.level + levels, "strength": who.level + levels + bonus}
                | {"equip": names[0], "sell": names[1], "gold": gold}
            )
    top = max(rows, key=lambda row: (row["strength"], row["level"]))
    sale = f"sell {top['sell']} for {plural(top['level'] - who.level, 'level')}" if top["sell"] else "sell nothing"
    return Answer(
        f"Equip {top['equip'] or 'nothing'}, and {sale}: Level {top['level']}, strength {top['strength']}.",
        "The best is the highest lasting strength, then the highest Level. One-shots count only for their price, and "
        "what isn't worn can stay in your hand."
        + " Strength from a function isn't counted."
        * any(card.functions for card in owned),
        rows,
        [
            Bars(
                "Strength after each sale",
                [Bar(f"Level {row['level']}", row["strength"], "green" if row is top else "grey") for row in rows],
                unit="number",
            )
        ],
        ("classic.item.slots", "classic.item.big", price_rule(switches.level_price)),
    )


def for_a_fighter(fight: AnyFight, hand: Sequence[str], cards: CardSet) -> Answer:
    """The same for the Items that a fight's fighter wears and holds."""
    who, names = fight.fighter, {card.name for card in cards.of_kind("item")}
    items = [item.name for item in who.items if item.name in names] + [id for id in hand if cards[id].is_item]
    if not items:
        raise MunchkinError("Add the Items that you hold, or pick the fighter's from Cards.")
    question = asked(
        None,
        who.level,
        who.classes,
        who.races,
        who.sex,
        rulings=fight.rulings,
        known=PRINTED | {each.name: each for each in who.traits.held},
    )
    answer = _equip_or_sell(items, question, cards)
    assumes = f"For your own turn, outside a fight. Only named cards count, not Gear. {answer.assumes}"
    return replace(answer, assumes=assumes)
