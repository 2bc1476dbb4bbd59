"""The command line."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from fractions import Fraction
from typing import NoReturn

from . import srt
from .errors import CuesError, UsageError
from .files import load
from .finish import snap
from .overlap import separate
from .steps import StepParser


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse_arguments(argv: list[str]) -> Namespace:
    parser = Parser()
    parser.add_argument("file")
    parser.add_argument("steps", nargs="*")
    return parser.parse_intermixed_args(argv)


def convert(options: Namespace) -> Iterable[str]:
    steps = list(map(StepParser().parse, options.steps))
    cues = load(options.file)
    for step in steps:
        cues = step(cues)
    return srt.write(separate(snap(cues, Fraction(1000))))


def main(argv: list[str]) -> int:
    sys.set_int_max_str_digits(0)
    try:
        rows = convert(parse_arguments(argv))
    except CuesError as error:
        print(f"error: {error}", file=sys.stderr)
        return error.status
    sys.stdout.buffer.write("".join(f"{row}\n" for row in rows).encode())
    return 0
