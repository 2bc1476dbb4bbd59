"""Requests about bookings."""

from dataclasses import replace

from .fields import Parser, check_period, integer, one_of, read_body, read_period, read_query, text, time
from .floors import floors
from .holds import Calendar
from .messages import Json, Outcome, Request, invalid, not_found
from .model import Booking, State
from .paging import page
from .search import earliest_start
from .series import occurrences, parse_repeat, starts_on_its_days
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


def wanted_rooms(state: State, request: Request) -> set[str]:
    query = read_query(request, {"room": text, "touching": one_of(state.rooms)})
    rooms = {key for key in state.rooms if key == query.get("room", key)}
    if "touching" not in query:
        return rooms
    floor = floors(state.rooms)
    return {key for key in rooms if floor[key].keys() & floor[query["touching"]]}


def index(state: State, request: Request) -> Json:
    start, end = read_period(request)
    rooms = wanted_rooms(state, request)
    status = read_query(request, {"status": one_of(["confirmed", "waiting"])}).get("status")
    found = sorted(
        (item.start, booking.id)
        for booking in state.bookings.values()
        if status in (None, booking.status)
        for item in occurrences(booking)
        if item.room in rooms and item.end > start and item.start < end
    )
    keys, following = page(list(dict.fromkeys(key for _, key in found)), request, state.revision)
    calendar = Calendar(state.rooms, state.holders())
    return {"bookings": [booking_view(state.bookings[key], calendar) for key in keys], "next": following}


def parsers(state: State) -> dict[str, Parser]:
    return {
        "room": one_of(state.rooms),
        "start": time,
        "end": time,
        "people": integer(1),
        "title": text,
        "repeat": parse_repeat,
    }


def store(state: State, booking: Booking, status: int = 200) -> Outcome:
    check_period(booking.start, booking.end)
    if not starts_on_its_days(booking):
        raise invalid("repeat")
    kept = {
        number: values for number, values in booking.exceptions.items() if values and number <= booking.count
    }
    state.bookings[booking.id] = replace(booking, exceptions=kept)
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
