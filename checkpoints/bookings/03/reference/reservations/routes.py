"""Which function answers which request. GET handlers return JSON; the others change a draft."""

import re
from collections.abc import Callable
from typing import Any

from . import bookings, exceptions, revisions, rooms
from .messages import Refusal, Request, not_found
from .model import State

ROOM = r"/rooms/([a-z0-9-]+)"
BOOKING = r"/bookings/([1-9][0-9]*)"
ROUTES: dict[str, dict[str, Callable[..., Any]]] = {
    "/changes": {"GET": revisions.feed},
    "/rooms": {"GET": rooms.index},
    ROOM: {"GET": rooms.show, "PUT": rooms.put},
    f"{ROOM}/free": {"GET": rooms.free},
    "/bookings": {"GET": bookings.index, "POST": bookings.create},
    BOOKING: {"GET": bookings.show, "PATCH": bookings.patch, "DELETE": bookings.delete},
    f"{BOOKING}/earliest": {"GET": bookings.earliest},
    f"{BOOKING}/exceptions/([1-9][0-9]*)": {"PUT": exceptions.put, "DELETE": exceptions.delete},
}


def route(request: Request) -> Callable[[State], Any]:
    for pattern, handlers in ROUTES.items():
        if match := re.fullmatch(pattern, request.path):
            if request.method not in handlers:
                raise Refusal(405, "method_not_allowed")
            return bind(handlers[request.method], request, match.groups())
    raise not_found()


def bind(handler: Callable[..., Any], request: Request, keys: tuple[str, ...]) -> Callable[[State], Any]:
    return lambda state: handler(state, request, *keys)
