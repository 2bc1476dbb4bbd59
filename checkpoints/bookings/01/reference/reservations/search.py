"""Looking for time that can be booked."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta

from .holds import Calendar, overloads
from .hours import Period, moment
from .model import Booking

HORIZON = timedelta(days=366)
END_OF_TIME = datetime(3000, 1, 1)


def free_periods(
    calendar: Calendar, room: str, people: int, start: datetime, end: datetime
) -> Iterator[Period]:
    if people > calendar.rooms[room].capacity:
        return
    blocked = [period for hours in calendar.timetables(room) for period in hours.closed(start, end)]
    for held, buffer in calendar.buffers(room):
        full = overloads(calendar.holds, held.id, held.capacity - calendar.seats(room, held, people))
        blocked += [(held.hours.before(since, buffer), until) for since, until in full]
    for since, until in sorted([*blocked, (end, datetime.max)]):
        if start < since:
            yield start, since
        start = max(start, until)


def turning_points(calendar: Calendar) -> set[time]:
    """The times of day at which a start can fit although the minute before does not."""
    openings = [moment(0, minute) for room in calendar.rooms.values() for _, minute in room.hours.closings]
    return {point.time() for point in openings + [hold.end for hold in calendar.holds]}


def earliest_start(calendar: Calendar, booking: Booking, first: datetime) -> datetime | None:
    clock = sorted(turning_points(calendar) | {first.time()})
    days = (first + timedelta(days=count) for count in range(HORIZON.days + 1))
    for start in (datetime.combine(day, point) for day in days for point in clock):
        moved = replace(booking, start=start, end=start + (booking.end - booking.start))
        if first <= start <= first + HORIZON and moved.end < END_OF_TIME and not calendar.offenders([moved]):
            return start
    return None
