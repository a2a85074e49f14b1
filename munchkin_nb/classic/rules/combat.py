"""Each side's strength, who wins, and what a win pays."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import or_
from typing import NamedTuple

from ...core.described import described
from ...core.rulings import Rulings
from ...core.verdict import Modifier, Step, total
from ...core.words import listed, plural
from .abilities import HOME_MADE, RULES, one, titled
from .character import Gear, Hero, Traits, barred, gear_bonus, trait_plural
from .functions import RULE, Enemy, Matchup, computed
from .levels import level_after

FEWEST_TREASURES = 1  # classic.reward.treasure_floor

_BONUSES = {
    "combat_bonus": "",
    "undead_bonus": " against Undead",
    "alone_bonus": ", fighting alone",
    "helping_bonus": ", helping",
}
"""The abilities that are free strength, each with the end of its label."""


@described
class Foe(NamedTuple):
    """One monster in a fight. A Mate is a `Foe` of its own."""

    name: str
    """As the working shows it."""
    level: int
    """As on its card."""
    treasures: int = 1
    """As on its card."""
    levels: int = 1
    """Gained by killing it."""
    undead: bool = False
    """Whether it is Undead."""
    against: tuple[tuple[tuple[str, ...], int], ...] = ()
    """Each bonus, after the traits of which any one triggers it."""
    level_only: bool = False
    """Whether only the munchkins' Levels count."""
    bonuses_only: bool = False
    """Whether only their bonuses count."""
    fire_immune: bool = False
    """Whether fire gives them nothing."""
    no_helper: bool = False
    """Whether it must be fought alone."""
    escape: str = "roll"
    """How a runner gets away: "roll", "automatic" or "impossible"."""
    escape_bonus: int = 0
    """Added to the roll to run from it."""
    spares_up_to: int = 0
    """It doesn't chase this Level or below."""
    chases: tuple[str, ...] = ()
    """Traits that it chases at any Level."""
    toll: int = 0
    """Levels lost by anyone it chases, caught or not."""
    fire_levels: int = 0
    """More levels for a kill with fire."""
    unaided_levels: int = 0
    """More levels for a kill by Level alone."""
    extra_treasures: tuple[tuple[str, int], ...] = ()
    """More Treasures for a Class or Race."""
    enhancers: tuple[tuple[str, int, int], ...] = ()
    """Each one's name, bonus and change in Treasure."""
    mate: bool = False
    """Whether it is a Mate."""
    removed: str | None = None
    """How it left the fight: "killed", "with_treasure" or "without_treasure"."""
    refused: bool = False
    """Whether it left because it won't fight these munchkins."""
    strength_from: tuple[str, ...] = ()
    """The registered functions that add to its strength."""


@described
class Battle(NamedTuple):
    """All that decides a fight."""

    fighter: Hero
    """Whose fight it is."""
    helper: Hero | None
    """The one who helps, if any."""
    foes: tuple[Foe, ...]
    """The monsters, Mates and those that have left included."""
    munchkin_boosts: tuple[Modifier, ...] = ()
    """One-shots for the munchkins' side."""
    monster_boosts: tuple[Modifier, ...] = ()
    """One-shots for the monsters' side."""
    fire_boosts: tuple[Modifier, ...] = ()
    """The munchkins' one-shots that are fire."""
    doubles: int = 0
    """How many doubles a lone fighter has."""
    forced_help: bool = False
    """Whether a card made the helper join."""


@described
class Tally(NamedTuple):
    """A fight added up."""

    munchkin_strength: int
    """The munchkins' total."""
    monster_strength: int
    """The monsters' total."""
    wins: bool
    """Whether the munchkins do."""
    wins_ties: bool
    """Whether a tie goes to the munchkins, by an ability or a house rule."""
    munchkin_modifiers: tuple[Modifier, ...]
    """The cited parts of their total."""
    monster_modifiers: tuple[Modifier, ...]
    """The cited parts of the monsters' total."""
    foe_strengths: tuple[int, ...]
    """By foe; 0 for one that has left."""
    heroes: tuple[Hero, ...]
    """Those who take part."""
    hero_strengths: tuple[int, ...]
    """By hero."""
    fire: bool
    """Whether fire counted for the munchkins."""

    @property
    def margin(self) -> int:
        """The munchkins' total less the monsters'."""
        return self.munchkin_strength - self.monster_strength

    @property
    def needed(self) -> int:
        """How much more the munchkins' total must be for a win."""
        return 0 if self.wins else winning_margin(self.wins_ties) - self.margin

    @property
    def spare(self) -> int:
        """How much the munchkins can lose and still win."""
        return max(0, self.margin - winning_margin(self.wins_ties))


class Limits(NamedTuple):
    """What any one monster imposes on the whole fight."""

    level_only: bool = False
    bonuses_only: bool = False
    fire_immune: bool = False
    no_helper: bool = False
    undead: bool = False


_NO_LIMITS = Limits()
_NO_HELPER = Step("no helper is allowed", "classic.help.barred")
_NOT_FORCED = Step("nobody can be forced to help in a fight for the win", "classic.win.forced_help")
FoeRule = Callable[[Foe, Sequence[Hero], Rulings], list[Modifier]]


def winning_margin(warrior: bool) -> int:
    """The smallest lead that wins a fight. `warrior` is whether the munchkins win ties."""
    return 0 if warrior else 1


def wins_ties(able: bool, rulings: Rulings) -> bool:
    """Whether the munchkins do, given whether one of them has the ability."""
    return able or rulings.ties == "munchkins"


def tie_rule(able: bool, rulings: Rulings, lost: str = "classic.combat.ties") -> str:
    """The rule that says who wins a tie. `lost` is the one for when the monsters do."""
    return RULES["wins_ties"] if able else "classic.house.ties" if wins_ties(able, rulings) else lost


def tie_step(heroes: Sequence[Hero], rulings: Rulings, lost: str = "classic.combat.ties") -> Step:
    """Who wins a tie, and why, as the end of a sentence."""
    able = [ability for hero in heroes if (ability := hero.traits.abilities.get("wins_ties"))]
    rule = tie_rule(bool(able), rulings, lost)
    if able:
        return Step(f"{one(able[0].traits[0])} wins ties", rule)
    return Step("with no Warrior the monsters win it" if rule == lost else "at this table the munchkins win ties", rule)


def mate_of(foe: Foe, number: int = 0) -> Foe:
    return foe._replace(name=f"{foe.name}'s Mate {number or ''}".rstrip(), mate=True, removed=None)


def refuses(traits: Sequence[str], *munchkins: Traits) -> bool:
    """Whether a monster that won't fight these traits leaves. Either munchkin is enough: `classic.monster.refuses`."""
    return any(not each.perks.isdisjoint(traits) for each in munchkins)


def may_walk_past(except_for: Sequence[str], *munchkins: Traits) -> bool:
    """Whether a monster lets the munchkins by. Either of them can spoil it: `classic.monster.refuses`."""
    return all(each.drawbacks.isdisjoint(except_for) for each in munchkins)


def price_due(price: int, fight_begun: bool) -> int:
    """What a monster that charges before the fight takes as it arrives: `classic.monster.price`."""
    return 0 if fight_begun else price


def stays_with_killer(foe: Foe) -> bool:
    """Whether a monster still pays those who hand their fight over: `classic.reward.handed_over`."""
    return foe.removed == "killed"


def walked_off(foe: Foe, gift: int) -> Foe:
    """A monster that refused to fight, leaving `gift` Treasures."""
    removed = "with_treasure" if gift else "without_treasure"
    return foe._replace(removed=removed, refused=True, treasures=gift, enhancers=(), extra_treasures=())


def limits_of(foes: Sequence[Foe]) -> Limits:
    limits = _NO_LIMITS
    for foe in foes:
        own = (foe.level_only, foe.bonuses_only, foe.fire_immune, foe.no_helper, foe.undead)
        if True in own and not foe.removed:
            limits = Limits._make(map(or_, limits, own))
    return limits


def _void(label: str, why: str, rule: str) -> Modifier:
    return Modifier(0, f"{label} ({why})", rule)


def _bonus(modifier: Modifier, limits: Limits, fire: bool = False) -> Modifier:
    """A bonus as the monsters allow it. A penalty always counts."""
    if modifier.amount > 0:
        if limits.level_only:
            return _void(modifier.label, "only Levels count", "classic.combat.level_only")
        if fire and limits.fire_immune:
            return _void(modifier.label, "a monster is immune to fire", "classic.item.fire")
    return modifier


@lru_cache(maxsize=256)
def _card_modifiers(
    worn: tuple[Gear, ...], traits: Traits, armor_only: bool, limits: Limits, role: str
) -> tuple[tuple[Modifier, ...], bool, tuple[tuple[str, str, bool], ...]]:
    """What Items, Classes and Races give; whether any is fire; and each card, function and fire still to be asked."""
    parts, fire, functions = [], False, []
    for gear in worn:
        amount = gear_bonus(gear, traits)
        if (gear.only or gear.never) and (why := barred(gear, traits)):
            parts.append(_void(gear.name, why, "classic.item.restrictions"))
            continue
        if armor_only and gear.slot != "armor" and (amount > 0 or gear.strength_from):
            parts.append(_void(gear.name, "cursed: only Armor counts", "classic.curse.lasting"))
            continue
        if amount:
            part = Modifier(amount, gear.name, "classic.item.cheat" if gear.cheat else "classic.item.equipped")
            parts.append(part if limits is _NO_LIMITS else _bonus(part, limits, gear.fire))
            fire = fire or (gear.fire and parts[-1].amount > 0)
        if gear.strength_from:
            functions += [(gear.name, name, gear.fire) for name in gear.strength_from]
    for name, ability in traits.abilities.items():
        if name in ("combat_bonus", role) or (name == "undead_bonus" and limits.undead):
            parts.append(_bonus(Modifier(ability.amount, ability.source + _BONUSES[name], HOME_MADE), limits))
    for trait in traits.home_made:
        functions += [(titled(trait.name), each.what, False) for each in trait.abilities if each.name == "strength"]
    return tuple(parts), fire, tuple(functions)


def enemies(foes: Sequence[Foe]) -> tuple[Enemy, ...]:
    """Those still in the fight, as a card's function sees them."""
    return tuple(Enemy(foe.name, foe.level, foe.undead) for foe in foes if not foe.removed)


def _computed(card: str, function: str, owner: Hero, heroes: Sequence[Hero], foes: Sequence[Foe]) -> Modifier:
    matchup = Matchup(owner.person(), tuple(hero.person() for hero in heroes), enemies(foes))
    return Modifier(computed(card, function, matchup), f"{card}, {function}", RULE)


def bought(hero: Hero, ability: str) -> int:
    """What a munchkin's discards for "berserk" or "turning" give. It stands even once the Class is lost."""
    given: int | None = getattr(hero, f"{ability}_bonus")
    return getattr(hero, ability) * hero.traits.ability(ability).amount if given is None else given


def hero_modifiers(
    hero: Hero, limits: Limits = _NO_LIMITS, heroes: Sequence[Hero] = (), foes: Sequence[Foe] = ()
) -> tuple[list[Modifier], bool]:
    """One munchkin's strength, and whether any of it is fire. Functions count only given a fight's two sides."""
    name, label = hero.name, f"{hero.name}, Level {hero.level}"
    role = "alone_bonus" if len(heroes) < 2 else "helping_bonus" if hero is heroes[1] else ""
    items, fire, functions = _card_modifiers(hero.gear, hero.traits, hero.armor_only, limits, role)
    if limits.bonuses_only:
        parts = [_void(label, "only bonuses count", "classic.combat.bonuses_only"), *items]
    else:
        parts = [tuple.__new__(Modifier, (hero.level, label, "classic.combat.strength")), *items]
    if functions and any(not foe.removed for foe in foes):
        for card, function, fiery in functions:
            parts.append(_bonus(_computed(card, function, hero, heroes, foes), limits, fiery))
            fire = fire or (fiery and parts[-1].amount > 0)
    if hero.hireling:
        parts.append(_bonus(Modifier(hero.hireling, "Hireling", "classic.item.hireling"), limits))
    if hero.berserk:
        label = f"Berserk, {plural(hero.berserk, 'discard')}"
        parts.append(_bonus(Modifier(bought(hero, "berserk"), label, RULES["berserk"]), limits))
    if hero.turning:
        label, rule = f"Turning, {plural(hero.turning, 'discard')}", RULES["turning"]
        part = Modifier(bought(hero, "turning"), label, rule)
        parts.append(_bonus(part, limits) if limits.undead else _void(label, "no monster is Undead", rule))
    if hero.curse_penalty:
        parts.append(Modifier(-hero.curse_penalty, f"Curse on {name}", "classic.curse.lasting"))
    return parts, fire


def hero_strength(hero: Hero) -> int:
    """Against a monster with no special powers."""
    return total(hero_modifiers(hero)[0])


def printed_level(foe: Foe) -> Modifier:
    rule = "classic.monster.mate" if foe.mate else "classic.combat.monster"
    return tuple.__new__(Modifier, (foe.level, f"{foe.name}, level {foe.level}", rule))


def enhancements(foe: Foe) -> list[Modifier]:
    return [Modifier(bonus, f"{name} on {foe.name}", "classic.monster.enhancers") for name, bonus, _ in foe.enhancers]


def trait_bonuses(foe: Foe, heroes: Sequence[Hero]) -> list[Modifier]:
    """Each bonus against a Race or Class counts once, however many munchkins trigger it."""
    parts = []
    for traits, amount in foe.against:
        has = any(not hero.traits.perks.isdisjoint(traits) for hero in heroes)
        suffers = any(not hero.traits.drawbacks.isdisjoint(traits) for hero in heroes)
        if has or suffers:
            label = f"{foe.name} against {listed(map(trait_plural, traits), 'or')}"
            if suffers if amount > 0 else has:
                parts.append(Modifier(amount, label, "classic.monster.against"))
            elif amount > 0:
                race = any(own.kind == "race" and own.name in traits for hero in heroes for own in hero.traits.held)
                shield = "classic.race.half_breed" if race else "classic.class.super_munchkin"
                parts.append(_void(label, "no drawbacks", shield))
    return parts


def foe_modifiers(foe: Foe, heroes: Sequence[Hero], rulings: Rulings) -> list[Modifier]:
    """An ordinary monster's strength."""
    parts = [printed_level(foe)]
    if foe.enhancers:
        parts += enhancements(foe)
        floor = rulings.monster_floor
        if floor is not None and total(parts) < floor:
            parts.append(Modifier(floor - total(parts), f"{foe.name} is held at {floor}", "classic.monster.floor"))
    return parts + trait_bonuses(foe, heroes) if foe.against else parts


def helper_bar(battle: Battle, rulings: Rulings) -> Step | None:
    """Why the helper has to leave the fight, or None if they may stay."""
    if limits_of(battle.foes).no_helper:
        return _NO_HELPER
    if battle.forced_help:
        willing = battle._replace(forced_help=False)
        if rewards(willing, tally(willing, rulings), rulings).winners == ("fighter",):
            return _NOT_FORCED
    return None


def may_compel(battle: Battle, rulings: Rulings) -> bool:
    """Whether this helper can be forced to join: `classic.help.compelled` and `classic.win.forced_help`."""
    if not battle.helper or battle.helper.level <= battle.fighter.level:
        return False
    return "fighter" not in rewards(battle, tally(battle, rulings), rulings).winners


def tally(battle: Battle, rulings: Rulings, first_foe: FoeRule = foe_modifiers) -> Tally:
    """Add up both sides. `first_foe` lets a Boss be counted by its own rule."""
    fighter, helper, foes, boosts, monster_boosts, fire_boosts, doubles, forced = battle
    limits = limits_of(foes)
    bar = helper_bar(battle, rulings) if helper and (forced or limits.no_helper) else None
    heroes = (fighter, helper) if helper and not bar else (fighter,)
    ours, fire = hero_modifiers(fighter, limits, heroes, foes)
    own = [total(ours)]
    if helper and bar:
        ours.append(_void(helper.name, bar.text, bar.rule))
    elif helper:
        parts, helper_fire = hero_modifiers(helper, limits, heroes, foes)
        ours += [Modifier(*parts[0][:2], "classic.help.ask") if parts[0].amount else parts[0], *parts[1:]]
        own.append(total(parts))
        fire = fire or helper_fire
    for boost in boosts:
        ours.append(_bonus(boost, limits))
    for boost in fire_boosts:
        ours.append(_bonus(boost, limits, fire=True))
        fire = fire or ours[-1].amount > 0
    if doubles:
        double = Modifier(total(ours), f"A double of {fighter.name}", "classic.combat.double")
        ours += [_bonus(double, limits)] * doubles

    theirs: list[Modifier] = []
    strengths = []
    for number, foe in enumerate(foes):
        parts = [] if foe.removed else (foe_modifiers if number else first_foe)(foe, heroes, rulings)
        if foe.strength_from and parts:
            parts += [_computed(foe.name, function, fighter, heroes, foes) for function in foe.strength_from]
        theirs += parts
        strengths.append(total(parts))
    deserted = not theirs
    if not deserted:
        theirs += monster_boosts

    our_total, their_total = total(ours), total(theirs)
    able = "wins_ties" in fighter.traits.abilities or (len(heroes) > 1 and "wins_ties" in heroes[1].traits.abilities)
    ties = wins_ties(able, rulings)
    wins = deserted or our_total - their_total >= winning_margin(ties)
    fields = our_total, their_total, wins, ties, tuple(ours), tuple(theirs), tuple(strengths), heroes, tuple(own), fire
    return tuple.__new__(Tally, fields)


@described
class Rewards(NamedTuple):
    """What winning a fight pays."""

    treasures: int
    """How many the fighter draws."""
    fighter_level: int
    """After the fight."""
    helper_level: int | None
    """After the fight; None with no helper."""
    winners: tuple[str, ...]
    """Of the game: "fighter", "helper"."""
    treasure_parts: tuple[Modifier, ...]
    """What the Treasures are made up of."""
    level_parts: tuple[Modifier, ...]
    """What the fighter's levels are made up of."""
    kills: int
    """How many monsters die."""


def foe_treasures(foe: Foe, heroes: Sequence[Hero], rulings: Rulings) -> list[Modifier]:
    if foe.removed == "without_treasure":
        return []
    parts = [Modifier(foe.treasures, foe.name, "classic.reward.treasure")]
    parts += [Modifier(change, name, "classic.monster.enhancers") for name, _, change in foe.enhancers if change]
    floor = min(rulings.treasure_floor, foe.treasures)
    if total(parts) < floor:
        parts.append(Modifier(floor - total(parts), f"{foe.name} is held at {floor}", "classic.reward.treasure_floor"))
    for trait, amount in foe.extra_treasures:
        if any(trait in hero.traits.perks for hero in heroes):
            parts.append(Modifier(amount, f"{foe.name}, for {trait_plural(trait)}", "classic.monster.powers"))
    return parts


def _level_alone_wins(count: Tally) -> bool:
    level, *others = count.munchkin_modifiers
    bare = level.amount + sum(part.amount for part in others if part.amount < 0)
    return len(count.heroes) == 1 and bare - count.monster_strength >= winning_margin(count.wins_ties)


def rewards(battle: Battle, count: Tally, rulings: Rulings) -> Rewards:
    """What the fight pays if it is won as it stands."""
    treasures: list[Modifier] = []
    levels: list[Modifier] = []
    kills = 0
    for foe in battle.foes:
        treasures += foe_treasures(foe, count.heroes, rulings)
        if foe.removed in (None, "killed"):
            kills += 1
            levels.append(Modifier(foe.levels, f"Killing {foe.name}", "classic.reward.levels"))
            if foe.fire_levels and count.fire and not foe.removed:
                levels.append(Modifier(foe.fire_levels, f"Killing {foe.name} with fire", "classic.monster.powers"))
            if foe.unaided_levels and not foe.removed and _level_alone_wins(count):
                label = f"Killing {foe.name} on Level alone"
                levels.append(Modifier(foe.unaided_levels, label, "classic.monster.powers"))
    goal, helped, gain = rulings.winning_level, len(count.heroes) > 1, total(levels)
    fighter_level = level_after(battle.fighter.level, gain, goal, may_win=True)
    winners = ["fighter"] if gain and fighter_level == goal else []
    helper_level = battle.helper.level if battle.helper else None
    if helped and kills and (ability := count.heroes[1].traits.abilities.get("helper_levels")):
        helper_level = level_after(count.heroes[1].level, kills * ability.amount, goal, may_win=True)
        winners += ["helper"] * (helper_level == goal)
    return Rewards(
        total(treasures), fighter_level, helper_level, tuple(winners), tuple(treasures), tuple(levels), kills
    )
