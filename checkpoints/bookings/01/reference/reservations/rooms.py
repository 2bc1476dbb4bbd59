"""Requests about rooms."""

from .fields import boolean, integer, numeral, read_body, read_period, read_query
from .holds import Calendar
from .hours import parse_hours
from .messages import Json, Outcome, Request, not_found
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
    parsers = {"capacity": integer(1), "buffer": integer(0, 1440), "shared": boolean, "hours": parse_hours}
    status = 200 if key in state.rooms else 201
    state.rooms[key] = Room(key, **read_body(request, parsers, ["capacity"]))
    return Outcome(status, request.path)


def free(state: State, request: Request, key: str) -> Json:
    room = find(state, key)
    people = read_query(request, {"people": numeral(1)}).get("people", 1)
    calendar = Calendar(state.rooms, state.holders())
    periods = free_periods(calendar, room.id, people, *read_period(request, ["from", "to"]))
    return {"free": [{"start": start, "end": end} for start, end in periods]}
