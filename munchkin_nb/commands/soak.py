"""`munchkin-nb soak`."""

from argparse import ArgumentParser, Namespace

from ..lab.simulation.workers import chosen_executor
from ..lab.soak import soak
from .simulate import add_run_arguments, game_settings


def configure(parser: ArgumentParser) -> None:
    add_run_arguments(parser)
    parser.add_argument("--players", type=int, metavar="P", help="only this many players (every count in turn)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="another seed plays other games (0)")
    parser.add_argument("--allow-stalls", action="store_true", help="report games that reach --max-turns, but pass")


def run(args: Namespace) -> int:
    with chosen_executor(args.workers, args.scheduler) as executor:
        report = soak(args.ruleset, args.games, args.players, args.seed, executor, None, **game_settings(args))
    print(report)
    if report.failures:
        print("To see one again: mk.play_out(mk.new_game(RULESET, len(bots), seed), bots), with the same settings.")
    return int(any(failure.kind != "stall" or not args.allow_stalls for failure in report.failures))
