"""The card picker: which cards fit where in a fight, and what each enters there."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from munchkin_nb import Face, ScenarioError
from munchkin_nb.bosses.cards import as_boss, boss_deck
from munchkin_nb.classic.cards import Card, CardSet
from munchkin_nb.classic.cards.convert import against, as_enhancer, as_item, as_monster
from munchkin_nb.core.words import tidy

from .kinds import Entry
from .sheet import toggled

MOST_SHOWN = 160
"""Enough for the whole practice deck."""

_BOSS_POWERS = {"level_only": "level_only", "bonuses_only": "bonuses_only", "immune": "fire_immune"}
_ON_A_MUNCHKIN = {"super_munchkin", "half_breed", "next_combat", "armor_only", "die_rolls"}
_KINDS_FIRST = ("item", "one-shot", "monster", "enhancer")
_TITLES = {
    "monsters": "A monster, or a card to play on it",
    "boss": "A Boss card",
    "fighter": "A card for the fighter",
    "helper": "A card for the helper",
    "munchkin_boosts": "A one-shot for the munchkins",
    "monster_boosts": "A one-shot for the monsters",
    "hand": "The cards that you hold",
}


def _fits(card: Card, place: str) -> bool:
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


def _words(card: Card, face: Face) -> str:
    """What a search looks through. The traits are there so that "elf" finds "Elves"."""
    traits = (trait for effect in card.against + card.effects for trait in effect.who)
    return tidy(" ".join((face.name, face.kind, face.text, face.left, *traits)))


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
    from munchkin_nb.classic.game.catalog import one_shot_bonus

    battle = fight.battle()
    return one_shot_bonus(card, "munchkins", [hero.traits.perks for hero in (battle.fighter, battle.helper) if hero])


class Picker:
    """The cards that fit one place in a fight, such as `["monsters", 0]`, narrowed by a search."""

    def __init__(self, cards: CardSet, path: Sequence[Any]) -> None:
        if not path or path[0] not in _TITLES:
            raise ScenarioError("No card goes there. Choose a munchkin, a monster or a side.")
        self.path, self.query, self.taken = list(path), "", ""
        self._bosses = {card.name: card for card in boss_deck(cards)}
        listed = self._bosses.values() if path[0] == "boss" else [c for c in cards.of_kind() if _fits(c, path[0])]
        order = {kind: n for n, kind in enumerate(_KINDS_FIRST)}
        self._cards = {card.id: card for card in sorted(listed, key=lambda card: order.get(card.kind, len(order)))}
        self._faces = [card.face() for card in self._cards.values()]
        self._words = [_words(card, face) for card, face in zip(self._cards.values(), self._faces, strict=True)]

    def card(self, id: str) -> Card:
        if id not in self._cards:
            raise ScenarioError("That card doesn't go there. Choose one of those shown.")
        return self._cards[id]

    def played(self, card: Card, entry: Entry, fight: Any) -> Entry:
        """A calculator's entry with this card in its place. `fight` is its last good scenario."""
        place, monsters = self.path[0], list(entry["monsters"])
        boss = self._bosses.get(entry["boss"].get("name")) if "boss" in entry else None
        if place in ("fighter", "helper"):
            return entry | {place: _on_munchkin(entry[place], card)}
        if place == "boss":
            monsters[0] = _crowned(_crowned(monsters[0], boss, False), card, True)
            return entry | {"boss": as_boss(card).to_dict(), "monsters": monsters}
        if place == "monsters":
            n = self.path[1]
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

    def to_dict(self) -> dict[str, Any]:
        """Each word of the search must be on the card, and a number must be its big one. Names come first."""
        words = tidy(self.query).split()
        found = [
            face
            for face, text in zip(self._faces, self._words, strict=True)
            if all(str(face.value) == w.lstrip("+") if w.lstrip("+-").isdigit() else w in text for w in words)
        ]
        found.sort(key=lambda face: not all(word in tidy(face.name) for word in words))
        return {
            "title": _TITLES[self.path[0]],
            "faces": [face.to_dict() for face in found[:MOST_SHOWN]],
            "unshown": max(0, len(found) - MOST_SHOWN),
            "taken": self.taken,
        }
