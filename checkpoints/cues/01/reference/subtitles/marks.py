"""Text that appears bit by bit."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain

from .model import Cue, Stage
from .text import Line, Token, clean, inked


def make_cue(start: Fraction, end: Fraction, rows: list[list[Token]]) -> Cue:
    stages = []
    shown = 0
    for token in chain(*rows, [end]):
        if isinstance(token, Fraction) and start < (until := min(token, end)):
            stages.append(Stage(start, until, shown))
            start = until
        shown += inked(token)
    return Cue(stages, clean(rows))


def beginning(lines: list[Line], count: int) -> Iterator[Line]:
    """The lines up to so many characters, not counting spaces."""
    for line in lines:
        stops = [stop for stop, token in enumerate(line, 1) if inked(token)][:count]
        if stops:
            yield line[: stops[-1]]
        count -= len(stops)
