"""The steps of the command line."""

from collections.abc import Callable
from fractions import Fraction

from . import retime, splice
from .errors import UsageError
from .files import format_of, load
from .model import Step
from .values import parse_count, parse_factor, parse_time
from .wrap import wrap


def merge(name: str) -> Step:
    format_of(name)  # An unknown extension is a fault of the command line.
    return lambda cues: cues + load(name).cues


class StepParser:
    """Checks steps and turns them into functions, without touching any file."""

    def __init__(self, fps: Fraction | None) -> None:
        self.fps = fps
        self.steps: dict[str, Callable[[str], Step]] = {
            "shift": lambda value: retime.shift(self.time(value)),
            "scale": lambda value: retime.scale(parse_factor(value)),
            "sync": lambda value: retime.sync([self.pair(anchor, "@") for anchor in value.split(",")]),
            "cut": lambda value: splice.cut(*self.span(value)),
            "pause": lambda value: splice.pause(*self.span(value)),
            "move": self.move,
            "merge": merge,
            "wrap": lambda value: wrap(parse_count(value)),
        }

    def parse(self, step: str) -> Step:
        name, _, value = step.partition("=")
        if name not in self.steps:
            raise UsageError(f"unknown step {name!r}")
        try:
            return self.steps[name](value)
        except ValueError as error:
            raise UsageError(f"{step}: {error}") from error

    def time(self, text: str) -> Fraction:
        return parse_time(text, self.fps)

    def pair(self, text: str, separator: str) -> tuple[Fraction, Fraction]:
        first, _, second = text.partition(separator)
        return self.time(first), self.time(second)

    def span(self, text: str) -> tuple[Fraction, Fraction]:
        start, end = self.pair(text, "..")
        if start >= end:
            raise ValueError("the range is empty")
        return start, end

    def move(self, value: str) -> Step:
        span, _, target = value.partition("@")
        return splice.move(*self.span(span), self.time(target))
