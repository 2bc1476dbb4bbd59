"""The command line."""

import argparse
import json
import sys
from typing import Any, NoReturn

from election.counting import Rules, count
from election.errors import TallyError
from election.textfile import read_lines
from election.words import positive


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise TallyError(message)


def _arguments() -> argparse.Namespace:
    parser = Parser()
    parser.add_argument("command", choices=["count"])
    parser.add_argument("file")
    parser.add_argument("--seats", type=positive, default=1)
    parser.add_argument("--restart", action="store_true")
    return parser.parse_args()


def _count(args: argparse.Namespace) -> dict[str, Any]:
    election = read_lines(args.file)
    rules = Rules(args.seats, args.restart)
    return count(election, rules)


def main() -> int:
    sys.set_int_max_str_digits(0)
    try:
        print(json.dumps(_count(_arguments())))
    except TallyError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
