"""`munchkin-nb deck`."""

import json
import os
from argparse import ArgumentParser, Namespace

from ..cardlists import CardList, appraise, template, write_cards
from ..core.errors import MunchkinError
from .card_list import add_reading_arguments, read_list


def configure(parser: ArgumentParser) -> None:
    jobs = parser.add_subparsers(dest="job", required=True, metavar="JOB")
    check = jobs.add_parser("check", help="read a card list and report on it")
    check.add_argument("file", metavar="FILE", help="CSV, TSV, XLSX or JSON; - is standard input")
    check.add_argument("--json", action="store_true", help="print the cards and problems as JSON")
    add_reading_arguments(check)
    check.add_argument("--out", metavar="FILE", help="also write the cards as a tidy .csv, .tsv, .xlsx or .json")
    start = jobs.add_parser("template", help="write a list to start from")
    start.add_argument("file", metavar="FILE", help="a new .csv, .tsv, .xlsx or .json file")


def _new(path: str) -> str:
    if os.path.lexists(path):
        raise MunchkinError(f"{path}: this file already exists. Choose a new name.")
    return path


def _report(found: CardList) -> str:
    lines = [f"Read {found.headline}.", ""]
    for design in found.cards.designs:
        face = design.first(found.cards.home_made).face()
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
    found = read_list(args.file, args)
    if args.out:
        write_cards(found.cards, _new(args.out))
    if args.json:
        outliers = [outlier._asdict() for outlier in appraise(found.cards).outliers]
        print(json.dumps(found.to_dict() | {"outliers": outliers}, indent=2))
    else:
        print(_report(found))
    return 0
