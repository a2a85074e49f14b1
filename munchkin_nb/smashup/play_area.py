"""Everything that happens to monsters and bases. The sandbox and the game both move their cards through it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..core.chance import Chance
from ..core.verdict import Step
from ..core.words import listed, plural
from . import rules, words
from .printed import BASES, GAUNTLET, GHOUL, HIPPOGRIFF, TROLL
from .rules import Base, Minion, Payout


@dataclass(slots=True)
class Board:
    """The middle of the table."""

    bases: list[Base]
    deck: list[str]
    """The monster deck, top card first."""
    discard: list[str]
    vp: list[int]
    current: int = 0
    last_id: int = 0

    def copy(self) -> "Board":
        return Board(self.bases[:], self.deck[:], self.discard[:], self.vp[:], self.current, self.last_id)

    def find(self, id: object) -> tuple[int, Minion]:
        """A minion in play, after the place of its base."""
        for at, base in enumerate(self.bases):
            for minion in base.minions:
                if minion.id == id:
                    return at, minion
        raise KeyError(id)

    def minions(self) -> list[Minion]:
        return [minion for base in self.bases for minion in base.minions]

    def monsters(self) -> list[str]:
        """Every monster card, wherever it is."""
        return self.deck + self.discard + [each.name for base in self.bases for each in base.monsters]

    def ready(self) -> list[int]:
        return [at for at, base in enumerate(self.bases) if not rules.missing(base)]


def printed_base(name: str) -> Base:
    card = BASES[name]
    return Base(card.name, card.breakpoint, card.vp, card.monster_number)


class PlayArea:
    """The moves on a board. `at` is always the place of a base.

    It has no log and no hands, which suits trying things out. A subclass adds them.
    """

    def __init__(self, board: Board, names: Sequence[str], chance: Chance) -> None:
        self.board = board
        self.names = names
        self.chance = chance

    def say(self, rule: str, text: str) -> None:
        """Add to the log."""

    def gain_treasures(self, seat: int, count: int) -> None:
        """This seat draws treasures."""

    def played_a_minion(self, seat: int) -> None:
        """This seat gets credit for a play."""

    def give_back(self, minion: Minion, owner: int, to_hand: bool) -> None:
        """A minion that is no monster leaves play, for its owner's hand or discard pile."""

    def tell(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.say(step.rule, step.text)

    def called(self, minion: Minion) -> str:
        return words.called(minion, self.names)

    def put(self, at: int, minion: Minion) -> Minion:
        """Set a card down under a fresh id. This is not yet a play."""
        self.board.last_id += 1
        minion = minion._replace(id=self.board.last_id)
        self.board.bases[at] = self.board.bases[at].adding(minion)
        return minion

    def change(self, id: int, **changes: Any) -> Minion:
        at, minion = self.board.find(id)
        self.board.bases[at] = self.board.bases[at].changing(id, **changes)
        return minion._replace(**changes)

    def _lift(self, id: int) -> tuple[int, Minion]:
        at, minion = self.board.find(id)
        self.board.bases[at] = self.board.bases[at].without(id)
        return at, minion

    # Playing monsters

    def _draw_monster(self) -> str | None:
        board = self.board
        if not board.deck and board.discard:
            board.deck, board.discard = self.chance.shuffled(board.discard), []
            self.say("smashup.monsters.reshuffle", "The monster discards are shuffled into a new deck.")
        if not board.deck:
            self.say("smashup.monsters.reshuffle", "Every monster is in play, so none is drawn.")
            return None
        return board.deck.pop(0)

    def play_monster(self, at: int, by: int | None = None, replacement: bool = False) -> None:
        """Play the deck's top card, and any that Web Trolls bring. `by` is the seat that gets credit."""
        place, extra = self.board.bases[at].name, False
        while name := self._draw_monster():
            if extra:
                self.say("smashup.troll.chain", f"The Web Troll brings {name} along.")
            elif replacement:
                self.say("smashup.bases.gauntlet", f"{place} plays {name} as a replacement, with credit to nobody.")
            elif by is None:
                self.say("smashup.monsters.number", f"{name} is dealt to {place}, with credit to nobody.")
            else:
                self.say("smashup.monsters.credit", f"{self.names[by]} plays {name} at {place}, and gets the credit.")
            if rules.is_buried(self.board.bases[at], name):
                self.board.deck.append(name)
                self.say("smashup.bases.whack_a_ghoul", f"{name} is undead, so it goes under the deck, not replaced.")
            else:
                self.put(at, rules.monster(0, name))
            if by is not None:
                self.played_a_minion(by)
            extra = rules.brings_another(name, replacement)
            if not extra:
                if name == TROLL:
                    self.say("smashup.troll.gauntlet", "As a replacement, the Web Troll brings no other monster.")
                return

    def deal_monsters(self, at: int) -> None:
        """What happens as a base comes into play."""
        base = self.board.bases[at]
        text = f"{base.name} comes into play, and calls for {plural(base.monster_number, 'monster')}."
        self.say("smashup.monsters.number", text)
        for _ in range(base.monster_number):
            self.play_monster(at)

    # Changing minions and bases

    def take_control(self, id: int, seat: int | None, for_turn: bool = False) -> None:
        _, minion = self.board.find(id)
        lender = minion.lender if minion.borrowed else minion.controller
        self.change(id, controller=seat, borrowed=for_turn, lender=lender if for_turn else None)
        if seat is None:
            text = f"{minion.name} is uncontrolled again, and adds to the breakpoint."
            self.say("smashup.control.uncontrolled", text)
        else:
            text = f"{self.names[seat]} takes control of {self.called(minion)}{_lasting(for_turn)}."
            self.say("smashup.control.controlled", text)

    def boost(self, id: int, amount: int, for_turn: bool = False) -> None:
        at, minion = self.board.find(id)
        field = "turn_boost" if for_turn else "boost"
        minion = self.change(id, **{field: getattr(minion, field) + amount})
        now = rules.power(self.board.bases[at], minion)
        text = f"{self.called(minion)} gets {words.signed(amount)} power{_lasting(for_turn)}, and now has {now}."
        self.say("smashup.power.changes", text)

    def boost_all(self, at: int, amount: int, for_turn: bool = False) -> None:
        for minion in self.board.bases[at].minions:
            self.boost(minion.id, amount, for_turn)

    def cancel(self, id: int, cancelled: bool = True) -> None:
        minion = self.change(id, cancelled=cancelled)
        text = f"The abilities of {self.called(minion)} {'are cancelled' if cancelled else 'work again'}."
        self.say("smashup.monsters.cancelled", text)

    def protect(self, id: int, protected: bool = True) -> None:
        minion = self.change(id, protected=protected)
        self.say("smashup.targeting.protected", f"{self.called(minion)} can{'not' if protected else ''} be destroyed.")

    def give_ability(self, id: int, rally: str) -> None:
        minion = self.change(id, rally=rally)
        gain = f"{words.TIMINGS[rally]} take +{rules.RALLY} power" if rally else "does nothing"
        self.say("smashup.scoring.before", f"Before its base scores, {self.called(minion)} {gain}.")

    def move(self, id: int, to: int) -> None:
        _, minion = self._lift(id)
        self.board.bases[to] = self.board.bases[to].adding(minion)
        self.say("smashup.monsters.moving", f"{self.called(minion)} moves to {self.board.bases[to].name}.")

    def change_breakpoint(self, at: int, amount: int, for_turn: bool = False) -> None:
        base, field = self.board.bases[at], "turn_modifier" if for_turn else "modifier"
        base = self.board.bases[at] = base._replace(**{field: getattr(base, field) + amount})
        now = f"{rules.true_breakpoint(base)}: {words.added_up(rules.breakpoint_parts(base))}"
        text = f"{base.name} gets {words.signed(amount)} breakpoint{_lasting(for_turn)}, which makes {now}."
        self.say("smashup.breakpoint.order", text)

    # Leaving play

    def _put_away(self, minion: Minion, to_hand: bool = False) -> None:
        if minion.owner is None:
            self.board.discard.append(minion.name)
        else:
            self.give_back(minion, minion.owner, to_hand)

    def remove(self, id: int, to_hand: bool = False) -> None:
        """Discard or return a minion without destroying it."""
        _, minion = self._lift(id)
        self._put_away(minion, to_hand)
        if minion.is_monster:
            fate = "goes to the monster discard pile. It was not destroyed, so it pays nothing"
        else:
            fate = "returns to its owner's hand" if to_hand else "is discarded"
        self.say("smashup.monsters.leaving", f"{self.called(minion)} {fate}.")

    def destroy(self, id: int, by: int | None, rule: str = "smashup.treasure.credit", agent: str = "") -> None:
        """`by` is the seat that gets credit, and `agent` the monster that does it, if one does."""
        at, minion = self.board.find(id)
        if minion.protected:
            self.say("smashup.targeting.protected", f"{self.called(minion)} can't be destroyed, and survives.")
            return
        self._lift(id)
        victim = "itself" if self.called(minion) == agent else self.called(minion)
        self.say(rule, f"{agent if agent or by is None else self.names[by]} destroys {victim}.")
        if minion.is_monster:
            self._reward(self.board.bases[at], minion, by, "smashup.dragon.treasure" if agent else "")
        if minion.acts_as(GHOUL):
            self.board.deck.insert(0, GHOUL)
            self.say("smashup.ghoul.return", "The Ghoul goes on top of the monster deck.")
        else:
            self._put_away(minion)
        if minion.is_monster and self.board.bases[at].name == GAUNTLET:
            self.play_monster(at, replacement=True)

    def _reward(self, base: Base, minion: Minion, by: int | None, rule: str) -> None:
        rule, treasures = rule or "smashup.treasure.destroy", plural(minion.treasures, "treasure")
        if not minion.treasures:
            self.say(rule, f"{minion.name} shows no treasure.")
        elif by is None:
            self.say(rule, f"No player destroyed it, so nobody gets its {treasures}.")
        else:
            self.say(rule, f"{self.names[by]} draws {treasures}.")
        if by is not None:
            if extra := rules.bounty(base):
                self.say("smashup.bases.bastion", f"{base.name} pays {self.names[by]} {extra} more.")
            self.gain_treasures(by, minion.treasures + extra)

    # Scoring, in the order that it happens

    def begin_scoring(self, at: int) -> None:
        base = self.board.bases[at]
        have, needed = sum(rules.powers(base).values()), rules.true_breakpoint(base)
        self.say("smashup.scoring.ready", f"{base.name} scores, with {have} power against a breakpoint of {needed}.")

    def use_ability(self, at: int, id: int) -> None:
        """One minion's before-scoring ability, if it is still there."""
        base = self.board.bases[at]
        minion = next((each for each in base.minions if each.id == id), None)
        if minion is None:
            return
        if not minion.acts_as(HIPPOGRIFF):
            self.board.bases[at] = rules.rallied(base, minion)
            text = f"{self.called(minion)} uses its {minion.rally} ability, and gets +{rules.RALLY} power."
            self.say("smashup.scoring.before", text)
            return
        rule, prey = "smashup.hippogriff.strike", rules.hippogriff_prey(base)
        if not prey:
            self.say(rule, "The Hippogriff finds no minion small enough.")
            return
        face = self.roll(len(prey))
        if prey[1:]:
            self.say(rule, f"The Hippogriff has {len(prey)} minions to pick from, and the die shows {face}.")
        self.destroy(prey[face - 1].id, minion.controller, rule, "The Hippogriff")

    def roll(self, sides: int) -> int:
        return self.chance.roll(sides) if sides > 1 else 1

    def payout(self, at: int) -> Payout:
        base = self.board.bases[at]
        return rules.payout(base, rules.powers(base), len(self.names), self.board.current)

    def award_vp(self, at: int) -> Payout:
        """The caller then makes the payout's discards."""
        base, paid = self.board.bases[at], self.payout(at)
        if short := rules.missing(base):
            self.say("smashup.scoring.continues", f"The power is now {short} short, but scoring goes on.")
        if totals := rules.powers(base):
            shares = listed(f"{self.names[seat]} has {totals[seat]}" for seat in paid.draft)
            self.say("smashup.scoring.places", f"{shares} power.")
        self.tell(words.place_steps(paid, self.names) + words.tut_steps(paid, self.names))
        self.board.vp = [had + won for had, won in zip(self.board.vp, paid.vp, strict=True)]
        return paid

    def finish_scoring(self, at: int) -> None:
        """Share the treasures and discard the minions. The caller then takes the base away."""
        base, paid = self.board.bases[at], self.payout(at)
        if rules.treasure_pool(base):
            self.tell([words.pool_step(base), *words.draft_steps(paid, self.names)])
        for seat in paid.draft:
            self.gain_treasures(seat, paid.treasures[seat])
        self.clear(at)
        self.say("smashup.scoring.cleanup", f"{base.name} and its minions are discarded. None counts as destroyed.")

    def clear(self, at: int) -> None:
        for minion in self.board.bases[at].minions:
            self._put_away(minion)
        self.board.bases[at] = self.board.bases[at]._replace(minions=())

    # The end of a turn

    def burn(self) -> None:
        for base in self.board.bases[:]:
            if dragon := rules.dragon_at(base):
                for minion in rules.dragon_prey(base):
                    self.destroy(minion.id, dragon.controller, "smashup.dragon.burn", self.called(dragon))

    def expire(self) -> None:
        """End whatever lasts until the turn ends."""
        for at, base in enumerate(self.board.bases):
            if base.turn_modifier:
                self.board.bases[at] = base._replace(turn_modifier=0)
                self.say("smashup.breakpoint.order", f"This turn's change to the breakpoint of {base.name} ends.")
            if boosted := [minion for minion in base.minions if minion.turn_boost]:
                self.say("smashup.power.changes", f"This turn's power changes at {base.name} end.")
            for minion in boosted:
                self.change(minion.id, turn_boost=0)
            for minion in base.minions:
                if minion.borrowed:
                    self.take_control(minion.id, minion.lender)

    def declare_winner(self) -> bool:
        vp, winner = self.board.vp, rules.winner(self.board.vp)
        if winner is not None:
            self.say("smashup.game.winning", f"{self.names[winner]} wins with {vp[winner]} VP.")
        elif max(vp) >= rules.WINNING_VP:
            self.say("smashup.game.winning", "The lead is tied, so play goes on.")
        return winner is not None

    def pass_turn(self) -> None:
        self.board.current = (self.board.current + 1) % len(self.names)
        self.say("smashup.game.turn", f"It is {self.names[self.board.current]}'s turn.")


def _lasting(for_turn: bool) -> str:
    return " until the turn ends" if for_turn else ""
