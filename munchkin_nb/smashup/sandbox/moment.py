"""The sandbox between two moves."""

from collections.abc import Sequence
from typing import Any

from ...core.chance import Chance
from ...core.errors import IllegalMove
from ...core.verdict import Step
from ...core.words import listed, plural, quoted, suggestion, tidy
from .. import rules
from ..play_area import Board, PlayArea
from ..rules import Minion
from .position import Position, base_data

SeatRef = int | str
"""A seat's number or its player's name."""
BaseRef = int | str | None
"""A base's place or name. None is the first base."""
MinionRef = int | str
"""A minion's id, its name, or what the log calls it, such as "Ann's Ghoul"."""


class Moment(PlayArea):
    """A board with its players, and what the move that led to it said and rolled. Hands are only counted."""

    def __init__(
        self, board: Board, names: Sequence[str], chance: Chance, treasures: list[int], hands: list[int | None]
    ) -> None:
        super().__init__(board, names, chance)
        self.treasures, self.hands = treasures, hands
        self.steps: list[Step] = []
        self.credits = [0] * len(names)
        self.dice: list[tuple[int, int]] = []
        self.rolls: list[int] = []
        """Faces of a real die, to use before any is rolled here."""

    @classmethod
    def of(cls, position: Position, chance: Chance) -> "Moment":
        players = position.players
        names = [player.name.strip() or f"Player {seat}" for seat, player in enumerate(players, 1)]
        treasures, hands = [player.treasures for player in players], [player.hand for player in players]
        return cls(position.board(chance), names, chance, treasures, hands)

    def next(self) -> "Moment":
        return Moment(self.board.copy(), list(self.names), self.chance, self.treasures[:], self.hands[:])

    def position(self) -> Position:
        """This also checks it against every limit."""
        board = self.board
        players = zip(self.names, board.vp, self.treasures, self.hands, strict=True)
        data: dict[str, Any] = {
            "players": [dict(zip(("name", "vp", "treasures", "hand"), each, strict=True)) for each in players],
            "current": board.current,
            "bases": [base_data(base) for base in board.bases],
            "deck": board.deck,
            "discard": board.discard,
        }
        return Position.from_dict(data)

    def say(self, rule: str, text: str) -> None:
        self.steps.append(Step(text, rule))

    def change_hand(self, seat: int, cards: int) -> None:
        if (hand := self.hands[seat]) is not None:
            self.hands[seat] = max(0, hand + cards)

    def gain_treasures(self, seat: int, count: int) -> None:
        self.treasures[seat] += count
        self.change_hand(seat, count)

    def played_a_minion(self, seat: int) -> None:
        self.credits[seat] += 1

    def give_back(self, minion: Minion, owner: int, to_hand: bool) -> None:
        self.change_hand(owner, to_hand)

    def roll(self, sides: int) -> int:
        if sides == 1:
            return 1
        face = self.rolls.pop(0) if self.rolls else super().roll(sides)
        if face > sides:
            raise IllegalMove(f"rolls: the Hippogriff has {sides} minions to pick from. Roll again for 1 to {sides}.")
        self.dice.append((face, sides))
        return face

    def score(self, at: int, declined: Sequence[int] = ()) -> None:
        self.begin_scoring(at)
        for minion in rules.abilities(self.board.bases[at]):
            if minion.rally != rules.OPTIONAL or minion.id not in declined:
                self.use_ability(at, minion.id)
        for seat, cards in enumerate(self.award_vp(at).discards):
            self.change_hand(seat, -cards)
        self.finish_scoring(at)
        del self.board.bases[at]

    def draw_cards(self) -> None:
        seat = self.board.current
        self.change_hand(seat, rules.CARDS_A_TURN)
        hand, text = self.hands[seat], f"{self.names[seat]} draws {rules.CARDS_A_TURN} cards"
        if hand is None:
            text += f", and discards down to {rules.HAND_LIMIT} if over"
        elif excess := rules.over_limit(hand):
            self.change_hand(seat, -excess)
            text += f" to hold {hand}, and discards {excess} to keep {rules.HAND_LIMIT}"
        self.say("smashup.game.hand_limit", f"{text}.")

    # Finding what a user means

    def seat(self, ref: SeatRef | None, field: str = "seat") -> int:
        """None is the current player."""
        if ref is None:
            return self.board.current
        for seat, name in enumerate(self.names):
            if tidy(ref) == tidy(name) if isinstance(ref, str) else ref == seat and not isinstance(ref, bool):
                return seat
        mend = f"Use 0 to {len(self.names) - 1}, or a name: {listed(self.names, 'or')}."
        raise IllegalMove(f"{field}: there is no seat {quoted(ref)} with {plural(len(self.names), 'player')}. {mend}")

    def base(self, ref: BaseRef, field: str = "base") -> int:
        names = [base.name for base in self.board.bases]
        if not names:
            raise IllegalMove("There is no base on the table. Add one first.")
        for at, name in enumerate(names):
            if ref is None or (tidy(ref) == tidy(name) if isinstance(ref, str) else ref == at):
                return at
        raise IllegalMove(f"{field}: there is no base {quoted(ref)} on the table. {suggestion(ref, names)}")

    def minion(self, ref: MinionRef) -> Minion:
        """Of several that fit, the first."""
        minions = self.board.minions()
        if isinstance(ref, str):
            fits = [each for each in minions if tidy(self.called(each)) == tidy(ref)]
            fits += [each for each in minions if each.name and tidy(each.name) == tidy(ref)]
        else:
            fits = [each for each in minions if each.id == ref]
        if not fits:
            raise IllegalMove(f"minion: {quoted(ref)} is not in play. {suggestion(ref, map(self.called, minions))}")
        return fits[0]
