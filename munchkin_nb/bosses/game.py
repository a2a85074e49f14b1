"""Munchkin Bosses on the game machine: Munchkin, with another way to open a turn."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..classic.cards import CardSet
from ..classic.game.abilities import resurrect, resurrections
from ..classic.game.catalog import Catalog
from ..classic.game.engine import Munchkin
from ..classic.game.fights import announce, arrive, begin_fight, run_away
from ..classic.game.harm import inflict
from ..classic.game.labels import WORDS
from ..classic.game.moves import No, answer, card_of, move, option, step
from ..classic.game.prompts import PROMPTS
from ..classic.game.referee import Kits, Levels, Referee
from ..classic.game.state import Fight, State, without
from ..classic.game.table import Table, fight_of
from ..classic.rules import Tally
from ..classic.scenarios.working import FightVerdict
from ..core.engine import Option
from ..core.scenario import Scenario
from .cards import as_boss, boss_deck
from .rules import boss_tally, crown_of, level_after_loss
from .scenarios import BossFight

MOST_TURNED = 30
"""Boss cards in one call, and monsters beside the Boss. A user's deck might otherwise never stop."""

_CALL = (Option("boss"),)
_DRAW = Option("draw")
_MUST_ASK = No("You can't call a Boss while a Curse makes you ask for help.", "bosses.call.must_ask")

WORDS["boss"] = "Call a Boss fight"
PROMPTS["dig"] = lambda g, s, seat, boss: (
    "As a Cleric you may take the monster on the discards as the Boss, or else dig through the deck.",
    "bosses.call.discards",
)
PROMPTS["preview"] = lambda g, s, seat, boss: ("Choose which of these monsters is the Boss.", "bosses.call.preview")


class BossReferee(Referee):
    """Counts a Boss by its own rule."""

    def suppose(self, fight: Fight, levels: Levels, kits: Kits) -> Tally:
        if not fight.boss:
            return super().suppose(fight, levels, kits)
        return boss_tally(self.battle(fight, levels, kits), crown_of(self.catalog.cards[fight.boss]), self.rulings)

    def scenario(self, fight: Fight, levels: Levels, kits: Kits) -> Scenario[FightVerdict]:
        if not fight.boss:
            return super().scenario(fight, levels, kits)
        rivals = [level for seat, level in enumerate(levels) if seat != fight.fighter]
        boss = as_boss(self.catalog.cards[fight.boss])
        return BossFight.from_dict(self.shared_fields(fight, levels, kits) | {"boss": boss, "rival_levels": rivals})


@lru_cache(maxsize=4)
def _catalog(cards: CardSet) -> Catalog:
    return Catalog(cards, boss_deck(cards))


class Bosses(Munchkin):
    """Munchkin with the Boss deck."""

    ruleset = "bosses"
    switches = ("boss_minimum", *Munchkin.switches)

    def make_referee(self, cards: CardSet) -> Referee:
        return BossReferee(self.rulings, self.names, _catalog(cards))

    def start(self) -> State:
        s = super().start()
        self.say(s, "bosses.setup.deck", f"The Boss deck has {len(s.bosses)} cards. Killing a Boss wins at once.")
        self.say(s, "bosses.win.level", f"Level {self.goal} still wins too.")
        return s

    def other_doors(self, s: State, seat: int) -> Sequence[Option]:
        return _MUST_ASK if self.sheet(s.kits[seat]).must_ask else _CALL

    def figures(self, state: State) -> dict[str, Any]:
        return super().figures(state) | {"boss_fights": state.boss_fights, "boss_win": state.boss_win}


@move("boss")
def call(g: Table, s: State, seat: int, chosen: Option) -> None:
    s.phase = "end"
    g.say(s, "bosses.call.declare", f"{g.names[seat]} calls a Boss fight!")
    _turn_up(g, s, seat, g.draw(s, "boss")[0], 1)


def _turn_up(g: Table, s: State, seat: int, boss: str, turned: int) -> None:
    card = g.cards[boss]
    s.shown += (boss,)
    if card.minimum is None:
        g.say(s, "bosses.card.effects", f"The Boss card is {card.name}.")
    else:
        text = f"The Boss card is {card.name}: {card.modifier or 0:+d}, and at least level {card.minimum}."
        g.say(s, "bosses.strength.minimum", text)
    g.push(s, "boss_card", seat, boss, turned)
    inflict(g, s, seat, boss)
    if "draw_treasures" in card.does:
        g.draw_treasures(s, seat, card.amount("draw_treasures"), "bosses.card.effects")


@step("boss_card")
def boss_card(g: Table, s: State, seat: int, boss: str, turned: int) -> None:
    """Once the card's other effects are done, another may take its place."""
    does = g.cards[boss].does
    if seat in s.dead:
        g.push(s, "put_away", boss)
    elif does.isdisjoint(("next_boss", "last_boss")) or turned >= MOST_TURNED or not (s.bosses or s.boss_discards):
        g.push(s, "dig", seat, boss)
    else:
        returning = [card for card in s.boss_discards if "last_boss" in does and g.cards[card].minimum is not None]
        if returning:
            s.boss_discards.remove(returning[-1])
        following = returning[-1] if returning else g.draw(s, "boss")[0]
        s.shown = without(s.shown, boss)
        g.bin(s, (boss,))
        _turn_up(g, s, seat, following, turned + 1)


@step("dig")
def dig(g: Table, s: State, seat: int, boss: str) -> Sequence[Option] | None:
    raising = resurrections(g, s, seat, s.door_discards)
    if raising and g.cards[s.door_discards[-1]].kind == "monster":
        return [_DRAW, *raising]
    after_digging(g, s, _DRAW, seat, boss)
    return None


@answer("dig")
def after_digging(g: Table, s: State, chosen: Option, seat: int, boss: str) -> None:
    if chosen.verb == "resurrect":
        g.push(s, "preview", seat, boss)
        s.spoils = (resurrect(g, s, seat, s.door_discards),)
    elif count := g.cards[boss].amount("preview"):
        g.push(s, "preview", seat, boss)
        s.spoils = g.draw(s, "door", count)
        g.say(s, "bosses.call.preview", f"The top Doors are {g.catalog.names(s.spoils) or 'none'}.")
    else:
        _face(g, s, seat, boss, None)


@step("preview")
def preview(g: Table, s: State, seat: int, boss: str) -> Sequence[Option] | None:
    options = [option("take", card) for card in s.spoils if g.cards[card].kind == "monster"]
    if len(options) > 1:
        return options
    after_preview(g, s, options[0] if options else Option("take"), seat, boss)
    return None


@answer("preview")
def after_preview(g: Table, s: State, chosen: Option, seat: int, boss: str) -> None:
    g.bin(s, [card for card in s.spoils if card != chosen.card])
    s.spoils = ()
    _face(g, s, seat, boss, None if chosen.card is None else card_of(chosen))


def _next_monster(g: Table, s: State) -> str | None:
    """Turn over Doors until one shows, reshuffling once."""
    for last_try in (False, True):
        passed = []
        while s.doors and g.cards[s.doors[-1]].kind != "monster":
            passed.append(s.doors.pop())
        if passed:
            g.say(s, "bosses.call.dig", f"Discarded on the way to a monster: {g.catalog.names(tuple(passed))}.")
            g.bin(s, passed)
        if s.doors:
            return s.doors.pop()
        if not last_try:
            g.reshuffle(s, "door")
    return None


def _face(g: Table, s: State, seat: int, boss: str, monster: str | None) -> None:
    card, monster = g.cards[boss], monster or _next_monster(g, s)
    if not monster:
        g.say(s, "bosses.call.no_monster", "There is no monster left to be the Boss, so there is no fight.")
        g.push(s, "put_away", boss)
        return
    g.say(s, "bosses.fight.alone", f"The Boss is {g.name(monster)}, and {g.names[seat]} faces it alone.")
    others = [each for _ in range(min(card.amount("more_monsters"), MOST_TURNED)) if (each := _next_monster(g, s))]
    if others:
        g.say(s, "bosses.fight.others", f"With it: {g.catalog.names(tuple(others))}.")
    s.shown, s.boss_fights = without(s.shown, boss), s.boss_fights + 1
    begin_fight(g, s, seat, (monster, *others), boss)
    if "mate" in card.does:
        g.say(s, "bosses.fight.mate", "Its Mate comes too, and is no Boss.")
        s.fight = fight_of(s).mated(0)
        arrive(g, s, len(others) + 1)


@step("settle_boss")
def settle(g: Table, s: State) -> None:
    fight = fight_of(s)
    seat = fight.fighter
    if announce(g, s, "bosses.fight.ties"):
        s.boss_win = True
        g.crown(s, [seat], "bosses.win.kill")
        return
    level = level_after_loss(s.levels[seat], [s.levels[other] for other in g.seats if other != seat])
    if level < s.levels[seat]:
        g.change_level(s, seat, level - s.levels[seat], "bosses.loss.level")
    else:
        g.say(s, "bosses.loss.lowest", f"Nobody is below {g.names[seat]}, who loses no level.")
    if fight.removable:
        g.say(s, "bosses.loss.others", f"{g.names[seat]} must still run from the others.")
    else:
        g.say(s, "bosses.loss.after", "The Boss is discarded.")
    run_away(g, s)


ENGINE = Bosses
