"""Judges the entries of a ledger in processing order, and books the good ones."""

from .book import Book
from .entries import Join, Leave, Line
from .errors import Faults, noting
from .roster import Roster


def processing_order(line: Line) -> tuple[object, ...]:
    return line.date, not isinstance(line.entry, Join), isinstance(line.entry, Leave)


class Audit:
    def __init__(self, lines: list[Line]) -> None:
        ordered = sorted(lines, key=processing_order)
        roster = Roster()
        refused: Faults = {}
        for line in ordered:
            with noting(refused, line.number):
                roster.apply(line)
        self.book = Book(roster)
        self.faults: Faults = {}
        for line in ordered:
            if line.number in refused:
                self.faults[line.number] = refused[line.number]
                continue
            with noting(self.faults, line.number):
                self.book.apply(line)
