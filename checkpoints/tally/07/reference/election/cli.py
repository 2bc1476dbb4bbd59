"""The command line."""

import argparse
import json
import sys
from typing import Any, NoReturn

from election.arithmetic import Arithmetic
from election.ballots import Election
from election.counting import Rules, count, refill, swing
from election.errors import TallyError
from election.gridfile import read_grid
from election.groupfile import read_groups
from election.textfile import read_lines
from election.vacancy import Vacancy
from election.words import positive


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise TallyError(message)


def _arguments() -> argparse.Namespace:
    parser = Parser()
    commands = parser.add_subparsers(dest="command", required=True)
    counting, refilling, swinging = map(commands.add_parser, ["count", "refill", "swing"])
    for command in (counting, refilling, swinging):
        command.add_argument("files", nargs="+")
        command.add_argument("--groups")
        command.add_argument("--places", choices=[*"0123456789", "exact"], default="4")
    for command in (counting, refilling):
        command.add_argument("--method", choices=["runoff", "pairs"], default="runoff")
        command.add_argument("--restart", action="store_true")
    for command in (counting, swinging):
        command.add_argument("--seats", type=positive, default=1)
    swinging.add_argument("--paper", required=True)
    swinging.set_defaults(method="pairs", restart=False)
    refilling.set_defaults(seats=None)
    refilling.add_argument("--result", required=True)
    refilling.add_argument("--vacate", action="append", required=True)
    return parser.parse_args()


def _read(paths: list[str]) -> Election:
    election, *others = (
        read_grid(path) if path.lower().endswith(".csv") else read_lines(path) for path in paths
    )
    for other in others:
        election.merge(other)
    return election


def _count(args: argparse.Namespace) -> dict[str, Any]:
    if args.restart and args.method == "pairs":
        raise TallyError("only the run-off count can restart")
    election = _read(args.files)
    groups = [] if args.groups is None else read_groups(args.groups, election)
    arithmetic = Arithmetic(None if args.places == "exact" else int(args.places))
    rules = Rules(args.seats, args.restart, args.method, groups, arithmetic)
    if args.command == "refill":
        return refill(election, Vacancy(election, args.result, args.vacate), rules)
    if args.command == "swing":
        return swing(election, args.paper, rules)
    return count(election, rules)


def main() -> int:
    sys.set_int_max_str_digits(0)
    try:
        print(json.dumps(_count(_arguments())))
    except TallyError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
