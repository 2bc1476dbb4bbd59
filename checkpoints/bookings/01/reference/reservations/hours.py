"""Weekly opening hours, and counting in open minutes."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import pairwise
from typing import Any

from .fields import require

DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
DAY = 24 * 60
WEEK = 7 * DAY
MINUTE = timedelta(minutes=1)
A_MONDAY = datetime(2001, 1, 1)

Period = tuple[datetime, datetime]


def week_and_minute(time: datetime) -> tuple[int, int]:
    return divmod((time - A_MONDAY) // MINUTE, WEEK)


def moment(week: int, minute: int) -> datetime:
    return A_MONDAY + (week * WEEK + minute) * MINUTE


@dataclass(frozen=True)
class Hours:
    """The open minutes of a week, in order."""

    minutes: Sequence[int] = range(WEEK)

    @cached_property
    def closings(self) -> list[tuple[int, int]]:
        """The closed periods. The last may reach into the next week."""
        neighbours = pairwise([*self.minutes, self.minutes[0] + WEEK])
        return [(last + 1, first) for last, first in neighbours if last + 1 < first]

    def closed(self, start: datetime, end: datetime) -> Iterator[Period]:
        """At least the closed periods between the two times."""
        for since, until in self.closings:
            for week in range(week_and_minute(start)[0] - 1, week_and_minute(end)[0] + 1):
                yield moment(week, since), moment(week, until)

    def rank(self, time: datetime) -> int:
        """The number of the first open minute from a time on."""
        week, minute = week_and_minute(time)
        return week * len(self.minutes) + bisect_left(self.minutes, minute)

    def open_minute(self, rank: int) -> datetime:
        week, index = divmod(rank, len(self.minutes))
        return moment(week, self.minutes[index])

    def covers(self, start: datetime, end: datetime) -> bool:
        return self.rank(end) - self.rank(start) == (end - start) // MINUTE

    def after(self, time: datetime, minutes: int) -> datetime:
        return self.open_minute(self.rank(time) + minutes - 1) + MINUTE if minutes else time

    def before(self, time: datetime, minutes: int) -> datetime:
        return self.open_minute(self.rank(time) - minutes)


ALWAYS = Hours()


def parse_minute(value: Any) -> int:
    require(re.fullmatch("[a-z]{3} ([01][0-9]|2[0-3]):[0-5][0-9]", value))
    return DAYS.index(value[:3]) * DAY + int(value[4:6]) * 60 + int(value[7:])


def format_minute(minute: int) -> str:
    return f"{DAYS[minute // DAY % 7]} {moment(0, minute):%H:%M}"


def parse_hours(value: Any) -> Hours:
    if value is None:
        return ALWAYS
    require(isinstance(value, list) and value)
    minutes: set[int] = set()
    for period in value:
        require(set(period) == {"from", "to"})
        start, end = parse_minute(period["from"]), parse_minute(period["to"])
        minutes.update(minute % WEEK for minute in range(start, end if start < end else end + WEEK))
    return Hours(sorted(minutes))


def format_hours(hours: Hours) -> list[dict[str, str]] | None:
    neighbours = pairwise(hours.closings + hours.closings[:1])
    periods = sorted((start % WEEK, end) for (_, start), (end, _) in neighbours)
    return [{"from": format_minute(start), "to": format_minute(end)} for start, end in periods] or None
