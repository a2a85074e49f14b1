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
from ..classic.game.moves import NotAllowed, answer, card_of, move, option, step
from ..classic.game.prompts import PROMPTS
from ..classic.game.referee import Kits, Levels, Referee
from ..classic.game.state import Fight, State, without
from ..classic.game.table import Table, fight_of
from ..classic.rules import Tally
from ..classic.scenarios.working import FightVerdict
from ..core.engine import Option
from ..core.scenario import Scenario
from .cards import as_boss, boss_deck
from .rules import boss_tally, level_after_loss, numbers_of
from .scenarios import BossFight

MOST_TURNED = 30
"""Boss cards in one call, and monsters beside the Boss. A user's deck might otherwise never stop."""

_CALL = (Option("boss"),)
_DRAW = Option("draw")
_MUST_ASK = NotAllowed("You can't call a Boss while a Curse makes you ask for help.", "bosses.call.must_ask")

WORDS["boss"] = "Call a Boss fight"
PROMPTS["dig"] = lambda table, state, seat, boss: (
    "As a Cleric you may take the monster on the discards as the Boss, or else dig through the deck.",
    "bosses.call.discards",
)
PROMPTS["preview"] = lambda table, state, seat, boss: (
    "Choose which of these monsters is the Boss.",
    "bosses.call.preview",
)


class BossReferee(Referee):
    """Counts a Boss by its own rule."""

    def suppose(self, fight: Fight, levels: Levels, kits: Kits) -> Tally:
        if not fight.boss:
            return super().suppose(fight, levels, kits)
        return boss_tally(self.battle(fight, levels, kits), numbers_of(self.catalog.cards[fight.boss]), self.rulings)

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

    def make_referee(self, cards: CardSet) -> Referee:
        return BossReferee(self.rulings, self.names, _catalog(cards))

    def start(self) -> State:
        state = super().start()
        self.say(
            state, "bosses.setup.deck", f"The Boss deck has {len(state.bosses)} cards. Killing a Boss wins at once."
        )
        self.say(state, "bosses.win.level", f"Level {self.goal} still wins too.")
        return state

    def other_doors(self, state: State, seat: int) -> Sequence[Option]:
        return _MUST_ASK if self.sheet(state.kits[seat]).must_ask else _CALL

    def figures(self, state: State) -> dict[str, Any]:
        return super().figures(state) | {"boss_fights": state.boss_fights, "boss_win": state.boss_win}


@move("boss")
def call(table: Table, state: State, seat: int, chosen: Option) -> None:
    state.phase = "end"
    table.say(state, "bosses.call.declare", f"{table.names[seat]} calls a Boss fight!")
    _turn_up(table, state, seat, table.draw(state, "boss")[0], 1)


def _turn_up(table: Table, state: State, seat: int, boss: str, turned: int) -> None:
    card = table.cards[boss]
    state.shown += (boss,)
    if card.minimum is None:
        table.say(state, "bosses.card.effects", f"The Boss card is {card.name}.")
    else:
        text = f"The Boss card is {card.name}: {card.modifier or 0:+d}, and at least level {card.minimum}."
        table.say(state, "bosses.strength.minimum", text)
    table.push(state, "boss_card", seat, boss, turned)
    inflict(table, state, seat, boss)
    if "draw_treasures" in card.does:
        table.draw_treasures(state, seat, card.amount("draw_treasures"), "bosses.card.effects")


@step("boss_card")
def boss_card(table: Table, state: State, seat: int, boss: str, turned: int) -> None:
    """Once the card's other effects are done, another may take its place."""
    does = table.cards[boss].does
    if seat in state.dead:
        table.push(state, "put_away", boss)
    elif (
        does.isdisjoint(("next_boss", "last_boss"))
        or turned >= MOST_TURNED
        or not (state.bosses or state.boss_discards)
    ):
        table.push(state, "dig", seat, boss)
    else:
        returning = [
            card for card in state.boss_discards if "last_boss" in does and table.cards[card].minimum is not None
        ]
        if returning:
            state.boss_discards.remove(returning[-1])
        following = returning[-1] if returning else table.draw(state, "boss")[0]
        state.shown = without(state.shown, boss)
        table.bin(state, (boss,))
        _turn_up(table, state, seat, following, turned + 1)


@step("dig")
def dig(table: Table, state: State, seat: int, boss: str) -> Sequence[Option] | None:
    raising = resurrections(table, state, seat, state.door_discards)
    if raising and table.cards[state.door_discards[-1]].kind == "monster":
        return [_DRAW, *raising]
    after_digging(table, state, _DRAW, seat, boss)
    return None


@answer("dig")
def after_digging(table: Table, state: State, chosen: Option, seat: int, boss: str) -> None:
    if chosen.verb == "resurrect":
        table.push(state, "preview", seat, boss)
        state.spoils = (resurrect(table, state, seat, state.door_discards),)
    elif count := table.cards[boss].amount("preview"):
        table.push(state, "preview", seat, boss)
        state.spoils = table.draw(state, "door", count)
        table.say(state, "bosses.call.preview", f"The top Doors are {table.catalog.names(state.spoils) or 'none'}.")
    else:
        _face(table, state, seat, boss, None)


@step("preview")
def preview(table: Table, state: State, seat: int, boss: str) -> Sequence[Option] | None:
    options = [option("take", card) for card in state.spoils if table.cards[card].kind == "monster"]
    if len(options) > 1:
        return options
    after_preview(table, state, options[0] if options else Option("take"), seat, boss)
    return None


@answer("preview")
def after_preview(table: Table, state: State, chosen: Option, seat: int, boss: str) -> None:
    table.bin(state, [card for card in state.spoils if card != chosen.card])
    state.spoils = ()
    _face(table, state, seat, boss, None if chosen.card is None else card_of(chosen))


def _next_monster(table: Table, state: State) -> str | None:
    """Turn over Doors until one shows, reshuffling once."""
    for last_try in (False, True):
        passed = []
        while state.doors and table.cards[state.doors[-1]].kind != "monster":
            passed.append(state.doors.pop())
        if passed:
            table.say(
                state, "bosses.call.dig", f"Discarded on the way to a monster: {table.catalog.names(tuple(passed))}."
            )
            table.bin(state, passed)
        if state.doors:
            return state.doors.pop()
        if not last_try:
            table.reshuffle(state, "door")
    return None


def _face(table: Table, state: State, seat: int, boss: str, monster: str | None) -> None:
    card, monster = table.cards[boss], monster or _next_monster(table, state)
    if not monster:
        table.say(state, "bosses.call.no_monster", "There is no monster left to be the Boss, so there is no fight.")
        table.push(state, "put_away", boss)
        return
    table.say(
        state, "bosses.fight.alone", f"The Boss is {table.name(monster)}, and {table.names[seat]} faces it alone."
    )
    others = [
        each for _ in range(min(card.amount("more_monsters"), MOST_TURNED)) if (each := _next_monster(table, state))
    ]
    if others:
        table.say(state, "bosses.fight.others", f"With it: {table.catalog.names(tuple(others))}.")
    state.shown, state.boss_fights = without(state.shown, boss), state.boss_fights + 1
    begin_fight(table, state, seat, (monster, *others), boss)
    if "mate" in card.does:
        table.say(state, "bosses.fight.mate", "Its Mate comes too, and is no Boss.")
        state.fight = fight_of(state).mated(0)
        arrive(table, state, len(others) + 1)


@step("settle_boss")
def settle(table: Table, state: State) -> None:
    fight = fight_of(state)
    seat = fight.fighter
    if announce(table, state, "bosses.fight.ties"):
        state.boss_win = True
        table.declare_winners(state, [seat], "bosses.win.kill")
        return
    level = level_after_loss(state.levels[seat], [state.levels[other] for other in table.seats if other != seat])
    if level < state.levels[seat]:
        table.change_level(state, seat, level - state.levels[seat], "bosses.loss.level")
    else:
        table.say(state, "bosses.loss.lowest", f"Nobody is below {table.names[seat]}, who loses no level.")
    if fight.removable:
        table.say(state, "bosses.loss.others", f"{table.names[seat]} must still run from the others.")
    else:
        table.say(state, "bosses.loss.after", "The Boss is discarded.")
    run_away(table, state)


ENGINE = Bosses
