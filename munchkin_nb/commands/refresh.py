"""`munchkin-nb refresh`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..app.notebooks import notebooks_at
from ..app.refresh import refresh
from ..core.errors import FileError


def add_paths(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        type=Path,
        default=[Path("notebooks")],
        help="a notebook or a folder of them (default: ./notebooks)",
    )


def configure(parser: ArgumentParser) -> None:
    add_paths(parser)
    parser.add_argument(
        "--record",
        action="store_true",
        help="first play the experiments page's recorded games again, as a change to Munchkin's play needs",
    )


def run(args: Namespace) -> int:
    notebooks = notebooks_at(args.paths)
    if args.record:
        from ..lab.experiments.recorded import record

        record()
        print("The experiments' games are recorded again.", flush=True)
    status = 0
    for notebook in notebooks:
        try:
            print(f"{notebook}: {'refreshed' if refresh(notebook) else 'unchanged'}", flush=True)
        except FileError as error:
            print(f"munchkin-nb: {error}", file=sys.stderr)
            status = 2
    return status
