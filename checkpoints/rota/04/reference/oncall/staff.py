"""People as time passes."""

from typing import NamedTuple

from .model import Person
from .spans import Spans, openings


class State(NamedTuple):
    word: str
    time: int | None = None


class Worker:
    def __init__(self, person: Person, start: int, end: int) -> None:
        self.person = person
        self.away = Spans([*person.away, *openings(person.off, person.zone, start, end)])
        self.since: int | None = None
        self.rested = start

    def spent_at(self) -> int | None:
        return self.since + self.person.limit if self.since and self.person.limit else None

    def tired(self, now: int) -> bool:
        spent = self.spent_at()
        return now < self.rested or (spent is not None and now >= spent)

    def update(self, now: int, on_call: bool) -> None:
        if on_call:
            self.since, self.rested = self.since or now, now
        elif self.since:
            self.since, self.rested = None, now + self.person.rest

    def deadlines(self, now: int) -> list[int]:
        """The moments ahead at which the rest rules change their verdict."""
        return [time for time in (self.rested, self.spent_at()) if time and time > now]

    def state(self, now: int, absent: bool) -> State:
        if self.since:
            return State("on", self.since)
        if absent:
            return State("absent")
        return State("resting", self.rested) if now < self.rested else State("free")
