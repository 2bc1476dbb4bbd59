"""Applies ledger entries to the group's balances. A refused entry changes nothing."""

from .entries import Expense, Join, Line, Payment, Period
from .errors import require
from .roster import Roster
from .rounding import split
from .weighing import resolve


class Book:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.joined: set[str] = set()
        self.balances = dict.fromkeys(roster.stays, 0)
        self.labels: set[str] = set()
        self.splits: list[tuple[str, dict[str, int]]] = []

    def apply(self, line: Line) -> None:
        match line.entry:
            case Join(names):
                self.joined.update(names)
            case Expense():
                self.spend(line.entry, line.date)
            case Payment():
                self.pay(line.entry)

    def owe(self, debtor: str, creditor: str, cents: int) -> None:
        self.balances[debtor] -= cents
        self.balances[creditor] += cents

    def charge(self, label: str, payer: str, shares: dict[str, int]) -> None:
        self.splits.append((label, shares))
        for name, cents in shares.items():
            self.owe(name, payer, cents)

    def spend(self, expense: Expense, day: int) -> None:
        today = Period(day, day)
        require(self.roster.during(expense.payer, today), "the payer is not a member")
        require(expense.label not in self.labels, "the id is taken")
        weights = resolve(expense.weights, self.roster, expense.period or today)
        self.labels.add(expense.label)
        shares = split(expense.cents, weights, expense.payer)
        self.charge(expense.label, expense.payer, shares)

    def pay(self, payment: Payment) -> None:
        require({payment.payer, payment.payee} <= self.joined, "both people must have joined")
        self.owe(payment.payee, payment.payer, payment.cents)
