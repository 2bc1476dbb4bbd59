"""Playing a plan from its beginning."""

from bisect import bisect
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from .decision import NOBODY, Call, Situation
from .model import Plan
from .rotation import Rotation
from .staff import Worker


class Segment(NamedTuple):
    """A period in which nothing changes."""

    start: int
    end: int
    call: Call
    situation: Situation


def survey(plan: Plan, rotations: list[Rotation], staff: dict[str, Worker], now: int) -> Situation:
    return Situation(
        plan.people,
        lineups=[(rotation.layer, rotation.lineup(now)) for rotation in rotations],
        away={name for name, worker in staff.items() if now in worker.away},
    )


def fixed_edges(rotations: list[Rotation], staff: dict[str, Worker]) -> Iterator[int]:
    for rotation in rotations:
        yield from rotation.shifts.edges
    for worker in staff.values():
        yield from worker.away.edges


def simulate(plan: Plan, marks: list[int]) -> Iterator[Segment]:
    """The segments up to the last mark. None runs across a mark."""
    horizon = max(marks)
    now = min(marks + [layer.start for layer in plan.layers])
    staff = {name: Worker(person, now, horizon) for name, person in plan.people.items()}
    rotations = [Rotation(layer, horizon) for layer in reversed(plan.layers)]
    edges = sorted({*marks, *fixed_edges(rotations, staff)})
    while now < horizon:
        situation = survey(plan, rotations, staff, now)
        segment = Segment(now, edges[bisect(edges, now)], situation.decide(), situation)
        yield segment
        now = segment.end


def stretches(plan: Plan, marks: list[int]) -> Iterator[tuple[str, list[Segment]]]:
    for name, segments in groupby(simulate(plan, marks), key=lambda segment: segment.call.person):
        if name != NOBODY:
            yield name, list(segments)


def during(plan: Plan, start: int, end: int) -> list[Segment]:
    return [segment for segment in simulate(plan, [start, end]) if segment.start >= start]


def at(plan: Plan, times: list[int]) -> list[Segment]:
    """The segments that start at these times."""
    wanted = set(times)
    played = simulate(plan, [*times, max(times) + 1])
    segments = {segment.start: segment for segment in played if segment.start in wanted}
    return [segments[time] for time in times]
