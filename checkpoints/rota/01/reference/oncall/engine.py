"""Playing a plan from its beginning."""

from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from .model import Plan
from .rotation import Rotation

NOBODY = "-"


class Call(NamedTuple):
    person: str
    source: str


class Segment(NamedTuple):
    """A period in which nothing changes, and who could be on call in it, best first."""

    start: int
    end: int
    calls: list[Call]

    @property
    def call(self) -> Call:
        return self.calls[0] if self.calls else Call(NOBODY, NOBODY)


def simulate(plan: Plan, marks: list[int]) -> Iterator[Segment]:
    """The segments up to the last mark. None runs across a mark."""
    horizon = max(marks)
    now = min(marks + [layer.start for layer in plan.layers])
    rotations = [Rotation(layer, horizon) for layer in reversed(plan.layers)]
    edges = sorted(set(marks).union(*(rotation.shifts.edges for rotation in rotations)))
    while now < horizon:
        calls = [Call(name, rotation.layer.name) for rotation in rotations for name in rotation.lineup(now)]
        end = edges[bisect(edges, now)]
        yield Segment(now, end, calls)
        now = end


def during(plan: Plan, start: int, end: int) -> list[Segment]:
    return [segment for segment in simulate(plan, [start, end]) if segment.start >= start]


def at(plan: Plan, times: list[int]) -> list[Segment]:
    segments = {segment.start: segment for segment in simulate(plan, [*times, max(times) + 1])}
    return [segments[time] for time in times]
