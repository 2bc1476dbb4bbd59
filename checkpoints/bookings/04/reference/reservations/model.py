"""The data of the service. Rooms and bookings are replaced, never changed, so states can share them."""

from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from .hours import ALWAYS, Hours


@dataclass(frozen=True)
class Room:
    id: str
    capacity: int
    buffer: int = 0
    shared: bool = False
    hours: Hours = ALWAYS


@dataclass(frozen=True)
class Repeat:
    unit: str
    count: int
    every: int = 1
    days: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Booking:
    id: int
    room: str
    start: datetime
    end: datetime
    people: int
    title: str = ""
    repeat: Repeat | None = None
    exceptions: dict[int, dict[str, Any]] = field(default_factory=dict)
    waiting_since: int | None = None

    @property
    def status(self) -> str:
        return "waiting" if self.waiting_since else "confirmed"

    @property
    def count(self) -> int:
        return self.repeat.count if self.repeat else 1


@dataclass(frozen=True)
class Change:
    revision: int
    changed: list[str]
    removed: list[str]


@dataclass
class State:
    rooms: dict[str, Room] = field(default_factory=dict)
    bookings: dict[int, Booking] = field(default_factory=dict)
    last_id: int = 0
    versions: dict[str, int] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)

    @property
    def revision(self) -> int:
        return len(self.changes)

    def holders(self) -> list[Booking]:
        return [booking for booking in self.bookings.values() if not booking.waiting_since]

    def draft(self) -> "State":
        return State(**{name: copy(value) for name, value in vars(self).items()})
