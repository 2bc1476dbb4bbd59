"""Versions of resources, and what changed when."""

import re
from dataclasses import asdict

from .fields import numeral, read_query
from .holds import Calendar
from .messages import Json, Refusal, Request
from .model import Change, State
from .views import booking_view, room_view


def resources(state: State) -> dict[str, Json]:
    calendar = Calendar(state.rooms, state.holders())
    rooms = {f"/rooms/{key}": room_view(room) for key, room in state.rooms.items()}
    return rooms | {
        f"/bookings/{key}": booking_view(booking, calendar) for key, booking in state.bookings.items()
    }


def record(before: State, draft: State) -> None:
    """Gives the draft a new revision if any resource differs."""
    old, new = resources(before), resources(draft)
    changed = sorted(path for path in new if new[path] != old.get(path))
    removed = sorted(old.keys() - new.keys())
    if changed or removed:
        draft.changes.append(Change(before.revision + 1, changed, removed))
        draft.versions = {path: draft.revision if path in changed else before.versions[path] for path in new}


def etag(state: State, path: str) -> str | None:
    return f'"{state.versions[path]}"' if path in state.versions else None


def check_precondition(state: State, request: Request) -> None:
    header = request.headers.get("if-match")
    subject = re.match(r"/(rooms|bookings)/[^/]+", request.path)
    if header is None or subject is None:
        return
    tag = etag(state, subject[0])
    if tag:
        holds = header == "*" or tag in map(str.strip, header.split(","))
    else:
        holds = (request.method, subject[1]) != ("PUT", "rooms")  # The handler answers 404.
    if not holds:
        raise Refusal(412, "precondition_failed")


def feed(state: State, request: Request) -> Json:
    after = read_query(request, {"after": numeral(0)}).get("after", 0)
    return {"revision": state.revision, "changes": [asdict(change) for change in state.changes[after:]]}
