"""`munchkin-nb judge`."""

import json
import sys
from argparse import ArgumentParser, Namespace

from ..core.errors import MunchkinError
from ..core.files import read_bytes, read_stream
from ..core.sharing import parse_scenarios


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="JSON or TOML; JSON may hold a list; - is standard input")
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")


def run(args: Namespace) -> int:
    piped = args.file == "-"
    try:
        found = parse_scenarios(read_stream(sys.stdin.buffer) if piped else read_bytes(args.file), args.file)
        verdicts = [scenario.judge() for scenario in (found if isinstance(found, list) else [found])]
    except MunchkinError as error:
        raise MunchkinError(f"{'standard input' if piped else args.file}: {error}") from None
    if args.json:
        data = [verdict.to_dict() for verdict in verdicts]
        print(json.dumps(data if isinstance(found, list) else data[0], indent=2))
    else:
        print("\n\n".join(map(str, verdicts)))
    return 0
