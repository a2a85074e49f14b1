"""The sandbox's moves."""

from collections.abc import Mapping, Sequence
from inspect import signature
from typing import Annotated, Any, Self

from ...core.described import described
from ...core.errors import IllegalMove
from ...core.model import Bonus, Model, at_most, one_of, whole
from ...core.words import listed, plural, quoted, suggestion
from .. import rules
from ..checks import MonsterName
from ..printed import BASES, MONSTERS
from .moment import BaseRef, MinionRef, Moment, SeatRef
from .position import MOST_BASES, BaseEntry, MinionEntry, Player
from .record import Record

Minions = list[MinionRef] | tuple[MinionRef, ...]


class _Given(Model):
    """Checks a move's plain arguments."""

    amount: Bonus = 0
    monster: MonsterName = ""
    wording: Annotated[str, one_of("wording", rules.WORDINGS)] = rules.ANY
    rolls: Annotated[tuple[Annotated[int, whole(1, 999)], ...], at_most(20)] = ()


def _take(now: Moment, monster: str) -> str:
    """Take a named monster out of the deck, or else the discards."""
    name = _Given(monster=monster).monster
    for pile in (now.board.deck, now.board.discard):
        if name in pile:
            pile.remove(name)
            return name
    copies = plural(MONSTERS[name].copies, "copy", "copies")
    raise IllegalMove(f"monster: the deck has only {copies} of {name}, already in play. Move or discard one.")


def _score(now: Moment, at: int, rolls: Sequence[int], decline: Minions) -> None:
    now.rolls = list(_Given.from_dict({"rolls": rolls}).rolls)
    declined = decline if isinstance(decline, list | tuple) else [decline]
    now.score(at, [now.minion(each).id for each in declined])


@described
class Sandbox(Record):
    """Bases, monsters and minions to set up and change freely. It starts from a position, or from an empty table.

    Each move returns the sandbox, so moves can be chained. A refused one raises `MunchkinError` and changes nothing.
    A seat that is left out is the current player's, and a base that is left out is the first.
    """

    def do(self, move: Mapping[str, Any]) -> Self:
        """A move given as data, such as `{"do": "destroy", "minion": "Ghoul", "by": 1}`."""
        if not isinstance(move, Mapping):
            raise IllegalMove(f'{quoted(move)} is not a move. Write it as {{"do": "end_turn"}}.')
        args = dict(move)
        verb = args.pop("do", None)
        if verb not in MOVES:
            raise IllegalMove(f"do: there is no move {quoted(verb)}. {suggestion(verb, MOVES)}")
        method = getattr(self, verb)
        known = signature(method).parameters
        for name in args:
            if name not in known:
                raise IllegalMove(f"{verb}: there is no field {quoted(name)}. {suggestion(name, known)}")
        for name, parameter in known.items():
            if parameter.default is parameter.empty and name not in args:
                raise IllegalMove(f"{verb}: the field {name} is missing. Add it.")
        method(**args)
        return self

    # Setting up

    def add_base(
        self,
        name: str | None = None,
        breakpoint: int | None = None,
        vp: Sequence[int] | None = None,
        monster_number: int | None = None,
        deal: bool = True,
    ) -> Self:
        """A Munchkin base by name, one of your own by its numbers, or with nothing given a random one."""
        with self._move() as now:
            bases = now.board.bases
            if len(bases) == MOST_BASES:
                raise IllegalMove(f"A table has at most {MOST_BASES} bases. Score or remove one first.")
            if name is None and breakpoint is None:
                name = now.chance.pick([each for each in BASES if all(base.name != each for base in bases)])
            given = {"name": name or "", "breakpoint": breakpoint, "vp": vp, "monster_number": monster_number}
            base = BaseEntry.from_dict(given).in_play(0)
            bases.append(base)
            if deal:
                now.deal_monsters(len(bases) - 1)
            else:
                now.say("smashup.monsters.number", f"{base.name} calls for {plural(base.monster_number, 'monster')}.")
        return self

    def remove_base(self, base: BaseRef = None) -> Self:
        """Discard a base and its minions, without scoring it."""
        with self._move() as now:
            at = now.base(base)
            now.clear(at)
            now.say("smashup.monsters.leaving", f"{now.board.bases.pop(at).name} and its minions are discarded.")
        return self

    def add_player(self, name: str = "") -> Self:
        """A player joins in the next seat."""
        with self._move() as now:
            if len(now.names) == rules.MOST_PLAYERS:
                raise IllegalMove(f"Smash Up seats at most {rules.MOST_PLAYERS}. Rename a player instead.")
            now.names = [*now.names, Player(name=name).name.strip() or f"Player {len(now.names) + 1}"]
            now.board.vp.append(0)
            now.treasures.append(0)
            now.hands.append(None)
        return self

    def remove_player(self) -> Self:
        """The player in the last seat leaves."""
        with self._move() as now:
            *now.names, name = now.names
            seat = len(now.names)
            if seat < rules.FEWEST_PLAYERS:
                raise IllegalMove(f"Smash Up needs {rules.FEWEST_PLAYERS} players. Rename one instead.")
            if any(seat in (each.owner, each.controller, each.lender) for each in now.board.minions()):
                raise IllegalMove(f"{name} has minions in play. Discard them first.")
            del now.board.vp[seat], now.treasures[seat], now.hands[seat]
            now.board.current %= seat
        return self

    def set_player(
        self,
        seat: SeatRef,
        name: str | None = None,
        vp: int | None = None,
        hand: int | None = None,
        treasures: int | None = None,
    ) -> Self:
        """Giving `hand` starts counting that player's cards."""
        with self._move() as now:
            seat = now.seat(seat)
            was = now.position().players[seat]
            changes = {"name": name, "vp": vp, "hand": hand, "treasures": treasures}
            player = was.replace(**{field: value for field, value in changes.items() if value is not None})
            now.names = [*now.names[:seat], player.name.strip() or f"Player {seat + 1}", *now.names[seat + 1 :]]
            now.board.vp[seat], now.hands[seat], now.treasures[seat] = player.vp, player.hand, player.treasures
        return self

    def set_current(self, seat: SeatRef) -> Self:
        """Say whose turn it is, without ending one."""
        with self._move() as now:
            now.board.current = now.seat(seat)
        return self

    def add_minion(self, power: int, seat: SeatRef | None = None, base: BaseRef = None, name: str = "") -> Self:
        """A player plays a minion of this power from their hand."""
        with self._move() as now:
            at, seat = now.base(base), now.seat(seat)
            minion = now.put(at, MinionEntry(power=power, owner=seat, name=name).in_play(0))
            now.played_a_minion(seat)
            now.change_hand(seat, -1)
            now.say("smashup.game.turn", f"{now.called(minion)} is played at {now.board.bases[at].name}.")
        return self

    def add_monster(self, monster: str, base: BaseRef = None) -> Self:
        """Set a monster down as it lies on a real table. It is not played, so nothing is set off."""
        with self._move() as now:
            at = now.base(base)
            minion = now.put(at, rules.monster(0, _take(now, monster)))
            now.say("smashup.control.uncontrolled", f"{minion.name} guards {now.board.bases[at].name}.")
        return self

    def play_monster(self, monster: str | None = None, base: BaseRef = None, by: SeatRef | None = None) -> Self:
        """A player's card plays the top monster of the deck, or the one named."""
        with self._move() as now:
            if monster is not None:
                now.board.deck.insert(0, _take(now, monster))
            now.play_monster(now.base(base), now.seat(by, "by"))
        return self

    # What cards do

    def take_control(self, minion: MinionRef, by: SeatRef | None = None, for_turn: bool = False) -> Self:
        """A player takes control of a minion, for good or until the turn ends."""
        with self._move() as now:
            now.take_control(now.minion(minion).id, now.seat(by, "by"), bool(for_turn))
        return self

    def release(self, minion: MinionRef) -> Self:
        """End control: a monster is uncontrolled again, and any other minion goes back to its owner."""
        with self._move() as now:
            found = now.minion(minion)
            now.take_control(found.id, found.owner)
        return self

    def boost(self, minion: MinionRef, amount: int, for_turn: bool = False) -> Self:
        """Change a minion's power, for good or until the turn ends."""
        with self._move() as now:
            now.boost(now.minion(minion).id, _Given(amount=amount).amount, for_turn)
        return self

    def boost_all(self, amount: int, base: BaseRef = None, for_turn: bool = False) -> Self:
        """Change the power of every minion now at a base, monsters included."""
        with self._move() as now:
            now.boost_all(now.base(base), _Given(amount=amount).amount, for_turn)
        return self

    def change_breakpoint(self, amount: int, base: BaseRef = None, for_turn: bool = False) -> Self:
        """Add to a base's breakpoint, for good or until the turn ends."""
        with self._move() as now:
            now.change_breakpoint(now.base(base), _Given(amount=amount).amount, for_turn)
        return self

    def cancel(self, minion: MinionRef, cancelled: bool = True) -> Self:
        """Switch a minion's abilities off, or with False on again."""
        with self._move() as now:
            now.cancel(now.minion(minion).id, bool(cancelled))
        return self

    def protect(self, minion: MinionRef, protected: bool = True) -> Self:
        """Say that a minion can't be destroyed."""
        with self._move() as now:
            now.protect(now.minion(minion).id, bool(protected))
        return self

    def give_ability(self, minion: MinionRef, ability: str | None) -> Self:
        """Give a minion +2 power before its base scores, as a "mandatory" or "optional" ability. None removes it.

        "declined" is an optional one that won't be used.
        """
        with self._move() as now:
            timing = MinionEntry(power=0, owner=0, ability=ability).ability
            now.give_ability(now.minion(minion).id, timing or "")
        return self

    def go_first(self, minion: MinionRef) -> Self:
        """The current player puts this mandatory before-scoring ability ahead of the others."""
        with self._move() as now:
            at, found = now.board.find(now.minion(minion).id)
            base = now.board.bases[at]
            if found not in rules.mandatory_abilities(base):
                why = "Optional ones wait until those are done. [smashup.scoring.before]"
                raise IllegalMove(f"{now.called(found)} has no mandatory ability to put first. {why}")
            now.board.bases[at] = base._replace(minions=(found, *base.without(found.id).minions))
            now.say("smashup.scoring.before", f"{now.names[now.board.current]} lets {now.called(found)} act first.")
        return self

    def move(self, minion: MinionRef, to: int | str) -> Self:
        """Move a minion to another base."""
        with self._move() as now:
            (at, found), there = now.board.find(now.minion(minion).id), now.base(to, "to")
            if at == there:
                raise IllegalMove(f"to: {now.called(found)} is there already. Pick another base.")
            now.move(found.id, there)
        return self

    def can_target(self, minion: MinionRef, wording: str, by: SeatRef | None = None) -> bool:
        """Whether a card so worded, such as "another player's minion", can be used on this minion."""
        now = self._now
        return not rules.out_of_reach(_Given(wording=wording).wording, now.minion(minion), now.seat(by, "by"))

    def check(self, minion: MinionRef, wording: str, by: SeatRef | None = None) -> Self:
        """Put the answer to `can_target` in the log, with its reason."""
        with self._move() as now:
            found, seat, wording = now.minion(minion), now.seat(by, "by"), _Given(wording=wording).wording
            why = rules.out_of_reach(wording, found, seat)
            card = f"{now.names[seat]}'s card that says “{wording}”"
            answer = f"can't reach {now.called(found)}. {why.text}" if why else f"can reach {now.called(found)}."
            now.say(rules.WORDINGS[wording], f"{card} {answer}")
        return self

    def destroy(self, minion: MinionRef, by: SeatRef | None = None) -> Self:
        """`by` gets the credit: the card's controller, or the player that the card names."""
        with self._move() as now:
            now.destroy(now.minion(minion).id, now.seat(by, "by"))
        return self

    def discard(self, minion: MinionRef) -> Self:
        """Take a minion out of play without destroying it."""
        with self._move() as now:
            now.remove(now.minion(minion).id)
        return self

    def return_to_hand(self, minion: MinionRef) -> Self:
        """For a card that says "your hand". A monster goes to the monster discard pile instead."""
        with self._move() as now:
            now.remove(now.minion(minion).id, to_hand=True)
        return self

    # Scoring, and the end of a turn

    def score(self, base: BaseRef = None, rolls: Sequence[int] = (), decline: Minions = ()) -> Self:
        """Score a ready base, and take it off the table.

        `rolls` are a real die's picks for the Hippogriffs. Optional abilities are used, except by those in `decline`.
        """
        with self._move() as now:
            at = now.base(base)
            if short := rules.missing(now.board.bases[at]):
                name = now.board.bases[at].name
                raise IllegalMove(f"{name} needs {short} more power before it can score. [smashup.scoring.ready]")
            _score(now, at, rolls, decline)
        return self

    def end_turn(self, rolls: Sequence[int] = (), decline: Minions = ()) -> Self:
        """A ready base scores as in `score`, the player draws and discards, the Dragon strikes, and the turn passes."""
        with self._move() as now:
            ready = now.board.ready()
            if ready[1:]:
                names = listed(now.board.bases[at].name for at in ready)
                raise IllegalMove(f"{names} are ready. Pick which to score first. [smashup.scoring.several]")
            if ready:
                _score(now, ready[0], rolls, decline)
            now.draw_cards()
            now.burn()
            now.expire()
            if not now.declare_winner():
                now.pass_turn()
        return self


MOVES = (*(name for name in vars(Sandbox) if name[0] != "_" and name not in ("do", "can_target")), "undo")
