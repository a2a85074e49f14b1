"""What Curses and Bad Stuff do, Death included."""

from collections.abc import Sequence

from ...core.engine import Option
from ..cards import ALL, DIE, EFFECTS, Card, Effect
from ..rules import CLASSES, RACES
from ..rules.levels import LOWEST_LEVEL
from .belongings import become
from .moves import answer, card_of, option, step
from .state import Ids, Kit, State, without
from .table import Table

LASTING = frozenset(("next_combat", "armor_only", "die_rolls", "must_ask_for_help"))
"""Effects whose card stays in play."""

_LOSSES = {"lose_best_item": "best", "lose_cards": "hand", "lose_items_or_cards": "any"}
_LOSSES |= {"lose_class": "classes", "lose_race": "races"}
_TAKINGS = {"take_item": (1, 0), "take_card": (0, 1), "take_item_or_card": (1, 1)}
_OTHER_SEX = {"female": "male", "male": "female"}
_WHOLE = -1


def harms(card: Card) -> tuple[Effect, ...]:
    return card.bad_stuff if card.kind == "monster" else card.effects


def harm_rule(g: Table, s: State, source: str) -> str:
    kind = g.cards[source].kind
    if kind == "monster":
        return "classic.run.bad_stuff" if s.fight and s.fight.running else "classic.monster.powers"
    return "classic.curse.effect" if kind == "curse" else "bosses.card.effects"


def inflict(g: Table, s: State, seat: int, source: str) -> None:
    """Queue each harm on a card, in its printed order."""
    for index, effect in reversed(list(enumerate(harms(g.cards[source])))):
        if effect.parts or effect.name == "unmodelled" or "harm" in EFFECTS[effect.name].places:
            g.push(s, "harm", seat, source, index, _WHOLE)


def at_risk(g: Table, kit: Kit, hand: Ids, what: str) -> Ids:
    """The cards that a loss of this sort may take."""
    cards = g.cards
    if what in ("", "hand", "any"):
        return (kit.items if what != "hand" else ()) + (hand if what else ())
    if what in ("classes", "races"):
        return kit.classes if what == "classes" else kit.races
    if what in CLASSES + RACES:
        return tuple([card for card in kit.classes + kit.races if cards[card].trait == what])
    if what in ("headgear", "armor", "footgear"):
        return tuple([item for item in kit.equipped if cards[item].slot == what])
    if what in ("small", "big"):
        return tuple([item for item in kit.items if cards[item].big == (what == "big")])
    if what == "best":
        best = max([g.catalog.bonus(item, kit) for item in kit.equipped], default=0)
        return tuple([item for item in kit.equipped if g.catalog.bonus(item, kit) == best > 0])
    return tuple([item for item in kit.items if what in cards[item].tags])


def _loss(effect: Effect) -> str | None:
    """The sort of card that an effect makes its victim discard."""
    return effect.what if effect.name in ("lose_worn", "lose_items") else _LOSSES.get(effect.name)


def _lowest(g: Table, s: State, effect: Effect) -> int:
    """The Level that an effect drops its victim to."""
    return effect.amount if effect.name == "drop_to_level" else min([s.levels[each] for each in g.living(s)])


def _takes_anything(g: Table, s: State, seat: int, effect: Effect) -> bool:
    name, kit, hand = effect.name, s.kits[seat], s.hands[seat]
    if (what := _loss(effect)) is not None:
        return bool(at_risk(g, kit, hand, what))
    if name in _TAKINGS:
        return bool((_TAKINGS[name][0] and kit.items) or (_TAKINGS[name][1] and hand))
    if name in ("drop_to_level", "drop_to_lowest"):
        return s.levels[seat] > _lowest(g, s, effect)
    stakes = {
        "nothing": False,
        "lose_levels": s.levels[seat] > LOWEST_LEVEL,
        "lose_gold": kit.items,
        "tax": kit.items,
        "swap_class": kit.classes,
        "swap_race": kit.races,
    }
    return bool(stakes.get(name, True))


@step("harm")
def harm(g: Table, s: State, seat: int, source: str, index: int, part: int) -> None:
    if seat in s.dead:
        return
    whole = harms(g.cards[source])[index]
    if not whole.parts:
        _suffer(g, s, seat, source, whole)
    elif part != _WHOLE:
        # After "Wizard:", the Class that goes is that one.
        named = [trait for trait in whole.who if trait in g.perks(s, seat)] if part == 0 else []
        _suffer(g, s, seat, source, whole.parts[part], named)
    elif whole.name == "either":
        g.push(s, "either", seat, source, index)
    else:
        if whole.name == "if":
            traits = g.sheet(s.kits[seat]).traits
            # A branch that spares a Class from Death is one of its advantages. Any other is a drawback.
            spares = whole.parts[-1].name == "death" and len(whole.parts) > 1
            first = not (traits.perks if spares else traits.drawbacks).isdisjoint(whole.who)
        else:
            first = _takes_anything(g, s, seat, whole.parts[0])
        if first or len(whole.parts) > 1:
            g.push(s, "harm", seat, source, index, int(not first))


@step("either")
def either(g: Table, s: State, seat: int, source: str, index: int) -> Sequence[Option]:
    return [option("choose", source, index, part) for part in range(len(harms(g.cards[source])[index].parts))]


@answer("either")
def after_either(g: Table, s: State, chosen: Option, seat: int, source: str, index: int) -> None:
    g.push(s, "harm", seat, source, index, chosen.amount)


def _suffer(g: Table, s: State, seat: int, source: str, effect: Effect, named: Sequence[str] = ()) -> None:
    name, rule, kit, what = effect.name, harm_rule(g, s, source), s.kits[seat], _loss(effect)
    if what == "headgear":
        for curse in kit.curses:
            if "die_rolls" in g.cards[curse].does:
                g.say(s, "classic.curse.lasting", f"That lifts {g.name(curse)} from {g.names[seat]}.")
                g.discard(s, seat, (curse,))
    if name == "unmodelled":
        g.say(s, rule, f"{g.name(source)} has text that isn't modelled, and so does nothing: {effect.what}")
    elif name == "lose_levels" and effect.amount != DIE:
        g.change_level(s, seat, -effect.amount, rule)
    elif not _takes_anything(g, s, seat, effect):
        g.say(s, rule, f"{g.name(source)} takes nothing from {g.names[seat]}.")
    elif name == "death":
        die(g, s, seat)
    elif name == "deadly_roll" or effect.amount == DIE:
        deadly = effect.amount if name == "deadly_roll" else 0
        g.push(s, "harm_rolled", seat, source, "levels" if what is None else what, deadly)
        g.roll(s, seat, "harm", deadly + 1 - g.sheet(s.kits[seat]).die_bonus, rule)
    elif what is not None:
        own = [trait for trait in named if trait in {"classes": CLASSES, "races": RACES}.get(what, ())]
        count = 1 if name in ("lose_worn", "lose_best_item") else effect.amount
        g.push(s, "lose", seat, own[0] if own and count == 1 else what, count, source)
    elif name in ("drop_to_level", "drop_to_lowest"):
        g.change_level(s, seat, _lowest(g, s, effect) - s.levels[seat], rule)
    elif name in _TAKINGS:
        for taker in reversed(_takers(g, s, seat, effect.what)):
            g.push(s, "take", taker, seat, *_TAKINGS[name], source)
    elif name == "lose_gold":
        g.push(s, "lose_gold", seat, effect.amount, source)
    elif name == "tax":
        g.push(s, "tax", seat, source)
    elif name == "change_sex":
        g.set_kit(s, seat, kit._replace(sex=_OTHER_SEX.get(kit.sex or "")))
        g.say(s, "classic.character.sex", f"{g.names[seat]} is now {s.kits[seat].sex or 'as before'}.")
    else:
        g.push(s, "swap_trait", seat, "classes" if name == "swap_class" else "races", source)


@step("harm_rolled")
def harm_rolled(g: Table, s: State, seat: int, source: str, what: str, deadly: int) -> None:
    if deadly and g.rolled(s) <= deadly:
        die(g, s, seat)
    elif what == "levels":
        g.change_level(s, seat, -max(0, g.rolled(s)), harm_rule(g, s, source))
    else:
        g.push(s, "lose", seat, what, g.rolled(s), source)


def _give_up(g: Table, s: State, seat: int, cards: Ids, source: str) -> None:
    if cards:
        g.say(s, harm_rule(g, s, source), f"{g.names[seat]} loses {g.catalog.names(cards)} to {g.name(source)}.")
        g.discard(s, seat, cards)


@step("lose")
def lose(g: Table, s: State, seat: int, what: str, count: int, source: str) -> Sequence[Option] | None:
    cards = at_risk(g, s.kits[seat], s.hands[seat], what) if count > 0 else ()
    if count != ALL and len(cards) > count > 0:
        return [option("discard", card) for card in cards]
    _give_up(g, s, seat, cards, source)
    return None


@answer("lose")
def after_losing(g: Table, s: State, chosen: Option, seat: int, what: str, count: int, source: str) -> None:
    g.push(s, "lose", seat, what, count - 1, source)
    _give_up(g, s, seat, (card_of(chosen),), source)


@step("lose_gold")
def lose_gold(g: Table, s: State, seat: int, gold: int, source: str) -> Sequence[Option] | None:
    sheet = g.sheet(s.kits[seat])
    if gold > 0 and sheet.gold >= gold:
        return [option("discard", item) for item in sheet.items]
    _give_up(g, s, seat, sheet.items if gold > 0 else (), source)
    return None


@answer("lose_gold")
def after_losing_gold(g: Table, s: State, chosen: Option, seat: int, gold: int, source: str) -> None:
    g.push(s, "lose_gold", seat, gold - (g.cards[card_of(chosen)].gold or 0), source)
    _give_up(g, s, seat, (card_of(chosen),), source)


@step("tax")
def tax(g: Table, s: State, seat: int, source: str) -> Sequence[Option]:
    return [option("discard", item) for item in s.kits[seat].items]


@answer("tax")
def after_tax(g: Table, s: State, chosen: Option, seat: int, source: str) -> None:
    for rival in reversed(g.rivals(s, seat)):
        g.push(s, "match_tax", rival, g.cards[card_of(chosen)].gold or 0, source)
    _give_up(g, s, seat, (card_of(chosen),), source)


@step("match_tax")
def match_tax(g: Table, s: State, seat: int, gold: int, source: str) -> None:
    g.push(s, "lose_gold", seat, gold, source)
    if g.sheet(s.kits[seat]).gold < gold:
        g.say(s, harm_rule(g, s, source), f"{g.names[seat]} can't match {gold:,} gold.")
        g.change_level(s, seat, -1, harm_rule(g, s, source))


@step("swap_trait")
def swap_trait(g: Table, s: State, seat: int, what: str, source: str) -> Sequence[Option] | None:
    options = [option("discard", card) for card in at_risk(g, s.kits[seat], (), what)]
    if len(options) > 1:
        return options
    after_swapping(g, s, options[0], seat, what, source)
    return None


@answer("swap_trait")
def after_swapping(g: Table, s: State, chosen: Option, seat: int, what: str, source: str) -> None:
    old = g.cards[card_of(chosen)]
    kept = g.perks(s, seat) - {old.trait}
    found = [card for id in s.door_discards if (card := g.cards[id]).kind == old.kind and card.trait not in kept]
    if found:
        s.door_discards.remove(found[-1].id)
        g.bin(s, (old.id,))
        become(g, s, seat, found[-1], (old.id,))
    else:
        _give_up(g, s, seat, (old.id,), source)


def _takers(g: Table, s: State, victim: int, who: str) -> list[int]:
    rivals = g.rivals(s, victim)
    if who == "neighbour":
        return [each for each in dict.fromkeys((g.left[victim], (victim - 1) % g.players)) if each in rivals]
    highest = max([s.levels[each] for each in rivals], default=0)
    return g.by_level(s, [each for each in rivals if who == "rival" or s.levels[each] == highest])


@step("take")
def take(g: Table, s: State, seat: int, victim: int, items: int, hand: int, source: str) -> Sequence[Option] | None:
    blind = [option("take")] if hand and s.hands[victim] else []
    if items and s.kits[victim].items:
        return [*[option("take", item) for item in s.kits[victim].items], *blind]
    if blind:
        after_taking(g, s, blind[0], seat, victim, items, hand, source)
    return None


@answer("take")
def after_taking(
    g: Table, s: State, chosen: Option, seat: int, victim: int, items: int, hand: int, source: str
) -> None:
    card = g.chance.pick(s.hands[victim]) if chosen.card is None else card_of(chosen)
    what = f"a card from {g.names[victim]}'s hand" if chosen.card is None else f"{g.names[victim]}'s {g.name(card)}"
    g.say(s, harm_rule(g, s, source), f"{g.names[seat]} takes {what}.")
    g.take(s, victim, card)
    g.gain(s, seat, (card,))


def die(g: Table, s: State, seat: int) -> None:
    kit = s.kits[seat]
    s.spoils, s.hands[seat] = s.hands[seat] + kit.belongings, ()
    s.dead, s.reborn, s.deaths = (*s.dead, seat), tuple(sorted({*s.reborn, seat})), s.deaths + 1
    g.set_kit(s, seat, kit._replace(equipped=(), carried=(), cheats=(), hireling=None, load=None))
    if s.fight and s.fight.helper == seat and not s.fight.running:
        s.fight = s.fight._replace(helper=None, deal=None)
    g.say(s, "classic.death.lose", f"{g.names[seat]} dies, and leaves {g.catalog.names(s.spoils) or 'nothing'}.")
    g.push(s, "bury")
    for looter in reversed(g.by_level(s, g.rivals(s, seat))):
        g.push(s, "loot_body", looter, seat)


@step("loot_body")
def loot_body(g: Table, s: State, seat: int, body: int) -> Sequence[Option]:
    return [option("take", card) for card in s.spoils]


@answer("loot_body")
def after_looting(g: Table, s: State, chosen: Option, seat: int, body: int) -> None:
    card = card_of(chosen)
    s.spoils = without(s.spoils, card)
    g.say(s, "classic.death.looting", f"{g.names[seat]} loots {g.name(card)} from the body.")
    g.gain(s, seat, (card,))


@step("bury")
def bury(g: Table, s: State) -> None:
    g.bin(s, s.spoils)
    s.spoils = ()
