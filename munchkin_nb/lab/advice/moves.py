"""What the cards in a hand can do to a fight. The scenario's own checks refuse what the rules forbid."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ...bosses import BossFight
from ...bosses.rules import boss_tally
from ...classic import Combat, Munchkin
from ...classic.cards import Card
from ...classic.cards.convert import as_enhancer, as_monster
from ...classic.game.catalog import one_shot_bonus
from ...classic.rules import Tally, level_after, tally
from ...classic.rules.character import barred, gear_bonus
from ...classic.rules.combat import BACKSTAB, CHARM_CARDS, MOST_DISCARDS
from ...core.verdict import Step
from ...core.words import plural, tidy
from ..exact.character import Character, harmed

Fight = Combat | BossFight
Path = tuple[str | int, ...]


class Move(NamedTuple):
    """One thing to do, as a change to one field of the scenario."""

    step: Step
    cards: tuple[int, ...]
    """The places in the hand of the cards that it uses."""
    path: Path
    how: str
    """`set`, `add` to a number, `append` to a list, gain `levels`, `merge`, `remove` a monster or `clear` all."""
    value: Any
    discards: int = 0
    """How many other cards it costs."""

    @property
    def is_boost(self) -> bool:
        """Whether it only adds a number to a side, so that it changes the worth of no other move."""
        return str(self.path[-1]).endswith(("boosts", "berserk", "turning"))

    def made(self, fight: Fight) -> Fight:
        """Raises `ScenarioError` if the result is impossible."""
        changed: Fight = self._change(fight, self.path, fight.rulings.winning_level)
        return changed

    def _change(self, old: Any, path: Path, goal: int) -> Any:
        if path:
            first, rest = path[0], path[1:]
            if isinstance(first, int):
                return (*old[:first], self._change(old[first], rest, goal), *old[first + 1 :])
            return old.replace(**{first: self._change(getattr(old, first), rest, goal)})
        match self.how:
            case "add":
                return old + self.value
            case "append":
                return (*old, self.value)
            case "levels":
                return level_after(old, self.value, goal)
            case "merge":
                return old.replace(**self.value)
            case "remove":
                place, how = self.value
                gone, twins = old[place].replace(removed=how, mates=0), old[place].mates
                stays = (old[place].replace(mates=twins - 1),) if twins else ()
                return (*old[:place], *(stays or (gone,)), *old[place + 1 :], *(gone,) * len(stays))
            case "clear":
                return tuple(each.replace(removed=each.removed or "without_treasure", mates=0) for each in old)
        return self.value


def count(fight: Fight) -> Tally:
    if isinstance(fight, BossFight):
        return boss_tally(fight.battle(), fight.boss.crown(), fight.rulings)
    return tally(fight.battle(), fight.rulings)


def kills(fight: Fight) -> bool:
    """Whether a win would be a kill."""
    return any(foe.removed in (None, "killed") for foe in fight.battle().foes)


def _munchkins(fight: Fight) -> dict[str, Munchkin]:
    return {role: each for role in ("fighter", "helper") if (each := getattr(fight, role, None))}


def _live(fight: Fight) -> list[tuple[int, str]]:
    several = len(fight.monsters) > 1
    return [
        (place, monster.name or (f"monster {place + 1}" if several else "the monster"))
        for place, monster in enumerate(fight.monsters)
        if not monster.removed
    ]


def _sent_away(fight: Fight, text: str, rule: str, cards: tuple[int, ...], how: str) -> Iterator[Move]:
    for place, name in _live(fight):
        yield Move(Step(text.replace("{}", name, 1), rule), cards, ("monsters",), "remove", (place, how))


def _on_monsters(fight: Fight, hand: Sequence[Card], at: int) -> Iterator[Move]:
    """The moves that either side may have a use for."""
    card, rule = hand[at], "classic.combat.removed"
    if card.kind == "enhancer":
        for place, name in _live(fight):
            step = Step(f"Play {card.name} on {name}.", "classic.monster.enhancers")
            yield Move(step, (at,), ("monsters", place, "enhancers"), "append", as_enhancer(card))
    if "remove_monster" in card.does:
        yield from _sent_away(fight, f"Send {{}} away with {card.name}.", rule, (at,), "with_treasure")
    if card.does & {"remove_all_monsters", "end_fight"}:
        yield Move(Step(f"End the fight with {card.name}.", rule), (at,), ("monsters",), "clear", None)
    if "swap_monster" in card.does:
        for other, monster in enumerate(hand):
            for place, name in _live(fight) if monster.kind == "monster" else ():
                if place or isinstance(fight, Combat):
                    step = Step(f"Swap {name} for {monster.name} with {card.name}.", "classic.combat.interference")
                    yield Move(step, (at, other), ("monsters", place), "set", as_monster(monster))


def _helping(fight: Fight, hand: Sequence[Card], at: int) -> Iterator[Move]:
    card, fighter, used = hand[at], fight.fighter, (at,)
    play = f"Play {card.name}"
    if card.kind == "one-shot":
        bonus = one_shot_bonus(card, "munchkins", [hero.traits.perks for hero in count(fight).heroes])
        if bonus > 0:
            side = "fire_boosts" if "fire" in card.tags else "munchkin_boosts"
            yield Move(Step(f"{play}: {bonus:+d}.", "classic.combat.one_shots"), used, (side,), "append", bonus)
    if "double" in card.does:
        yield Move(Step(f"{play}, to double your strength.", "classic.combat.double"), used, ("doubles",), "add", 1)
    if card.kind == "level" and not card.effects:
        step = Step(f"{play}, to go up a Level.", "classic.level.card")
        yield Move(step, used, ("fighter", "level"), "levels", card.levels or 1)
    if card.trait and not getattr(fighter, field := "classes" if card.kind == "class" else "races"):
        yield Move(
            Step(f"Become a {card.name}.", "classic.class.timing"), used, ("fighter", field), "set", [card.trait]
        )
    if "remove_own_monster" in card.does:
        how = "with_treasure" if len(fight.battle().foes) == 1 else "without_treasure"
        yield from _sent_away(fight, f"Send {{}} away with {card.name}.", "classic.combat.removed", used, how)
    if victim := card.effect("kill"):
        for move in _sent_away(fight, f"Kill {{}} with {card.name}.", "classic.combat.removed", used, "killed"):
            if tidy(fight.monsters[move.value[0]].name) == tidy(victim.what):
                yield move


def winning_moves(fight: Fight, hand: Sequence[Card]) -> Iterator[Move]:
    """What the fighter can do, with a helper's abilities left to the helper."""
    for at in range(len(hand)):
        yield from _helping(fight, hand, at)
        yield from _on_monsters(fight, hand, at)
    perks = fight.fighter.hero().traits.perks
    for trait, ability in (("warrior", "berserk"), ("cleric", "turning")):
        for cards in range(1, MOST_DISCARDS - getattr(fight.fighter, ability) + 1) if trait in perks else ():
            step = Step(f"Discard {plural(cards, 'card')} for {ability.title()}", f"classic.{trait}.{ability}")
            yield Move(step, (), ("fighter", ability), "add", cards, cards)
    if "wizard" in perks and len(hand) >= CHARM_CARDS:
        everything = tuple(range(len(hand)))
        text = "Discard your whole hand to charm {}."
        yield from _sent_away(fight, text, "classic.wizard.charm", everything, "with_treasure")


def _curse_changes(card: Card, victim: Munchkin) -> Mapping[str, Any]:
    """What a Curse is sure to do to this munchkin's strength."""
    changes: dict[str, Any] = {"curse_penalty": max(0, victim.curse_penalty - card.amount("next_combat"))}
    changes["armor_only"] = victim.armor_only or "armor_only" in card.does
    fate, *others = harmed(Character(victim.level, victim.classes, victim.races, victim.sex), card.effects)
    if not others:
        changes |= {"level": fate.level, "classes": fate.classes, "races": fate.races}
        changes["super_munchkin"] = victim.super_munchkin and bool(fate.classes)
        changes["half_breed"] = victim.half_breed and bool(fate.races)
    traits, items = victim.hero().traits, list(victim.items)
    worth = {id(item): 0 if barred(item.gear(), traits) else gear_bonus(item.gear(), traits) for item in items}
    for effect in card.effects:
        if effect.name == "lose_best_item" and items:
            items.remove(max(items, key=lambda item: worth[id(item)]))
        elif effect.name == "lose_worn" and (worn := [item for item in items if item.slot == effect.what]):
            items.remove(min(worn, key=lambda item: worth[id(item)]))
    return {name: new for name, new in (changes | {"items": tuple(items)}).items() if new != getattr(victim, name)}


def _hindering(fight: Fight, hand: Sequence[Card], at: int) -> Iterator[Move]:
    card, used = hand[at], (at,)
    if card.kind == "one-shot" and (card.bonus or 0) > 0:
        step = Step(f"Play {card.name} for the monsters: {card.bonus:+d}.", "classic.combat.one_shots")
        yield Move(step, used, ("monster_boosts",), "append", card.bonus)
    for place, name in _live(fight) if "mate" in card.does else ():
        step = Step(f"Give {name} a twin with {card.name}.", "classic.monster.mate")
        yield Move(step, used, ("monsters", place, "mates"), "add", 1)
    for other, monster in enumerate(hand) if "wandering_monster" in card.does else ():
        if monster.kind == "monster":
            step = Step(f"Add {monster.name} with {card.name}.", "classic.monster.wandering")
            yield Move(step, (at, other), ("monsters",), "append", as_monster(monster))
    if card.kind == "monster" and card.undead and any(foe.undead and not foe.removed for foe in fight.battle().foes):
        step = Step(f"Add {card.name}, as Undead join Undead.", "classic.monster.undead")
        yield Move(step, used, ("monsters",), "append", as_monster(card))
    for role, victim in _munchkins(fight).items():
        name = victim.name or f"the {role}"
        if card.kind == "curse" and (changes := _curse_changes(card, victim)):
            step = Step(f"Curse {name} with {card.name}.", "classic.curse.play")
            if set(changes) == {"level"}:  # As a change, so that two such Curses add up.
                yield Move(step, used, (role, "level"), "levels", changes["level"] - victim.level)
            else:
                yield Move(step, used, (role,), "merge", changes)
        if "steal_level" in card.does:
            step = Step(f"Take a level from {name} with {card.name}.", "classic.combat.interference")
            yield Move(step, used, (role, "level"), "levels", -1)


def stopping_moves(fight: Fight, hand: Sequence[Card], thief: bool) -> Iterator[Move]:
    """What a rival can do."""
    for at in range(len(hand)):
        yield from _hindering(fight, hand, at)
        yield from _on_monsters(fight, hand, at)
    for victims in range(1, len(count(fight).heroes) + 1) if thief else ():
        text = f"Discard {plural(victims, 'card')} to backstab {'the fighter' if victims == 1 else 'both munchkins'}"
        yield Move(
            Step(text, "classic.thief.backstab"), (), ("munchkin_boosts",), "append", BACKSTAB * victims, victims
        )
