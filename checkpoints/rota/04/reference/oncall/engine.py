"""Playing a plan from its beginning."""

from bisect import bisect
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from .decision import NOBODY, Call, Situation
from .model import Plan
from .rotation import Rotation
from .staff import State, Worker


class Segment(NamedTuple):
    """A period in which nothing changes."""

    start: int
    end: int
    call: Call
    situation: Situation
    states: dict[str, State]


def survey(plan: Plan, rotations: list[Rotation], staff: dict[str, Worker], now: int) -> Situation:
    return Situation(
        plan.people,
        lineups=[(rotation.layer, rotation.lineup(now)) for rotation in rotations],
        away={name for name, worker in staff.items() if now in worker.away},
        tired={name for name, worker in staff.items() if worker.tired(now)},
        due={name for name, worker in staff.items() if worker.since and worker.person.rest},
    )


def fixed_edges(rotations: list[Rotation], staff: dict[str, Worker]) -> Iterator[int]:
    for rotation in rotations:
        yield from rotation.shifts.edges
    for worker in staff.values():
        yield from worker.away.edges


def settle(staff: dict[str, Worker], situation: Situation, now: int, edge: int) -> Segment:
    """Puts the decision into effect, until the next fixed edge at the latest."""
    call, absent = situation.decide(), situation.absent()
    end = edge
    for name, worker in staff.items():
        worker.update(now, on_call=name == call.person)
        end = min([end, *worker.deadlines(now)])
    states = {name: worker.state(now, name in absent) for name, worker in staff.items()}
    return Segment(now, end, call, situation, states)


def simulate(plan: Plan, marks: list[int]) -> Iterator[Segment]:
    """The segments up to the last mark. None runs across a mark."""
    horizon = max(marks)
    now = min(marks + [layer.start for layer in plan.layers])
    staff = {name: Worker(person, now, horizon) for name, person in plan.people.items()}
    rotations = [Rotation(layer, horizon) for layer in reversed(plan.layers)]
    edges = sorted({*marks, *fixed_edges(rotations, staff)})
    while now < horizon:
        situation = survey(plan, rotations, staff, now)
        segment = settle(staff, situation, now, edges[bisect(edges, now)])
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
