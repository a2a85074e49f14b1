"""The handling of cards, levels and dice that every part of the game shares."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from ...core.chance import Chance
from ...core.engine import Atom, Engine, Frame, LogLine, Option, Setup
from ...core.words import listed, plural
from ..cards import Card, CardSet
from ..rules import Tally, level_after
from .catalog import Catalog, catalog_of, wearing
from .moves import USES, No, Use
from .referee import Referee
from .state import Fight, Ids, Kit, Roll, State, replaced, without
from .view import View

new = tuple.__new__
"""Makes a named tuple at half the cost, for the few that every move makes."""

Offers = Callable[..., Sequence[Option]]


RESTRICTED = No("This card's restriction bars you from using it.", "classic.item.restrictions")


def _if_allowed(offers: Offers) -> Offers:
    """A restricted one-shot can be put on the table by anyone, but used only by those it suits."""

    def allowed(g: "Table", s: State, seat: int, card: Card) -> Sequence[Option]:
        options = offers(g, s, seat, card)
        if g.catalog.works(card.id, s.kits[seat]):
            return options
        return [each for each in options if each.verb == "play"] or RESTRICTED

    return allowed


def uses_of(card: Card) -> list[Use]:
    uses = [each for each in USES if card.kind in each.sorts or not card.does.isdisjoint(each.sorts)]
    return [each._replace(offers=_if_allowed(each.offers)) for each in uses] if card.only or card.never else uses


@lru_cache(maxsize=8)
def _offers_by_moment(catalog: Catalog) -> dict[str, dict[str, tuple[Offers, ...]]]:
    found: dict[str, dict[str, tuple[Offers, ...]]] = {moment: {} for each in USES for moment in each.timing.moments}
    for card in catalog.cards.values():
        for each in uses_of(card) if card.deck != "boss" else ():
            for moment in each.timing.moments:
                found[moment][card.id] = (*found[moment].get(card.id, ()), each.offers)
    return found


class Table(Engine[State, View]):
    """What the steps and moves work with."""

    def __init__(self, setup: Setup, chance: Chance) -> None:
        super().__init__(setup, chance)
        self.referee = self.make_referee(CardSet.of(setup.extras.get("cards")))
        self.catalog = self.referee.catalog
        self.cards = self.catalog.cards
        self.sheet = self.catalog.sheet
        self.name = self.catalog.name
        self.goal = self.rulings.winning_level
        self.seats = tuple(range(self.players))
        self.left = (*self.seats[1:], 0)
        self._offers = _offers_by_moment(self.catalog)

    def make_referee(self, cards: CardSet) -> Referee:
        return Referee(self.rulings, self.names, catalog_of(cards))

    def other_doors(self, s: State, seat: int) -> Sequence[Option]:
        """What an expansion offers in place of kicking the door."""
        return ()

    def say(self, state: State, rule: str, text: str) -> None:
        self.log.append(new(LogLine, (text, rule, state.turn)))

    @staticmethod
    def push(s: State, step: str, *args: Atom) -> None:
        s.stack.append(new(Frame, (step, args)))

    def living(self, s: State) -> tuple[int, ...]:
        return tuple([seat for seat in self.seats if seat not in s.dead]) if s.dead else self.seats

    def rivals(self, s: State, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat and other not in s.dead]

    def fighting(self, s: State) -> tuple[int, ...]:
        """The seats that are in a fight, a Boss fight that has been set aside included."""
        return (s.fight.seats if s.fight else ()) + (s.waiting.seats if s.waiting else ())

    def onlookers(self, s: State) -> list[int]:
        """The living seats that are in no fight."""
        fighting = self.fighting(s)
        return [seat for seat in self.living(s) if seat not in fighting]

    def perks(self, s: State, seat: int) -> frozenset[str]:
        return self.sheet(s.kits[seat]).traits.perks

    def tally(self, s: State) -> Tally:
        return self.referee.tally(fight_of(s), s.levels, s.kits)

    def card_options(self, s: State, seat: int, moment: str, cards: Iterable[str] | None = None) -> list[Option]:
        """Every way to play a card now: by default any in the hand, and the one-shots on the table."""
        usable = self._offers[moment]
        options: list[Option] = []
        if cards is None:
            cards, kit = s.hands[seat], s.kits[seat]
            if moment == "run":
                cards += kit.belongings
            elif kit.carried:
                cards += self.sheet(kit).one_shots
            if usable.keys().isdisjoint(cards):
                return options
            if s.fight and (promised := s.fight.promised(seat, kit)):
                cards = [card for card in cards if card not in promised]
        for card in cards:
            if card in usable:
                for offers in usable[card]:
                    options += offers(self, s, seat, self.cards[card])
        return options

    def piles(self, s: State, deck: str) -> tuple[list[str], list[str]]:
        """A deck and its discards."""
        if deck == "door":
            return s.doors, s.door_discards
        return (s.treasures, s.treasure_discards) if deck == "treasure" else (s.bosses, s.boss_discards)

    def reshuffle(self, s: State, deck: str) -> None:
        cards, discards = self.piles(s, deck)
        if discards:
            cards += self.chance.shuffled(discards)
            discards.clear()
            rule = "bosses.setup.reshuffle" if deck == "boss" else "classic.cards.reshuffle"
            self.say(s, rule, f"The {deck.title()} discards are shuffled into a new deck.")

    def draw(self, s: State, deck: str, count: int = 1) -> Ids:
        """As many of these as exist."""
        cards, drawn = self.piles(s, deck)[0], []
        for _ in range(count):
            if not cards:
                self.reshuffle(s, deck)
            if not cards:
                self.say(s, "classic.cards.reshuffle", f"There is no {deck.title()} card left to draw.")
                break
            drawn.append(cards.pop())
        return tuple(drawn)

    def draw_treasures(self, s: State, seat: int, count: int, rule: str) -> None:
        """Face down."""
        cards = self.draw(s, "treasure", count)
        self.say(s, rule, f"{self.names[seat]} draws {plural(len(cards), 'Treasure')}, face down.")
        self.gain(s, seat, cards)

    def bin(self, s: State, cards: Iterable[str]) -> None:
        """Put loose cards on their discard piles."""
        for card in cards:
            self.piles(s, self.cards[card].deck)[1].append(card)

    def gain(self, s: State, seat: int, cards: Ids) -> None:
        """Put loose cards in a hand."""
        s.hands[seat] += cards
        if seat != s.active:
            s.fresh[seat] += cards
        for card in cards:
            if card in self.catalog.instants:
                self.push(s, "instant", seat, card)

    def receive(self, s: State, seat: int, item: str) -> None:
        """Put a loose Item on a player's table, equipped if it works and there is room."""
        kit = s.kits[seat]
        fighting = s.fight and seat in s.fight.seats
        wearable = self.cards[item].kind == "item" and not fighting and self.catalog.works(item, kit)
        if wearable and self.catalog.ways_to_equip(kit, item) == ((),):
            self.set_kit(s, seat, wearing(kit, item))
        else:
            self.set_kit(s, seat, kit._replace(carried=(*kit.carried, item)))

    def take(self, s: State, seat: int, card: str) -> None:
        """Make one of a player's cards loose. Whatever depended on it is discarded."""
        if card in s.hands[seat]:
            s.hands[seat] = without(s.hands[seat], card)
        else:
            kit, lost = s.kits[seat].less(card)
            if lost:
                rule = "classic.item.hireling" if card == s.kits[seat].hireling else "classic.item.cheat"
                rule = "classic.class.timing" if self.cards[card].trait else rule
                self.say(s, rule, f"{self.catalog.names(lost)} can't stay without {self.name(card)}.")
                self.bin(s, lost)
            self.set_kit(s, seat, kit)

    def discard(self, s: State, seat: int, cards: Iterable[str]) -> None:
        for card in cards:
            if card in s.hands[seat] or card in self.sheet(s.kits[seat]).items or card in s.kits[seat].cards:
                self.take(s, seat, card)
                self.bin(s, (card,))

    def set_kit(self, s: State, seat: int, kit: Kit) -> None:
        """Change a player's cards in play, and put right what no longer fits."""
        sheet = self.sheet(kit)
        while sheet.cramped:
            item = sheet.cramped
            self.say(s, "classic.item.slots", f"{self.names[seat]} has no hand free for {self.name(item)} any more.")
            kit = kit._replace(equipped=without(kit.equipped, item), carried=(*kit.carried, item))
            sheet = self.sheet(kit)
        s.kits = replaced(s.kits, seat, kit)
        if sheet.overloaded:
            self.push(s, "big", seat)

    def change_level(self, s: State, seat: int, change: int, rule: str, may_win: bool = False) -> None:
        name, old = self.names[seat], s.levels[seat]
        level = level_after(old, change, self.goal, may_win)
        if level != old:
            s.levels = replaced(s.levels, seat, level)
            self.say(s, rule, f"{name} goes {'up' if level > old else 'down'} to Level {level}.")
        elif change < 0:
            self.say(s, "classic.level.minimum", f"{name} can't go below Level {level}.")

    def crown(self, s: State, winners: Sequence[int], rule: str) -> None:
        if winners:
            s.winners = tuple(sorted(winners))
            who = listed([self.names[seat] for seat in s.winners])
            self.say(s, rule, f"{who} {'win' if winners[1:] else 'wins'} the game!")

    def roll(self, s: State, seat: int, purpose: str, need: int, rule: str) -> None:
        """Roll a player's die. The frame under this one reads it with `rolled`, once it can't be changed."""
        face = self.chance.roll()
        s.roll = Roll(seat, face, s.roll.number + 1 if s.roll else 1)
        self.say(s, rule, f"{self.names[seat]} rolls a {face}.")
        self.push(s, "rolled", seat, purpose, need)

    def rolled(self, s: State) -> int:
        """The last roll, with any Curse on the roller's dice."""
        assert s.roll
        return s.roll.face + self.sheet(s.kits[s.roll.seat]).die_bonus

    def roll_off(self, seats: Sequence[int]) -> list[int]:
        """The seats from the highest roll to the lowest. Those who tie roll again."""
        if len(seats) < 2:
            return list(seats)
        faces = {seat: self.chance.roll() for seat in seats}
        ranks = sorted(set(faces.values()), reverse=True)
        return [seat for face in ranks for seat in self.roll_off([each for each in seats if faces[each] == face])]

    def by_level(self, s: State, seats: Sequence[int]) -> list[int]:
        """The highest Level first, with ties rolled off."""
        ranks = sorted({s.levels[seat] for seat in seats}, reverse=True)
        return [seat for level in ranks for seat in self.roll_off([each for each in seats if s.levels[each] == level])]


def fight_of(s: State) -> Fight:
    assert s.fight
    return s.fight
