"""Games on chosen deals."""

import munchkin_nb as mk
from munchkin_nb.mighty.printed import CARDS

DECK = list(CARDS)


class Stacked(mk.Chance):
    """Deals these decks in turn."""

    def __init__(self, decks):
        super().__init__(0)
        self.decks = iter(decks)

    def shuffled(self, things):
        return next(self.decks)


def play(game, *cards):
    for card in cards:
        game.play(mk.Option("play", card))


def offered(game):
    return [option.card for option in game.decision.options]


def midway(moves, players=4, seed=1):
    game, chance = mk.new_game("mighty", players, seed), mk.Chance(seed)
    for _ in range(moves):
        game.play(chance.pick(game.decision.options))
    return game
