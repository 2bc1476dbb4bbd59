"""Breaking text into balanced lines."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from .model import Cue, Step
from .text import Line, join, visible, words


class Layout(NamedTuple):
    """A way to set the words from some word on. The smallest is the best."""

    lines: int
    squares: int
    first_break: int


def wrap(width: int) -> Step:
    def wrapped(cue: Cue) -> Cue:
        return replace(cue, lines=[line for each in paragraphs(cue.lines) for line in fill(each, width)])

    return lambda cues: list(map(wrapped, cues))


def paragraphs(lines: list[Line]) -> list[list[Line]]:
    found: list[list[Line]] = []
    for line in lines:
        if not found or visible(line).startswith("- "):
            found.append([])
        found[-1] += words(line)
    return found


def breaks(paragraph: list[Line], start: int, width: int) -> Iterator[tuple[int, int]]:
    """Where a line that begins at this word may end, and its length then."""
    length = len(paragraph[start])
    yield start + 1, length
    for index in range(start + 1, len(paragraph)):
        length += 1 + len(paragraph[index])
        if length > width:
            return
        yield index + 1, length


def fill(paragraph: list[Line], width: int) -> Iterator[Line]:
    count = len(paragraph)
    best = {count: Layout(0, 0, count)}
    for start in reversed(range(count)):
        best[start] = min(
            Layout(best[end].lines + 1, best[end].squares + length**2, end)
            for end, length in breaks(paragraph, start, width)
        )
    start = 0
    while start < count:
        end = best[start].first_break
        yield join(paragraph[start:end])
        start = end
