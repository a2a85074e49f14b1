"""Torchlight, an invented game. The tests run this as a notebook's cell, and import it as an installed package."""

from dataclasses import dataclass
from typing import NamedTuple

import munchkin_nb as mk

CARDS = range(1, 31)
RULES = {
    "torchlight.turn": {
        "title": "Your turn",
        "text": "Play a torch, then draw one. The old one goes under the deck.",
    },
    "torchlight.brighter": {
        "title": "A brighter torch",
        "text": "A torch higher than the last one scores a die roll. Any other scores the gloom.",
        "switch": "gloom",
    },
    "torchlight.win": {"title": "Winning", "text": "First to ten times the winning Level wins."},
}
steps = mk.Steps()


@dataclass
class Cave(mk.State):
    hands: list[list[int]]
    deck: list[int]
    top: int
    points: list[int]
    stack: list[mk.Frame]
    turn: int = 0


class View(NamedTuple):
    last_torch: int
    points: tuple[int, ...]
    hand: tuple[int, ...]
    cards: tuple[mk.Face, ...]


def face(card):
    return mk.Face(card, f"Torch {card}", "Torch", "orange", corner=str(card))


@steps.step("next")
def next_turn(game, state):
    state.turn += 1
    game.push(state, "next")
    game.push(state, "play", (state.turn - 1) % game.players)


@steps.step("play")
def ask(game, state, seat):
    return [mk.Option("play", card) for card in sorted(state.hands[seat])]


@steps.answer("play")
def play(game, state, chosen, seat):
    points = game.chance.roll() if chosen.card > state.top else game.rulings.gloom
    state.points[seat] += points
    state.hands[seat].remove(chosen.card)
    state.hands[seat].append(state.deck.pop(0))
    state.deck.append(state.top)
    state.top = chosen.card
    game.say(state, "torchlight.brighter", f"{game.names[seat]} plays {chosen.card} and scores {points}.")


class Torchlight(mk.Machine):
    seating = mk.Seating(2, 7)
    steps = steps

    def start(self):
        top, *deck = self.chance.shuffled(CARDS)
        hands = [[deck.pop() for _ in range(3)] for _ in range(self.players)]
        return Cave(hands, deck, top, [0] * self.players, [mk.Frame("next")])

    def winners(self, state):
        return [seat for seat, points in enumerate(state.points) if points >= 10 * self.rulings.winning_level]

    def halted(self, state):
        return super().halted(state) or bool(self.winners(state))

    def view(self, state, seat):
        hand = () if seat is None else tuple(sorted(state.hands[seat]))
        return View(state.top, tuple(state.points), hand, tuple(map(face, hand)))

    def shuffle_unseen(self, state, seat, chance):
        state = state.copy()
        piles = [state.deck, *(hand for owner, hand in enumerate(state.hands) if owner != seat)]
        cards = chance.shuffled(sorted(card for pile in piles for card in pile))
        for pile in piles:
            pile[:] = [cards.pop() for _ in pile]
        return state


@dataclass(frozen=True, kw_only=True)
class Score(mk.Verdict):
    least: int


class Play(mk.Scenario[Score]):
    switches = ("gloom",)

    kind: str = "torchlight.play"
    top: int
    card: int

    def _rule(self):
        least = 1 if self.card > self.top else self.rulings.gloom
        said = f"It scores at least {least}."
        return Score(headline=said, steps=[mk.Step(said, "torchlight.brighter")], least=least)


def thrifty(view, options):
    return next((option for option in options if option.card > view.last_torch), options[0])


def register(**changes):
    parts = {
        "rules": RULES,
        "engine": Torchlight,
        "scenarios": [Play],
        "switches": {"gloom": mk.Switch("Points for a dim torch", {0: "None", 1: "One", 3: "Three"})},
        "shared_switches": ["winning_level"],
        "bots": {"thrifty": lambda chance: thrifty},
        "sample_hand": lambda: [face(3), face(17)],
    }
    mk.register_ruleset("torchlight", "Torchlight", **parts | changes)


register()
