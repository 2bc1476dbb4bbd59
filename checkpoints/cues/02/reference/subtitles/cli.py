"""The command line."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from typing import NoReturn

from .errors import CuesError, UsageError
from .files import FORMATS, Format, format_of, load
from .finish import snap
from .model import Step, Track
from .overlap import separate
from .rates import telling_rates
from .steps import StepParser
from .values import parse_factor, require_rate


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse_arguments(argv: list[str]) -> Namespace:
    parser = Parser()
    parser.add_argument("file")
    parser.add_argument("steps", nargs="*")
    parser.add_argument("--to", choices=FORMATS)
    parser.add_argument("--fps", type=parse_factor)
    return parser.parse_intermixed_args(argv)


def plan(options: Namespace, fps: Fraction | None) -> tuple[list[Step], Format, Fraction]:
    """The steps, the output format and its ticks per second."""
    output = FORMATS[options.to] if options.to else format_of(options.file)
    steps = list(map(StepParser(fps).parse, options.steps))
    return steps, output, output.ticks_per_second or require_rate(fps)


def check_without_file(options: Namespace) -> None:
    """Refuses a command line that would be bad whatever the file contained."""
    fps = options.fps
    if not fps and format_of(options.file) is FORMATS["frm"]:
        fps, *others = telling_rates(options.steps)
        for other in others:
            with suppress(UsageError):
                plan(options, other)
                return
    plan(options, fps)


def load_main(options: Namespace) -> Track:
    try:
        return load(options.file)
    except CuesError:
        check_without_file(options)
        raise


def convert(options: Namespace) -> Iterable[str]:
    track = load_main(options)
    steps, output, rate = plan(options, options.fps or track.fps)
    cues = track.cues
    for step in steps:
        cues = step(cues)
    return output.write(separate(snap(cues, rate, output.encode)), rate)


def main(argv: list[str]) -> int:
    sys.set_int_max_str_digits(0)
    try:
        rows = convert(parse_arguments(argv))
    except CuesError as error:
        print(f"error: {error}", file=sys.stderr)
        return error.status
    sys.stdout.buffer.write("".join(f"{row}\n" for row in rows).encode())
    return 0
