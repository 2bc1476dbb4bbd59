"""Judges the entries of a ledger in processing order, and books the good ones."""

from .book import Book
from .entries import Confirmation, Correction, Expense, Join, Leave, Line
from .errors import Faults, noting, require
from .roster import Roster


def processing_order(line: Line) -> tuple[object, ...]:
    entry = line.entry
    return line.date, not isinstance(entry, Join), isinstance(entry, Confirmation), isinstance(entry, Leave)


def corrected(line: Line, expense: Expense) -> Line:
    if isinstance(line.entry, Expense) and line.entry.label == expense.label:
        return line._replace(entry=expense)
    return line


class Audit:
    def __init__(self, lines: list[Line]) -> None:
        ordered = sorted(lines, key=processing_order)
        roster = Roster()
        refused: Faults = {}
        for line in ordered:
            with noting(refused, line.number):
                roster.apply(line)
        self.book = Book(roster)
        self.accepted: list[Line] = []
        self.faults: Faults = {}
        for line in ordered:
            if line.number in refused:
                self.faults[line.number] = refused[line.number]
                continue
            with noting(self.faults, line.number):
                self.enter(line)

    def enter(self, line: Line) -> None:
        match line.entry:
            case Confirmation():
                self.confirm(line.entry)
                return
            case Correction(expense):
                self.correct(expense)
            case _:
                self.book.apply(line)
        self.accepted.append(line)

    def correct(self, expense: Expense) -> None:
        """Start a new book with the expense replaced, and keep it only if every entry still fits."""
        require(expense.label in self.book.bills, "no such expense")
        book = Book(self.book.roster)
        for line in self.book.history:
            book.apply(corrected(line, expense))
        self.book = book

    def confirm(self, claim: Confirmation) -> None:
        """Audit the ledger anew as it stood then, when later joins and leaves were not known."""
        then = Audit(self.accepted)
        require(not then.faults, "there were no balances on that date")
        require(then.book.balances.get(claim.name) == claim.cents, "the balance was different")
