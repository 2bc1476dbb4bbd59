"""People as time passes."""

from .model import Person
from .spans import Spans, openings


class Worker:
    def __init__(self, person: Person, start: int, end: int) -> None:
        self.away = Spans([*person.away, *openings(person.off, start, end)])
