"""`munchkin-nb deck`."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace

from ..cardlists import CardList, appraise, read_cards, template, write_cards
from ..core.errors import MunchkinError
from ..core.words import quoted


def configure(parser: ArgumentParser) -> None:
    jobs = parser.add_subparsers(dest="job", required=True, metavar="JOB")
    check = jobs.add_parser("check", help="read a card list and report on it")
    check.add_argument("file", metavar="FILE", help="CSV, TSV, XLSX or JSON; - is standard input")
    check.add_argument("--json", action="store_true", help="print the cards and problems as JSON")
    check.add_argument("--column", action="append", metavar="YOURS=OURS", help="map a header, as in Stufe=level")
    check.add_argument("--kind", action="append", metavar="YOURS=OURS", help="map a kind of card, as in Fluch=curse")
    check.add_argument("--out", metavar="FILE", help="also write the cards as a tidy .csv, .tsv, .xlsx or .json")
    start = jobs.add_parser("template", help="write a list to start from")
    start.add_argument("file", metavar="FILE", help="a new .csv, .tsv, .xlsx or .json file")


def _mapping(option: str, pairs: list[str] | None) -> dict[str, str]:
    for pair in pairs or ():
        if "=" not in pair:
            raise MunchkinError(f"{option}: {quoted(pair)} has no equals sign. Write it as YOURS=OURS.")
    return dict(pair.rsplit("=", 1) for pair in pairs or ())


def _new(path: str) -> str:
    if os.path.lexists(path):
        raise MunchkinError(f"{path}: this file already exists. Choose a new name.")
    return path


def _report(found: CardList) -> str:
    lines = [f"Read {found.headline}.", ""]
    for design in found.cards.designs:
        face = design.card.face()
        details = ", ".join(filter(None, (f"{face.kind} {face.corner}".strip(), face.left, face.right)))
        lines.append(f"{design.copies:4} x {design.name} ({details}) {face.text}".rstrip())
    if found.problems:
        lines += ["", "Problems:", *(f"  {problem.severity}: {problem}" for problem in found.problems)]
    if outliers := appraise(found.cards).outliers:
        lines += ["", "Unlike the base set:", *(f"  {outlier.name}: {outlier.reason}" for outlier in outliers)]
    return "\n".join(lines)


def run(args: Namespace) -> int:
    if args.job == "template":
        write_cards(template(), _new(args.file))
        print(f"Wrote {args.file}.")
        return 0
    source, name = (sys.stdin.buffer, "standard input") if args.file == "-" else (args.file, "")
    found = read_cards(source, _mapping("--column", args.column), _mapping("--kind", args.kind), name=name)
    if args.out:
        write_cards(found.cards, _new(args.out))
    if args.json:
        outliers = [outlier._asdict() for outlier in appraise(found.cards).outliers]
        print(json.dumps(found.to_dict() | {"outliers": outliers}, indent=2))
    else:
        print(_report(found))
    return 0
