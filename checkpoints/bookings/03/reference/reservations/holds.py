"""Which room is held when."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from .hours import Hours, Period
from .model import Booking, Room
from .series import Occurrence, occurrences


class Hold(NamedTuple):
    booking: int
    room: str
    start: datetime
    end: datetime
    seats: int

    def overlaps(self, start: datetime, end: datetime) -> bool:
        return self.start < end and start < self.end


def overloads(holds: Iterable[Hold], room: str, seats: int) -> Iterator[Period]:
    """When more than so many seats of the room are held."""
    changes: Counter[datetime] = Counter()
    for hold in holds:
        if hold.room == room:
            changes[hold.start] += hold.seats
            changes[hold.end] -= hold.seats
    taken = 0
    for start, end in pairwise(sorted(changes)):
        taken += changes[start]
        if taken > seats:
            yield start, end


def crowding(holds: list[Hold], room: Room) -> Iterator[int]:
    """The bookings that hold the room while too many of its seats are held."""
    for period in overloads(holds, room.id, room.capacity):
        yield from (hold.booking for hold in holds if hold.room == room.id and hold.overlaps(*period))


class Calendar:
    def __init__(self, rooms: dict[str, Room], bookings: Iterable[Booking] = ()) -> None:
        self.rooms = rooms
        self.holds = [hold for booking in bookings for hold in self.holds_of(booking)]

    def buffers(self, room: str) -> list[tuple[Room, int]]:
        """The rooms that booking this one holds, and for how many open minutes after its end."""
        return [(self.rooms[room], self.rooms[room].buffer)]

    def timetables(self, room: str) -> list[Hours]:
        """The opening hours that a booking of the room must keep."""
        return [self.rooms[room].hours]

    def seats(self, room: str, held: Room, people: int) -> int:
        return people if self.rooms[room].shared else held.capacity

    def holds_of(self, booking: Booking) -> list[Hold]:
        return [
            Hold(
                booking.id,
                held.id,
                item.start,
                held.hours.after(item.end, buffer),
                self.seats(item.room, held, item.people),
            )
            for item in occurrences(booking)
            for held, buffer in self.buffers(item.room)
        ]

    def suits(self, item: Occurrence) -> bool:
        """Whether the room is large enough and open."""
        is_open = all(hours.covers(item.start, item.end) for hours in self.timetables(item.room))
        return is_open and item.people <= self.rooms[item.room].capacity

    def offenders(self, bookings: list[Booking]) -> set[int]:
        """The bookings that would break the rules if these were added."""
        added = [hold for booking in bookings for hold in self.holds_of(booking)]
        holds = self.holds + added
        found = {booking.id for booking in bookings if not all(map(self.suits, occurrences(booking)))}
        for room in {hold.room for hold in added}:
            found.update(crowding(holds, self.rooms[room]))
        return found

    def alongside(self, own: list[Hold]) -> set[int]:
        """The other bookings with a hold that overlaps one of these."""
        return {
            other.booking
            for hold in own
            for other in self.holds
            if other.booking != hold.booking
            and other.room == hold.room
            and other.overlaps(hold.start, hold.end)
        }
