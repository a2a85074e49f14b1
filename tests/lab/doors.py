"""A game of one decision whose true chances are known: each door wins so many times in 100, on luck of its own."""

from dataclasses import dataclass, replace

import munchkin_nb as mk


@dataclass
class Hall(mk.State):
    winner: int | None = None
    turn: int = 1

    def copy(self):
        return replace(self)


class Doors(mk.Engine):
    extras = ("odds",)

    def start(self):
        return Hall()

    def advance(self, state):
        doors = tuple(mk.Option("open", target=door) for door in range(len(self.setup.extras["odds"])))
        return mk.Decision(0, doors) if state.winner is None else None

    def apply(self, state, decision, option):
        behind = [self.chance.below(100) < odds for odds in self.setup.extras["odds"]]
        state.winner = 0 if behind[option.target] else 1
        self.say(state, "doors.open", "There is gold." if behind[option.target] else "There is a dragon.")

    def winners(self, state):
        return [state.winner]


def register():
    rules = {"doors.open": {"title": "Doors", "text": "Open one. Gold wins, and a dragon loses."}}
    mk.register_ruleset("doors", "Doors", engine=Doors, rules=rules)


def first_door(odds, seed):
    game = mk.new_game("doors", 2, seed, odds=odds)
    game.play(game.decision.options[0])
    return game
