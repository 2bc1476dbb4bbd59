"""Cues while they are edited, and once they are ready to be written."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from .text import Line


class Stage(NamedTuple):
    """Exact seconds in which a cue shows so many characters, not counting spaces."""

    start: Fraction
    end: Fraction
    shown: int


@dataclass
class Cue:
    """Each stage ends where the next one starts. The pieces of a cue share an origin and stay neighbours."""

    stages: list[Stage]
    lines: list[Line]
    origin: object = field(default_factory=object)

    @property
    def start(self) -> Fraction:
        return self.stages[0].start

    @property
    def end(self) -> Fraction:
        return self.stages[-1].end


@dataclass
class Track:
    cues: list[Cue]
    fps: Fraction | None = None


Step = Callable[[list[Cue]], list[Cue]]


class Caption(NamedTuple):
    """Times are ticks of the output format, and lines are in its notation."""

    start: int
    end: int
    lines: tuple[str, ...]
