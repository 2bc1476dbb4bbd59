"""The command line."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from mending import commands
from mending.text import MendError


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MendError(message)


def _count(text: str) -> int:
    if not (text.isascii() and text.isdecimal()):
        raise MendError(f"{text!r} is not a number of lines")
    return int(text)


def _parser() -> Parser:
    parser = Parser()
    subparsers = parser.add_subparsers(required=True)

    def command(name: str, run: Callable[[argparse.Namespace], commands.Reply], *paths: str) -> Parser:
        subparser = subparsers.add_parser(name)
        subparser.set_defaults(run=run)
        for path in paths:
            subparser.add_argument(path, type=Path)
        return subparser

    diff = command("diff", commands.run_diff, "old", "new")
    diff.add_argument("--context", type=_count, default=2)
    diff.add_argument("--unique", action="store_true")
    apply = command("apply", commands.run_apply, "target")
    apply.add_argument("patches", type=Path, nargs="+")
    return parser


def main() -> int:
    try:
        args = _parser().parse_args()
        reply: commands.Reply = args.run(args)
    except (MendError, OSError, UnicodeError) as error:
        reply = commands.Reply(2, "", f"error: {error}\n")
    sys.stdout.buffer.write(reply.out.encode())
    sys.stderr.buffer.write(reply.err.encode())
    return reply.code
