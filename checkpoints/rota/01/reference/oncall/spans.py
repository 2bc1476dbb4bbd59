"""Sets of moments."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .times import DAY, WEEKDAYS

Span = tuple[int, int]


class Spans:
    """The union of some periods."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self.edges: list[int] = []
        for start, end in sorted(spans):
            if start >= end:
                continue
            if self.edges and start <= self.edges[-1]:
                self.edges[-1] = max(self.edges[-1], end)
            else:
                self.edges += [start, end]

    def __contains__(self, time: int) -> bool:
        return bisect(self.edges, time) % 2 == 1


class Window(NamedTuple):
    days: set[int]
    opens: int
    length: int


def openings(windows: list[Window], start: int, end: int) -> Iterator[Span]:
    """At least those openings of the windows that reach into a period."""
    for day in range(start // DAY - 2, end // DAY + 2):
        for window in windows:
            if day % len(WEEKDAYS) in window.days:
                opens = day * DAY + window.opens
                yield opens, opens + window.length
