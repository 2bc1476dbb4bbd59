"""The occurrences of a booking."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count, islice
from typing import Any, NamedTuple

from .fields import integer, one_of, parse_fields, require
from .hours import DAYS
from .messages import Refusal
from .model import Booking, Repeat


def parse_days(value: Any) -> tuple[str, ...] | None:
    if value is None:
        return None
    require(isinstance(value, list))
    days = tuple(day for day in DAYS if day in value)
    require(0 < len(days) == len(value))
    return days


REPEAT_PARSERS = {
    "unit": one_of(["day", "week", "month"]),
    "count": integer(1, 100),
    "every": integer(1, 12),
    "days": parse_days,
}


class Occurrence(NamedTuple):
    number: int
    room: str
    start: datetime
    end: datetime
    people: int


def parse_repeat(value: Any) -> Repeat | None:
    if value is None:
        return None
    require(isinstance(value, dict))
    try:
        repeat = Repeat(**parse_fields(value, REPEAT_PARSERS, ["unit", "count"]))
    except Refusal as refusal:
        raise ValueError from refusal
    require(repeat.unit == "week" or not repeat.days)
    return repeat


def starts_on_its_days(booking: Booking) -> bool:
    days = booking.repeat and booking.repeat.days
    return not days or DAYS[booking.start.weekday()] in days


def starts_in_unit(first: datetime, repeat: Repeat, units: int) -> list[datetime]:
    """The starts in the day, week or month that is so many after the first."""
    if repeat.unit == "day":
        return [first + timedelta(days=units)]
    if repeat.unit == "week":
        offsets = [DAYS.index(day) - first.weekday() for day in repeat.days or ()] or [0]
        return [first + timedelta(weeks=units, days=offset) for offset in offsets]
    years, month = divmod(first.month - 1 + units, 12)
    with suppress(ValueError):  # The month lacks the day.
        return [first.replace(year=first.year + years, month=month + 1)]
    return []


def starts(first: datetime, repeat: Repeat) -> Iterator[datetime]:
    for units in count(step=repeat.every):
        yield from (start for start in starts_in_unit(first, repeat, units) if start >= first)


def occurrences(booking: Booking) -> Iterator[Occurrence]:
    times = (
        islice(starts(booking.start, booking.repeat), booking.count) if booking.repeat else [booking.start]
    )
    for number, start in enumerate(times, 1):
        exception = booking.exceptions.get(number, {})
        if "cancelled" not in exception:
            usual = Occurrence(
                number, booking.room, start, start + (booking.end - booking.start), booking.people
            )
            yield usual._replace(**exception)
