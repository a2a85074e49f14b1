"""A card's numbers, entered in a fight that is given as plain data with every field filled in."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ...bosses.cards import as_boss, boss_deck
from ...classic.cards import Card, CardSet
from ...classic.cards.convert import against, as_enhancer, as_item, as_monster
from ...classic.rules.character import Gear, barred
from ...classic.rules.levels import level_after
from ...core.errors import IllegalMove
from ...core.register import rule
from ...core.words import quoted
from .kinds import QUEST, Entry
from .sheet import toggled

_BOSS_POWERS = {"level_only": "level_only", "bonuses_only": "bonuses_only", "immune": "fire_immune"}
_ON_A_MUNCHKIN = {"super_munchkin", "half_breed", "next_combat", "armor_only", "die_rolls"}


class Refusal(IllegalMove):
    """Why a card can't go into a fight, by default in the words of the rule that says so."""

    def __init__(self, id: str = "", text: str = "") -> None:
        super().__init__(text or rule(id).text)
        self.rule = id


def fits(card: Card, place: str) -> bool:
    match place:
        case "monsters":
            return card.kind in ("monster", "enhancer") or (card.kind == "door" and "mate" in card.does)
        case "fighter" | "helper":
            return card.kind in ("item", "hireling") or bool(card.trait or card.does & _ON_A_MUNCHKIN)
        case "munchkin_boosts":
            return card.kind == "one-shot" and bool(card.bonus or card.does & {"double", "bonus_per"})
        case "monster_boosts":
            return card.kind == "one-shot" and bool(card.bonus)
    return card.kind != "boss"


def _crowned(monster: Entry, boss: Card | None, on: bool) -> Entry:
    """The first monster with, or again without, the powers that a Boss card lends it."""
    if not boss:
        return monster
    grudges: Counter[str] = Counter(monster.get("against", {}))
    (grudges.update if on else grudges.subtract)(against(boss))
    powers = {field: on for effect, field in _BOSS_POWERS.items() if effect in boss.does}
    return monster | powers | {"against": {who: bonus for who, bonus in grudges.items() if bonus}}


def _on_munchkin(munchkin: Entry, card: Card) -> Entry:
    if card.kind == "item":
        return munchkin | {"items": [*munchkin["items"], as_item(card).to_dict()]}
    if card.kind == "hireling":
        return munchkin | {"hireling": munchkin["hireling"] + (card.bonus or 0)}
    if card.trait:
        held = card.trait in (*munchkin["classes"], *munchkin["races"])
        return munchkin if held else toggled(munchkin, card.trait)
    return (
        munchkin
        | {field: True for field in ("super_munchkin", "half_breed", "armor_only") if field in card.does}
        | {
            "curse_penalty": munchkin["curse_penalty"] - card.amount("next_combat"),
            "escape_bonus": munchkin["escape_bonus"] + card.amount("die_rolls"),
        }
    )


def _one_shot(card: Card, fight: Any) -> int:
    # Here, so that the calculators page doesn't load the whole game.
    from ...classic.game.catalog import one_shot_bonus

    battle = fight.battle()
    return one_shot_bonus(card, "munchkins", [hero.traits.perks for hero in (battle.fighter, battle.helper) if hero])


def entered(card: Card, path: Sequence[Any], entry: Entry, fight: Any, cards: CardSet) -> Entry:
    """The entry with a card at a `path` that it `fits`, such as `["monsters", 0]`. `fight` is it as a scenario."""
    place, monsters = path[0], list(entry["monsters"])
    boss = next((each for each in boss_deck(cards) if each.name == entry.get("boss", {}).get("name")), None)
    if place in ("fighter", "helper"):
        return entry | {place: _on_munchkin(entry[place], card)}
    if place == "boss":
        monsters[0] = _crowned(_crowned(monsters[0], boss, False), card, True)
        return entry | {"boss": as_boss(card).to_dict(), "monsters": monsters}
    if place == "monsters":
        n = path[1]
        old = monsters[n]
        if card.kind == "monster":
            new = as_monster(card).to_dict() | {"enhancers": old["enhancers"], "mates": old["mates"]}
            monsters[n] = _crowned(new, None if n else boss, True)
        elif card.kind == "enhancer":
            enhancers = [*old["enhancers"], as_enhancer(card).to_dict()]
            monsters[n] = old | {"enhancers": enhancers, "undead": old["undead"] or card.undead}
        else:
            monsters[n] = old | {"mates": old["mates"] + 1}
        return entry | {"monsters": monsters}
    if place == "monster_boosts":
        return entry | {place: [*entry[place], card.bonus]}
    if "double" in card.does:
        return entry | {"doubles": entry["doubles"] + 1}
    field = "fire_boosts" if "fire" in card.tags else place
    return entry | {field: [*entry[field], _one_shot(card, fight)]}


def _monster(entry: Entry, on: int | str | None) -> int:
    present = [n for n, monster in enumerate(entry["monsters"]) if not monster["removed"]]
    chosen = [n for n in present if on in (None, n, entry["monsters"][n]["name"])]
    if not chosen:
        raise Refusal("classic.monster.enhancers", f"No monster {quoted(on)} is in this fight.")
    return chosen[0]


def _joined(card: Card, entry: Entry, held: Sequence[Card]) -> tuple[Entry, list[Card]]:
    among_undead = card.undead and any(each["undead"] and not each["removed"] for each in entry["monsters"])
    escort = [] if among_undead else [each for each in held if "wandering_monster" in each.does][:1]
    if not (among_undead or escort):
        raise Refusal("classic.monster.wandering", "It needs a Wandering Monster card to join a fight.")
    return entry | {"monsters": [*entry["monsters"], as_monster(card).to_dict()]}, escort


def _levelled(card: Card, entry: Entry, fight: Any) -> Entry:
    level = level_after(fight.fighter.level, card.levels or 1, fight.rulings.winning_level)
    if level == fight.fighter.level:
        raise Refusal("classic.level.card_limit")
    return entry | {"fighter": entry["fighter"] | {"level": level}}


def played(
    card: Card, fight: Any, cards: CardSet, held: Sequence[Card] = (), on: int | str | None = None
) -> tuple[Entry, list[Card]]:
    """The fight once its fighter has played a card, and those of the other cards `held` that went with it.

    `on` is a monster's place or name, or for a one-shot "monsters". Raises `Refusal`.
    """
    if fight.kind == QUEST:
        raise Refusal(text="This is a fight in Quest, which has cards of its own. Enter their numbers by hand.")
    entry, traits = fight.model_dump(mode="json"), fight.fighter.hero().traits
    if card.kind == "monster":
        return _joined(card, entry, held)
    if card.kind == "item":
        raise Refusal("classic.item.frozen")
    if card.kind == "level" and not card.does:
        return _levelled(card, entry, fight), []
    if "wandering_monster" in card.does:
        raise Refusal("classic.monster.wandering", "Play the monster, and this card goes with it.")
    if card.kind == "one-shot" and (why := barred(Gear(card.name, 0, only=card.only, never=card.never), traits)):
        raise Refusal("classic.item.restrictions", f"It is {why}.")
    if "double" in card.does and entry.get("helper"):
        raise Refusal("classic.combat.double")
    if fits(card, "monsters"):
        return entered(card, ["monsters", _monster(entry, on)], entry, fight, cards), []
    place = "fighter" if card.kind != "one-shot" else "munchkin_boosts" if on is None else "monster_boosts"
    if place == "monster_boosts" and on != "monsters":
        _monster(entry, on)  # Naming one of them names their side.
    if fits(card, place):
        return entered(card, [place], entry, fight, cards), []
    raise Refusal(text="The calculator can't work this card out. Enter what it changes by hand.")
