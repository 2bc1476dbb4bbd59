"""Applies ledger entries to the group's balances. A refused entry changes nothing."""

from dataclasses import dataclass

from .entries import Expense, Join, Line, Payment, Period, Refund
from .errors import require
from .roster import Roster
from .rounding import split
from .weighing import portions


@dataclass
class Bill:
    """What is left of an expense after its refunds so far."""

    payer: str
    borne: dict[str, int]


class Book:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.history: list[Line] = []
        self.joined: set[str] = set()
        self.balances = dict.fromkeys(roster.stays, 0)
        self.bills: dict[str, Bill] = {}
        self.splits: list[tuple[str, dict[str, int]]] = []

    def apply(self, line: Line) -> None:
        match line.entry:
            case Join(names):
                self.joined.update(names)
            case Expense():
                self.spend(line.entry, line.date)
            case Payment():
                self.pay(line.entry)
            case Refund():
                self.refund(line.entry)
        self.history.append(line)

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
        require(expense.label not in self.bills, "the id is taken")
        weights = portions(expense, self.roster, expense.period or today)
        shares = split(expense.cents, weights, expense.payer)
        self.bills[expense.label] = Bill(expense.payer, dict(shares))
        self.charge(expense.label, expense.payer, shares)

    def pay(self, payment: Payment) -> None:
        require({payment.payer, payment.payee} <= self.joined, "both people must have joined")
        self.owe(payment.payee, payment.payer, payment.cents)

    def refund(self, refund: Refund) -> None:
        require(refund.label in self.bills, "no such expense")
        bill = self.bills[refund.label]
        require(bill.borne.keys() >= set(refund.names), "a named person has no share in the expense")
        weights = {name: bill.borne[name] for name in refund.names or bill.borne if bill.borne[name]}
        require(refund.cents <= sum(weights.values()), "the refund is too large")
        shares = split(-refund.cents, weights, bill.payer)
        for name, share in shares.items():
            bill.borne[name] += share
        self.charge(refund.label, bill.payer, shares)
