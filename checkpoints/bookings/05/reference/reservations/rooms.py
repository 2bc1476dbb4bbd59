"""Requests about rooms."""

from graphlib import CycleError
from typing import Any

from .fields import boolean, integer, numeral, read_body, read_period, read_query, require
from .floors import parts_first
from .holds import Calendar
from .hours import parse_hours
from .messages import Json, Outcome, Refusal, Request, invalid, not_found
from .model import Room, State
from .search import free_periods
from .views import room_view


def find(state: State, key: str) -> Room:
    if key not in state.rooms:
        raise not_found()
    return state.rooms[key]


def show(state: State, _request: Request, key: str) -> Json:
    return room_view(find(state, key))


def index(state: State, _request: Request) -> Json:
    return {"rooms": [room_view(state.rooms[key]) for key in sorted(state.rooms)]}


def put(state: State, request: Request, key: str) -> Outcome:
    def parts(value: Any) -> tuple[str, ...]:
        require(isinstance(value, list) and len(state.rooms.keys() & value) == len(value))
        return tuple(sorted(value))

    parsers = {
        "capacity": integer(1),
        "buffer": integer(0, 1440),
        "shared": boolean,
        "hours": parse_hours,
        "parts": parts,
    }
    status = 200 if key in state.rooms else 201
    room = state.rooms[key] = Room(key, **read_body(request, parsers, ["capacity"]))
    if room.shared and room.parts:
        raise invalid("parts")
    try:
        parts_first(state.rooms)
    except CycleError as error:
        raise invalid("parts") from error
    return Outcome(status, request.path)


def delete(state: State, _request: Request, key: str) -> Outcome:
    del state.rooms[find(state, key).id]
    named = [part for room in state.rooms.values() for part in room.parts]
    for booking in state.bookings.values():
        named += [
            booking.room,
            *(values["room"] for values in booking.exceptions.values() if "room" in values),
        ]
    if key in named:
        raise Refusal(409, "in_use")
    return Outcome(204)


def free(state: State, request: Request, key: str) -> Json:
    room = find(state, key)
    people = read_query(request, {"people": numeral(1)}).get("people", 1)
    calendar = Calendar(state.rooms, state.holders())
    periods = free_periods(calendar, room.id, people, *read_period(request, ["from", "to"]))
    return {"free": [{"start": start, "end": end} for start, end in periods]}
