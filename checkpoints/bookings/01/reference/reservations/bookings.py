"""Requests about bookings."""

from dataclasses import replace

from .fields import Parser, check_period, integer, one_of, read_body, read_period, read_query, text, time
from .holds import Calendar
from .messages import Json, Outcome, Request, not_found
from .model import Booking, State
from .search import earliest_start
from .views import booking_view


def find(state: State, key: str) -> Booking:
    if int(key) not in state.bookings:
        raise not_found()
    return state.bookings[int(key)]


def show(state: State, _request: Request, key: str) -> Json:
    return booking_view(find(state, key), Calendar(state.rooms, state.holders()))


def earliest(state: State, request: Request, key: str) -> Json:
    booking = find(state, key)
    query = read_query(request, {"from": time, "room": one_of(state.rooms)}, ["from"])
    calendar = Calendar(state.rooms, (other for other in state.holders() if other is not booking))
    moved = replace(booking, room=query.get("room", booking.room))
    return {"start": earliest_start(calendar, moved, query["from"])}


def index(state: State, request: Request) -> Json:
    start, end = read_period(request)
    room = request.query.get("room")
    found = sorted(
        (booking.start, booking.id)
        for booking in state.bookings.values()
        if room in (None, booking.room) and booking.end > start and booking.start < end
    )
    calendar = Calendar(state.rooms, state.holders())
    return {"bookings": [booking_view(state.bookings[key], calendar) for _, key in found]}


def parsers(state: State) -> dict[str, Parser]:
    return {"room": one_of(state.rooms), "start": time, "end": time, "people": integer(1), "title": text}


def store(state: State, booking: Booking, status: int = 200) -> Outcome:
    check_period(booking.start, booking.end)
    state.bookings[booking.id] = booking
    return Outcome(status, f"/bookings/{booking.id}")


def create(state: State, request: Request) -> Outcome:
    values = read_body(request, parsers(state), ["room", "start", "end", "people"])
    state.last_id += 1
    return store(state, Booking(state.last_id, **values), 201)


def patch(state: State, request: Request, key: str) -> Outcome:
    return store(state, replace(find(state, key), **read_body(request, parsers(state))))


def delete(state: State, _request: Request, key: str) -> Outcome:
    del state.bookings[find(state, key).id]
    return Outcome(204)
