"""How often the review finds a planted blunder, how often it blames one of two equal moves, and what it costs.

python -m tests.benchmarks.bench_review [doors] [blunders] [equals] [whole] [time]
"""

import sys
import time
from itertools import count, islice
from statistics import fmean, median
from unittest.mock import patch

import munchkin_nb as mk
from munchkin_nb import lab
from munchkin_nb.core.game import engine_class
from munchkin_nb.core.odds import rate_interval
from munchkin_nb.lab.analysis.history import History
from munchkin_nb.lab.analysis.mistakes import Inquiry
from munchkin_nb.lab.analysis.options import outcomes
from munchkin_nb.lab.intervals import mean
from tests.lab import doors

PASS, KICK = mk.Option("pass"), mk.Option("kick")


def report(name, inquiries):
    blamed = []
    for inquiry in inquiries:
        list(inquiry.work())
        blamed.append(bool(inquiry.mistake))
    low, high = rate_interval(sum(blamed), len(blamed))
    print(f"{name}: blamed {sum(blamed)} of {len(blamed)} ({low:.1%} to {high:.1%})", flush=True)


def known_doors():
    doors.register()
    for odds, trials in [([50] * 2, 500), ([50] * 8, 500), *(([40, 40 + lead], 100) for lead in (10, 20, 40))]:
        report(f"doors {odds}", (Inquiry(History(doors.first_door(odds, n)), 0, n) for n in range(trials)))


def planted(plant, most_a_game=1):
    """Sensible bots play until `plant` names another move, and then to the end of the next turn."""
    bot = mk.make_bot("classic")
    for seed in count():
        game, found = mk.new_game("classic", 4, seed), 0
        while (decision := game.decision) and found < most_a_game:
            view = game.view(decision.seat)
            usual = bot(view, decision.options)
            if (other := plant(view, usual)) in decision.options:
                twin, found = game.copy(), found + 1
                twin.play(other)
                while twin.decision and twin.turns <= game.turns + 1:
                    twin.play(bot(twin.view(twin.decision.seat), twin.decision.options))
                yield History(twin), len(game.moves)
            game.play(usual)


def runs_from_a_kill(least_level):
    def plant(view, usual):
        own = view.fight and view.fight.fighter == view.seat and view.levels[view.seat] >= least_level
        return own and usual.verb == "boost" and not view.tally().wins and PASS

    return plant


def gives_a_level_away(view, usual):
    leader = max((seat for seat in range(4) if seat != view.seat), key=view.levels.__getitem__)
    return usual.verb == "level_up" and view.levels[view.seat] >= 5 and usual._replace(target=leader)


def cost(history, move):
    """Of the planted move against the bot's, on 200 deals that the review never sees."""
    game, (seat, played) = history.position(move), history.moves[move]
    usual = mk.make_bot("classic")(game.view(seat), game.decision.options)
    worse, better = (
        fmean(end.chance for end in islice(outcomes(game, seat, 0, [each]), 200)) for each in (played, usual)
    )
    return better - worse


def blunders():
    """Not every planted move is a blunder: a fight for the game may be lost anyway, and running saves the card."""
    by_cost = {0.2: [], 0.1: [], 0.05: [], 0.03: [], -1: []}
    for plant in (runs_from_a_kill(9), runs_from_a_kill(5), gives_a_level_away):
        for history, move in islice(planted(plant), 40):
            found = cost(history, move)
            by_cost[next(least for least in by_cost if found >= least)].append(Inquiry(history, move, 1))
    for least, inquiries in by_cost.items():
        report(f"planted moves, in the band of costs from {max(0, least):.0%}", inquiries)


def equals():
    """A second kick, which first shuffles the unseen Doors, is worth the same as the first but has other luck."""
    engine, twin = engine_class("classic"), KICK._replace(amount=1)
    advance, apply = engine.advance, engine.apply

    def offering(self, state):
        decision = advance(self, state)
        doubled = decision and KICK in decision.options
        return decision._replace(options=(*decision.options, twin)) if doubled else decision

    def shuffling(self, state, decision, option):
        if option == twin:
            state.doors[:] = self.chance.shuffled(state.doors)
        apply(self, state, decision, KICK if option == twin else option)

    def inquiries():
        for number, (history, move) in enumerate(planted(lambda view, usual: usual == KICK and KICK, 999)):
            history.decisions[move] = history.decisions[move]._replace(options=(KICK, twin))
            yield Inquiry(history, move, number)

    with patch.object(engine, "advance", offering), patch.object(engine, "apply", shuffling):
        report("one of two equal kicks", islice(inquiries(), 500))


def whole_games():
    """Whether the sensible bot's supposed mistakes cost it wins, with no quick playout or fitted model to judge."""
    claimed, gains = [], []
    for seed in range(5):
        mk.play_out(game := mk.new_game("classic", 4, seed))
        found = lab.review(game, 0, seconds=600)
        for row in (row for row in found.decisions if row["better"]):
            there, ends = found.position(row["move"]), []
            better = next(each for each in there.decision.options if there.describe(each) == row["better"])
            for option in (game.moves[row["move"]][1], better):
                twins = [there.sample(0, 1000 * row["move"] + deal) for deal in range(60)]
                for twin in twins:
                    twin.play(option)
                ends.append([(0 in (winners := mk.play_out(twin))) / max(1, len(winners)) for twin in twins])
            claimed.append(row["lead"])
            gains += [after - before for before, after in zip(*ends, strict=True)]
    value, low, high = mean(gains)
    print(f"{len(claimed)} mistakes of {fmean(claimed):.1%}; in whole games {value:.1%} ({low:.1%} to {high:.1%})")


def timing():
    for ruleset, games in {"classic": 5, "bosses": 3, "mighty": 1}.items():
        seconds, decisions, mistakes = [], 0, 0
        for seed in range(games):
            mk.play_out(game := mk.new_game(ruleset, 4, seed))
            start = time.process_time()
            found = lab.review(game, 0, seconds=600)
            seconds.append(time.process_time() - start)
            decisions, mistakes = decisions + len(found.decisions), mistakes + len(found.mistakes)
        print(f"{ruleset}: median {median(seconds):.1f} s, most {max(seconds):.1f} s; {mistakes} of {decisions} blamed")


if __name__ == "__main__":
    parts = {"doors": known_doors, "blunders": blunders, "equals": equals, "whole": whole_games, "time": timing}
    for part in sys.argv[1:] or parts:
        parts[part]()
