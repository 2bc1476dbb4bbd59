"""What clients see of rooms and bookings."""

from dataclasses import asdict

from .holds import Calendar
from .hours import format_hours
from .messages import Json
from .model import Booking, Room


def room_view(room: Room) -> Json:
    return {**vars(room), "hours": format_hours(room.hours)}


def booking_view(booking: Booking, calendar: Calendar) -> Json:
    own = [hold for hold in calendar.holds if hold.booking == booking.id]
    return {
        **asdict(booking),
        "held_until": max(hold.end for hold in own),
        "alongside": sorted(calendar.alongside(own)),
    }
