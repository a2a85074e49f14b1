"""`munchkin-nb serve`."""

import asyncio
import logging
import os
import re
import secrets
import threading
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..app import store
from ..app.kernel import LOG_FORMAT
from ..app.limits import Limits
from ..app.notebooks import bundled, visible_files
from ..app.options import Options
from ..app.welcome import address, welcome
from ..core.errors import FileError, MunchkinError

TOKEN_VARIABLE = "MUNCHKIN_NB_TOKEN"
_SHORTEST_TOKEN = 8


def between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (re.fullmatch(r"[0-9]{1,12}", text) and low <= int(text) <= high):
            raise ArgumentTypeError(f"give a whole number from {low} to {high}")
        return int(text)

    return number


def _base_url(text: str) -> str:
    parts = [part for part in text.split("/") if part]
    if not all(re.fullmatch(r"[\w~@-][\w.~@-]*", part, re.ASCII) for part in parts):
        raise ArgumentTypeError("give only the path, such as /munchkin/")
    return "/".join(["", *parts, ""])


def configure(parser: ArgumentParser) -> None:
    usual = Options(bundled())
    add = parser.add_argument
    add(
        "folder", metavar="DIR", nargs="?", type=Path, default=usual.folder, help="your own notebooks, in place of ours"
    )
    add(
        "--port", metavar="N", type=between(0, 65535), default=usual.port, help="default %(default)s; 0 is any free one"
    )
    add("--host", metavar="H", default=usual.host, help="default: this machine only; 0.0.0.0 lets your network in")
    add("--no-browser", action="store_true", help="don't open a browser")
    add("--token", nargs="?", const=secrets.token_urlsafe(12), help="ask visitors for this word, or for a random one")
    add("--base-url", metavar="PATH", type=_base_url, default="/", help="the path behind a reverse proxy")
    add("--store", metavar="FILE", type=Path, help="keep games in progress in this file, not in your data folder")
    add = parser.add_argument_group("limits").add_argument
    for name, unit, kind, default, job in (
        ("--seats", "N", between(1, 1000), usual.seats, "pages open at once, each with a kernel"),
        ("--spares", "N", between(0, 1000), usual.spares, "kernels preheated for the next visitors"),
        ("--idle", "SECONDS", between(1, 10**7), usual.idle, "end the kernel of an open page left untouched"),
        ("--absent", "SECONDS", between(1, 10**7), usual.absent, "end a kernel that no page is connected to"),
        ("--max-upload", "MB", between(1, 6), usual.limits.upload // 10**6, "one uploaded file"),
        ("--max-games", "N", between(1, 10**7), usual.limits.games, "games in one simulation"),
        ("--max-seconds", "N", between(1, 10**5), usual.limits.seconds, "the length of one simulation"),
    ):
        add(name, metavar=unit, type=kind, default=default, help=f"{job} (default %(default)s)")


def _options(args: Namespace) -> Options:
    if not visible_files(args.folder):
        raise FileError(f"{args.folder}: this is not a folder with notebooks in it. Name one, or none to serve ours.")
    # Taken out of the environment, which the kernels inherit.
    from_environment = os.environ.pop(TOKEN_VARIABLE, None)
    token = from_environment if args.token is None else args.token
    if token is not None and len(token := token.strip()) < _SHORTEST_TOKEN:
        raise MunchkinError(f"--token: use {_SHORTEST_TOKEN} characters or more, or give none to get a random one.")
    if args.store:
        store.check(args.store)
    else:
        with suppress(OSError):  # The site works without a store, and says that it has none.
            store.usual_path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return Options(
        folder=args.folder.resolve(),
        host=args.host,
        port=args.port,
        base_url=args.base_url,
        token=token,
        seats=args.seats,
        spares=args.spares,
        idle=args.idle,
        absent=args.absent,
        store=(args.store or store.usual_path()).resolve(),
        limits=Limits(args.max_upload * 10**6, args.max_games, args.max_seconds),
    )


def run(args: Namespace) -> int:
    options = _options(args)
    from ..app.server import serve  # Voilà is slow to import, and a mistake above should be told at once.

    def started(options: Options) -> None:
        print(welcome(options), flush=True)
        if why := store.trouble(options.store):
            logging.error("Games can't be kept in %s (%s). Name another file with --store.", options.store, why)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=(address(options),), daemon=True).start()

    logging.basicConfig(level=logging.ERROR, format=LOG_FORMAT)
    asyncio.run(serve(options, started))
    return 0
