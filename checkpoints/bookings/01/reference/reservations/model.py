"""The data of the service. Rooms and bookings are replaced, never changed, so states can share them."""

from copy import copy
from dataclasses import dataclass, field
from datetime import datetime

from .hours import ALWAYS, Hours


@dataclass(frozen=True)
class Room:
    id: str
    capacity: int
    buffer: int = 0
    shared: bool = False
    hours: Hours = ALWAYS


@dataclass(frozen=True)
class Booking:
    id: int
    room: str
    start: datetime
    end: datetime
    people: int
    title: str = ""


@dataclass
class State:
    rooms: dict[str, Room] = field(default_factory=dict)
    bookings: dict[int, Booking] = field(default_factory=dict)
    last_id: int = 0

    def holders(self) -> list[Booking]:
        return list(self.bookings.values())

    def draft(self) -> "State":
        return State(**{name: copy(value) for name, value in vars(self).items()})
