"""Who is confirmed and who waits, after every write."""

from dataclasses import replace

from .holds import Calendar
from .messages import Refusal
from .model import Booking, State


def settle(before: State, draft: State, may_wait: bool) -> None:
    confirmed = draft.holders()
    written = {booking.id: booking for booking in confirmed if before.bookings.get(booking.id) != booking}
    calendar = Calendar(draft.rooms)
    admit(draft, calendar, [booking for booking in confirmed if booking.id not in written])
    if not may_wait and (offenders := calendar.offenders(list(written.values()))):
        raise Refusal(409, "conflict", {"with": sorted(offenders - written.keys())})
    admit(draft, calendar, list(written.values()))
    waiting = [booking for booking in draft.bookings.values() if booking.waiting_since]
    admit(draft, calendar, sorted(waiting, key=lambda booking: (booking.waiting_since, booking.id)))


def admit(draft: State, calendar: Calendar, bookings: list[Booking]) -> None:
    """Confirms each booking that fits. The others wait."""
    for booking in bookings:
        since = None
        if calendar.offenders([booking]):
            since = booking.waiting_since or draft.revision + 1
        else:
            calendar.holds += calendar.holds_of(booking)
        draft.bookings[booking.id] = replace(booking, waiting_since=since)
