"""The steps of the command line."""

from collections.abc import Callable
from fractions import Fraction

from . import retime
from .errors import UsageError
from .model import Step
from .values import parse_factor, parse_time


class StepParser:
    """Checks steps and turns them into functions, without touching any file."""

    def __init__(self, fps: Fraction | None) -> None:
        self.fps = fps
        self.steps: dict[str, Callable[[str], Step]] = {
            "shift": lambda value: retime.shift(self.time(value)),
            "scale": lambda value: retime.scale(parse_factor(value)),
            "sync": lambda value: retime.sync([self.pair(anchor, "@") for anchor in value.split(",")]),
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
