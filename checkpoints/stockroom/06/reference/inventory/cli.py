"""The command line."""

import argparse
import json
import sys
from pathlib import Path
from typing import NoReturn

from inventory.fields import day
from inventory.journal import Journal
from inventory.periods import Books
from inventory.report import report


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def main() -> int:
    sys.set_int_max_str_digits(0)
    parser = Parser()
    parser.add_argument("command", choices=["report"])
    parser.add_argument("journal", type=Path)
    parser.add_argument("--as-of", type=day)
    try:
        args = parser.parse_args()
        journal = Journal(args.journal.read_bytes().decode("utf-8-sig"))
    except (OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(json.dumps(report(Books(journal), args.as_of)))
    return 0
