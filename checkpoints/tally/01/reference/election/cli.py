"""The command line."""

import argparse
import json
import sys
from typing import Any, NoReturn

from election.contest import Contest
from election.errors import TallyError
from election.runoff import Runoff
from election.textfile import read_lines


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise TallyError(message)


def _arguments() -> argparse.Namespace:
    parser = Parser()
    parser.add_argument("command", choices=["count"])
    parser.add_argument("file")
    return parser.parse_args()


def _count(args: argparse.Namespace) -> dict[str, Any]:
    election = read_lines(args.file)
    entered = Contest(election, election.withdrawn)
    dropped = entered.below_threshold()
    contest = entered.without(dropped)
    if not contest.standing:
        raise TallyError("too few candidates are standing")
    return {"papers": contest.summary(), "dropped": dropped, **Runoff(contest).count()}


def main() -> int:
    sys.set_int_max_str_digits(0)
    try:
        print(json.dumps(_count(_arguments())))
    except TallyError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
