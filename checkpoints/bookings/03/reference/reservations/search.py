"""Looking for time that can be booked."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import cache, partial
from itertools import chain

from .holds import Calendar, overloads
from .hours import Period, moment
from .model import Booking
from .series import Occurrence, occurrences, starts_on_its_days

HORIZON = timedelta(days=366)
END_OF_TIME = datetime(3000, 1, 1)


def taken_periods(calendar: Calendar, room: str, people: int) -> list[list[Period]]:
    """For each room that would be held, in order, the periods that a booking may not overlap."""
    found = []
    for held, buffer in calendar.buffers(room):
        full = overloads(calendar.holds, held.id, held.capacity - calendar.seats(room, held, people))
        found.append([(held.hours.before(since, buffer), until) for since, until in full])
    return found


def overlaps(periods: list[Period], item: Occurrence) -> bool:
    begun = bisect_left(periods, (item.end,))
    return begun > 0 and item.start < periods[begun - 1][1]


def free_periods(
    calendar: Calendar, room: str, people: int, start: datetime, end: datetime
) -> Iterator[Period]:
    if people > calendar.rooms[room].capacity:
        return
    blocked = [period for hours in calendar.timetables(room) for period in hours.closed(start, end)]
    blocked += chain.from_iterable(taken_periods(calendar, room, people))
    for since, until in sorted([*blocked, (end, datetime.max)]):
        if start < since:
            yield start, since
        start = max(start, until)


def turning_points(calendar: Calendar, booking: Booking) -> set[time]:
    """The times of day at which a start can fit although the minute before does not."""
    openings = [moment(0, minute) for room in calendar.rooms.values() for _, minute in room.hours.closings]
    ends = [hold.end for hold in calendar.holds + calendar.holds_of(booking)]
    return {time.min, *(point.time() for point in openings + ends)}


def moves(booking: Booking, first: datetime, clock: list[time]) -> Iterator[Booking]:
    """The booking at each valid start with one of these times of day, earliest first."""
    days = (first + timedelta(days=count) for count in range(HORIZON.days + 1))
    for start in (datetime.combine(day, point) for day in days for point in clock):
        moved = replace(booking, start=start, end=start + (booking.end - booking.start))
        if first <= start <= first + HORIZON and moved.end < END_OF_TIME and starts_on_its_days(moved):
            yield moved


def earliest_start(calendar: Calendar, booking: Booking, first: datetime) -> datetime | None:
    taken = cache(partial(taken_periods, calendar))

    def is_blocked(item: Occurrence) -> bool:
        """A quick test, which leaves out how the occurrences affect each other."""
        return any(overlaps(full, item) for full in taken(item.room, item.people)) or not calendar.suits(item)

    clock = sorted(turning_points(calendar, booking) | {first.time()})
    for moved in moves(booking, first, clock):
        if not any(map(is_blocked, occurrences(moved))) and not calendar.offenders([moved]):
            return moved.start
    return None
