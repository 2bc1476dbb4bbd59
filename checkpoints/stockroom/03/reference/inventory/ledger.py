"""The state that entries work on."""

from datetime import date
from functools import partial
from itertools import count
from typing import NamedTuple

from inventory.agenda import Agenda, Stage
from inventory.entries import Entry
from inventory.holding import Holding, Refused
from inventory.journal import Journal
from inventory.lots import Lot, worth
from inventory.trail import Trail

TRANSIT = "transit:"


class WriteOff(NamedTuple):
    day: date
    item: str
    at: str
    lot: Lot


class Ledger:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.today = date.min
        self.trail = Trail()
        self.agenda = Agenda(self.trail)
        self.touched: set[str] = set()  # the items that the current step has looked at
        self.holdings: dict[tuple[str, str], Holding] = {}
        self.done: dict[str, Entry] = {}
        self.last_receipts: dict[str, Entry] = {}
        self.values: dict[str, int | str] = {}
        self.expired: list[WriteOff] = []
        self._serials = count()

    def watch(self, last_day: date, item: str, at: str) -> None:
        """Look at a holding again when this day is over."""
        self.agenda.plan(last_day, 1, Stage.EXPIRY, partial(self._end_day, last_day, item, at))

    def _end_day(self, day: date, item: str, at: str) -> None:
        for lot in self.holding(item, at).end_day(day):
            self.write_off(item, at, lot)

    def write_off(self, item: str, at: str, lot: Lot) -> None:
        self.trail.insert(self.expired, len(self.expired), WriteOff(self.today, item, at, lot))

    def holding(self, item: str, at: str) -> Holding:
        method = "fifo" if at.startswith(TRANSIT) else self.journal.methods.get(item, "fifo")
        holding = self.holdings.setdefault((item, at), Holding(method, self.trail))
        self.touched.add(item)
        self.trail.keep(holding)
        return holding

    def add(self, item: str, at: str, pieces: list[Lot]) -> None:
        self.holding(item, at).add(pieces)
        for piece in pieces:
            self.watch(piece.expires, item, at)

    def earlier(self, identifier: str) -> Entry:
        """An entry that has been carried out."""
        self.touched.add(self.journal.entries[identifier]["item"])
        if identifier not in self.done:
            raise Refused
        return self.done[identifier]

    def holding_of(self, entry: Entry) -> Holding:
        return self.holding(entry["item"], entry.at)

    def create_lot(self, entry: Entry, qty: int, value: int, expires: date = date.max) -> int:
        self.add(entry["item"], entry.at, [Lot(entry.id, next(self._serials), qty, value, expires)])
        return value

    def total(self) -> int:
        return sum(worth(holding.lots) for holding in self.holdings.values())
