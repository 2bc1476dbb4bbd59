"""The rows that commands print. A Moment is printed as a time."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from .decision import NOBODY
from .engine import at, during, stretches
from .model import Plan


class Moment(NamedTuple):
    time: int


Row = list[Moment | str]


def timeline(plan: Plan, start: int, end: int) -> Iterator[Row]:
    for person, group in groupby(during(plan, start, end), key=lambda segment: segment.call.person):
        segments = list(group)
        yield [Moment(segments[0].start), Moment(segments[-1].end), person]


def who(plan: Plan, times: list[int]) -> Iterator[Row]:
    for segment in at(plan, times):
        yield [Moment(segment.start), *segment.call]


def escalate(plan: Plan, times: list[int]) -> Iterator[Row]:
    for segment in at(plan, times):
        yield [Moment(segment.start), *(segment.situation.chain() or [NOBODY])]


def totals(plan: Plan, start: int, end: int) -> Iterator[Row]:
    minutes: Counter[str] = Counter()
    begun: Counter[str] = Counter()
    for name, segments in stretches(plan, [start, end]):
        minutes[name] += sum(segment.end - segment.start for segment in segments if segment.start >= start)
        begun[name] += segments[0].start >= start
    for name in sorted(plan.people, key=lambda name: (-minutes[name], name)):
        yield [name, str(minutes[name]), str(begun[name])]
