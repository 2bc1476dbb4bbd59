"""The command line."""

import argparse
import json
import sys
from typing import Any, NoReturn

from election.ballots import Election
from election.counting import Rules, count
from election.errors import TallyError
from election.gridfile import read_grid
from election.textfile import read_lines
from election.words import positive


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise TallyError(message)


def _arguments() -> argparse.Namespace:
    parser = Parser()
    parser.add_argument("command", choices=["count"])
    parser.add_argument("files", nargs="+")
    parser.add_argument("--seats", type=positive, default=1)
    parser.add_argument("--method", choices=["runoff", "pairs"], default="runoff")
    parser.add_argument("--restart", action="store_true")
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
    rules = Rules(args.seats, args.restart, args.method)
    return count(election, rules)


def main() -> int:
    sys.set_int_max_str_digits(0)
    try:
        print(json.dumps(_count(_arguments())))
    except TallyError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
