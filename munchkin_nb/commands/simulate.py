"""`munchkin-nb simulate`."""

import io
import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from ..core.errors import FileError, MunchkinError
from ..core.game import engine_class
from ..core.registry import RULESETS, ruleset_name
from ..core.words import plural, quoted
from ..lab.simulation.plan import Plan
from ..lab.simulation.running import write_csv
from ..lab.simulation.workers import chosen_executor
from .card_list import add_reading_arguments, read_list


def add_run_arguments(parser: ArgumentParser) -> None:
    """The arguments shared with `soak`."""
    parser.add_argument("ruleset", metavar="RULESET", help=", ".join(RULESETS))
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="how many games (1000)")
    parser.add_argument("--max-turns", type=int, default=2000, metavar="T", help="stop a game here (2000)")
    parser.add_argument("--ruling", action="append", default=[], metavar="SWITCH=VALUE", help="may be repeated")
    parser.add_argument("--cards", metavar="FILE", help="deal your own card list, as `deck check` reads it")
    parser.add_argument("--with-practice", action="store_true", help="shuffle those cards into the practice deck")
    add_reading_arguments(parser)
    add_worker_arguments(parser)


def add_worker_arguments(parser: ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=int, default=1, metavar="W", help="processes on this machine (1)")
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on a Dask cluster: tcp://HOST:8786")


def game_settings(args: Namespace) -> dict[str, Any]:
    """What the shared arguments ask of `new_game`."""
    rulings: dict[str, Any] = {}
    for ruling in args.ruling:
        switch, equals, value = (part.strip() for part in ruling.partition("="))
        if not equals:
            raise MunchkinError(f"--ruling: {quoted(ruling)} has no value. Write it like winning_level=6.")
        with suppress(ValueError):
            value = json.loads(value[:40].lower())
        rulings[switch] = value
    return {"rulings": rulings, "max_turns": args.max_turns, "cards": _cards(args)}


def _cards(args: Namespace) -> object:
    if args.cards is None:
        if args.with_practice or args.column or args.kind:
            raise MunchkinError("--cards: --with-practice, --column and --kind are for a card list. Name its file.")
        return None
    if "cards" not in engine_class(args.ruleset).extras:
        raise MunchkinError(f"--cards: {RULESETS[ruleset_name(args.ruleset)]} has only its own cards. Leave this out.")
    found = read_list(args.cards, args)
    cards = found.cards.with_practice() if args.with_practice else found.cards
    # On standard error, as the rows may be going to standard output.
    print(found, *filter(None, (*cards.decks.notes, cards.decks.shortage)), sep="\n", file=sys.stderr)
    return cards


def configure(parser: ArgumentParser) -> None:
    add_run_arguments(parser)
    parser.add_argument("--players", type=int, default=4, metavar="P", help="how many players (4)")
    parser.add_argument("--seed", type=int, metavar="S", help="one seed always gives the same rows (a fresh one)")
    parser.add_argument("--bots", metavar="NAMES", help="one bot for all seats, or one a seat with commas between")
    parser.add_argument("--out", default="-", metavar="FILE.csv", help="where the rows go (standard output)")


def run(args: Namespace) -> int:
    bots = args.bots.split(",") if args.bots and "," in args.bots else args.bots
    plan = Plan.checked(args.ruleset, args.games, args.players, args.seed, bots, True, **game_settings(args))
    piped = args.out == "-"
    if piped and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")  # The same bytes as --out writes, on any system.
    with chosen_executor(args.workers, args.scheduler) as executor:
        try:
            with nullcontext(sys.stdout) if piped else Path(args.out).open("w", encoding="utf-8", newline="") as stream:
                write_csv(plan, stream, executor, progress=False if piped and sys.stdout.isatty() else None)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise FileError(f"{args.out}: can't be written ({error.strerror}). Choose another place.") from None
        except KeyboardInterrupt:
            print(f"Stopped. The games finished so far are kept. The seed was {plan.setup.seed}.", file=sys.stderr)
            raise
    if not piped:
        print(f"Wrote {plural(plan.games, 'game')} to {args.out}, from seed {plan.setup.seed}.")
    return 0
