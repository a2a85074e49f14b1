"""A prepared game of Munchkin that a test can drive in a few words."""

import pytest

import munchkin_nb as mk
from munchkin_nb.classic.cards import CardSet
from munchkin_nb.classic.game import arrange

PASS = mk.Option("pass")


def with_cards(*designs):
    return CardSet(designs, practice=True)


class Table:
    """Plain Level 1 players make up three seats. Each move is checked against the invariants and the referee."""

    def __init__(self, *players, **position):
        self.game = arrange([*players, *[{}] * (3 - len(players))], **position)

    @property
    def view(self):
        return self.game.view()

    @property
    def topic(self):
        return self.game.decision.topic

    @property
    def seat(self):
        return self.game.decision.seat

    @property
    def levels(self):
        return list(self.view.levels)

    @property
    def score(self):
        return tuple(self.view.tally()[:2])

    def kit(self, seat=0):
        return self.view.kits[seat]

    def hand(self, seat=0):
        return list(self.game.view(seat).hand)

    def strength(self, seat=0):
        return self.view.player(seat).strength

    def cited(self, rule):
        return any(line.rule == rule for line in self.game.log)

    def offered(self, verb):
        return [option for option in self.game.decision.options if option.verb == verb]

    def play(self, option):
        assert self.game.prompt
        assert all(self.game.describe(each) for each in self.game.decision.options)
        self.game.play(option)
        assert self.game._engine.faults(self.game._state) == []
        if self.view.fight:
            verdict = self.view.scenario().judge()
            assert (verdict.munchkin_strength, verdict.monster_strength) == self.score
        return self

    def do(self, verb, card=None, target=None, amount=None, seat=None):
        """Everyone passes until this move is on offer."""
        option = mk.Option(verb, card, target, amount)
        while option not in self.game.decision.options or seat not in (None, self.seat):
            assert PASS in self.game.decision.options, (option, self.game.decision)
            self.play(PASS)
        return self.play(option)

    def until(self, seat):
        while self.seat != seat:
            self.play(PASS)
        return self

    def settle(self):
        """Everyone passes for as long as they can."""
        while self.game.decision and PASS in self.game.decision.options:
            self.play(PASS)
        return self

    def ask(self, helper=1, share=0):
        return self.do("ask", target=helper).do("offer", target=helper, amount=share).do("accept")

    def run(self, place=0):
        return self.do("run", target=place)

    def sell(self, *items):
        self.do("sell")
        for item in items:
            self.do("pick", item)
        return self.do("done")

    def refused(self, verb, card=None, target=None):
        """The rule that a refusal cites."""
        with pytest.raises(mk.IllegalMove) as error:
            self.game.play(mk.Option(verb, card, target))
        return str(error.value).rpartition("[")[2].rstrip("]")


def fight(monster, *players, **position):
    """The first seat has kicked the door onto this monster."""
    return Table(*players, doors=[monster, *position.pop("doors", [])], **position).do("kick")


def quiet(*players, **position):
    """The first seat has kicked a harmless door and looted: it holds Mate and Understudy too."""
    return Table(*players, doors=["mate", "understudy", *position.pop("doors", [])], **position).do("kick").do("loot")
