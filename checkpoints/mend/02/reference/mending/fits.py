"""The ways in which one hunk fits a file."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from mending.hunks import Hunk


class Leeway(NamedTuple):
    fuzz: int
    resume: bool


class Fit(NamedTuple):
    """Fits sort in order of preference."""

    start: int
    lines_after: int
    already: bool
    top: int
    bottom: int
    end: int
    offset: int
    end_offset: int


def fits(lines: list[str], hunk: Hunk, leeway: Leeway) -> Iterator[Fit]:
    if not hunk.old and hunk.start <= len(lines):
        yield Fit(hunk.start, len(lines) - hunk.start, False, 0, 0, hunk.start, 0, 0)
    for (top, bottom), already in product(_trims(hunk, leeway.fuzz), {False, leeway.resume}):
        part = hunk.trimmed(top, bottom)
        sought = part.new if already else part.old
        for start in _occurrences(lines, sought):
            end = start + len(sought)
            yield Fit(start, len(lines) - end, already, top, bottom, end, start - part.start, end - part.end)


def _trims(hunk: Hunk, fuzz: int) -> Iterator[tuple[int, int]]:
    changes = [index for index, step in enumerate(hunk.steps) if step.sign != "="]
    above, below = (changes[0], len(hunk.steps) - 1 - changes[-1]) if changes else (0, 0)
    return product(range(min(above, fuzz) + 1), range(min(below, fuzz) + 1))


def _occurrences(lines: list[str], sought: list[str]) -> list[int]:
    if not sought:
        return []
    return [
        start
        for start, line in enumerate(lines)
        if line == sought[0] and lines[start : start + len(sought)] == sought
    ]
